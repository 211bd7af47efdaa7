//! The room's dialogs.

mod desks;
mod edit;
mod options;
mod share;

use yew::prelude::*;

pub use share::Sharing;

use super::scene::Scene;
use crate::web::extras::{Extra, Extras};
use crate::web::platform::supply::Supply;
use crate::web::widgets::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    /// Typing a player's pattern and name.
    Edit(usize),
    /// Adding whole games from a class.
    Desks,
    Options,
    Share(Sharing),
}

/// The panel that is open, once it has arrived.
pub fn when_here(scene: &Scene, extras: &Extras) -> Html {
    let content = || extras.show(Extra::Panel(scene));
    match scene.desk.panel {
        Some(_) if extras.is(Supply::Here) => content(),
        Some(_) if extras.is(Supply::Failed) => {
            html! { <Dialog key="failed" title={t!("app-name")} on_close={scene.close()} children={content()} /> }
        }
        _ => Html::default(),
    }
}

pub fn view(scene: &Scene) -> Html {
    let (act, done) = (scene.act.clone(), scene.close());
    let (lineup, cast) = (&scene.session.lineup, &scene.cast);
    let (title, content) = match (
        scene.desk.panel,
        scene
            .desk
            .panel
            .and_then(|_| scene.session.link_with_flips()),
    ) {
        (Some(Panel::Edit(player)), _) if player < cast.len() => {
            let title = cast.say("edit-title", player, &[]);
            (
                title,
                html! { <edit::EditForm lineup={lineup.clone()} {player} {act} {done} /> },
            )
        }
        (Some(Panel::Desks), _) => (
            t!("desks"),
            html! { <desks::DesksForm cast={cast.clone()} {act} {done} /> },
        ),
        (Some(Panel::Options), _) => (t!("options"), options::view(scene)),
        (Some(Panel::Share(sharing)), Some(link)) => (
            t!("share"),
            html! { <share::ShareForm lineup={lineup.clone()} {link} {sharing} /> },
        ),
        _ => return Html::default(),
    };
    html! { <Dialog {title} on_close={scene.close()}>{content}</Dialog> }
}
