//! The Lab's rules, with no browser and no words in them.

mod draft;
mod export;
mod run;

pub use draft::{Draft, Edit, FAMOUS, SOURCES};
pub use export::Report;
pub use run::{Run, bins};
