//! The exact odds from one state.

use std::rc::Rc;

use penney::jobs::OddsJob;
use penney::{Matchup, State, Symbol};
use yew::prelude::*;

use crate::web::platform::job::use_job;
use crate::web::widgets::{Button, Icon, chance, coins, progress};
use crate::web::words::Cast;

#[derive(PartialEq, Properties)]
pub struct InspectorProps {
    pub matchup: Rc<Matchup>,
    pub cast: Cast,
    pub state: State,
    pub prefix: Vec<Symbol>,
    /// Which side keeps it clear of the state's node.
    pub on_left: bool,
    pub on_close: Callback<()>,
}

#[component]
pub fn Inspector(props: &InspectorProps) -> Html {
    let odds = use_job(Some(OddsJob::one(&props.matchup, props.state)));
    let chances = odds.answer.as_ref().map_or(&[][..], |all| &all[0]);
    let row = |column: usize| {
        html! {
            <div class={props.cast.colour(column)}>
                <dt>{props.cast.name(column)}</dt>
                <dd>{chance(None, &chances[column])}</dd>
            </div>
        }
    };
    let columns = (0..chances.len())
        .filter(|&column| column < props.cast.len() || !chances[column].is_zero());
    html! {
        <div class={classes!("inspector", props.on_left.then_some("left"))}>
            <h2>
                if props.prefix.is_empty() {
                    {t!("inspect-start")}
                } else {
                    {t!("inspect-from")}{" "}{coins(props.matchup.source(), &props.prefix)}
                }
            </h2>
            <dl>{for columns.map(row)}</dl>
            {progress(t!("solving"), odds.pending.as_ref())}
            {Button::icon(Icon::Close, t!("close"), props.on_close.clone()).class("quiet close").html()}
        </div>
    }
}
