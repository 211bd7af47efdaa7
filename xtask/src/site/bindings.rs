//! Adjusts the script that wasm-bindgen writes.

use anyhow::{Result, ensure};

use super::Site;

const CLOCK: &str = "Date.now()";

/// Yew pauses an update once this clock says that it has taken 16 ms, and has no setting against
/// that. Input during the pause meets missing or stale handlers, so a slow machine would lose keys
/// and edits. With the clock stopped, each update is drawn and listening before the next event.
/// The app's own clock is `performance.now`.
pub(super) fn stop_yews_clock(site: &mut Site) -> Result<()> {
    let code = site.text("penney-ante-", ".js")?;
    ensure!(
        code.matches(CLOCK).count() == 1,
        "the bindings should call {CLOCK} once, for Yew: see whether it still pauses"
    );
    site.rewrite("penney-ante", ".js", code.replace(CLOCK, "0"))
}
