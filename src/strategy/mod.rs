//! What to pick.

#[cfg(feature = "internals")]
mod challenge;
#[cfg(feature = "internals")]
mod openings;
#[cfg(feature = "internals")]
mod pairs;
mod reply;

#[cfg(feature = "internals")]
pub use challenge::{Mark, ROUNDS, challenge_pick};
#[cfg(feature = "internals")]
pub use openings::{Ranking, Tier, csirik, rank, rank_by_pairs};
#[cfg(feature = "internals")]
pub use pairs::{Pairs, chance, number, numbered};
pub use reply::{Reply, best_reply, trick};
pub(crate) use reply::{runner_up, search_reply};
