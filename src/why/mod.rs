//! The figures and derivations of the Why? room, as data. It is all about a fair coin and
//! different patterns of one length. `a` is the first player's pattern and `b` the second's.

pub mod appear;
pub mod best;
pub mod casino;
pub mod cycle;
mod duel;
pub mod figure_one;
mod formula;
pub mod overlaps;
mod reading;
mod sheet;
pub mod trap;
pub mod waiting;
pub mod worst;

pub use duel::Duel;
pub use formula::Math;
pub use reading::{Action, Reading};
pub use sheet::{Sheet, Step};
