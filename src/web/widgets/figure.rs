//! Exact numbers on the page, with their hooks.

use penney::readout::Figure;
use yew::prelude::*;

use super::copy::Copyable;
use super::{Button, Dialog, setter};
use crate::web::markup::{Content, El, all, el};
use crate::web::words;

/// A count, with the words that it is shown in.
pub fn counted(fact: AttrValue, count: u64, text: AttrValue) -> El {
    el("span", "").fact(fact, count.to_string()).child(text)
}

/// A chance: `2/3 · 66.7%`. A long fraction waits behind its percentage.
pub fn chance(fact: Option<AttrValue>, figure: &Figure) -> El {
    exact(fact, figure, words::chance(figure))
}

/// Any other exact number. A long fraction waits behind its decimal.
pub fn number(fact: Option<AttrValue>, figure: &Figure) -> El {
    exact(
        fact,
        figure,
        if figure.is_readable() {
            figure.exact.clone()
        } else {
            words::decimal(figure, 6)
        },
    )
}

fn exact(fact: Option<AttrValue>, figure: &Figure, text: String) -> El {
    let shown = if figure.is_readable() {
        text.html()
    } else {
        html! { <LongFraction figure={figure.clone()} {text} /> }
    };
    let element = el("span", "figure").verbatim().child(shown);
    match fact {
        Some(name) => element.fact(name, figure.exact.clone()),
        None => element,
    }
}

#[derive(PartialEq, Properties)]
struct LongFractionProps {
    figure: Figure,
    text: AttrValue,
}

#[component]
fn LongFraction(props: &LongFractionProps) -> Html {
    let is_open = use_state(|| false);
    let set = setter(&is_open);
    let label = t!("fraction-expand", number = props.text.as_str());
    let expand = Button::holding(props.text.clone().html(), set.reform(|()| true));
    let dialog = is_open.then(|| {
        html! {
            <Dialog title={t!("fraction-title")} on_close={set.reform(|()| false)}>
                {el("p", "decimal").child(words::decimal(&props.figure, 24)).html()}
                <Copyable text={props.figure.exact.clone()} label={t!("fraction-copy")} />
            </Dialog>
        }
    });
    all([expand.class("expand").label(label).html(), dialog.html()])
}
