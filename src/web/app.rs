//! The root: which room is open, and how this installation behaves.

use std::cell::Cell;
use std::rc::Rc;

use penney::link::{LinkError, PlayLink, Route, Settings, Theme};
use yew::prelude::*;

use super::frame::Frame;
use super::games::Games;
use super::kiosk::Kiosk;
use super::lab::Lab;
use super::markup::{Content, all, el};
use super::platform::{address, embed, keys::use_buttons, page};
use super::play::Play;
use super::setup::Setup;
use super::site::{Site, use_site};
use super::strategy::Strategy;
use super::why::Why;
use super::widgets::{Button, refusal};
use super::words;

#[derive(Clone)]
struct Visit {
    /// Counts the addresses that were opened, so that each starts its room afresh.
    number: u32,
    /// Counts the kiosk's visitors, so that each starts with nothing of the last one's.
    visitor: u32,
    route: Result<Route, LinkError>,
    /// Whether the address before it was of another room.
    is_arrival: bool,
    settings: Rc<Settings>,
}

enum Change {
    Opened(Result<Route, LinkError>),
    Settings,
    Reset,
}

/// A link that cannot be read never stops an exhibit.
fn admit(route: Result<Route, LinkError>, settings: &Settings) -> Result<Route, LinkError> {
    let route = route.or_else(|error| {
        if settings.kiosk {
            gloo::console::warn!(words::explain(&error).as_str());
            return Ok(Route::default());
        }
        Err(error)
    });
    route.map(|route| settings.admit(route))
}

impl Visit {
    fn new() -> Self {
        let address = address::current();
        let settings = Rc::new(address.settings());
        Self {
            number: 0,
            visitor: 0,
            route: admit(address.route(), &settings),
            is_arrival: false,
            settings,
        }
    }

    fn room(&self) -> Option<penney::link::Room> {
        self.route.as_ref().ok()?.room()
    }
}

impl Reducible for Visit {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (settings, number) = (
            Rc::new(address::current().settings()),
            self.number.wrapping_add(1),
        );
        let mut next = match change {
            Change::Opened(route) => Self {
                number,
                route: admit(route, &settings),
                settings,
                ..*self
            },
            Change::Settings => {
                return Rc::new(Self {
                    settings,
                    ..(*self).clone()
                });
            }
            Change::Reset => {
                return Rc::new(Self {
                    number,
                    visitor: self.visitor.wrapping_add(1),
                    ..Self::new()
                });
            }
        };
        next.is_arrival = next.room() != self.room();
        Rc::new(next)
    }
}

#[component]
pub fn App() -> Html {
    let visit = use_reducer(Visit::new);
    let (settings, dispatcher) = (visit.settings.clone(), visit.dispatcher());
    let change = use_callback((), move |change, ()| dispatcher.dispatch(change));
    let go = use_callback(change.clone(), |route: Route, change| {
        address::push(&route);
        change.emit(Change::Opened(Ok(route)));
    });
    let set = use_callback(change.clone(), |(key, value), change| {
        address::set_setting(key, value);
        change.emit(Change::Settings);
    });
    let first = settings.clone();
    use_effect_with(change.clone(), move |change| {
        for bad in &first.bad {
            gloo::console::warn!(words::bad_setting(bad).as_str());
        }
        if first.embed {
            page::set_flag("data-embed", Some(""));
            embed::watch_height();
        }
        let change = change.clone();
        let listeners = address::listen(move || {
            page::mark_busy();
            change.emit(Change::Opened(address::current().route()));
        });
        move || drop(listeners)
    });
    use_effect_with(settings.theme, |theme| {
        page::set_flag("data-theme", theme.map(Theme::name));
    });
    use_effect_with(visit.number, |&number| {
        if number > 0 {
            page::focus_heading();
        }
    });
    use_buttons(settings.keys.clone());
    let (carried, has_seen_odds) = (*use_memo(visit.visitor, |_| {
        (Rc::default(), Rc::new(Cell::new(false)))
    }))
    .clone();

    let key = visit.number;
    let mut room = match &visit.route {
        Ok(Route::Play(link)) => html! { <Play {key} link={link.clone()} /> },
        Ok(Route::Why(link)) => {
            html! { <Why {key} link={link.clone()} is_arrival={visit.is_arrival} /> }
        }
        Ok(Route::Lab(link)) => html! { <Lab {key} link={link.clone()} /> },
        Ok(Route::Strategy(link)) => html! { <Strategy {key} link={link.clone()} /> },
        Ok(Route::Games(link)) => {
            html! { <Games {key} link={link.clone()} is_arrival={visit.is_arrival} /> }
        }
        Ok(Route::Setup) => html! { <Setup {key} /> },
        Err(error) => html! { <Refused {key} error={error.clone()} /> },
    };
    if settings.kiosk {
        let link = match &visit.route {
            Ok(Route::Play(link)) => link.clone(),
            _ => PlayLink::default(),
        };
        let on_reset = change.reform(|()| {
            address::reset();
            Change::Reset
        });
        let on_staff = go.reform(|()| Route::Setup);
        room = html! { <Kiosk idle={settings.idle} {link} visitor={visit.visitor} {on_reset} {on_staff} children={room} /> };
    }
    let site = Site {
        settings,
        go,
        set,
        carried,
        has_seen_odds,
        room: visit.room(),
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
