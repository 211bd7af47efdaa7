//! A card for each player.

use penney::play::{Action, Board, Edit, Mode, RACE_WINS, Role, Table};
use penney::{MAX_LENGTH, Outcome};
use yew::prelude::*;

use super::headline::oddity;
use super::panels::Panel;
use super::scene::Scene;
use crate::web::widgets::{Button, Icon, Slots, chance, fact, length_buttons};

pub fn view(scene: &Scene) -> Html {
    html! { <div class="pickers">{for (0..scene.cast.len()).map(|player| card(scene, player))}</div> }
}

fn card(scene: &Scene, player: usize) -> Html {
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
        html! { <p class="slots muted">{"…"}</p> }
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
    let class = classes!(
        "picker",
        cast.colour(player),
        has_won.then_some("winner"),
        invites.then_some("inviting"),
        is_answer.then_some("answering"),
    );
    html! {
        <div {class} role="group" aria-label={cast.name(player)}>
            <div class="heading">
                <h2>{cast.name(player)}</h2>
                {table.map(|table| wins(scene, table, player))}
            </div>
            {slots}
            <div class="foot">
                {note(scene, player)}
                if is_editable {
                    {length_buttons(player, pattern.len(), [1, MAX_LENGTH], &resize)}
                    {edit.hook(format!("edit.{}", player + 1)).html()}
                }
            </div>
            if has_won {
                <span class="confetti">{for (0..14).map(|n| html! { <i data-style={format!("--n:{n}")} /> })}</span>
            }
        </div>
    }
}

fn wins(scene: &Scene, table: &Table, player: usize) -> Html {
    let count = table.tally.counts()[player];
    let pip = |needed: u8| html! { <i class={(table.race[player] > needed).then_some("won")} /> };
    html! {
        <>
            if scene.session.lineup.is_race() {
                <span class="pips">{for (0..RACE_WINS).map(pip)}</span>
            }
            {fact(Some(format!("score.{}", player + 1).into()), count.to_string().into(), t!("wins", count = count).into())}
        </>
    }
}

/// In a crowd each card has its player's odds. Otherwise it says whose coins these are.
fn note(scene: &Scene, player: usize) -> Html {
    let lineup = &scene.session.lineup;
    if scene.cast.len() > 2 {
        let odds = scene
            .chances
            .map(|chances| chance(Some(format!("win.{}", player + 1).into()), &chances[player]));
        return html! { <p><b>{odds}</b>{" "}{oddity(scene, player)}</p> };
    }
    let id = match (lineup.role(player), player) {
        (Role::You | Role::Guest, _) => "note-tap",
        (Role::Penney, 1) => "note-second",
        (Role::Penney | Role::Challenger, _) => "note-first",
    };
    html! { <p class="tip">{t!(id)}</p> }
}
