//! The score so far, closing on the exact odds.

use penney::layout::Axis;
use penney::play::{Action, Table};
use penney::readout::Figure;
use yew::prelude::*;

use super::panels::Panel;
use super::scene::Scene;
use crate::web::widgets::{Button, Chart, Series, chance, table};
use crate::web::words;

pub fn sentences(table: &Table) -> (AttrValue, AttrValue) {
    (
        t!("score-heading", games = table.tally.games()),
        t!("score-detail"),
    )
}

pub fn view(scene: &Scene, game: &Table) -> Html {
    let (cast, tally) = (&scene.cast, &game.tally);
    let exact = |column: usize| scene.survey.map(|survey| &survey.start[column]);
    let has_tie =
        tally.counts()[cast.len()] > 0 || exact(cast.len()).is_some_and(|tie| !tie.is_zero());
    let columns = 0..cast.len() + usize::from(has_tie);
    let x = Axis::up_to(tally.games().max(10) as f64);

    let mut series = Vec::new();
    for column in columns.clone() {
        series.extend(exact(column).map(|exact| Series {
            class: classes!(cast.colour(column), "dashed"),
            data: vec![(x.min, exact.value), (x.max, exact.value)],
            name: Some(cast.name(column)),
        }));
        let class = classes!(cast.colour(column), "drawn");
        series.push(Series {
            class,
            data: tally.history(column).collect(),
            name: None,
        });
    }
    let row = |column: usize| {
        let count = tally.counts()[column];
        let share =
            (tally.games() > 0).then(|| words::percent(&Figure::share(count, tally.games())));
        vec![
            html! { <span class={classes!("player", cast.colour(column))}>{cast.name(column)}</span> },
            words::count(count).into(),
            share.unwrap_or("–".into()).into(),
            exact(column).map_or_else(|| "…".into(), |exact| chance(None, exact)),
        ]
    };
    let headings =
        ["score-player", "score-wins", "score-share", "score-exact"].map(|id| t!(id).into());
    html! {
        <div class="score">
            <Chart key={scene.session.bulks} label={t!("score-chart")} {x} x_name={t!("score-games")} y={Axis::up_to(1.0)} {series} />
            <div class="tally" key="tally">
                {table(t!("view-score"), headings.into(), columns.map(row).collect())}
                <div class="row">
                    {Button::new(t!("desks"), scene.open(Panel::Desks)).hook("add-wins").html()}
                    {scene.button("score-clear", "clear-score", Action::ClearScore).disabled(tally.games() == 0).html()}
                </div>
            </div>
        </div>
    }
}
