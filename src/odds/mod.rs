//! Exact chances. `docs/maths.md` derives the formulas.

mod bias;
mod horizon;
mod linear;
mod overlap;
mod polynomial;
mod race;
mod ratio;

pub(crate) use bias::{Bias, GRID, nearest_weights};
pub(crate) use horizon::{edges, endings, spread};
pub(crate) use overlap::Payouts;
pub use race::{Odds, Race};
pub(crate) use ratio::{approximate, reduce};
