use std::fmt::Debug;

use digits_and_dials::BigUint;
use digits_and_dials::spell::{Neighbours, Side, SpellAction, SpellStep, Spelling, Supply};
use serde::Serialize;

implements!(Side: Copy + Debug + Eq + Serialize);
variants!(Side { Below, Above });

implements!(SpellAction: Copy + Debug + Eq + Serialize);
variants!(SpellAction { Exact, Copy, BackUp, Break, Fill, OtherLength, Impossible });

implements!(Neighbours: Clone + Debug + Eq);
const _: fn(Neighbours) -> Option<Spelling> = |it| it.below;
const _: fn(Neighbours) -> Option<Spelling> = |it| it.above;

implements!(SpellStep: Clone + Debug + Eq + Serialize);
fields!(SpellStep { action: SpellAction, side: Option<Side>, digits: String, place: usize });

implements!(Spelling: Clone + Debug + Eq);
fields!(Spelling { digits: Vec<u8>, shared: Option<usize> });
const _: fn(&Spelling) -> BigUint = Spelling::value;

const _: fn(Supply) -> [usize; 10] = |it| it;
