//! The set-up page: kiosk addresses, the single file, embed snippets, labels and the totals.

mod fields;
mod products;
mod totals;

use penney::link::{Plan, Route};
use yew::prelude::*;

use super::frame::Frame;
use super::markup::{Content, all, el};
use super::platform::{address, languages};
use super::site::use_site;
use super::widgets::{alert, heading, headline, refusal, setter};
use super::words;

#[component]
pub fn Setup() -> Html {
    let site = use_site();
    let plan = use_state(|| {
        let mut plan = Plan::of(&address::current());
        plan.start = site
            .matchup()
            .map(|link| Route::Play(link).fragment())
            .unwrap_or_default();
        plan
    });
    let (route, is_staff) = (plan.route(), site.settings.kiosk);
    // The form has no field for `kiosk` or `embed`, so this page's own are listed too.
    let mut bad = plan.settings().among(&languages::codes()).bad;
    bad.extend(
        site.settings
            .bad
            .iter()
            .filter(|bad| matches!(bad.key, "kiosk" | "embed"))
            .cloned(),
    );
    let faults = bad.iter().map(|bad| alert(words::bad_setting(bad)));
    let faults = el("div", "faults")
        .child(refusal(route.as_ref().err()))
        .children(faults);

    let headline = headline(
        heading(t!("setup")),
        t!(if is_staff {
            "setup-staff"
        } else {
            "setup-text"
        }),
    );
    let totals = html! { <totals::TotalsPanel /> };
    let body = if is_staff {
        el("div", "columns").child(el("div", "column").child(faults).child(totals))
    } else {
        let form = el("div", "column")
            .child(fields::view(&plan, &setter(&plan)).child(faults))
            .child(totals);
        let products = route
            .ok()
            .map(|route| html! { <products::Products plan={(*plan).clone()} {route} /> });
        el("div", "columns").child(form).child(products)
    };
    let children = all([headline.html(), body.html()]);
    html! { <Frame class="setup" title={t!("setup")} route={Some(Route::Setup)} busy=false {children} /> }
}
