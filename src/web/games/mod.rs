//! More games: cards and scoring. Their rules are in `penney::relatives`; this module shows them
//! with the Play room's parts and on its grid.

mod charts;
mod controls;
mod headline;
mod table;

use std::rc::Rc;

use penney::jobs::{CardReplyJob, ForecastJob};
use penney::link::{GamesLink, LinkError, Route, Rules};

use penney::relatives::{Action, Contest, Forecast, Story};
use penney::search::numbered;
use penney::{Error, Matchup};
use yew::prelude::*;

use super::frame::Frame;
use super::kiosk;
use super::markup::{Content, all, el};
use super::platform::job::{is_running, use_job};
use super::platform::sound::{self, Sound};
use super::platform::{clock::use_delay, keys::use_shortcuts, page};
use super::site::{Site, use_site};
use super::widgets::{Button, odds_bar, progress, refusal, setter};
use super::words::{self, Cast};

/// The exact odds wait to be asked for if they would take longer than this.
const PATIENCE_SECONDS: f64 = 5.0;

const KEYS: [(char, &str); 7] = [
    (' ', "flip"),
    (' ', "new-game"),
    ('F', "flip"),
    ('F', "new-game"),
    ('P', "play-out"),
    ('P', "pause"),
    ('N', "new-game"),
];

struct Visit(Contest);

impl Reducible for Visit {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut contest = self.0.clone();
        contest.apply(action);
        Rc::new(Self(contest))
    }
}

/// How the room is arranged, which is no part of the game.
#[derive(Clone, Copy, Default, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent")]
struct Desk {
    /// Whether the stage shows the game's second view: all the pairs, or every length.
    is_comparing: bool,
    is_setting_up: bool,
    is_tray_open: bool,
    has_asked: bool,
    has_no_shortcuts: bool,
    /// Whether the visitor has asked for odds that are slow.
    is_patient: bool,
    /// Whom the visitor expected to win the puzzle.
    guess: Option<usize>,
}

/// All that the room's parts are drawn from.
struct Scene<'a> {
    site: &'a Site,
    contest: &'a Contest,
    link: &'a GamesLink,
    /// The two patterns and the game so far, unless they clash or Penney is thinking.
    game: Option<(&'a Rc<Matchup>, Story)>,
    cast: Cast,
    act: Callback<Action>,
    desk: Desk,
    arrange: Callback<Desk>,
}

impl Scene<'_> {
    fn on(&self, action: Action) -> Callback<()> {
        self.act.reform(move |()| action.clone())
    }

    fn button(&self, message: &str, hook: &'static str, desk: Desk) -> Button {
        Button::new(t!(message), self.arrange.reform(move |()| desk)).hook(hook)
    }

    /// What a message selects on: `cards` or `score`.
    fn kind(&self) -> &'static str {
        &self.link.rules.path()["games/".len()..]
    }
}

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    /// The link that the page was opened with.
    pub link: GamesLink,
    /// Whether the visitor has just come from another room.
    pub is_arrival: bool,
}

