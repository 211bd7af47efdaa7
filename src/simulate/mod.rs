//! Reproducible chance. What a seed means is fixed for ever: see `docs/seeds.md`.

mod bulk;
mod coin;
mod openings;
mod shuffle;

pub use bulk::{BINS, BLOCK, MEASURED_BLOCKS, Outcomes, Simulator, block_flips};
pub use coin::Coin;
pub(crate) use openings::opening;
pub(crate) use shuffle::shuffle;
