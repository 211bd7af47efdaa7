//! Flip, Play it out and Play 1,000 games.

use penney::play::{Action, BULK_GAMES, Speed, Table};
use yew::prelude::*;

use super::scene::{Desk, Scene};
use crate::web::widgets::{Button, Icon};

pub fn view(scene: &Scene) -> Html {
    let (session, table) = (scene.session, scene.session.table());
    let is_over = table.and_then(Table::outcome).is_some();
    let main = if is_over {
        scene
            .button("again", "new-game", Action::NewGame)
            .class("again")
    } else {
        let label = t!("flip", symbols = scene.source().symbols().len());
        Button::new(label, scene.on(Action::Flip))
            .hook("flip")
            .disabled(table.is_none())
    };
    let [left, right] = if session.step.is_some() {
        while_playing(scene)
    } else {
        at_rest(scene)
    };
    let is_tray_open = !scene.desk.is_tray_open;
    let more = Button::icon(
        Icon::More,
        t!("more"),
        scene.rearrange(Desk {
            is_tray_open,
            ..scene.desk
        }),
    );
    html! {
        <div class="controls">
            {main.class("primary main").html()}
            {left.html()}
            {right.html()}
            {more.class("more").hook("more").pressed(!is_tray_open).html()}
        </div>
    }
}

fn at_rest(scene: &Scene) -> [Button; 2] {
    let mean = scene.survey.map_or(0.0, |survey| survey.mean.value);
    let text = html! {
        <>
            <span class="roomy">{t!("play-many", games = BULK_GAMES)}</span>
            <span class="tight">{t!("play-many-short", games = BULK_GAMES)}</span>
        </>
    };
    let many = Button::holding(text, scene.on(Action::PlayMany(mean)))
        .class("button")
        .hook("play-many");
    [
        scene.button("play-out", "play-out", Action::PlayOut(mean)),
        many,
    ]
    .map(|button| button.disabled(scene.survey.is_none()))
}

fn while_playing(scene: &Scene) -> [Button; 2] {
    let speed = scene.session.speed;
    let next = match speed {
        Speed::Slow => Speed::Normal,
        Speed::Normal => Speed::Fast,
        Speed::Fast => Speed::Slow,
    };
    let name = speed_name(speed);
    let text = html! { <><span class="roomy">{t!("speed-is", speed = name.as_str())}</span><span class="tight">{name}</span></> };
    let change = Button::holding(text, scene.on(Action::SetSpeed(next)))
        .class("button")
        .hook("speed");
    [scene.button("pause", "pause", Action::Stop), change]
}

pub fn speed_name(speed: Speed) -> AttrValue {
    t!(match speed {
        Speed::Slow => "speed-slow",
        Speed::Normal => "speed-normal",
        Speed::Fast => "speed-fast",
    })
}
