//! Reproducible chance. What a seed means is fixed for ever: see `docs/seeds.md`.

mod coin;
mod openings;

pub use coin::Coin;
pub(crate) use openings::opening;
