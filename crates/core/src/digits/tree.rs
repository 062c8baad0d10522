//! The simple method: a depth-first search in which each branch adds one tile.
//!
//! The whole tree of the ten tiles has 8,877,691 numbers. Two cuts leave a few thousand, and lose no
//! answer: nothing follows a number that has reached N; and under a number that does not start like N,
//! all of one length lie on one side of N, so only the smallest and the largest tile can matter.

use std::cmp::Ordering;

use serde::Serialize;

use super::Digits;
use crate::spell::{Supply, take};

/// Where counting stops. No input of the judge comes near it, but spare tiles double the tree at each level.
pub const MOST_COUNTED: usize = 100_000;

/// What the search does at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fork {
    /// No tile is placed yet: try them all.
    Root,
    /// It starts like N: try every tile that is left.
    Follows,
    /// It does not: try the smallest and the largest.
    Strays,
    /// The dead ends: N or more, a leading zero, and an empty tray.
    Reached,
    Zero,
    Spent,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    target: &'a [u8],
    tray: Supply,
    length: usize,
    /// How its digits compare with as many of the target's first.
    order: Ordering,
    pub fork: Fork,
}

impl<'a> Node<'a> {
    pub fn root(digits: &'a Digits) -> Self {
        Self {
            target: &digits.target,
            tray: digits.tiles,
            length: 0,
            order: Ordering::Equal,
            fork: Fork::Root,
        }
    }

    /// The node that `digit` leads to, if the search goes there.
    pub fn child(mut self, digit: u8) -> Option<Self> {
        let (smaller, rest) = self.tray.split_at_checked(digit.into())?;
        let is_tried = match self.fork {
            Fork::Root | Fork::Follows => true,
            Fork::Strays => is_empty(smaller) || is_empty(rest.get(1..)?),
            Fork::Reached | Fork::Zero | Fork::Spent => false,
        };
        if !is_tried || rest.is_empty() || !take(&mut self.tray, digit) {
            return None;
        }
        self.order =
            self.target.get(self.length).map_or(Ordering::Greater, |n| self.order.then(digit.cmp(n)));
        self.length += 1;
        self.fork = if self.length == 1 && digit == 0 {
            Fork::Zero
        } else if self.length >= self.target.len() && self.order.is_ge() {
            Fork::Reached
        } else if is_empty(&self.tray) {
            Fork::Spent
        } else if self.order.is_eq() {
            Fork::Follows
        } else {
            Fork::Strays
        };
        Some(self)
    }

    pub fn is_dead_end(&self) -> bool {
        matches!(self.fork, Fork::Reached | Fork::Zero | Fork::Spent)
    }

    /// A letter for each digit: the search goes `o`n from it, `e`nds at it or `s`kips it, or it is `g`one.
    pub fn branches(&self) -> String {
        let letter = |digit: u8| match self.child(digit) {
            Some(child) if child.is_dead_end() => 'e',
            Some(_) => 'o',
            None if self.tray[usize::from(digit)] > 0 => 's',
            None => 'g',
        };
        let mut letters = String::new();
        (0..10).for_each(|digit| letters.push(letter(digit)));
        letters
    }

    /// Adds the nodes under this one to `visited`, up to [`MOST_COUNTED`].
    pub fn count(&self, visited: &mut usize) {
        for digit in 0..10 {
            if *visited < MOST_COUNTED
                && let Some(child) = self.child(digit)
            {
                *visited += 1;
                child.count(visited);
            }
        }
    }
}

fn is_empty(tray: &[usize]) -> bool {
    tray.iter().all(|&count| count == 0)
}
