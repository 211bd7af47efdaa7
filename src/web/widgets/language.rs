//! The button that changes the language, and its panel.

use yew::prelude::*;

use super::{Button, Dialog, Icon, alert, setter};
use crate::web::markup::{Content, all, el};
use crate::web::platform::languages::{self, Language};
use crate::web::site::use_site;

/// The panel stays open until the language has arrived, and opens by itself if one could not.
#[component]
pub fn LanguagePicker() -> Html {
    let (site, is_open) = (use_site(), use_state_eq(|| false));
    let open = setter(&is_open);
    let (show, is_kiosk) = (open.clone(), site.settings.kiosk);
    use_effect_with(
        (site.language, site.missing_language),
        move |(_, missing)| {
            if missing.is_none() || !is_kiosk {
                show.emit(missing.is_some());
            }
        },
    );
    let option = |language: &'static Language| {
        let (code, set) = (&language.code[..], site.set.clone());
        let stays_open = code != site.language;
        let choose = open.reform(move |()| {
            set.emit(("lang", Some(code)));
            stays_open
        });
        let name = el("span", "")
            .attr("lang", code)
            .verbatim()
            .child(el("b", "").text(language.name.as_str()))
            .child(" ")
            .child(el("small", "").text(language.origin.as_str()));
        Button::holding(name.html(), choose)
            .class("option")
            .hook(format!("language.{code}"))
            .pressed(code == site.language)
    };
    let panel = is_open.then(|| {
        let missing = languages::all()
            .iter()
            .find(|language| Some(&language.code[..]) == site.missing_language);
        let children = all([
            Some(el("div", "languages").children(languages::all().iter().map(option))),
            missing.map(|language| alert(t!("language-failed", name = language.name.as_str()))),
        ]);
        html! { <Dialog title={t!("language")} on_close={open.reform(|()| false)} {children} /> }
    });
    let code = site.language.to_ascii_uppercase();
    let content = all([
        Icon::Globe.html(),
        el("span", "").verbatim().text(code.clone()).html(),
    ]);
    let button = Button::holding(content, open.reform(|()| true))
        .class("button quiet language")
        .hook("language");
    all([
        button
            .label(t!("step-value", name = t!("language"), value = code))
            .html(),
        panel.html(),
    ])
}
