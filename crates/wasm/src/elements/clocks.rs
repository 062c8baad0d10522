//! The clocks, with their search and what follows from its plan.

use std::cell::RefCell;
use std::sync::Arc;

use digits_and_dials::Setup;
use digits_and_dials::backend::{Advice, MAX_MOVES};
use digits_and_dials::clocks::{Plan, Search, Shape, backend};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

backend!(Clocks: viewClocks -> "Scene<ClocksView>", editClocks("ClocksEdit"), explainClocks("Plan") -> "Explanation<ClocksStepView>");

#[wasm_bindgen(js_name = planAfter)]
pub fn plan_after(setup: Ts<Setup>, plan: Ts<Plan>, moves: &str) -> Result<Ts<Plan>> {
    let clocks = open!(Clocks, setup);
    let dials = backend::dials(&clocks, moves).into_iter();
    Ok(to_js(&dials.fold(from_js(plan)?, |plan, dial| plan.after(dial, clocks.positions()))))
}

#[wasm_bindgen(js_name = betterPlan)]
pub fn better_plan(older: Ts<Plan>, newer: Ts<Plan>) -> Result<Ts<Plan>> {
    Ok(to_js(&from_js(older)?.improved_by(from_js(newer)?)))
}

#[wasm_bindgen(js_name = planOverPar)]
pub fn plan_over_par(plan: Ts<Plan>, turns: usize) -> Result<Option<usize>> {
    Ok(from_js(plan)?.over_par(turns))
}

#[wasm_bindgen(js_name = planAdvice)]
pub fn plan_advice(plan: Ts<Plan>, columns: usize) -> Result<Ts<Advice>> {
    Ok(to_js(&backend::advise(&from_js(plan)?, columns)))
}

#[wasm_bindgen(js_name = planMoves)]
pub fn plan_moves(plan: Ts<Plan>, columns: usize) -> Result<Vec<String>> {
    Ok(backend::moves_of(&from_js(plan)?, columns, MAX_MOVES))
}

thread_local! {
    /// One board's elimination serves every later click on a board of that size.
    static LAST_SHAPE: RefCell<Option<Arc<Shape>>> = const { RefCell::new(None) };
}

/// A search of a board as played, which the caller runs in slices and then frees.
#[wasm_bindgen]
pub struct ClocksSearch(Search);

#[wasm_bindgen]
impl ClocksSearch {
    /// It gives up where a proof would take more than `affordable` units of work.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>, moves: &str, affordable: f64) -> Result<ClocksSearch> {
        let (clocks, shape) = (open!(Clocks, setup), LAST_SHAPE.with_borrow(Clone::clone));
        Ok(Self(
            Search::reusing(&clocks.after(&backend::dials(&clocks, moves)), shape).within(affordable as u64),
        ))
    }

    /// Returns whether the search has ended.
    pub fn run(&mut self, work: u32) -> bool {
        let ended = self.0.run(work.into());
        if let Some(shape) = self.0.shape() {
            LAST_SHAPE.set(Some(shape));
        }
        ended
    }

    pub fn fraction(&self) -> f64 {
        self.0.fraction()
    }

    pub fn best(&self) -> Option<Ts<Plan>> {
        self.0.outcome().map(|outcome| to_js(&outcome.into()))
    }
}
