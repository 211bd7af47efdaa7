//! How to answer a pick, shown with moving coins.

use penney::play::Hint;
use yew::prelude::*;

use super::scene::Scene;
use crate::web::widgets::coin;
use crate::web::words;

/// Longer patterns are cut short.
const MOST_COINS: usize = 10;

fn hint(scene: &Scene) -> Option<Hint> {
    Some(Hint::of(
        scene.source(),
        &scene.session.lineup.patterns[0],
        &scene.reply?.pattern,
    ))
}

pub fn sentences(scene: &Scene) -> (AttrValue, AttrValue) {
    let Some((hint, reply)) = hint(scene).zip(scene.reply) else {
        return (t!("trick-heading"), t!("thinking"));
    };
    let id = match hint {
        Hint::Trick => "trick-rule",
        Hint::Front => "trick-front",
        Hint::Searched => "trick-searched",
    };
    let (face, often) = (
        words::face(scene.source(), reply.pattern[0]),
        words::frequency(&reply.chance),
    );
    let detail = t!(
        id,
        face = face.as_str(),
        pattern = scene.spell(&reply.pattern),
        often = often.as_str()
    );
    (t!("trick-heading"), detail)
}

pub fn view(scene: &Scene) -> Html {
    let Some((hint, reply)) = hint(scene).zip(scene.reply) else {
        return html! { <div /> };
    };
    let (source, pick) = (scene.source(), &scene.session.lineup.patterns[0]);
    let shown = pick.len().min(MOST_COINS);
    let place = |class: &'static str, column: usize, faces: Html| {
        html! { <span class={classes!("piece", class)} data-style={format!("--column:{column}")}>{faces}</span> }
    };
    let theirs = |index: usize| {
        let is_dropped = hint != Hint::Searched && index + 1 == pick.len();
        place(
            if is_dropped {
                "theirs dropped"
            } else {
                "theirs"
            },
            index + 1,
            coin(source, pick[index]),
        )
    };
    let ours = |index: usize| {
        let face = coin(source, reply.pattern[index]);
        match (hint, index) {
            (Hint::Trick, 0) => place(
                "ours opposite",
                0,
                html! { <>{coin(source, pick[1])}{face}</> },
            ),
            (Hint::Searched, _) | (_, 0) => place("ours new", index, face),
            _ => place("ours copied", index, face),
        }
    };
    let label = t!(
        "trick-picture",
        pick = scene.pick(0),
        reply = scene.spell(&reply.pattern)
    );
    html! {
        <div class="trick">
            <div key={label.as_str()} class={classes!("board", (hint == Hint::Trick).then_some("whole"))} role="img"
                aria-label={&label} data-style={format!("--count:{shown}")}>
                <span class="whose p1">{scene.cast.say("trick-pick", 0, &[])}</span>
                <span class="whose answer p2">{t!("trick-answer")}</span>
                {for (0..shown).map(theirs)}
                {for (0..shown).map(ours)}
                if shown < pick.len() {
                    {place("theirs", shown + 1, "…".into())}
                    {place("ours", shown, "…".into())}
                }
                if hint != Hint::Searched {
                    <span class="note first">{t!(if hint == Hint::Trick { "trick-opposite" } else { "trick-new" })}</span>
                    <span class="note rest">{t!("trick-copy", count = pick.len() - 1)}</span>
                }
            </div>
        </div>
    }
}
