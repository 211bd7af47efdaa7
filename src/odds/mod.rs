//! Exact chances. `docs/maths.md` derives the formulas.

mod linear;
mod overlap;
mod race;
mod ratio;

pub(crate) use overlap::Payouts;
pub use race::{Odds, Race};
pub(crate) use ratio::{approximate, reduce};
