//! Searches for the best plan of a clocks board, after the reader's moves.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use digits_and_dials::clocks::{Plan, Search, Shape, backend};
use digits_and_dials::{Puzzle, Setup};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use crate::convert::{Result, Thrown, from_js, plain, to_js};
use crate::search::{Progress, Schedule};

/// Every report redraws the board, so they are spaced out.
const FIRST_REPORT_MS: f64 = 60.0;
const REPORT_INTERVAL_MS: f64 = 150.0;

thread_local! {
    /// One board's elimination serves every later click on a board of that size.
    static LAST_SHAPE: RefCell<Option<Arc<Shape>>> = const { RefCell::new(None) };
    /// The search that was last stopped. If the same job is started again, it resumes.
    static STOPPED: Cell<Option<(SearchJob, Search)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Deserialize, Tsify)]
pub struct SearchJob {
    setup: Setup,
    moves: String,
    /// A proof that would take more work than this is not attempted.
    affordable: f64,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SearchReport {
    fraction: f64,
    best: Option<Plan>,
    ended: bool,
}

impl SearchJob {
    fn start(&self) -> Result<Search> {
        let Puzzle::Clocks(clocks) = self.setup.open()? else {
            return Err(Thrown::invalid(&"only the clocks need a search"));
        };
        let played = clocks.after(&backend::dials(&clocks, &self.moves));
        Ok(Search::reusing(&played, LAST_SHAPE.with_borrow(Clone::clone)).within(self.affordable as u64))
    }
}

fn cache_shape(search: &Search) {
    if let Some(shape) = search.shape() {
        LAST_SHAPE.set(Some(shape));
    }
}

/// Returns the best plan if about `work` units of work finish the search.
#[wasm_bindgen(js_name = quickPlan)]
pub fn quick_plan(job: Ts<SearchJob>, work: f64) -> Result<Option<Ts<Plan>>> {
    let mut search = from_js(job)?.start()?;
    let ended = search.run(work as u64);
    cache_shape(&search);
    Ok(ended.then(|| search.outcome()).flatten().map(|outcome| to_js(&outcome.into())))
}

/// Searches in slices of `slice_ms` until it ends. Aborting rejects with the signal's reason.
#[wasm_bindgen(js_name = searchPlan)]
pub async fn search_plan(
    job: Ts<SearchJob>,
    slice_ms: f64,
    signal: AbortSignal,
    #[wasm_bindgen(unchecked_param_type = "(report: SearchReport) => void")] on_report: Function,
) -> Result<()> {
    let job = from_js(job)?;
    let mut search = match STOPPED.take() {
        Some((stopped, search)) if stopped == job => search,
        other => {
            STOPPED.set(other);
            job.start()?
        }
    };
    let mut report_at = FIRST_REPORT_MS;
    let mut is_finished = false;
    let report = |search: &Search, Progress { elapsed_ms, ended }| {
        cache_shape(search);
        is_finished = ended;
        if ended || elapsed_ms > report_at {
            report_at = elapsed_ms + REPORT_INTERVAL_MS;
            let report =
                SearchReport { fraction: search.fraction(), best: search.outcome().map(Plan::from), ended };
            on_report.call1(&JsValue::UNDEFINED, &plain(&report)).map_err(Thrown)?;
        }
        Ok(())
    };
    let schedule = Schedule { slice_ms, budget_ms: f64::INFINITY, signal: Some(signal) };
    let result = schedule.run(&mut search, report).await;
    if !is_finished {
        STOPPED.set(Some((job, search)));
    }
    result
}
