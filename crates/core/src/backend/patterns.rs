//! What a program's failures have in common. Each pattern holds on every case tried, without exception.

use std::collections::BTreeSet;

use serde::Serialize;

use super::clues::{Clues, Tried};
use crate::puzzle::{Puzzle, each_puzzle};

/// Fewer failures than this share too much by chance.
const LEAST_FAILURES: usize = 5;
/// How unlikely it must be that so many cases, drawn blindly from those tried, all have a feature.
const MOST_CHANCE: f64 = 0.001;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pattern {
    pub tried: usize,
    pub failed: usize,
    pub shared: Shared,
}

/// What every failure has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Shared {
    Offset { by: i64 },
    Output { got: u64 },
    TooHigh,
    TooLow,
    Feature { feature: Feature },
}

/// Something about an input or its answer. Of two that fit equally well, the earlier is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Feature {
    Padded,
    ZeroInReach,
    TopInReach,
    Shows { digit: u8 },

    NoneBroken,
    AllBroken,
    SteppingIsBest,
    TypesZero,
    TypesShorter,
    TypesLonger,
    TypesBelow,
    TypesAbove,
    Broken { digit: u8 },
    Works { digit: u8 },

    Tie,
    AnswerIsTarget,
    AnswerShorter,
    AnswerLonger,
    AnswerBelow,
    AnswerAbove,
    AnswerHas { digit: u8 },
    LengthFrom { length: usize },

    SeveralSolutions,
    TurnsFirstRow,
    TurnsLastRow,
    TurnsOneDial { times: u8 },
    SideFrom { side: usize },
}

/// The features whose condition holds.
pub(crate) fn holding<const N: usize>(features: [(bool, Feature); N]) -> impl Iterator<Item = Feature> {
    features.into_iter().filter_map(|(holds, feature)| holds.then_some(feature))
}

pub(super) fn patterns(tried: &[Tried]) -> Vec<Pattern> {
    let failures = Vec::from_iter(tried.iter().filter(|each| each.failed()));
    if failures.len() < LEAST_FAILURES {
        return Vec::new();
    }
    [shared_output(&failures), shared_feature(tried, failures.len())]
        .into_iter()
        .flatten()
        .map(|shared| Pattern { tried: tried.len(), failed: failures.len(), shared })
        .collect()
}

fn shared_output(failures: &[&Tried]) -> Option<Shared> {
    let outputs = failures.iter().map(|each| Some((each.got?, each.got? as i64 - each.answer as i64)));
    let outputs: Vec<_> = outputs.collect::<Option<_>>()?;
    let &(got, by) = outputs.first()?;
    if outputs.iter().all(|output| output.1 == by) {
        Some(Shared::Offset { by })
    } else if outputs.iter().all(|output| output.0 == got) {
        Some(Shared::Output { got })
    } else {
        let is_one_way = outputs.iter().all(|output| output.1.signum() == by.signum());
        is_one_way.then_some(if by > 0 { Shared::TooHigh } else { Shared::TooLow })
    }
}

/// The rarest feature that every failure has.
fn shared_feature(tried: &[Tried], failed: usize) -> Option<Shared> {
    let features_of = |puzzle: &Puzzle| BTreeSet::from_iter(each_puzzle!(puzzle, it => it.features()));
    let features = Vec::from_iter(tried.iter().map(|each| features_of(&each.puzzle)));
    let of_failures = tried.iter().zip(&features).filter(|(each, _)| each.failed());
    let common = of_failures.map(|(_, features)| features.clone()).reduce(|all, next| &all & &next)?;
    let having = |feature: &Feature| features.iter().filter(|each| each.contains(feature)).count();
    let (having, feature) = common.into_iter().map(|feature| (having(&feature), feature)).min()?;
    let chance: f64 =
        (0..failed).map(|drawn| (having - drawn) as f64 / (tried.len() - drawn) as f64).product();
    (chance <= MOST_CHANCE).then_some(Shared::Feature { feature })
}
