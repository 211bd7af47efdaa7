//! The Why? room. Its figures and derivations are in `penney::why`; this module shows them.

mod bar;
mod contents;
mod drawer;
mod pages;
mod parts;
mod scene;

use std::rc::Rc;

use penney::jobs::CountJob;
use penney::link::{Page, Route, WhyLink};
use penney::why::{Action, Reading};
use yew::prelude::*;

use super::frame::Frame;
use super::markup::{Content, all, el};
use super::platform::job::{is_running, use_job};
use super::platform::page;
use super::site::use_site;
use super::widgets::{Dialog, derivation, progress, refusal, setter};
use super::words;
use scene::{Open, Scene, Screen};

struct Visit(Reading);

impl Reducible for Visit {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut reading = self.0.clone();
        reading.apply(action);
        Rc::new(Self(reading))
    }
}

#[derive(PartialEq, Properties)]
pub struct WhyProps {
    /// The link that the page was opened with.
    pub link: WhyLink,
    /// Whether the visitor has just come from another room.
    pub is_arrival: bool,
}

#[component]
pub fn Why(props: &WhyProps) -> Html {
    let site = use_site();
    let visit = use_reducer(|| Visit(Reading::new(props.link.clone(), page::fresh_seed())));
    let dispatcher = visit.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let open = use_state(|| Open::Nothing);
    let (reading, link) = (&visit.0, &visit.0.link);
    let (checked, duel) = (link.check(), reading.duel());

    let counted = duel.as_ref().filter(|_| link.page.takes_flips());
    let counts = use_job(counted.map(|duel| CountJob {
        matchup: duel.0.clone(),
        flips: link.size,
    }));
    let is_example = link.patterns == link.turn_to(link.page).patterns;
    let carried = site
        .everyone()
        .map(|matchup| WhyLink::carrying(link.page, &matchup));
    if let (false, Ok(()), Some(duel)) = (is_example, &checked, &duel)
        && !matches!(&carried, Some(Ok(carried)) if carried.patterns == link.patterns)
    {
        site.remember(
            duel.link(),
            if link.patterns.len() > 2 {
                &link.patterns
            } else {
                duel.0.patterns()
            },
        );
    }

    // A guess or a part replaces the whole screen, and with it the button that had the focus.
    let is_answered = reading.is_revealed && link.page != Page::Overlaps;
    let screen_number = (
        link.part,
        is_answered,
        link.page == Page::Waiting && reading.guesses.len() == 1,
    );
    let first_screen = *use_memo((), |()| screen_number);
    let is_reading = *open == Open::Nothing;
    use_effect_with(screen_number, move |number| {
        if is_reading && *number != first_screen {
            page::focus_heading();
        }
    });

    let scene = Scene {
        site: &site,
        reading,
        act: &act,
        counts: counts.answer.as_deref(),
        open: *open,
        show: setter(&open),
    };
    let mut screen = match (&checked, &duel) {
        (Ok(()), Some(duel)) => pages::screen(&scene, duel),
        _ => Screen::new(
            pages::title(link.page),
            t!("say-clash"),
            refusal(checked.as_ref().err()),
        ),
    };
    let misfit = carried
        .as_ref()
        .and_then(|carried| carried.as_ref().err())
        .filter(|_| props.is_arrival && is_example);
    let headline = el("div", "headline")
        .attr("aria-live", "polite")
        .child(
            el("h1", "")
                .attr("tabindex", "-1")
                .child(screen.heading.clone()),
        )
        .child(el("p", "").child(screen.text.clone()))
        .child(misfit.map(|error| {
            el("p", "notice")
                .attr("role", "note")
                .child(words::misfit(error))
        }));
    let close = scene.show.reform(|()| Open::Nothing);
    let dialog = match (*open, &screen.sheet) {
        (Open::Maths, Some(sheet)) => Some((t!("maths"), derivation(sheet))),
        (Open::Contents, _) => Some((t!("contents"), contents::view(&scene))),
        _ => None,
    };
    let body = el("div", "spread")
        .class(link.page.name())
        .child(std::mem::take(&mut screen.body));
    let children = all([
        headline.html(),
        body.child(progress(t!("solving"), counts.pending.as_ref()))
            .html(),
        (*open == Open::Drawer)
            .then(|| drawer::view(&scene, carried.and_then(Result::ok)))
            .html(),
        bar::view(&scene, screen, duel.as_ref().filter(|_| checked.is_ok())).html(),
        dialog
            .map(|(title, children)| html! { <Dialog {title} on_close={close} {children} /> })
            .html(),
    ]);
    let route = checked.is_ok().then(|| Route::Why(link.clone()));
    let title = match &duel {
        Some(duel) => format!("{}: {}", pages::title(link.page), words::versus(&duel.0)).into(),
        None => pages::title(link.page),
    };
    html! { <Frame class="why" {title} {route} busy={is_running(&[&counts.pending])} {children} /> }
}
