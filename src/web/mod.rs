//! All that knows about a browser.

#[macro_use]
mod words;

mod app;
mod doors;
mod extras;
mod frame;
mod games;
mod kiosk;
mod lab;
mod markup;
mod notices;
mod platform;
mod play;
mod setup;
mod site;
mod state;
mod strategy;
mod visit;
mod why;
mod widgets;

/// Starts the page, or serves jobs if this is a worker.
pub fn start() {
    if web_sys::window().is_none() {
        platform::worker::serve();
        return;
    }
    platform::loader::report_panics();
    platform::styles::watch();
    platform::focus::watch();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
