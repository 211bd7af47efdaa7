//! What the game looks like: the stage, the stream and the odds.

use penney::link::LinkError;
use penney::play::{Board, View};
use yew::prelude::*;

use super::scene::Scene;
use super::states::States;
use super::{score, trick};
use crate::web::markup::El;
use crate::web::widgets::{Shared, StateDiagram, odds_bar, refusal, stream};

pub fn view(scene: &Scene) -> Html {
    let table = match &scene.session.board {
        _ if scene.session.view == View::Trick => return trick::view(scene),
        Board::Ready(table) => table,
        Board::Clash(error) => return refusal(Some(&LinkError::game("", "")(error.clone()))),
        Board::Thinking(..) | Board::Refused(_) => return Html::default(),
    };
    let (matchup, automaton) = (table.matchup.clone(), Shared(table.automaton.clone()));
    let (cast, state) = (scene.cast.clone(), table.state());
    match scene.session.view {
        View::Score => score::view(scene, table),
        View::States => html! { <States {matchup} {automaton} {cast} {state} /> },
        View::Diagram | View::Trick => html! {
            <StateDiagram {matchup} {automaton} {cast} {state} survey={scene.survey.cloned().map(Shared)}
                last_move={table.last_move()} flips={table.flips().len()} />
        },
    }
}

pub fn coin_stream(scene: &Scene) -> El {
    let number = scene.session.number;
    let Some(table) = scene.session.table() else {
        return stream(scene.source(), &[], number, &[], false);
    };
    let is_over = table.outcome().is_some();
    let run = |player: usize| {
        let matched = table.matched(player);
        let is_lit = !is_over || matched == table.matchup.patterns()[player].len();
        (scene.cast.colour(player), if is_lit { matched } else { 0 })
    };
    let mut runs: Vec<_> = (0..scene.cast.len()).map(run).collect();
    // There is room for two rings, so the longest two stay.
    while let Some(shortest) = (0..runs.len())
        .rev()
        .min_by_key(|&i| runs[i].1)
        .filter(|_| runs.len() > 2)
    {
        runs.remove(shortest);
    }
    stream(scene.source(), table.flips(), number, &runs, is_over)
}

pub fn odds(scene: &Scene) -> El {
    let known = scene.survey.zip(scene.session.table());
    let shares = known.map_or(&[][..], |(survey, table)| {
        &survey.shares[table.state().index()]
    });
    odds_bar(&scene.cast, shares, scene.chances)
}
