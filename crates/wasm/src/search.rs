//! The loop for long clocks searches. The API, the worker and the main thread all run this one.

use digits_and_dials::clocks::Search;
use gloo::timers::future::TimeoutFuture;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Performance};

use crate::convert::{Result, Thrown};

/// The work between two readings of the clock: well under a millisecond.
const WORK: u64 = 1 << 19;

pub struct Schedule {
    /// How long the search blocks the thread between pauses.
    pub slice_ms: f64,
    /// After this long, the search ends with its best result so far.
    pub budget_ms: f64,
    pub signal: Option<AbortSignal>,
}

pub struct Progress {
    pub elapsed_ms: f64,
    pub ended: bool,
}

impl Schedule {
    /// Runs `search` in slices until it ends, and calls `after_slice` after each one. An abort fails with
    /// the signal's reason, and leaves `search` ready to resume.
    pub async fn run(
        &self,
        search: &mut Search,
        mut after_slice: impl FnMut(&Search, Progress) -> Result<()>,
    ) -> Result<()> {
        // Windows, workers and Node all have it, but share no interface that says so.
        let clock: Performance =
            Reflect::get(&js_sys::global(), &"performance".into()).map_err(Thrown)?.unchecked_into();
        let started = clock.now();
        // There is no result before the elimination ends, however small the budget.
        let is_out_of_time =
            |search: &Search| clock.now() - started >= self.budget_ms && search.shape().is_some();
        let mut ended = false;
        while !ended {
            // Pause before the first slice too: reading a large board has already blocked the thread.
            TimeoutFuture::new(0).await;
            self.check_abort()?;
            let pause_at = clock.now() + self.slice_ms;
            while !ended && clock.now() < pause_at {
                ended = search.run(WORK) || is_out_of_time(search);
            }
            after_slice(search, Progress { elapsed_ms: clock.now() - started, ended })?;
            self.check_abort()?;
        }
        Ok(())
    }

    fn check_abort(&self) -> Result<()> {
        match &self.signal {
            Some(signal) if signal.aborted() => Err(Thrown(signal.reason())),
            _ => Ok(()),
        }
    }
}
