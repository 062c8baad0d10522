use std::fmt::Debug;
use std::str::FromStr;

use digits_and_dials::remote::{
    HOLD, Key, Remote, RemoteEdit, RemoteStep, RemoteView, Route, RouteKind, RouteView, START,
};
use digits_and_dials::spell::SpellStep;
use digits_and_dials::{BigInt, BigUint, Error, Hint, Move, Playable, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: Move = HOLD;
const _: u32 = START;

implements!(RemoteStep: Clone + Debug + Eq + Serialize);
variants!(RemoteStep {
    Plan,
    Route { route: RouteView },
    Spell { step: SpellStep },
    Nines { nines: String, instead: String },
    Answer { best: Option<RouteView> },
});

implements!(RouteKind: Copy + Debug + Eq + Serialize);
variants!(RouteKind { Direct, Below, Above });

implements!(Key: Copy + Debug + Eq + FromStr<Err = Error>);
const _: usize = Key::COUNT;
const _: Key = Key::PLUS;
const _: Key = Key::MINUS;
const _: [Key; 12] = Key::ALL;
const _: fn(u8) -> Option<Key> = Key::digit;
const _: fn(Key) -> Option<u8> = Key::as_digit;
const _: fn(Key) -> char = Key::symbol;

implements!(Remote: Clone + Debug + Eq + Playable<View = RemoteView, Edit = RemoteEdit>);
const _: fn(&Remote) -> Option<Route> = Remote::solve;
const _: fn(&Remote) -> Vec<RemoteStep> = Remote::steps;
const _: fn(BigUint, &[Key], BigUint) -> Result<Remote> = Remote::new;
const _: fn(&Remote) -> BigUint = Remote::target;
const _: fn(&Remote) -> &BigUint = Remote::start;
const _: fn(&Remote) -> Vec<Key> = Remote::broken;

implements!(RemoteEdit: Clone + Debug + DeserializeOwned + Eq + Serialize);
fields!(RemoteEdit { target: String, start: String, broken: Vec<bool> });

implements!(RemoteView: Clone + Debug + Eq + Serialize);
fields!(RemoteView {
    settings: RemoteEdit,
    channel: String,
    presses: String,
    arrived: bool,
    excess: Option<String>,
    hold: Option<(char, String)>,
    routes: Vec<RouteView>,
    best_moves: Vec<u32>,
    hint: Hint,
});

implements!(Route: Clone + Debug + Eq);
fields!(Route { presses: BigUint, typed: Option<BigUint>, steps: BigInt });

implements!(RouteView: Clone + Debug + Eq + Serialize);
fields!(RouteView {
    kind: RouteKind,
    from: String,
    typing: usize,
    key: Option<char>,
    steps: String,
    presses: Option<String>,
    is_best: bool,
    at: u32,
});
