//! What to pick.

mod reply;

pub(crate) use reply::search_reply;
pub use reply::{Reply, best_reply};
