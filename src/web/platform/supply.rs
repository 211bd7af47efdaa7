//! Waits for what the first download leaves out: the other rooms, and the other languages.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::loader;

#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    Here,
    Coming,
    Failed,
}

/// Asks for a door or a language by name. After a failure, a new `attempt` asks again.
#[hook]
pub fn use_supply(name: Option<&'static str>, attempt: u32) -> Supply {
    let ended = use_state(|| None);
    let (wanted, end) = (
        name.filter(|name| loader::supplied(name).is_none()),
        ended.setter(),
    );
    use_effect_with((wanted, attempt), move |&asked| {
        if let (Some(name), _) = asked {
            spawn_local(async move {
                if let Err(error) = JsFuture::from(loader::supply(name)).await {
                    gloo::console::warn!(error);
                }
                end.set(Some(asked));
            });
        }
    });
    match wanted {
        None => Supply::Here,
        _ if *ended == Some((wanted, attempt)) => Supply::Failed,
        _ => Supply::Coming,
    }
}
