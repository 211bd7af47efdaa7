//! Exact numbers on the page, with their hooks.

use penney::readout::Figure;
use yew::prelude::*;

use super::copy::Copyable;
use super::{Button, Dialog};
use crate::web::words;

/// Something that the page shows, with its name and exact value for scripts.
pub fn fact(name: Option<AttrValue>, value: AttrValue, shown: Html) -> Html {
    let value = name.is_some().then_some(value);
    html! { <span class="fact" translate="no" data-fact={name} data-value={value}>{shown}</span> }
}

/// A chance: `2/3 · 66.7%`. A long fraction waits behind its percentage.
pub fn chance(name: Option<AttrValue>, figure: &Figure) -> Html {
    let text = words::chance(figure);
    let shown = if figure.is_readable() {
        text.into()
    } else {
        html! { <LongFraction figure={figure.clone()} {text} /> }
    };
    fact(name, figure.exact.clone().into(), shown)
}

#[derive(PartialEq, Properties)]
struct LongFractionProps {
    figure: Figure,
    text: AttrValue,
}

#[component]
fn LongFraction(props: &LongFractionProps) -> Html {
    let is_open = use_state(|| false);
    let set = Callback::from({
        let is_open = is_open.setter();
        move |open| is_open.set(open)
    });
    let label = t!("fraction-expand", number = props.text.as_str());
    html! {
        <>
            {Button::holding(props.text.clone().into(), set.reform(|()| true)).class("expand").label(label).html()}
            if *is_open {
                <Dialog title={t!("fraction-title")} on_close={set.reform(|()| false)}>
                    <p class="decimal">{words::decimal(&props.figure, 24)}</p>
                    <Copyable text={props.figure.exact.clone()} label={t!("fraction-copy")} />
                </Dialog>
            }
        </>
    }
}
