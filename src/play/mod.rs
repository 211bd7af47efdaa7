//! The rules of the Play room, with no browser and no words in them.

mod lineup;
mod pace;
mod session;
mod situation;
mod table;
mod tally;

pub use lineup::{Edit, Lineup, Mode, Role};
pub use pace::{Beat, Speed, is_endless};
pub use session::{Action, Board, Session, View};
pub use situation::{Hint, Situation, Verdict, favourite};
pub use table::Table;
pub use tally::Tally;

/// How many games are played at once.
pub const BULK_GAMES: u32 = 1000;

/// The wins that take a race against Penney.
pub const RACE_WINS: u8 = 3;

/// The most wins that can be added for one player at a time.
pub const MAX_DESK_WINS: u64 = 10_000;

/// The game of a seed that follows another. After the last comes the first.
pub(crate) fn next_number(number: u64) -> u64 {
    number.checked_add(1).unwrap_or(1)
}
