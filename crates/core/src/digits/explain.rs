//! The explanation: the tree of choices, and then building the only two numbers that can win.

use serde::Serialize;

use super::Digits;
use super::tree::Node;
pub use super::tree::{Fork, MOST_COUNTED};
use crate::backend::{Explanation, SpellProgress, StepName, spell_progress};
use crate::number::{Decimal, digits_text, distance, from_digits};
use crate::spell::{Neighbours, Spelling};

/// A step without fields is drawn from the scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DigitsStepView {
    /// The tree, open along `path`, which is `gap` away from N. A row holds the branches of one node on it.
    Tree {
        path: String,
        gap: String,
        fork: Fork,
        rows: Vec<String>,
    },
    Spell {
        progress: SpellProgress,
    },
    Plan,
    Compare,
    /// The tiles that each method places. If `is_cut`, the search places at least so many.
    Work {
        searched: usize,
        is_cut: bool,
        built: usize,
    },
    Answer,
}

impl Digits {
    pub(super) fn explanation(&self, name: Option<&str>) -> Option<Explanation<DigitsStepView>> {
        let neighbours = self.neighbours();
        let [below, above] = [&neighbours.below, &neighbours.above]
            .map(|side| side.as_ref().map(|spelling| &spelling.digits[..]));
        let open = StepName::read(name.unwrap_or_default());
        // The number below may be N itself, and then any other first tile strays.
        let strays = self.start_of(below.unwrap_or_default(), Fork::Strays, true).or_else(|| {
            [&[9][..], &[1]].into_iter().find_map(|path| self.start_of(path, Fork::Strays, true))
        });

        let mut steps = Vec::new();
        for (step, path) in [
            ("tree", Some(&[][..])),
            ("follow", self.start_of(&self.target, Fork::Follows, false)),
            ("prune", strays),
            ("dead-end", above.or(below)),
        ] {
            let Some(path) = path else { continue };
            let choice = if open.step == step { open.choice } else { "" };
            let chosen: Vec<u8> = choice.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
            let view = self.tree(if chosen.is_empty() { path } else { &chosen })?;
            steps.push((StepName { step, choice }.write(), view));
        }

        let fast_from = steps.len();
        let spelling = spell_progress(&self.target, self.tiles, &neighbours);
        let work = self.work(&neighbours, spelling[0].1.copied.len());
        steps.push(("plan".into(), DigitsStepView::Plan));
        for (name, progress) in spelling {
            steps.push((name, DigitsStepView::Spell { progress }));
        }
        if below.is_some() && above.is_some() && below != above {
            steps.push(("compare".into(), DigitsStepView::Compare));
        }
        steps.push(("work".into(), work));
        steps.push(("answer".into(), DigitsStepView::Answer));
        Explanation::at(steps, fast_from, name)
    }

    /// A start of `number` at which the search does `fork`: the shortest, or else the longest.
    fn start_of<'a>(&self, number: &'a [u8], fork: Fork, shortest: bool) -> Option<&'a [u8]> {
        let (mut node, mut found) = (Node::root(self), None);
        for (place, &digit) in number.iter().enumerate() {
            let Some(child) = node.child(digit) else { break };
            node = child;
            if node.fork == fork && !(shortest && found.is_some()) {
                found = number.get(..=place);
            }
        }
        found
    }

    /// `None` if the search does not come to `path`.
    fn tree(&self, path: &[u8]) -> Option<DigitsStepView> {
        let (mut node, mut rows) = (Node::root(self), Vec::new());
        for &digit in path {
            rows.push(node.branches());
            node = node.child(digit)?;
        }
        if !node.is_dead_end() {
            rows.push(node.branches());
        }
        let gap = distance(&from_digits(path), &self.target()).decimal();
        Some(DigitsStepView::Tree { path: digits_text(path), gap, fork: node.fork, rows })
    }

    /// Both sides set out from the same `copied` digits, and place what they do not keep of them.
    fn work(&self, neighbours: &Neighbours, copied: usize) -> DigitsStepView {
        let placed = |side: &Option<Spelling>| {
            side.as_ref().map_or(0, |side| side.digits.len() - side.shared.unwrap_or(0))
        };
        let mut searched = 0;
        Node::root(self).count(&mut searched);
        let built = copied + placed(&neighbours.below) + placed(&neighbours.above);
        DigitsStepView::Work { searched, is_cut: searched == MOST_COUNTED, built }
    }
}
