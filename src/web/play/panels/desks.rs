//! Adding the wins that a desk has counted with a real coin.

use penney::link::read_count;
use penney::play::{Action, MAX_DESK_WINS};
use yew::prelude::*;

use crate::web::widgets::{field, refusal, submit};
use crate::web::words::Cast;

#[derive(PartialEq, Properties)]
pub struct DesksProps {
    pub cast: Cast,
    pub act: Callback<Action>,
    pub done: Callback<()>,
}

#[component]
pub fn DesksForm(props: &DesksProps) -> Html {
    let texts = use_state(|| vec![String::new(); props.cast.len() + 1]);
    let error = use_state(|| None);
    let (typed, refuse, act, done) = (
        texts.clone(),
        error.setter(),
        props.act.clone(),
        props.done.clone(),
    );
    let add = Callback::from(move |()| {
        match typed
            .iter()
            .map(|text| read_count(text, MAX_DESK_WINS))
            .collect()
        {
            Ok(counts) => {
                act.emit(Action::AddWins(counts));
                done.emit(());
            }
            Err(error) => refuse.set(Some(error)),
        }
    });
    let count = |column: usize| {
        let all = texts.clone();
        let change = Callback::from(move |text| {
            let mut texts = (*all).clone();
            texts[column] = text;
            all.set(texts);
        });
        field(
            &format!("wins.{}", column + 1),
            props.cast.name(column),
            "numeric",
            &texts[column],
            &change,
        )
    };
    let fields = html! {
        <>
            <p class="muted">{t!("desks-help")}</p>
            <div class="counts">{for (0..texts.len()).map(count)}</div>
            {refusal(error.as_ref())}
        </>
    };
    submit(fields, t!("desks-add"), &add, Html::default())
}
