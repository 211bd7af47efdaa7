//! Keys that press buttons.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::prelude::*;

use super::page;

/// A key, as a capital, and the `data-action` of the button that it presses.
pub type Shortcut = (char, AttrValue);

/// Listens for shortcuts. A key presses the first of its buttons that is on the page.
#[hook]
pub fn use_shortcuts(shortcuts: Vec<Shortcut>) {
    use_effect_with(shortcuts, |shortcuts| {
        let (shortcuts, options) = (
            shortcuts.clone(),
            EventListenerOptions::enable_prevent_default(),
        );
        let listener =
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                let Some(key) = event.dyn_ref().and_then(plain_key) else {
                    return;
                };
                let mut wanted = shortcuts.iter().filter(|shortcut| shortcut.0 == key);
                if wanted.any(|(_, action)| page::press(action)) {
                    event.prevent_default();
                }
            });
        move || drop(listener)
    });
}

/// The key that was pressed, unless it is meant for something else.
fn plain_key(event: &KeyboardEvent) -> Option<char> {
    let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
    let &[key] = event.key().as_bytes() else {
        return None;
    };
    let others = if key == b' ' {
        "dialog, input, button, summary, [tabindex='0']"
    } else {
        "dialog, input"
    };
    let is_taken = event
        .target()?
        .dyn_ref::<Element>()?
        .closest(others)
        .ok()?
        .is_some();
    (!is_chord && !is_taken && !event.repeat()).then_some(key.to_ascii_uppercase().into())
}
