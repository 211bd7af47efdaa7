//! Text to take away.

use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use super::Button;
use crate::web::platform::clipboard;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub text: AttrValue,
    /// The text's `data-fact`.
    #[prop_or_default]
    pub fact: Option<AttrValue>,
    pub label: AttrValue,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Text in a box, with a button that copies it. Where copying is refused, it is selected.
#[component]
pub fn Copyable(props: &CopyProps) -> Html {
    let (outcome, node) = (use_state(|| None), use_node_ref());
    let message = match &*outcome {
        Some((text, true)) if *text == props.text => Some(t!("copied")),
        Some((text, false)) if *text == props.text => Some(t!("copy-failed")),
        _ => None,
    };
    let (text, source) = (props.text.clone(), node.clone());
    let done = Callback::from(move |worked: bool| {
        if let (false, Some(source)) = (worked, source.get()) {
            select(&source);
        }
        outcome.set(Some((text.clone(), worked)));
    });
    let text = props.text.clone();
    let copy = Callback::from(move |()| clipboard::copy(&text, done.clone()));
    html! {
        <div class="copyable">
            <p ref={node} class="text" translate="no" tabindex="0" data-fact={&props.fact}
                data-value={props.fact.as_ref().map(|_| &props.text).cloned()}>{&props.text}</p>
            <div class="row">
                {Button::new(props.label.clone(), copy).class("primary").hook("copy").html()}
                {props.children.clone()}
                <span role="status">{message}</span>
            </div>
        </div>
    }
}

fn select(node: &Node) {
    if let Ok(Some(selection)) = gloo::utils::window().get_selection() {
        _ = selection.select_all_children(node.unchecked_ref());
    }
}
