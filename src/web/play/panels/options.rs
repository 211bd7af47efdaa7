//! What is changed too seldom to have a place on the table.

use penney::MAX_PLAYERS;
use penney::play::{Action, Edit, Speed};
use yew::prelude::*;

use crate::web::play::controls::speed_name;
use crate::web::play::scene::{Desk, Scene};
use crate::web::widgets::{Button, checkbox, choices};

pub fn view(scene: &Scene) -> Html {
    let (session, desk) = (scene.session, scene.desk);
    let bits = session.lineup.shows_bits();
    let speed = |speed| {
        Button::new(speed_name(speed), scene.on(Action::SetSpeed(speed)))
            .pressed(session.speed == speed)
    };
    let edit = |message: &str, hook: &'static str, edit: Edit| {
        let act = scene.on(Action::Edit(edit));
        Button::new(t!(message), scene.close().reform(move |()| act.emit(()))).hook(hook)
    };
    html! {
        <>
            if let Some(bits) = bits {
                {checkbox("bits", t!("options-bits"), bits, &scene.act.reform(Action::ShowBits))}
            }
            <div class="row">
                {t!("speed")}
                {choices("", t!("speed"), [Speed::Slow, Speed::Normal, Speed::Fast].map(speed).into())}
            </div>
            <div class="row">
                {edit("options-add", "add-player", Edit::AddPlayer).disabled(scene.cast.len() >= MAX_PLAYERS).html()}
                if bits.is_none() || !scene.source().is_fair() {
                    {edit("options-fair", "fair-coin", Edit::FairCoin).html()}
                }
            </div>
            {checkbox("shortcuts", t!("options-keys"), desk.has_shortcuts,
                &scene.arrange.reform(move |has_shortcuts| Desk { has_shortcuts, ..desk }))}
            <p class="muted">{t!("options-keys-help")}</p>
        </>
    }
}
