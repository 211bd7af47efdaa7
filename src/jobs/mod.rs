//! Work that may be slow, as typed questions that can be answered here or in a worker.
//!
//! To add one, implement [`Job`] and list the type in `register!` below.

mod bias;
mod count;
mod lab;
mod race;
mod relatives;
mod simulate;
mod strategy;
mod wire;

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use bias::{BiasJob, FairPoint, Formulas, LONGEST_FORMULA, Sweep};
pub use count::{CountJob, Counts};
pub use lab::{EndingsJob, MatrixJob, Summary, SummaryJob, WithinJob};
pub use race::{Answer, BulkJob, Chances, OddsJob, ReplyJob, Survey, SurveyJob};
pub use relatives::{ByLengthJob, CardReplyJob, CardTableJob, ForecastJob};
pub use simulate::SimulateJob;
pub use strategy::{
    CycleJob, Field, OpeningJob, PairTable, RunnersUpJob, TableCsvJob, TableJob, ValueJob,
};

use crate::game::Matchup;
use crate::odds::Race;
pub use crate::simulate::{BLOCK, MEASURED_BLOCKS, Outcomes, block_flips};

/// A question. Equal jobs have equal answers.
pub trait Job: Registered + Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The answer.
    type Output: Serialize + DeserializeOwned + 'static;

    /// Whether it takes so few milliseconds that the page can do it between two frames.
    fn is_quick(&self) -> bool;

    /// Works out the answer, telling `progress` the share that is done.
    fn run(&self, cache: &mut Cache, progress: &mut dyn FnMut(f64)) -> Self::Output;
}

/// A job that [`serve`] knows.
pub trait Registered {
    /// The first byte of its requests.
    const KIND: u8;
}

macro_rules! register {
    ($($job:ident),*) => {
        #[allow(clippy::enum_variant_names, reason = "they are named after the types")]
        enum Kind { $($job),* }

        $(impl Registered for $job {
            const KIND: u8 = Kind::$job as u8;
        })*

        /// Answers a [`request`], or gives `None` if the bytes are not one.
        pub fn serve(
            request: &[u8],
            cache: &mut Cache,
            progress: &mut dyn FnMut(f64),
        ) -> Option<Vec<u8>> {
            let (&kind, body) = request.split_first()?;
            $(if kind == $job::KIND {
                let job: $job = postcard::from_bytes(body).ok()?;
                return postcard::to_allocvec(&job.run(cache, progress)).ok();
            })*
            None
        }
    };
}

register!(
    ReplyJob,
    SurveyJob,
    OddsJob,
    BulkJob,
    CountJob,
    SummaryJob,
    MatrixJob,
    EndingsJob,
    WithinJob,
    BiasJob,
    SimulateJob,
    TableJob,
    TableCsvJob,
    OpeningJob,
    ValueJob,
    CycleJob,
    RunnersUpJob,
    ForecastJob,
    CardReplyJob,
    CardTableJob,
    ByLengthJob
);

/// A job as bytes for [`serve`].
pub fn request<J: Job>(job: &J) -> Vec<u8> {
    postcard::to_extend(job, vec![J::KIND]).unwrap_or_default()
}

/// Reads what [`serve`] answered.
pub fn response<J: Job>(bytes: &[u8]) -> Option<J::Output> {
    postcard::from_bytes(bytes).ok()
}

/// What one job leaves for the next: the race that was solved last.
#[derive(Default)]
pub struct Cache(Option<(Rc<Matchup>, Race)>);

impl Cache {
    fn race(&mut self, matchup: &Rc<Matchup>, progress: &mut dyn FnMut(f64)) -> &Race {
        self.0.take_if(|(solved, _)| solved != matchup);
        let solve = || (matchup.clone(), Race::with_progress(matchup, progress));
        &self.0.get_or_insert_with(solve).1
    }
}
