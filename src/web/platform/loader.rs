//! What `static/start.js` does for the app.

use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen]
extern "C" {
    /// Starts a worker on this same Wasm module.
    #[wasm_bindgen(catch, js_namespace = penneyLoader, js_name = startWorker)]
    pub fn start_worker() -> Result<Worker, JsValue>;

    #[wasm_bindgen(js_namespace = penneyLoader)]
    fn fail(kind: &str, cause: &str);
}

/// After a panic no Rust can be trusted to run, so the loader shows the message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| fail("crash", &panic.to_string())));
}