#[component]
pub fn Games(props: &GamesProps) -> Html {
    let (site, desk) = (use_site(), use_state(Desk::default));
    let visit = use_reducer(|| Visit(Contest::new(props.link.clone(), page::fresh_seed())));
    let (contest, link, dispatcher) = (&visit.0, &visit.0.link, visit.dispatcher());
    let act = Callback::from(move |action| dispatcher.dispatch(action));
    use_delay(
        contest.step.zip(contest.beat().map(|beat| beat.millis)),
        act.reform(|()| {
            kiosk::note_watching();
            Action::Tick
        }),
    );
    let has_keys = !desk.has_no_shortcuts && !site.settings.kiosk;
    use_shortcuts(
        KEYS.iter()
            .filter(|_| has_keys)
            .map(|&(key, action)| (key, action.into()))
            .collect(),
    );

    let reply = use_job(
        match (
            link.rules,
            Matchup::new(link.source.clone(), link.patterns.clone()),
        ) {
            (Rules::Cards(sizes), Ok(pick)) if link.patterns.len() == 1 => {
                Some(CardReplyJob(Rc::new(pick), sizes))
            }
            _ => None,
        },
    );
    let matchup = contest.matchup(
        reply
            .answer
            .as_deref()
            .map(|&number| numbered(number, link.patterns[0].len()))
            .as_ref(),
    );
    let game = matchup
        .as_ref()
        .map(|matchup| (matchup, contest.story(matchup)));
    let asked = game.as_ref().map(|(matchup, story)| ForecastJob {
        matchup: (*matchup).clone(),
        position: story.position,
        left: story.left,
    });
    let wait = asked
        .as_ref()
        .map(ForecastJob::seconds)
        .filter(|&seconds| seconds > PATIENCE_SECONDS && !desk.is_patient);
    let forecast = use_job(asked.filter(|_| wait.is_none()));
    let last = game.as_ref().and_then(|(_, story)| {
        Some((
            link.game,
            link.dealt,
            *story.symbols.last()?,
            story.result().is_some(),
        ))
    });
    let is_heard = site.settings.sound && *link != props.link;
    use_effect_with(last, move |last| {
        if let (true, Some((.., symbol, is_over))) = (is_heard, *last) {
            sound::play(if is_over {
                Sound::Fanfare
            } else {
                Sound::Clink(symbol)
            });
        }
    });
    // While the next forecast is on its way, the bar and the chart keep the last one's shape.
    let kept = use_mut_ref(|| None::<Rc<Forecast>>);
    let drawn = forecast
        .answer
        .clone()
        .or_else(|| kept.take().filter(|_| forecast.pending.is_some()));
    kept.replace(drawn.clone());

    let is_puzzle = *link == GamesLink::example(Rules::USUAL[1]) && !desk.has_asked;
    site.has_seen_odds.set(
        site.has_seen_odds.get()
            || desk.has_asked
            || link.game >= props.link.game.saturating_add(3),
    );
    let is_veiled = is_puzzle || (site.settings.reveal_later && !site.has_seen_odds.get());
    let cast = if link.patterns.len() == 1 {
        Cast::of_story()
    } else {
        Cast::of_friends()
    };
    let scene = Scene {
        site: &site,
        contest,
        link,
        game,
        cast,
        act,
        desk: *desk,
        arrange: setter(&desk),
    };
    let stage = match &scene.game {
        None if link.patterns.len() == 2 => refusal(Some(&LinkError::game("", "")(
            Error::SamePattern(link.source.spell(&link.patterns[0])),
        ))),
        Some((matchup, _)) if is_puzzle => table::puzzle(&scene, matchup).html(),
        Some((matchup, _)) if desk.is_comparing => {
            html! { <charts::Comparison matchup={(*matchup).clone()} rules={link.rules} cast={scene.cast.clone()} /> }
        }
        Some((_, story)) => {
            charts::game(&scene, story, drawn.as_deref().filter(|_| !is_veiled)).html()
        }
        None => Html::default(),
    };
    let odds = match wait {
        _ if is_veiled => el("div", "odds veiled").child(scene.button(
            if is_puzzle { "skip" } else { "reveal-odds" },
            "reveal",
            Desk {
                has_asked: true,
                ..*desk
            },
        )),
        Some(seconds) => el("div", "odds veiled row")
            .child(t!("lab-slow", time = words::duration(seconds)))
            .child(scene.button(
                "lab-insist",
                "work-out",
                Desk {
                    is_patient: true,
                    ..*desk
                },
            )),
        None => {
            let shares: Vec<f64> = drawn
                .iter()
                .flat_map(|forecast| &forecast.chances)
                .map(|chance| chance.value)
                .collect();
            odds_bar(
                &scene.cast,
                &shares,
                forecast
                    .answer
                    .as_ref()
                    .map(|forecast| &forecast.chances[..]),
            )
        }
    };
    let misfit = site
        .matchup()
        .and_then(|matchup| GamesLink::carrying(&matchup).err())
        .filter(|_| props.is_arrival && *link == props.link);
    let waiting = progress(
        t!("solving"),
        reply.pending.as_ref().or(forecast.pending.as_ref()),
    );
    let children = all([
        headline::view(&scene, is_puzzle, forecast.answer.as_deref())
            .child(misfit.map(|error| {
                el("p", "notice")
                    .attr("role", "note")
                    .child(words::misfit(&error))
            }))
            .html(),
        el("div", "stage").child(stage).child(waiting).html(),
        all([
            table::dealt(&scene),
            odds,
            table::pickers(&scene),
            controls::main(&scene),
            controls::tray(&scene),
        ]),
        controls::set_up(&scene),
    ]);
    let class = if desk.is_tray_open {
        "play relatives tray-open"
    } else {
        "play relatives"
    };
    let name = t!("games-name", kind = scene.kind());
    let title = matchup.as_ref().map_or(name.clone(), |matchup| {
        format!("{name}: {}", words::versus(matchup)).into()
    });
    let route = (matchup.is_some() || link.patterns.len() == 1).then(|| Route::Games(link.clone()));
    html! { <Frame {class} {title} {route} busy={is_running(&[&reply.pending, &forecast.pending])} {children} /> }
}
