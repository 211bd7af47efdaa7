//! Sending the matchup, a challenge or the answer to one.

use penney::link::{PlayLink, Route, read_name};
use penney::play::{Lineup, Mode};
use yew::prelude::*;

use crate::web::widgets::{Button, checkbox, choices, field, link_card, refusal};

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Matchup,
    Challenge,
    Answer,
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub lineup: Lineup,
    /// The link to this very game.
    pub link: PlayLink,
    pub sharing: Sharing,
}

#[component]
pub fn ShareForm(props: &ShareProps) -> Html {
    let lineup = &props.lineup;
    let sharing = use_state(|| props.sharing);
    let same_flips = use_state(|| false);
    let name = use_state(|| lineup.name(lineup.visitor()).unwrap_or_default().to_owned());
    let link = match *sharing {
        Sharing::Matchup => Ok(lineup.link()),
        Sharing::Challenge => read_name(&name).map(|name| lineup.challenge(name)),
        Sharing::Answer => read_name(&name).map(|name| lineup.answer(name)),
    };
    let has_flips = *same_flips && *sharing != Sharing::Challenge;
    let link = link.map(|link| {
        if has_flips {
            link.with_flips_of(&props.link)
        } else {
            link
        }
    });

    let can_answer = lineup.mode == Mode::Challenge && !lineup.unanswered;
    let kinds = [
        (Sharing::Matchup, "share-matchup", "share-matchup-help"),
        (
            Sharing::Challenge,
            "share-challenge",
            "share-challenge-help",
        ),
        (Sharing::Answer, "share-answer", "share-answer-help"),
    ];
    let tab = |&(kind, message, _): &(Sharing, &'static str, _)| {
        let choose = sharing.setter();
        Button::new(t!(message), Callback::from(move |()| choose.set(kind)))
            .hook(message)
            .pressed(*sharing == kind)
    };
    let tabs = kinds[..2 + usize::from(can_answer)]
        .iter()
        .map(tab)
        .collect();
    let (set_name, set_flips) = (name.setter(), same_flips.setter());
    html! {
        <>
            {choices("", t!("share-what"), tabs)}
            <p class="muted">{t!(kinds[*sharing as usize].2)}</p>
            if *sharing != Sharing::Matchup {
                {field("name", t!("share-name"), "text", &name, &Callback::from(move |name| set_name.set(name)))}
            }
            if *sharing != Sharing::Challenge {
                {checkbox("same-flips", t!("share-flips"), *same_flips, &Callback::from(move |on| set_flips.set(on)))}
            }
            {link.map_or_else(|error| refusal(Some(&error)), |link| link_card(&Route::Play(link)))}
        </>
    }
}
