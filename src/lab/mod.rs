//! The Lab's rules, with no browser and no words in them.

mod draft;
mod export;
mod run;
mod sitting;

pub use draft::{Draft, Edit, FAMOUS, SOURCES};
pub use export::Report;
pub use run::{Run, bins};
pub use sitting::{Action, Sitting};
