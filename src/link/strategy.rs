//! The links of the Strategy room.

use super::fields::{read_patterns, split_patterns};
use super::pairs::{Pairs, Printer, list};
use super::weights::{print_source, read_source};
use super::{LinkError, Misfit, PlayLink};
use crate::game::{MAX_LENGTH, Pattern, Source};
use crate::strategy::numbered;

/// A page of the Strategy room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Every pair.
    Table,
    /// The best reply to a pick.
    Reply,
    /// The best openings.
    Opening,
    /// Cycles.
    Cycles,
    /// Five rounds of finding a reply.
    Challenge,
}

impl Topic {
    /// Every page, in order.
    pub const ALL: [Self; 5] = [
        Self::Table,
        Self::Reply,
        Self::Opening,
        Self::Cycles,
        Self::Challenge,
    ];

    /// Its path in a link.
    pub fn path(self) -> &'static str {
        [
            "strategy",
            "strategy/reply",
            "strategy/opening",
            "strategy/cycles",
            "strategy/challenge",
        ][self as usize]
    }

    /// The longest patterns that it can search.
    pub fn longest(self, source: &Source) -> usize {
        match self {
            Self::Reply => MAX_LENGTH,
            Self::Opening if source.is_fair() => 24,
            Self::Opening => 10,
            _ => 8,
        }
    }
}

/// What `#/strategy` and its pages say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyLink {
    /// The page.
    pub topic: Topic,
    /// The source. It has two symbols, except perhaps for a reply.
    pub source: Source,
    /// The patterns' length.
    pub length: usize,
    /// The pick to reply to, or the pattern that a cycle must go through.
    pub pick: Option<Pattern>,
    /// The challenge's seed.
    pub seed: Option<u64>,
}

impl StrategyLink {
    /// A page with its example on a source.
    pub fn example(topic: Topic, source: Source) -> Self {
        let length = if matches!(topic, Topic::Table | Topic::Challenge) {
            3
        } else {
            4
        };
        Self {
            topic,
            source,
            length,
            pick: (topic == Topic::Reply).then(|| numbered(0b0010, length)),
            seed: None,
        }
    }

    /// A page about the source and the first pattern of a matchup from another room.
    ///
    /// # Errors
    /// If they do not suit the page.
    pub fn carrying(topic: Topic, matchup: &PlayLink) -> Result<Self, LinkError> {
        let mut link = Self::example(topic, matchup.source.clone());
        if let Some(pick) = matchup
            .patterns
            .first()
            .filter(|_| topic != Topic::Challenge)
        {
            (link.length, link.pick) = (pick.len(), link.pick.and(Some(pick.clone())));
        }
        link.check().map(|()| link)
    }

    /// Whether it suits its page.
    ///
    /// # Errors
    /// What is wrong, if it does not.
    pub fn check(&self) -> Result<(), LinkError> {
        let longest = self.topic.longest(&self.source);
        if self.topic != Topic::Reply && self.source.symbols().len() != 2 {
            Err(LinkError::Misfit(
                self.source.letters().into(),
                Misfit::NotACoin,
            ))
        } else if self.length > longest {
            Err(LinkError::Misfit(
                self.length.to_string(),
                Misfit::PastSearch(longest),
            ))
        } else {
            Ok(())
        }
    }

    /// Changes the length, and the pick's with it.
    pub fn resize(&mut self, length: usize) {
        self.length = length.clamp(1, MAX_LENGTH);
        if let Some(mut symbols) = self.pick.take().map(|pick| pick.to_vec()) {
            symbols.resize(self.length, 0);
            self.pick = Pattern::new(symbols).ok();
        }
    }

    pub(super) fn read(topic: Topic, pairs: &Pairs) -> Result<Self, LinkError> {
        let texts = pairs.get("p")?.map(split_patterns).unwrap_or_default();
        let mut link = Self::example(topic, read_source(pairs, &texts)?);
        let (patterns, most) = (
            read_patterns(&texts, &link.source)?,
            usize::from(matches!(topic, Topic::Reply | Topic::Cycles)),
        );
        let refuse = |misfit| Err(LinkError::Misfit(texts.join(","), misfit));
        let length = pairs
            .number("n", 1, topic.longest(&link.source) as u64)?
            .map(|length| length as usize);
        match (&patterns[..], length) {
            ([], length) => link.resize(length.unwrap_or(link.length)),
            _ if patterns.len() > most => return refuse(Misfit::Count(most, most)),
            ([pick, ..], Some(length)) if pick.len() != length => {
                return refuse(Misfit::NotOfLength(length));
            }
            ([pick, ..], _) => (link.length, link.pick) = (pick.len(), Some(pick.clone())),
        }
        if topic == Topic::Challenge {
            link = Self {
                seed: pairs.number("seed", 0, u64::MAX)?,
                ..Self::example(topic, link.source)
            };
        }
        link.check().map(|()| link)
    }

    pub(super) fn print(&self) -> String {
        let mut printer = Printer::new(self.topic.path());
        printer.add(
            "p",
            &list(self.pick.iter().map(|pick| self.source.spell(pick))),
        );
        if self.pick.is_none() && self.topic != Topic::Challenge {
            printer.add("n", &self.length.to_string());
        }
        print_source(&mut printer, &self.source, self.pick.as_slice());
        printer.add("seed", &list(self.seed.iter().map(u64::to_string)));
        printer.finish()
    }
}
