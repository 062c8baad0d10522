//! `searchClocks`: its options and progress reports.

use digits_and_dials::clocks::{Clocks, Search};
use js_sys::{Function, Promise};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::AbortSignal;

use super::read::{Fields, Value};
use super::read_clocks;
use super::types::{ClocksInput, ClocksResult};
use crate::convert::{Result, Thrown, plain, to_js};
use crate::search::{Progress, Schedule};

const SLICE_MS: f64 = 10.0;

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchOptions {
    /// Aborting rejects the search with the signal's reason.
    #[tsify(optional, type = "AbortSignal")]
    signal: Option<AbortSignal>,
    /// After this long, the search resolves with the best that it has.
    #[tsify(optional)]
    budget_ms: Option<f64>,
    #[tsify(optional, type = "(progress: SearchProgress) => void")]
    on_progress: Option<Function>,
}

#[derive(Serialize, Tsify)]
pub struct SearchProgress {
    /// From 0 to 1; it never falls.
    fraction: f64,
    #[tsify(type = "ClocksResult | null")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    best: JsValue,
}

impl SearchOptions {
    fn read(value: JsValue) -> Result<Self> {
        let fields = Fields::of_optional(value, "the options", &["signal", "budgetMs", "onProgress"])?;
        let budget = |it: Value| {
            it.value.as_f64().filter(|&ms| ms >= 0.0).ok_or_else(|| it.must_be("a number of 0 or more"))
        };
        Ok(Self {
            signal: fields.optional("signal", |it| {
                it.value.clone().dyn_into().map_err(|_| it.must_be("an AbortSignal"))
            })?,
            budget_ms: fields.optional("budgetMs", budget)?,
            on_progress: fields.optional("onProgress", |it| {
                it.value.clone().dyn_into().map_err(|_| it.must_be("a function"))
            })?,
        })
    }
}

/// The arguments are read at once, so the caller is free to change them afterwards.
#[wasm_bindgen(js_name = searchClocks, unchecked_return_type = "Promise<ClocksResult>")]
pub fn search_clocks(
    input: Ts<ClocksInput>,
    #[wasm_bindgen(unchecked_param_type = "SearchOptions | undefined")] options: JsValue,
) -> Result<Promise> {
    let (clocks, options) = (read_clocks(input)?, SearchOptions::read(options)?);
    Ok(future_to_promise(async move { Ok(run(&clocks, options).await?) }))
}

async fn run(clocks: &Clocks, options: SearchOptions) -> Result<JsValue> {
    let SearchOptions { signal, budget_ms, on_progress } = options;
    let budget_ms = budget_ms.unwrap_or(f64::INFINITY);
    let (mut fraction, mut best, mut bounds) = (0.0, JsValue::NULL, None);
    let report = |search: &Search, Progress { elapsed_ms, ended }| {
        // Converting a large board takes time, so do it only for a new best that somebody wants.
        if ended || (on_progress.is_some() && bounds != search.bounds()) {
            bounds = search.bounds();
            best = search
                .outcome()
                .map_or(JsValue::NULL, |outcome| to_js::<ClocksResult>(&outcome.into()).into());
        }
        fraction =
            if ended { 1.0 } else { search.fraction().max(elapsed_ms / budget_ms).clamp(fraction, 1.0) };
        if let Some(on_progress) = &on_progress {
            let progress = plain(&SearchProgress { fraction, best: best.clone() });
            on_progress.call1(&JsValue::UNDEFINED, &progress).map_err(Thrown)?;
        }
        Ok(())
    };
    Schedule { slice_ms: SLICE_MS, budget_ms, signal }.run(&mut Search::new(clocks), report).await?;
    Ok(best)
}
