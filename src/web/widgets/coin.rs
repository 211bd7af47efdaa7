//! Coins, in text and in drawings.

use penney::layout::{Capsule, Fine};
use penney::{Source, Symbol};

use crate::web::markup::{El, el};

/// Heads is brass and tails is slate. Sources with more symbols get ivory tiles.
fn metal(source: &Source, symbol: Symbol) -> &'static str {
    match (source.symbols().len(), symbol) {
        (2, 0) => "heads",
        (2, _) => "tails",
        _ => "tile",
    }
}

/// One coin. It takes its size from `--coin`.
pub fn coin(source: &Source, symbol: Symbol) -> El {
    el("span", "coin")
        .class(metal(source, symbol))
        .verbatim()
        .child(source.spell(&[symbol]))
}

/// A run of coins, read out as its letters.
pub fn coins(source: &Source, symbols: &[Symbol]) -> El {
    let letters: Vec<String> = symbols
        .iter()
        .map(|&symbol| source.spell(&[symbol]))
        .collect();
    el("span", "coins")
        .role("img", letters.join(" "))
        .children(symbols.iter().map(|&symbol| coin(source, symbol)))
}

/// A coin in an SVG drawing.
pub fn chip(source: &Source, symbol: Symbol, place: Capsule) -> El {
    let transform = format!(
        "translate({})scale({})",
        place.centre,
        Fine(place.radius / 20.0)
    );
    el("g", "chip")
        .class(metal(source, symbol))
        .attr("transform", transform)
        .child(el("circle", "").attr("r", "19.5"))
        .child(el("text", "").attr("y", "8").child(source.spell(&[symbol])))
}
