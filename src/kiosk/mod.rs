//! The rules of an unattended exhibit, with the time passed in, in milliseconds.

mod gesture;
mod totals;
mod watch;

pub use gesture::StaffGesture;
pub use totals::{Record, Shelf, Totals};
pub use watch::{Phase, Watch};

/// The longest pattern that a visitor can make in the kiosk's Play.
pub const LONGEST_PATTERN: usize = 6;
