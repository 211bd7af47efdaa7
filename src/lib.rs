//! Exact odds for Penney's game.
//!
//! Each player picks a [`Pattern`]. A [`Source`], such as a coin or a die, emits symbols until
//! the latest ones spell a pattern, and its owner wins. Every result is a [`BigRational`] in
//! lowest terms.
//!
//! ```
//! use penney::{Matchup, Race, Source, best_reply};
//!
//! let coin = Source::coin();
//! let pick = coin.pattern("HHT")?;
//! let reply = best_reply(&coin, &pick)?;
//! assert_eq!(coin.spell(reply.pattern()), "THH");
//!
//! let race = Race::new(&Matchup::new(coin, vec![pick, reply.pattern().clone()])?);
//! assert_eq!(race.odds().wins()[1].to_string(), "3/4");
//! assert_eq!(race.mean().to_string(), "13/2");
//! # Ok::<(), penney::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Describe a game | [`Source`], [`Pattern`], [`Matchup`] |
//! | Get its chances, mean length and variance | [`Race`] |
//! | Follow it flip by flip | [`Automaton`] |
//! | Answer a pick | [`best_reply`] |
//! | Flip reproducibly | [`Coin`] |
//!
//! Players count from 0 here, and from 1 in links and on the page.

mod game;
mod odds;
mod simulate;
mod strategy;

pub use game::{
    Automaton, Error, MAX_LENGTH, MAX_PLAYERS, MAX_SYMBOLS, MAX_TOTAL_WEIGHT, Matchup, Outcome,
    Pattern, Source, State, Symbol,
};
pub use num_rational::BigRational;
pub use odds::{Odds, Race};
pub use simulate::Coin;
pub use strategy::{Reply, best_reply};

// The app's own logic. It is visible only so that the app's binary and the tests can reach it:
// it is no part of the library's API, and changes without notice.
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod kiosk;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod readout;
#[doc(hidden)]
pub mod relatives;
#[doc(hidden)]
pub mod search {
    pub use crate::strategy::*;
}
#[doc(hidden)]
pub mod why;
