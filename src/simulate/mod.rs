//! Reproducible chance. What a seed means is fixed for ever: see `docs/seeds.md`.

#[cfg(feature = "internals")]
mod bulk;
mod coin;
mod openings;
mod shuffle;

#[cfg(feature = "internals")]
pub use bulk::{BINS, BLOCK, MEASURED_BLOCKS, Outcomes, Simulator, block_flips};
pub use coin::Coin;
pub(crate) use openings::opening;
pub(crate) use shuffle::shuffle;
