//! The Lab. Its rules are in `penney::lab`; this module shows them.

mod bias;
mod editor;
mod ending;
mod results;
mod runner;
mod simulator;
mod working;

use std::rc::Rc;

use penney::jobs::{BiasJob, SummaryJob, WithinJob};
use penney::lab::{Draft, Edit};
use penney::link::{Bench, LabLink, LinkError, PlayLink, Route};
use penney::{Matchup, Source};
use yew::prelude::*;

use super::frame::Frame;
use super::markup::{Content, El, all, el};
use super::platform::job::{is_running, use_job};
use super::platform::picture;
use super::site::{Site, use_site};
use super::widgets::{Button, progress, refusal, setter};
use super::words::{self, Cast};

/// The exact chance of being over waits to be asked for if it would take longer than this.
const PATIENCE_SECONDS: f64 = 3.0;

/// The most flips that the calculator asks about by itself.
const USUAL_FLIPS: usize = 100;

/// The fields, and the rest of what the address says.
#[derive(Clone)]
struct Visit {
    draft: Draft,
    /// The race that the fields describe.
    matchup: Result<Rc<Matchup>, LinkError>,
    link: LabLink,
    /// Whether the visitor has asked for a slow figure.
    is_patient: bool,
}

enum Action {
    Edit(Edit),
    Flips(usize),
    Insist,
    /// A simulation of so many games has begun, with this seed.
    Simulate(u64, u64),
}

impl Reducible for Visit {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self {
            is_patient: matches!(action, Action::Insist),
            ..(*self).clone()
        };
        match action {
            Action::Edit(edit) => {
                next.draft.apply(edit);
                next.matchup = next
                    .draft
                    .read()
                    .and_then(|matchup| next.link.bench.check(matchup.source()).map(|()| matchup));
                if next.matchup != self.matchup {
                    next.link.games = None;
                    next.link.matchup = next.matchup.clone().unwrap_or(next.link.matchup);
                }
            }
            Action::Flips(flips) => next.link.flips = Some(flips),
            Action::Simulate(games, seed) => {
                (next.link.games, next.link.seed) = (Some(games), Some(seed));
            }
            Action::Insist => (),
        }
        Rc::new(next)
    }
}

#[derive(PartialEq, Properties)]
pub struct LabProps {
    /// The link that the page was opened with.
    pub link: LabLink,
}

