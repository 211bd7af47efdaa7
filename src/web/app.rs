//! The root: which room is open, and how this installation behaves.

use std::cell::RefCell;
use std::rc::Rc;

use penney::link::{LinkError, Page, PlayLink, Route, Settings, Theme, WhyLink};
use yew::html::onclick;
use yew::prelude::*;

use super::frame::Frame;
use super::markup::{Content, El, all, el};
use super::platform::{address, page};
use super::play::Play;
use super::why::Why;
use super::widgets::{Button, refusal};

/// What every room may ask of the app.
#[derive(Clone, PartialEq)]
pub struct Site {
    pub settings: Rc<Settings>,
    /// Opens a page, as a new entry in the history.
    pub go: Callback<Route>,
    /// Sets a setting, or with `None` restores its default.
    pub set: Callback<(&'static str, Option<&'static str>)>,
    /// The matchup that follows the visitor from room to room.
    matchup: Rc<RefCell<Option<PlayLink>>>,
}

impl Site {
    pub fn matchup(&self) -> Option<PlayLink> {
        self.matchup.borrow().clone()
    }

    pub fn remember(&self, matchup: PlayLink) {
        self.matchup.replace(Some(matchup));
    }

    /// Play, with the visitor's matchup.
    pub fn play(&self) -> Route {
        Route::Play(self.matchup().unwrap_or_default())
    }

    /// A page of the story, with the visitor's matchup if that suits it.
    pub fn why(&self, page: Page) -> Route {
        let matchup = self.matchup().unwrap_or_default();
        Route::Why(
            WhyLink::carrying(page, &matchup)
                .unwrap_or_else(|_| WhyLink::example(page, &matchup.source)),
        )
    }

    /// A link to a page of the app.
    pub fn link(&self, classes: &str, route: Route) -> El {
        let (href, go) = (route.fragment(), self.go.clone());
        let follow = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                go.emit(route.clone());
            }
        };
        el("a", classes)
            .attr("href", href)
            .on(onclick::Wrapper::new(follow.into()))
    }
}

#[hook]
pub fn use_site() -> Site {
    use_context().expect("the app provides the site")
}

struct Visit {
    /// Counts the addresses that were opened, so that each starts its room afresh.
    number: u32,
    route: Result<Route, LinkError>,
    /// Whether the address before it was of another room.
    is_arrival: bool,
    settings: Rc<Settings>,
}

enum Change {
    Opened(Result<Route, LinkError>),
    Settings,
}

impl Reducible for Visit {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let room = |route: &Result<Route, _>| route.as_ref().ok().map(std::mem::discriminant);
        let (number, is_arrival, route) = match change {
            Change::Opened(route) => (self.number + 1, room(&route) != room(&self.route), route),
            Change::Settings => (self.number, self.is_arrival, self.route.clone()),
        };
        let settings = Rc::new(address::current().settings());
        Rc::new(Self {
            number,
            route,
            is_arrival,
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
            is_arrival: false,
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

    let matchup = use_mut_ref(|| None);
    let room = match &visit.route {
        Ok(Route::Play(link)) => html! { <Play key={visit.number} link={link.clone()} /> },
        Ok(Route::Why(link)) => {
            html! { <Why key={visit.number} link={link.clone()} is_arrival={visit.is_arrival} /> }
        }
        Err(error) => html! { <Refused key={visit.number} error={error.clone()} /> },
    };
    let site = Site {
        settings: visit.settings.clone(),
        go,
        set,
        matchup,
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
