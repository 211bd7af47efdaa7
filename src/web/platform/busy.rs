//! Keeps `aria-busy` on `<main>`, which tests and embedders wait on.

use yew::prelude::*;

use super::page;

fn set(is_busy: bool) {
    let value = if is_busy { "true" } else { "false" };
    if let Some(main) = page::find("main")
        && main.get_attribute("aria-busy").as_deref() != Some(value)
    {
        _ = main.set_attribute("aria-busy", value);
    }
}

/// Says that the facts on screen are out of date.
pub fn mark() {
    set(true);
}

/// For the component that draws `<main>`, always as busy. Yew may pause between drawing a page
/// and running the effects that listen to keys, so only an effect can say that it is ready.
#[hook]
pub fn use_busy(is_busy: bool) {
    if is_busy {
        mark();
    }
    use_effect(move || set(is_busy));
}
