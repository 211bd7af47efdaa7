//! The controls that a phone keeps behind More: the views, the real coin and the ways to play.

use penney::play::{Action, Mode, View};
use penney::{Source, Symbol};
use yew::prelude::*;

use super::panels::Panel;
use super::scene::Scene;
use crate::web::platform::keys::Shortcut;
use crate::web::widgets::{Button, Icon, choices, coin, fact};
use crate::web::words;

fn entry_hook(source: &Source, symbol: Symbol) -> AttrValue {
    match (source.symbols().len(), symbol) {
        (2, 0) => "heads".into(),
        (2, _) => "tails".into(),
        _ => format!("enter.{}", symbol + 1).into(),
    }
}

/// A symbol's own letter enters it, and comes before any other meaning of that key.
pub fn shortcuts(source: &Source) -> Vec<Shortcut> {
    let entries = source
        .letters()
        .chars()
        .zip(source.symbols().map(|symbol| entry_hook(source, symbol)));
    let others = [
        (' ', "flip"),
        (' ', "new-game"),
        ('F', "flip"),
        ('F', "new-game"),
        ('P', "play-out"),
        ('P', "pause"),
        ('M', "play-many"),
        ('N', "new-game"),
        ('U', "undo"),
        ('H', "heads"),
        ('T', "tails"),
    ];
    entries
        .chain(others.map(|(key, action)| (key, action.into())))
        .collect()
}

pub fn view(scene: &Scene) -> Html {
    html! { <div class="tray">{ways(scene)}{views(scene)}{real_coin(scene)}</div> }
}

fn ways(scene: &Scene) -> Html {
    let way = |(message, hook, mode): (&str, &'static str, Mode)| {
        scene
            .button(message, hook, Action::SetMode(mode))
            .pressed(scene.session.lineup.mode == mode)
    };
    let ways = [
        ("mode-you", "you-first", Mode::PenneyAnswers),
        ("mode-penney", "penney-first", Mode::PenneyOpens),
        ("mode-friends", "friends", Mode::Friends),
    ];
    html! {
        <div class="ways">
            {choices("", t!("modes"), ways.map(way).into())}
            {Button::icon(Icon::Options, t!("options"), scene.open(Panel::Options)).hook("options").html()}
        </div>
    }
}

fn views(scene: &Scene) -> Html {
    let games = scene.session.table().map_or(0, |table| table.tally.games());
    let count = fact(
        Some("games".into()),
        games.to_string().into(),
        t!("games", count = games).into(),
    );
    let tab = |(content, hook, view): (Html, &'static str, View)| {
        Button::holding(content, scene.on(Action::Show(view)))
            .class("button")
            .hook(hook)
            .pressed(scene.session.view == view)
    };
    let tabs = [
        (t!("view-diagram").into(), "show-diagram", View::Diagram),
        (t!("view-table").into(), "show-table", View::States),
        (
            html! { <>{t!("view-score")}{" "}<small>{count}</small></> },
            "show-score",
            View::Score,
        ),
    ];
    choices("views", t!("views"), tabs.map(tab).into())
}

fn real_coin(scene: &Scene) -> Html {
    let (source, table) = (scene.source(), scene.session.table());
    let entry = |symbol: Symbol| {
        let label = t!("real-enter", face = words::face(source, symbol).as_str());
        let button =
            Button::holding(coin(source, symbol), scene.on(Action::Enter(symbol))).label(label);
        button
            .hook(entry_hook(source, symbol))
            .disabled(table.is_none())
            .html()
    };
    let undo = Button::icon(Icon::Undo, t!("undo"), scene.on(Action::Undo)).hook("undo");
    let restart = Button::icon(Icon::Restart, t!("new-game"), scene.on(Action::NewGame));
    // Once a game is over, Again has this hook.
    let is_over = table.is_some_and(|table| table.outcome().is_some());
    let name = t!("real", symbols = source.symbols().len());
    html! {
        <div class="real" role="group" aria-label={&name}>
            <span class="muted">{&name}</span>
            <div class="faces">{for source.symbols().map(entry)}</div>
            {undo.disabled(!scene.session.can_undo()).html()}
            {if is_over { restart } else { restart.hook("new-game") }.html()}
        </div>
    }
}
