//! Fields, and the message for what cannot be read.

use penney::link::LinkError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::words;

/// A line of text. `mode` is the on-screen keyboard that suits it.
pub fn field(
    name: &str,
    label: AttrValue,
    mode: &'static str,
    value: &str,
    change: &Callback<String>,
) -> Html {
    let oninput = change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <input name={name.to_owned()} value={value.to_owned()} inputmode={mode} {oninput}
                autocomplete="off" autocorrect="off" spellcheck="false" />
        </label>
    }
}

pub fn checkbox(
    name: &'static str,
    label: AttrValue,
    checked: bool,
    change: &Callback<bool>,
) -> Html {
    let onchange = change.reform(move |_| !checked);
    html! {
        <label class="check"><input type="checkbox" {name} {checked} {onchange} />{label}</label>
    }
}

/// A form that is sent by Enter or by its button.
pub fn submit(fields: Html, label: AttrValue, send: &Callback<()>, beside: Html) -> Html {
    html! {
        <form onsubmit={send.reform(|event: SubmitEvent| event.prevent_default())}>
            {fields}
            <div class="row">
                <button class="button primary" data-action="apply">{label}</button>
                {beside}
            </div>
        </form>
    }
}

/// Why something was refused, if it was.
pub fn refusal(error: Option<&LinkError>) -> Html {
    error.map_or_else(
        Html::default,
        |error| html! { <p class="alert" role="alert">{words::explain(error)}</p> },
    )
}
