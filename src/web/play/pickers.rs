//! A card for each player.

use penney::Outcome;
use penney::play::{Action, Board, Edit, Mode, RACE_WINS, Role, Table};
use yew::prelude::*;

use super::headline::oddity;
use super::panels::Panel;
use super::scene::Scene;
use crate::web::markup::{Content, El, all, el};
use crate::web::widgets::{Button, Icon, Slots, chance, counted, length_buttons};

pub fn view(scene: &Scene) -> El {
    el("div", "pickers").children((0..scene.cast.len()).map(|player| card(scene, player)))
}

fn card(scene: &Scene, player: usize) -> El {
    let (session, cast) = (scene.session, &scene.cast);
    let (lineup, table) = (&session.lineup, session.table());
    let (pattern, is_editable) = (&lineup.patterns[player], lineup.is_editable(player));
    let is_answer = lineup.mode == Mode::PenneyAnswers && player == 1;
    let cue = if is_editable {
        String::new()
    } else {
        scene.pick(0)
    };
    let slots = if is_answer && matches!(session.board, Board::Thinking(..)) {
        el("p", "slots muted").child("…").html()
    } else {
        let turn = scene
            .act
            .reform(move |place| Action::Edit(Edit::Turn(player, place)));
        let matched = Some(table.map_or(0, |table| table.matched(player)));
        Slots {
            source: scene.source(),
            pattern,
            player,
            matched,
            turn: is_editable.then_some(turn),
            cue: &cue,
        }
        .html()
    };
    let resize = scene.act.reform(move |grows| {
        Action::Edit(if grows {
            Edit::Longer(player)
        } else {
            Edit::Shorter(player)
        })
    });
    let edit = Button::icon(Icon::Pencil, t!("edit"), scene.open(Panel::Edit(player)));
    let has_won = table.and_then(Table::outcome) == Some(Outcome::Win(player));
    let invites = player == lineup.visitor() && (!session.touched || lineup.unanswered);
    let heading = el("div", "heading")
        .child(el("h2", "").child(cast.name(player)))
        .child(table.map(|table| wins(scene, table, player)));
    let foot = el("div", "foot")
        .child(note(scene, player))
        .child(is_editable.then(|| {
            length_buttons(
                player,
                pattern.len(),
                [1, scene.site.longest_pattern()],
                &resize,
            )
        }))
        .child(
            (is_editable && !scene.site.settings.kiosk)
                .then(|| edit.hook(format!("edit.{}", player + 1))),
        );
    let confetti =
        || el("span", "confetti").children((0..14).map(|n| el("i", "").style(format!("--n:{n}"))));
    el("div", "picker")
        .class(cast.colour(player))
        .role("group", cast.name(player))
        .class_if(has_won, "winner")
        .class_if(invites, "inviting")
        .class_if(is_answer, "answering")
        .child(heading)
        .child(slots)
        .child(foot)
        .child(has_won.then(confetti))
}

fn wins(scene: &Scene, table: &Table, player: usize) -> Html {
    let count = table.tally.counts()[player];
    let pip = |needed: u8| el("i", "").class_if(table.race[player] > needed, "won");
    let pips = scene
        .session
        .lineup
        .is_race()
        .then(|| el("span", "pips").children((0..RACE_WINS).map(pip)));
    let score = counted(
        format!("score.{}", player + 1).into(),
        count,
        t!("wins", count = count),
    );
    all([pips, Some(score)])
}

/// In a crowd each card has its player's odds. Otherwise it says whose coins these are.
fn note(scene: &Scene, player: usize) -> El {
    let lineup = &scene.session.lineup;
    if scene.cast.len() > 2 {
        let odds = scene
            .chances
            .map(|chances| chance(Some(format!("win.{}", player + 1).into()), &chances[player]));
        return el("p", "")
            .child(odds)
            .child(" ")
            .child(oddity(scene, player));
    }
    let id = match (lineup.role(player), player) {
        (Role::You | Role::Guest, _) => "note-tap",
        (Role::Penney, 1) => "note-second",
        (Role::Penney | Role::Challenger, _) => "note-first",
    };
    el("p", "tip").child(t!(id))
}
