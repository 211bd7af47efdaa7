//! How slow work is going.

use yew::prelude::*;

use super::Button;
use crate::web::platform::job::{Pending, Status};

/// Shows a job that has no answer yet, with Cancel, or with a way to try it again.
pub fn progress(doing: AttrValue, pending: Option<&Pending>) -> Html {
    let Some(Pending { status, toggle }) = pending else {
        return Html::default();
    };
    let (role, text, done) = match *status {
        Status::Running(done) => ("status", doing, Some(done)),
        Status::Cancelled => ("status", t!("job-cancelled"), None),
        Status::Failed => ("alert", t!("job-failed"), None),
    };
    let (label, hook) = if done.is_some() {
        ("cancel", "cancel")
    } else {
        ("job-retry", "retry")
    };
    html! {
        <div class={classes!("progress", done.map(|_| "running"))}>
            <p {role}>{&text}</p>
            if let Some(done) = done {
                <progress value={format!("{done:.3}")} aria-label={text} />
            }
            {Button::new(t!(label), toggle.clone()).hook(hook).html()}
        </div>
    }
}
