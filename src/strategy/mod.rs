//! What to pick.

mod challenge;
mod openings;
mod pairs;
mod reply;

pub use challenge::{Mark, ROUNDS, challenge_pick};
pub use openings::{Ranking, Tier, csirik, rank, rank_by_pairs};
pub use pairs::{Pairs, chance, number, numbered};
pub use reply::{Reply, best_reply, trick};
pub(crate) use reply::{runner_up, search_reply};