#[component]
pub fn Lab(props: &LabProps) -> Html {
    let site = use_site();
    let visit = use_reducer(|| {
        let link = props.link.clone();
        Visit {
            draft: Draft::of(&link.matchup),
            matchup: Ok(link.matchup.clone()),
            link,
            is_patient: false,
        }
    });
    let dispatcher = visit.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let edit = use_callback(act.clone(), |edit, act| act.emit(Action::Edit(edit)));
    let (link, matchup) = (&visit.link, visit.matchup.as_ref().ok());
    let is_simulating = use_state_eq(|| link.games.is_some());

    let on = |bench: Bench| matchup.filter(|_| link.bench == bench);
    let summary = use_job(matchup.cloned().map(SummaryJob));
    let sweep = use_job(on(Bench::Bias).and_then(|matchup| BiasJob::of(matchup)));
    let usual_flips = summary
        .answer
        .as_ref()
        .map(|summary| (summary.mean.value.ceil() as usize).min(USUAL_FLIPS));
    let asked = on(Bench::Calculator).zip(link.flips.or(usual_flips));
    let asked = asked.map(|(matchup, flips)| WithinJob {
        matchup: matchup.clone(),
        flips,
    });
    let seconds = *use_memo(asked.clone(), |asked| {
        asked.as_ref().map_or(0.0, WithinJob::seconds)
    });
    let wait = Some(seconds).filter(|&seconds| seconds > PATIENCE_SECONDS && !visit.is_patient);
    let within = use_job(asked.clone().filter(|_| wait.is_none()));

    let cast = Cast::of_patterns(&link.matchup);
    let flips = asked.map_or(0, |asked| asked.flips);
    let results = match (&visit.matchup, &summary.answer) {
        (Err(error), _) => refusal(Some(error)),
        (Ok(_), None) => progress(t!("solving"), summary.pending.as_ref()),
        (Ok(matchup), Some(summary)) => match link.bench {
            Bench::Calculator => all([
                results::view(
                    &site,
                    matchup,
                    summary,
                    within.answer.as_deref().map(|chance| (flips, chance)),
                )
                .html(),
                ending::view(&site, matchup, summary, flips, &within, wait, &act),
                html! { <working::Working matchup={matchup.clone()} /> },
            ]),
            Bench::Bias => bias::view(&site, matchup, &cast, summary, &sweep, &edit),
            Bench::Simulator => html! {
                <simulator::Simulator key={Route::Lab(LabLink::of(link.bench, matchup.clone())).fragment()} link={link.clone()}
                    summary={super::widgets::Shared(summary.clone())} on_busy={setter(&is_simulating)}
                    on_start={act.reform(|(games, seed)| Action::Simulate(games, seed))} />
            },
        },
    };
    let play = PlayLink::of(
        link.matchup.source().clone(),
        link.matchup.patterns().to_vec(),
    );
    let is_example = *link.matchup == *LabLink::example(link.bench, Source::coin()).matchup;
    let misfit = site
        .race()
        .and_then(|race| link.bench.check(race.source()).err())
        .filter(|_| is_example);
    if misfit.is_none() && site.race().as_ref() != Some(&link.matchup) {
        site.remember(play.clone(), &play.patterns);
    }
    let [heading, text] = [
        ["lab-heading", "lab-text"],
        ["bias-heading", "bias-text"],
        ["simulator-heading", "simulator-text"],
    ][link.bench as usize];
    let headline = el("div", "headline")
        .child(el("h1", "").attr("tabindex", "-1").child(t!(heading)))
        .child(el("p", "").child(t!(text)))
        .child(misfit.map(|error| {
            el("p", "notice")
                .attr("role", "note")
                .child(words::misfit(&error))
        }))
        .child(tabs(&site, link.bench, &play));
    let editor = html! { <editor::Editor draft={visit.draft.clone()} {edit} /> };
    let children = all([
        headline,
        el("div", "columns")
            .child(editor)
            .child(el("div", "column").child(results)),
    ]);
    let is_simulating = *is_simulating && link.games.is_some() && summary.answer.is_some();
    let busy = is_simulating || is_running(&[&summary.pending, &sweep.pending, &within.pending]);
    let title = format!("{}: {}", t!("room-lab"), words::versus(&link.matchup));
    html! { <Frame class="lab" {title} route={matchup.map(|_| Route::Lab(link.clone()))} {busy} {children} /> }
}

fn tabs(site: &Site, current: Bench, play: &PlayLink) -> El {
    let tab = |(bench, message): (Bench, &str)| {
        let tab = if bench == current {
            el("a", "button").attr("aria-current", "page")
        } else {
            site.link("button", site.lab(bench))
        };
        tab.attr("data-action", bench.path()).child(t!(message))
    };
    let names = ["lab-calculator", "lab-bias", "lab-simulator"];
    let pages = el("nav", "choices")
        .attr("aria-label", t!("lab-pages"))
        .children(Bench::ALL.into_iter().zip(names).map(tab));
    let play = site.can_play(play).then(|| {
        site.link("button", Route::Play(play.clone()))
            .attr("data-action", "play")
            .child(t!("play-this"))
    });
    el("div", "row tabs").child(pages).child(play)
}

/// A panel whose picture can be saved, outside the kiosk.
fn picture_panel(site: &Site, heading: AttrValue, name: &'static str) -> El {
    let save = Button::new(
        t!("save-svg"),
        Callback::from(move |()| picture::save(name)),
    );
    el("section", "panel")
        .attr("data-picture", name)
        .child(el("h2", "").child(heading))
        .child(
            (!site.settings.kiosk).then(|| save.class("corner").hook(format!("export-svg.{name}"))),
        )
}
