//! The coins as they land.

use penney::{Source, Symbol};
use yew::prelude::*;

use super::coin;

/// More coins than the widest screen has room for.
const SHOWN: usize = 20;

/// The latest flips of a game. Each of `runs` is a colour, and how many of the last coins to ring
/// in it. `game` tells one game's coins from the next one's.
pub fn stream(
    source: &Source,
    flips: &[Symbol],
    game: u64,
    runs: &[(&'static str, usize)],
    is_over: bool,
) -> Html {
    let landed = |index: usize| {
        let style = format!("--age:{}", flips.len() - 1 - index);
        html! { <span class="landed" key={format!("{game}.{index}")} data-style={style}>{coin(source, flips[index])}</span> }
    };
    let ring = |(depth, &(colour, length)): (usize, &(&'static str, usize))| {
        let class = classes!("run", colour, (length == 0).then_some("empty"));
        let inside = runs
            .iter()
            .enumerate()
            .any(|(i, other)| other.1 > 0 && (other.1, i) < (length, depth));
        html! { <i {class} data-style={format!("--length:{};--depth:{}", length.max(1), u8::from(inside))} /> }
    };
    let latest = flips.len().saturating_sub(SHOWN);
    html! {
        <div class={classes!("stream", is_over.then_some("over"))} role="img"
            aria-label={t!("stream", count = flips.len(), flips = source.spell(&flips[latest..]))}
            data-fact="stream" data-value={source.spell(flips)}>
            <div class="belt">
                <>{for runs.iter().enumerate().map(ring)}</>
                <span class="next">{"?"}</span>
                <>{for (latest..flips.len()).map(landed)}</>
            </div>
        </div>
    }
}
