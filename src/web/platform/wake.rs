//! Keeps the screen awake.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The waits after losing the lock and after being refused it, as when the page is hidden.
const AFTER_LOSS: u32 = 1000;
const AFTER_REFUSAL: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
}

/// Takes the lock, and takes it again whenever it is lost. A browser without one is left alone.
pub fn stay_awake() {
    let Ok(asked) = request("screen") else { return };
    let again = |millis| _ = Timeout::new(millis, stay_awake).forget();
    spawn_local(async move {
        match JsFuture::from(asked).await {
            Ok(lock) => {
                EventListener::once(lock.unchecked_ref(), "release", move |_| again(AFTER_LOSS))
                    .forget();
            }
            Err(_) => again(AFTER_REFUSAL),
        }
    });
}
