//! The one clock. It stands still while the page is hidden, so nothing piles up.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

/// Milliseconds since the page or the worker began.
pub fn now() -> f64 {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn performance_now() -> f64;
    }
    performance_now()
}

/// Calls back once for each new `(step, milliseconds)`, after that long.
#[hook]
pub fn use_delay(wait: Option<(u32, u32)>, due: Callback<()>) {
    use_effect_with(wait, move |wait| {
        let pending = wait.map(|(_, millis)| {
            let is_due = Rc::new(Cell::new(false));
            let timer_is_due = is_due.clone();
            let check = Callback::from(move |()| {
                if !document().hidden() && is_due.replace(false) {
                    due.emit(());
                }
            });
            let on_return = check.clone();
            let timer = Timeout::new(millis, move || {
                timer_is_due.set(true);
                check.emit(());
            });
            (
                timer,
                EventListener::new(&document(), "visibilitychange", move |_| on_return.emit(())),
            )
        });
        move || drop(pending)
    });
}
