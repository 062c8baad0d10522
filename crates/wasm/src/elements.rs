//! What the custom elements draw. Every function takes the puzzle as text and keeps nothing, so a
//! fresh instance can take over at any time.

use std::cell::RefCell;
use std::sync::Arc;

use digits_and_dials::clocks::{ClocksEdit, ClocksFrame, ClocksView, Plan, Search, Shape};
use digits_and_dials::digits::{DigitsEdit, DigitsStep, DigitsView};
use digits_and_dials::elevator::{ElevatorEdit, ElevatorStep, ElevatorView, FloorPage};
use digits_and_dials::remote::{RemoteEdit, RemoteStep, RemoteView};
use digits_and_dials::{Allowance, Decimal, Playable, Puzzle, Setup};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, Thrown, give, take};

/// The puzzle of one kind that a setup holds.
macro_rules! open {
    ($kind:ident, $setup:expr) => {
        match take($setup)?.open()? {
            Puzzle::$kind(puzzle) => puzzle,
            _ => return Err(Thrown::invalid(&"the setup is of another puzzle")),
        }
    };
}

/// Exports one puzzle's [`Playable`] methods.
macro_rules! playable {
    ($kind:ident: $view:ident -> $View:ty, $edit:ident($Edit:ty)) => {
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        pub fn $view(setup: Ts<Setup>, moves: &[u32]) -> Result<Ts<$View>> {
            Ok(give(&open!($kind, setup).view(moves)))
        }

        #[wasm_bindgen]
        #[allow(non_snake_case)]
        pub fn $edit(setup: Ts<Setup>, edit: Ts<$Edit>) -> Result<Ts<Setup>> {
            Ok(give(&Puzzle::$kind(open!($kind, setup).edit(take(edit)?)?).setup()))
        }
    };
}

playable!(Elevator: viewElevator -> ElevatorView, editElevator(ElevatorEdit));
playable!(Remote: viewRemote -> RemoteView, editRemote(RemoteEdit));
playable!(Digits: viewDigits -> DigitsView, editDigits(DigitsEdit));
playable!(Clocks: viewClocks -> ClocksView, editClocks(ClocksEdit));

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Opened {
    canonical: Setup,
    within_judge_limits: bool,
    /// The canonical form's tiles as counts, as the public API takes them.
    tile_counts: Option<Vec<usize>>,
}

#[wasm_bindgen]
pub fn open(setup: Ts<Setup>) -> Result<Ts<Opened>> {
    let puzzle = take(setup)?.open()?;
    let canonical = puzzle.setup();
    let tile_counts = canonical.variant()?.tiles.map(Vec::from);
    Ok(give(&Opened { canonical, tile_counts, within_judge_limits: puzzle.within_judge_limits() }))
}

#[wasm_bindgen]
pub fn answer(setup: Ts<Setup>) -> Result<String> {
    Ok(take(setup)?.open()?.answer(&mut Allowance::default())?)
}

#[wasm_bindgen(js_name = explainElevator)]
pub fn explain_elevator(setup: Ts<Setup>) -> Result<Vec<Ts<ElevatorStep>>> {
    Ok(open!(Elevator, setup).steps().iter().map(give).collect())
}

#[wasm_bindgen(js_name = explainRemote)]
pub fn explain_remote(setup: Ts<Setup>) -> Result<Vec<Ts<RemoteStep>>> {
    Ok(open!(Remote, setup).steps().iter().map(give).collect())
}

#[wasm_bindgen(js_name = explainDigits)]
pub fn explain_digits(setup: Ts<Setup>) -> Result<Vec<Ts<DigitsStep>>> {
    Ok(open!(Digits, setup).steps().iter().map(give).collect())
}

#[wasm_bindgen(js_name = explainClocks)]
pub fn explain_clocks(
    setup: Ts<Setup>,
    plan: Ts<Plan>,
    first_row: &[u32],
    trials: &[u32],
) -> Result<Vec<Ts<ClocksFrame>>> {
    Ok(open!(Clocks, setup).steps(&take(plan)?, first_row, trials).iter().map(give).collect())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Histogram {
    count: String,
    by_flips: Vec<String>,
}

#[wasm_bindgen(js_name = elevatorHistogram)]
pub fn elevator_histogram(setup: Ts<Setup>) -> Result<Ts<Histogram>> {
    let solved = open!(Elevator, setup).solve();
    Ok(give(&Histogram {
        count: solved.count.decimal(),
        by_flips: solved.by_flips.iter().map(Decimal::decimal).collect(),
    }))
}

#[wasm_bindgen(js_name = elevatorFloors)]
pub fn elevator_floors(setup: Ts<Setup>, skip: &str, limit: usize) -> Result<Ts<FloorPage>> {
    Ok(give(&open!(Elevator, setup).floor_page(skip, limit)?))
}

#[wasm_bindgen(js_name = elevatorMovesTo)]
pub fn elevator_moves_to(setup: Ts<Setup>, moves: &[u32], lit: &[u8]) -> Result<Vec<u32>> {
    Ok(open!(Elevator, setup).moves_to(moves, lit))
}

#[wasm_bindgen(js_name = planAfter)]
pub fn plan_after(plan: Ts<Plan>, moves: &[u32], positions: u8) -> Result<Ts<Plan>> {
    Ok(give(&moves.iter().fold(take(plan)?, |plan, &next| plan.after(next, positions))))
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
    pub fn new(setup: Ts<Setup>, moves: &[u32], affordable: f64) -> Result<ClocksSearch> {
        let shape = LAST_SHAPE.with_borrow(Clone::clone);
        Ok(Self(Search::reusing(&open!(Clocks, setup).after(moves), shape).within(affordable as u64)))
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
        self.0.outcome().map(|outcome| give(&outcome.into()))
    }
}
