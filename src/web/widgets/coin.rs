//! Coins, in text and in drawings.

use penney::layout::Capsule;
use penney::{Source, Symbol};
use yew::prelude::*;

/// Heads is brass and tails is slate. Sources with more symbols get ivory tiles.
fn metal(source: &Source, symbol: Symbol) -> &'static str {
    match (source.symbols().len(), symbol) {
        (2, 0) => "heads",
        (2, _) => "tails",
        _ => "tile",
    }
}

/// One coin. It takes its size from `--coin`.
pub fn coin(source: &Source, symbol: Symbol) -> Html {
    html! {
        <span class={classes!("coin", metal(source, symbol))} translate="no">{source.spell(&[symbol])}</span>
    }
}

/// A run of coins, read out as its letters.
pub fn coins(source: &Source, symbols: &[Symbol]) -> Html {
    let letters: Vec<String> = symbols
        .iter()
        .map(|&symbol| source.spell(&[symbol]))
        .collect();
    html! {
        <span class="coins" role="img" aria-label={letters.join(" ")}>
            {for symbols.iter().map(|&symbol| coin(source, symbol))}
        </span>
    }
}

/// A coin in an SVG drawing.
pub fn chip(source: &Source, symbol: Symbol, place: Capsule) -> Html {
    let transform = format!(
        "translate({})scale({:.2})",
        place.centre,
        place.radius / 20.0
    );
    html! {
        <g class={classes!("chip", metal(source, symbol))} {transform}>
            <circle r="19.5" />
            <text y="8">{source.spell(&[symbol])}</text>
        </g>
    }
}
