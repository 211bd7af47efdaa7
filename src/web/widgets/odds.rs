//! The odds as a bar.

use penney::readout::Figure;
use yew::prelude::*;

use super::chance;
use crate::web::words::Cast;

/// A bar with a share for each player and then the tie. Two players' exact `chances` are written
/// on it. With more there is no room, and only the tie's is.
pub fn odds_bar(cast: &Cast, shares: &[f64], chances: Option<&[Figure]>) -> Html {
    let tie = cast.len();
    // The tie lies between the first player and the rest.
    let order = || [0, tie].into_iter().chain(1..tie);
    let mut start = 0.0;
    let segment = |column: usize| {
        let share = shares.get(column).copied().unwrap_or(0.0);
        let style = format!("--from:{start:.4}");
        start += share;
        let class = classes!(
            "segment",
            cast.colour(column),
            (share <= 0.0).then_some("empty")
        );
        html! { <i {class} data-style={style} /> }
    };
    let segments: Html = order().map(segment).collect();
    let label = |column: usize| {
        let figure = chances.map(|chances| &chances[column]);
        if column == tie && figure.is_none_or(Figure::is_zero) || column < tie && tie > 2 {
            return html! { <span /> };
        }
        let name = if column == tie {
            "tie".into()
        } else {
            format!("win.{}", column + 1).into()
        };
        html! {
            <span class={classes!("label", (column == tie).then_some("middle"))}>
                <span class="name">{cast.name(column)}</span>{" "}
                {figure.map_or_else(|| "…".into(), |figure| chance(Some(name), figure))}
            </span>
        }
    };
    html! {
        <div class="odds" role="group" aria-label={t!("odds")}>
            <div class="track">{segments}</div>
            {for order().take(3).map(label)}
        </div>
    }
}
