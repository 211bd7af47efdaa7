//! Coming back to the room from another.

use super::Session;
use crate::link::PlayLink;

impl Session {
    /// Opens a link after a visit to another room. The link alone decides the game on the table,
    /// and the scores are kept, unless it names flips: those may have been counted already.
    #[must_use]
    pub fn returning_to(&self, link: &PlayLink, fresh_seed: u64) -> Self {
        let mut earlier = self.clone();
        earlier.stop();
        if earlier.link().as_ref() == Some(link) {
            return earlier;
        }
        let mut session = Self {
            speed: earlier.speed,
            games_against_penney: earlier.games_against_penney,
            offer_is_closed: earlier.offer_is_closed,
            ..Self::empty(link, fresh_seed)
        };
        if link.seed.is_none() && link.after.is_empty() {
            earlier.shelve();
            session.shelf = earlier.shelf;
        }
        session.opened(link)
    }
}
