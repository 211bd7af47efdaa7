//! The root: which room is open, and how this installation behaves.

use std::rc::Rc;

use penney::link::{LinkError, Route, Settings, Theme};
use yew::prelude::*;

use super::frame::Frame;
use super::markup::{Content, all, el};
use super::platform::{address, page};
use super::play::Play;
use super::widgets::{Button, refusal};

/// What every room may ask of the app.
#[derive(Clone, PartialEq)]
pub struct Site {
    pub settings: Rc<Settings>,
    /// Opens a page, as a new entry in the history.
    pub go: Callback<Route>,
    /// Sets a setting, or with `None` restores its default.
    pub set: Callback<(&'static str, Option<&'static str>)>,
}

#[hook]
pub fn use_site() -> Site {
    use_context().expect("the app provides the site")
}

struct Visit {
    /// Counts the addresses that were opened, so that each starts its room afresh.
    number: u32,
    route: Result<Route, LinkError>,
    settings: Rc<Settings>,
}

enum Change {
    Opened(Result<Route, LinkError>),
    Settings,
}

impl Reducible for Visit {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (number, route) = match change {
            Change::Opened(route) => (self.number + 1, route),
            Change::Settings => (self.number, self.route.clone()),
        };
        let settings = Rc::new(address::current().settings());
        Rc::new(Self {
            number,
            route,
            settings,
        })
    }
}

#[component]
pub fn App() -> Html {
    let visit = use_reducer(|| {
        let address = address::current();
        let settings = Rc::new(address.settings());
        for bad in &settings.bad {
            let value = bad.value.as_str();
            gloo::console::warn!(t!("bad-setting", key = bad.key, value = value).as_str());
        }
        Visit {
            number: 0,
            route: address.route(),
            settings,
        }
    });
    let (opened, changed) = (visit.dispatcher(), visit.dispatcher());
    let go = use_callback((), move |route: Route, ()| {
        address::push(&route);
        opened.dispatch(Change::Opened(Ok(route)));
    });
    let set = use_callback((), move |(key, value), ()| {
        address::set_setting(key, value);
        changed.dispatch(Change::Settings);
    });
    let moved = visit.dispatcher();
    use_effect_with((), move |()| {
        let listeners = address::listen(move || {
            page::mark_busy();
            moved.dispatch(Change::Opened(address::current().route()));
        });
        move || drop(listeners)
    });
    use_effect_with(visit.settings.theme, |theme| {
        page::set_theme(theme.map(Theme::name));
    });
    use_effect_with(visit.number, |&number| {
        if number > 0 {
            page::focus_heading();
        }
    });

    let room = match &visit.route {
        Ok(Route::Play(link)) => html! { <Play key={visit.number} link={link.clone()} /> },
        Err(error) => html! { <Refused key={visit.number} error={error.clone()} /> },
    };
    let site = Site {
        settings: visit.settings.clone(),
        go,
        set,
    };
    html! { <ContextProvider<Site> context={site}>{room}</ContextProvider<Site>> }
}

#[derive(PartialEq, Properties)]
pub struct RefusedProps {
    pub error: LinkError,
}

/// The page for a link that cannot be opened. It leaves the address as it is.
#[component]
pub fn Refused(props: &RefusedProps) -> Html {
    let start = Button::new(
        t!("refused-start"),
        use_site().go.reform(|()| Route::default()),
    );
    let children = all([
        el("h1", "")
            .attr("tabindex", "-1")
            .child(t!("refused-title"))
            .html(),
        refusal(Some(&props.error)),
        el("p", "").child(t!("refused-advice")).html(),
        start.class("primary").hook("start").html(),
    ]);
    html! { <Frame class="refused" title={t!("refused-title")} route={None::<Route>} busy=false {children} /> }
}
