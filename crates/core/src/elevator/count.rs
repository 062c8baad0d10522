//! Counts and lists the reachable floors without visiting them.
//!
//! A number up to N either is N, or follows N's digits to some place and is smaller there. After
//! that place its digits are free, and only the flips they need matter. So one table, of how many
//! free endings cost how many flips, gives each place's share of the count, and the i-th floor.

use num_bigint::BigUint;

use super::{Elevator, flips_between};
use crate::number::from_digits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub count: BigUint,
    /// How many floors are exactly `i` flips away, for `i` up to `min(P, 7K)`. The first is 0.
    pub by_flips: Vec<BigUint>,
}

/// So many floors for each digit of the display are listed without a table.
const WALKED_A_PLACE: usize = 4;

/// How many strings of digits cost exactly `i` flips.
type Histogram = Vec<BigUint>;

/// Adds the histogram of `endings` behind a start that costs `flips`, as far as `sum` reaches.
fn add_shifted(sum: &mut [BigUint], endings: &[BigUint], flips: usize) {
    for (sum, ways) in sum.iter_mut().skip(flips).zip(endings) {
        *sum += ways;
    }
}

pub(super) fn total(histogram: &[BigUint]) -> BigUint {
    histogram.iter().fold(BigUint::ZERO, |sum, ways| sum + ways)
}

impl Elevator {
    pub fn solve(&self) -> Count {
        let mut by_flips = self.table(self.width(), 1).pop().unwrap_or_default();
        by_flips.resize(self.budget() + 1, BigUint::ZERO);
        // The table counts the numbers below N. N is a floor too, and 0 and X do not count.
        if let Some(with_top) = by_flips.get_mut(self.cost(&self.top)) {
            *with_top += 1_u32;
        }
        if let Some(with_zero) = by_flips.get_mut(self.cost_of_zero()) {
            *with_zero -= 1_u32;
        }
        by_flips[0] = BigUint::ZERO;
        Count { count: total(&by_flips), by_flips }
    }

    /// Visits each place from the right, with the histogram of the free digits after it.
    fn for_each_ending(&self, visit: &mut dyn FnMut(usize, &Histogram)) {
        let mut endings = vec![BigUint::from(1_u32)];
        for place in (self.leading_zeros()..self.width()).rev() {
            visit(place, &endings);
            if place == self.leading_zeros() {
                break;
            }
            let dearest = (0..10).map(|digit| flips_between(self.shown[place], digit)).max().unwrap_or(0);
            let mut longer = vec![BigUint::ZERO; (endings.len() + dearest).min(self.budget() + 1)];
            for digit in 0..10 {
                add_shifted(&mut longer, &endings, flips_between(self.shown[place], digit));
            }
            endings = longer;
        }
    }

    /// Places where every floor shows 0.
    pub(super) fn leading_zeros(&self) -> usize {
        self.top.iter().take_while(|&&digit| digit == 0).count()
    }

    pub(super) fn cost_of_zero(&self) -> usize {
        self.cost(&vec![0; self.width()])
    }

    pub(super) fn work(&self) -> u64 {
        let places = (self.width() - self.leading_zeros()) as u64;
        250 * places * (self.budget() as u64 + 1).min(7 * places)
    }

    /// Up to `limit` reachable floors in rising order, after the first `skip` of them.
    pub fn reachable(&self, skip: &BigUint, limit: usize) -> Vec<BigUint> {
        self.reachable_digits(skip, limit).iter().map(|digits| from_digits(digits)).collect()
    }

    pub(super) fn reachable_digits(&self, skip: &BigUint, limit: usize) -> Vec<Vec<u8>> {
        // Walking to an early floor is far cheaper than the table that ranks them all.
        let walked = usize::try_from(skip).ok().filter(|&skip| skip < WALKED_A_PLACE * self.width());
        let first =
            if walked.is_some() { self.next_reachable(&vec![0; self.width()]) } else { self.ranked(skip) };
        let floors = std::iter::successors(first, |digits| self.next_reachable(digits));
        floors.skip(walked.unwrap_or(0)).take(limit).collect()
    }

    /// The reachable floor that has `skip` others below it.
    fn ranked(&self, skip: &BigUint) -> Option<Vec<u8>> {
        let ranks = Ranks::new(self);
        // Ranks count 0 and X too, so step over those.
        let mut rank = skip + u32::from(self.cost_of_zero() <= self.budget());
        if ranks.number(rank.clone()).is_some_and(|digits| digits >= self.shown) {
            rank += 1_u32;
        }
        ranks.number(rank).filter(|digits| *digits <= self.top)
    }

    /// The lowest reachable floor above `digits`.
    pub(super) fn next_reachable(&self, digits: &[u8]) -> Option<Vec<u8>> {
        let mut next = digits.to_vec();
        // X's own digits are free, so any start within the budget can be completed.
        let fitting = |start: &[u8], lowest: u8| {
            let left = self.budget().checked_sub(self.cost(start))?;
            (lowest..10).find(|&digit| flips_between(self.shown[start.len()], digit) <= left)
        };
        let raised = loop {
            let last = next.pop()?;
            if let Some(digit) = fitting(&next, last + 1) {
                break digit;
            }
        };
        next.push(raised);
        while next.len() < self.width() {
            next.push(fitting(&next, 0)?);
        }
        if next == self.shown { self.next_reachable(&next) } else { (next <= self.top).then_some(next) }
    }
}

/// Numbers the strings of digits that are within the budget, in rising order.
struct Ranks<'a> {
    elevator: &'a Elevator,
    /// For each place from the right, how many endings after it cost at most `i` flips.
    at_most: Vec<Histogram>,
}

impl<'a> Ranks<'a> {
    fn new(elevator: &'a Elevator) -> Self {
        let mut at_most = Vec::new();
        elevator.for_each_ending(&mut |_, endings| {
            let mut sum = BigUint::ZERO;
            at_most.push(Vec::from_iter(endings.iter().map(|ways| {
                sum += ways;
                sum.clone()
            })));
        });
        Self { elevator, at_most }
    }

    fn number(&self, mut rank: BigUint) -> Option<Vec<u8>> {
        let mut digits = vec![0; self.elevator.leading_zeros()];
        let mut left = self.elevator.budget();
        for endings in self.at_most.iter().rev() {
            let from = self.elevator.shown[digits.len()];
            let digit = (0..10).find(|&digit| {
                let Some(left) = left.checked_sub(flips_between(from, digit)) else { return false };
                let ways = &endings[left.min(endings.len() - 1)];
                let is_here = rank < *ways;
                if !is_here {
                    rank -= ways;
                }
                is_here
            })?;
            left -= flips_between(from, digit);
            digits.push(digit);
        }
        Some(digits)
    }
}
