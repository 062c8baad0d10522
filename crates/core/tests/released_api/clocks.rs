use std::fmt::Debug;
use std::slice::ChunksExact;
use std::sync::Arc;

use digits_and_dials::clocks::{
    Clocks, ClocksEdit, ClocksFrame, ClocksStep, ClocksView, Grid, MAX_POSITIONS, MAX_SIDE, Outcome,
    POSITIONS, Plan, PlanStatus, Search, Shape, Solution,
};
use digits_and_dials::{BigUint, Move, Playable, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: usize = MAX_POSITIONS;
const _: usize = MAX_SIDE;
const _: usize = POSITIONS;

implements!(ClocksEdit: Clone + Debug + DeserializeOwned + Eq);
variants!(ClocksEdit { Dial { 0: usize }, Resize { 0: String, 1: String, 2: String } });

implements!(ClocksStep: Clone + Debug + Eq + Serialize);
variants!(ClocksStep {
    FirstRow { turns: u32 },
    Chase { from: usize, to: usize, turns: u32 },
    LastRow { wrong: usize, total: u32 },
    Count { positions: u8, columns: usize, solutions: String },
    Cheapest { unique: bool, proven: bool },
    Witness { sum: u32, positions: u8 },
    Invariant { cell: usize, added: u32, sum: u32, positions: u8 },
    Answer { total: Option<u32>, proven: bool },
});

implements!(Outcome: Clone + Debug + Eq);
variants!(Outcome { Solved { 0: Solution }, Unsolvable { witness: Grid } });

implements!(PlanStatus: Copy + Debug + DeserializeOwned + Eq + Serialize);
variants!(PlanStatus { Minimal, BestFound, Unsolvable });

implements!(Clocks: Clone + Debug + Eq + Playable<View = ClocksView, Edit = ClocksEdit>);
const _: fn(&Clocks, &[Move]) -> Clocks = Clocks::after;
const _: fn(&Clocks, &Plan, &[Move], &[Move]) -> Vec<ClocksFrame> = Clocks::steps;
fn _clocks_new(board: &[impl AsRef<[u8]>], positions: usize) -> Result<Clocks> {
    Clocks::new(board, positions)
}
const _: fn(&Clocks) -> &Grid = Clocks::hands;
const _: fn(&Clocks) -> u8 = Clocks::positions;
const _: fn(&Clocks) -> Outcome = Clocks::solve;

implements!(ClocksFrame: Clone + Debug + Eq + Serialize);
fields!(ClocksFrame { step: ClocksStep, hands: Vec<u8>, marks: Vec<u8> });

implements!(ClocksView: Clone + Debug + Eq + Serialize);
fields!(ClocksView { rows: usize, columns: usize, positions: u8, hands: Vec<u8>, solved: bool });

implements!(Grid: Clone + Debug + Eq);
const _: fn(&Grid) -> usize = Grid::width;
const _: fn(&Grid) -> usize = Grid::height;
const _: fn(&Grid) -> &[u8] = Grid::cells;
const _: fn(&Grid) -> ChunksExact<'_, u8> = Grid::rows;

implements!(Plan: Clone + Debug + DeserializeOwned + Eq + From<Outcome> + Serialize);
fields!(Plan { status: PlanStatus, total: u32, lower_bound: u32, solutions: String, cells: Vec<u8> });
const _: fn(Plan, Move, u8) -> Plan = Plan::after;

const _: fn(Search) -> Box<dyn Send + Unpin> = |it| Box::new(it);
const _: fn(&Clocks) -> Search = Search::new;
const _: fn(&Clocks, Option<Arc<Shape>>) -> Search = Search::reusing;
const _: fn(Search, u64) -> Search = Search::within;
const _: fn(&Search) -> Option<Arc<Shape>> = Search::shape;
const _: fn(&mut Search, u64) -> bool = Search::run;
const _: fn(&mut Search) -> Outcome = Search::finish;
const _: fn(&Search) -> f64 = Search::fraction;
const _: fn(&Search) -> Option<(u32, u32)> = Search::bounds;
const _: fn(&Search) -> Option<Outcome> = Search::outcome;

implements!(Shape: Debug);

implements!(Solution: Clone + Debug + Eq);
fields!(Solution { turns: Grid, total: u32, lower_bound: u32, solutions: BigUint });
const _: fn(&Solution) -> bool = Solution::is_minimal;
