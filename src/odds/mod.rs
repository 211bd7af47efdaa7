//! Exact chances. `docs/maths.md` derives the formulas.

mod horizon;
mod linear;
mod overlap;
mod race;
mod ratio;

pub(crate) use horizon::{ended_by, spread};
pub(crate) use overlap::Payouts;
pub use race::{Odds, Race};
pub(crate) use ratio::{approximate, reduce};
