//! A pattern as big coins that turn over at a tap.

use penney::{Source, Symbol};
use yew::prelude::*;

use super::{Button, Icon, coin};
use crate::web::words;

pub struct Slots<'a> {
    pub source: &'a Source,
    pub pattern: &'a [Symbol],
    pub player: usize,
    /// How many of the first coins the stream has matched, where there is a stream.
    pub matched: Option<usize>,
    /// Hears the place of a coin that is tapped. Without it the coins are locked.
    pub turn: Option<Callback<usize>>,
    /// When this changes, locked coins all turn over afresh.
    pub cue: &'a str,
}

impl Slots<'_> {
    pub fn html(&self) -> Html {
        let letters = self.source.spell(self.pattern);
        let label = match self.matched {
            Some(matched) => t!(
                "pattern-matched",
                pattern = letters.as_str(),
                matched = matched,
                length = self.pattern.len()
            ),
            None => letters.clone().into(),
        };
        html! {
            <div class={classes!("slots", self.matched.map(|_| "metered"))} role="group" aria-label={label}
                data-fact={format!("pick.{}", self.player + 1)} data-value={letters}
                data-style={format!("--count:{}", self.pattern.len())}>
                {for (0..self.pattern.len()).map(|place| self.slot(place))}
            </div>
        }
    }

    fn slot(&self, place: usize) -> Html {
        let symbol = self.pattern[place];
        // A new key replaces the element, which plays its turn again.
        let key = format!("{symbol}{}", self.cue);
        let style = format!("--place:{}", place.min(8));
        let face = html! { <><span class="turning" {key} data-style={style}>{coin(self.source, symbol)}</span></> };
        let class = if Some(place) < self.matched {
            "slot matched"
        } else {
            "slot"
        };
        let Some(turn) = &self.turn else {
            return html! { <span {class}>{face}</span> };
        };
        let name = words::face(self.source, symbol);
        let button = Button::holding(face, turn.reform(move |()| place)).class(class);
        let button = button.label(t!("turn-coin", place = place + 1, face = name.as_str()));
        button
            .hook(format!("turn.{}.{}", self.player + 1, place + 1))
            .html()
    }
}

/// The buttons that make a pattern shorter and longer. `resize` hears whether it is to grow.
pub fn length_buttons(
    player: usize,
    length: usize,
    limits: [usize; 2],
    resize: &Callback<bool>,
) -> Html {
    let shorter = Button::icon(Icon::Minus, t!("shorter"), resize.reform(|()| false));
    let longer = Button::icon(Icon::Plus, t!("longer"), resize.reform(|()| true));
    html! {
        <>
            {shorter.hook(format!("shorter.{}", player + 1)).disabled(length <= limits[0]).html()}
            {longer.hook(format!("longer.{}", player + 1)).disabled(length >= limits[1]).html()}
        </>
    }
}
