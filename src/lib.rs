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

// Some of the core serves only the app.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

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

// The app's own logic, which only its binary, tests and benchmarks switch on. It is no part of
// the library's API, and changes without notice.
#[cfg(feature = "internals")]
pub mod jobs;
#[cfg(feature = "internals")]
pub mod kiosk;
#[cfg(feature = "internals")]
pub mod lab;
#[cfg(feature = "internals")]
pub mod layout;
#[cfg(feature = "internals")]
pub mod link;
#[cfg(feature = "internals")]
pub mod play;
#[cfg(feature = "internals")]
pub mod readout;
#[cfg(feature = "internals")]
pub mod relatives;
#[cfg(feature = "internals")]
pub mod search {
    //! The Strategy room's searches.

    pub use crate::strategy::*;
}
#[cfg(feature = "internals")]
pub mod why;
