use std::fmt::Debug;

use digits_and_dials::elevator::{
    Count, Elevator, ElevatorEdit, ElevatorStep, ElevatorView, Floor, FloorPage, MAX_WIDTH, SEGMENTS, Shown,
};
use digits_and_dials::{BigUint, Hint, Playable, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: usize = MAX_WIDTH;
const _: [u8; 10] = SEGMENTS;

implements!(ElevatorStep: Clone + Debug + Eq + Serialize);
variants!(ElevatorStep {
    Table { flips: Vec<Vec<usize>>, rows: Vec<u8> },
    Price { floor: Floor, costs: Vec<usize>, within: bool },
    Branch { prefix: String, lit: Vec<u8>, limit: u8, spent: usize, added: String, total: String },
    Branches { lit: Vec<u8>, places: usize, added: String, total: String },
    Top { floor: Floor, within: bool, total: String },
    Exclude { zero: bool, total: String },
    Effort { entries: usize, floors: String },
    Answer { count: String },
});

implements!(Shown: Copy + Debug + Eq + Serialize);
variants!(Shown { Current, Reachable, TooManyFlips, NoSuchFloor, NoNumber });

implements!(Count: Clone + Debug + Eq);
fields!(Count { count: BigUint, by_flips: Vec<BigUint> });

implements!(Elevator: Clone + Debug + Eq + Playable<View = ElevatorView, Edit = ElevatorEdit>);
const _: fn(&Elevator) -> Count = Elevator::solve;
const _: fn(&Elevator, &BigUint, usize) -> Vec<BigUint> = Elevator::reachable;
const _: fn(&Elevator, &str, usize) -> Result<FloorPage> = Elevator::floor_page;
const _: fn(&Elevator) -> Vec<ElevatorStep> = Elevator::steps;
const _: fn(BigUint, usize, u64, BigUint) -> Result<Elevator> = Elevator::new;
const _: fn(&Elevator) -> BigUint = Elevator::floors;
const _: fn(&Elevator) -> usize = Elevator::width;
const _: fn(&Elevator) -> u64 = Elevator::flips;
const _: fn(&Elevator) -> BigUint = Elevator::current;

implements!(ElevatorEdit: Clone + Debug + DeserializeOwned + Eq + Serialize);
fields!(ElevatorEdit { floors: String, width: String, flips: String, current: String });

implements!(ElevatorView: Clone + Debug + Eq + Serialize);
fields!(ElevatorView {
    settings: ElevatorEdit,
    original: Vec<u8>,
    lit: Vec<u8>,
    flipped: usize,
    flips_left: i64,
    shown: Shown,
    number: Option<String>,
    found: usize,
    hint: Hint,
});

implements!(Floor: Clone + Debug + Eq + Serialize);
fields!(Floor { number: String, lit: Vec<u8>, flips: usize });

implements!(FloorPage: Clone + Debug + Eq + Serialize);
fields!(FloorPage { floors: Vec<Floor>, has_more: bool });
