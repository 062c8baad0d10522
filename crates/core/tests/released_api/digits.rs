use std::fmt::Debug;

use digits_and_dials::digits::{
    Digits, DigitsEdit, DigitsStep, DigitsView, MAX_TILES, Nearest, Neighbour, ONE_OF_EACH, Try,
};
use digits_and_dials::spell::{SpellStep, Supply};
use digits_and_dials::{BigUint, Hint, Playable, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: usize = MAX_TILES;
const _: Supply = ONE_OF_EACH;

implements!(DigitsStep: Clone + Debug + Eq + Serialize);
variants!(DigitsStep {
    Plan,
    Spell { step: SpellStep },
    Compare { below: String, above: String, tie: bool },
    Answer { nearest: Option<String> },
});

implements!(Digits: Clone + Debug + Eq + Playable<View = DigitsView, Edit = DigitsEdit>);
const _: fn(&Digits) -> Vec<DigitsStep> = Digits::steps;
const _: fn(BigUint, Supply) -> Result<Digits> = Digits::new;
const _: fn(&Digits) -> BigUint = Digits::target;
const _: fn(&Digits) -> Supply = Digits::tiles;
const _: fn(&Digits) -> Nearest = Digits::solve;

implements!(DigitsEdit: Clone + Debug + DeserializeOwned + Eq + Serialize);
fields!(DigitsEdit { target: String, tiles: Vec<String> });

implements!(DigitsView: Clone + Debug + Eq + Serialize);
fields!(DigitsView {
    settings: DigitsEdit,
    placed: String,
    slots: usize,
    tray: Vec<usize>,
    attempt: Option<Try>,
    below: Option<Neighbour>,
    above: Option<Neighbour>,
    target_at: u32,
    hint: Hint,
});

implements!(Nearest: Clone + Debug + Eq);
fields!(Nearest { nearest: Option<BigUint>, below: Option<BigUint>, above: Option<BigUint> });

implements!(Neighbour: Clone + Debug + Eq + Serialize);
fields!(Neighbour { number: String, gap: String, is_best: bool });

implements!(Try: Clone + Debug + Eq + Serialize);
fields!(Try { gap: String, excess: String, is_best: bool });
