//! Tries one family's pairs of choices, from the cheapest up.
//!
//! Each colour works through its pairs by their deficit. A solution that neither has met is at
//! least as dear as where each stands, so they stop when that adds up to the family's slack.
//! Usually each goes half-way. But on a regular board one colour can have billions of pairs where
//! the other has none, so the one that has tried fewer goes next.

use super::quarters::Quarters;
use super::tables::{Table, Tables};

/// Pairs tried in one step, and before the other colour is considered, roughly.
const PAIRS_A_STEP: u64 = 1 << 16;
const PAIRS_A_GO: u64 = 1 << 12;
/// The first pairs bring the total down a long way, so lists made for the total at the start would
/// be far too long. They begin with at most this many deficits, and double when they run out.
const FIRST_DEFICITS: u32 = 32;

#[derive(Default)]
pub(super) struct Pairs {
    colours: [Colour; 2],
    /// Room for sorting, which the four lists share.
    unsorted: Vec<u32>,
}

pub(super) struct Progress {
    pub work: u64,
    /// The four choices of a solution that beats the total that was passed in.
    pub better: Option<[u32; 4]>,
    pub finished: bool,
}

#[derive(Default)]
struct Colour {
    lists: [List; 2],
    /// The lists hold the deficits below this.
    listed: u32,
    /// Every pair of a lower deficit has been tried.
    deficit: u32,
    /// The next entry of the first list.
    position: usize,
    tried: u64,
}

/// A quarter's cheap choices, sorted by deficit.
#[derive(Default)]
struct List {
    choices: Vec<u32>,
    /// Where the choices of each deficit end.
    ends: Vec<u32>,
}

/// One family's tables, and the deficit that a better solution must stay below.
struct Family<'a> {
    quarters: &'a Quarters,
    tables: &'a Tables,
    lane: usize,
    slack: u32,
    better: Option<[u32; 4]>,
}

impl Pairs {
    /// Starts on a family in which a solution below `total` may be, and returns the work.
    pub fn start(&mut self, tables: &Tables, lane: usize, total: u32) -> u64 {
        let half_way = tables.slack(lane, total).div_ceil(2);
        let mut work = 0;
        for (index, colour) in self.colours.iter_mut().enumerate() {
            (colour.deficit, colour.position, colour.tried) = (0, 0, 0);
            work += colour.list(index, tables, lane, half_way.min(FIRST_DEFICITS), &mut self.unsorted);
        }
        work
    }

    pub fn advance(&mut self, quarters: &Quarters, tables: &Tables, lane: usize, total: u32) -> Progress {
        let mut family = Family { quarters, tables, lane, slack: tables.slack(lane, total), better: None };
        let (stop, mut work) = (self.tried() + PAIRS_A_STEP, 100);
        while self.reached() < family.slack && self.tried() < stop {
            let mut index = usize::from(self.colours[1].tried < self.colours[0].tried);
            // Past half-way, longer lists pay only once the other colour has cost more than a whole table.
            if self.colours[index].is_spent()
                && 2 * self.colours[index].listed >= family.slack
                && self.colours[1 - index].tried <= 1 << quarters.all[2 * index].rank
            {
                index = 1 - index;
            }
            let colour = &mut self.colours[index];
            if colour.is_spent() {
                let half_way = family.slack.div_ceil(2);
                let goal = if colour.listed < half_way { half_way } else { family.slack };
                work += colour.list(index, tables, lane, goal.min(2 * colour.listed), &mut self.unsorted);
            }
            let tried = colour.try_some(index, &mut family);
            colour.tried += tried;
            work += 20 * tried;
        }
        Progress { work, better: family.better, finished: self.reached() >= family.slack }
    }

    fn reached(&self) -> u32 {
        self.colours[0].deficit + self.colours[1].deficit
    }

    fn tried(&self) -> u64 {
        self.colours[0].tried + self.colours[1].tried
    }
}

impl Colour {
    fn is_spent(&self) -> bool {
        self.deficit == self.listed
    }

    fn list(
        &mut self,
        index: usize,
        tables: &Tables,
        lane: usize,
        deficits: u32,
        unsorted: &mut Vec<u32>,
    ) -> u64 {
        self.listed = deficits;
        self.lists
            .iter_mut()
            .zip(&tables.all[2 * index..])
            .map(|(list, table)| list.fill(table, lane, deficits, unsorted))
            .sum()
    }

    /// Goes on with the pairs of the current deficit, and returns how many it tried.
    fn try_some(&mut self, index: usize, family: &mut Family) -> u64 {
        let (deficit, lane, tables) = (self.deficit, family.lane, &family.tables.all);
        let (own, third, fourth) = (&tables[2 * index], &tables[2 - 2 * index], &tables[3 - 2 * index]);
        let [first, second] = &self.lists;
        let quarters = &family.quarters.all[2 * index..][..2];

        let (end, mut tried) = (first.range(deficit).end, 1);
        while self.position < end && tried < PAIRS_A_GO {
            let choice = first.choices[self.position];
            let share = quarters[0].consequence(choice);
            let partners = second.range(deficit - own.deficit_of(choice, lane));
            tried += partners.len() as u64 + 1;
            for &partner in &second.choices[partners] {
                let other_share = quarters[1].consequence(partner);
                let forced = [share[0] ^ other_share[0], share[1] ^ other_share[1]];
                let sum = deficit + third.deficit_of(forced[0], lane) + fourth.deficit_of(forced[1], lane);
                if sum < family.slack {
                    family.slack = sum;
                    family.better = Some(if index == 0 {
                        [choice, partner, forced[0], forced[1]]
                    } else {
                        [forced[0], forced[1], choice, partner]
                    });
                }
            }
            self.position += 1;
        }
        if self.position == end {
            (self.deficit, self.position) = (deficit + 1, 0);
        }
        tried
    }
}

impl List {
    /// A counting sort of the choices whose deficit is below `deficits`.
    fn fill(&mut self, table: &Table, lane: usize, deficits: u32, unsorted: &mut Vec<u32>) -> u64 {
        unsorted.clear();
        self.ends.clear();
        self.ends.resize(deficits as usize + 1, 0);
        let mut scanned = table.lanes * table.block_tops.len() + self.ends.len();
        for high_bits in 0..table.lanes {
            let (lane, first) = (lane + high_bits, high_bits << table.bits);
            for (block, (scores, top)) in table.scores.chunks(Table::SCAN).zip(&table.block_tops).enumerate()
            {
                if table.deficit(top, lane) >= deficits {
                    continue;
                }
                scanned += scores.len();
                for (offset, score) in scores.iter().enumerate() {
                    let deficit = table.deficit(score, lane);
                    if deficit < deficits {
                        unsorted.push((first + block * Table::SCAN + offset) as u32);
                        self.ends[deficit as usize + 1] += 1;
                    }
                }
            }
        }
        for deficit in 1..self.ends.len() {
            self.ends[deficit] += self.ends[deficit - 1];
        }
        self.choices.resize(unsorted.len(), 0);
        for &choice in &*unsorted {
            let end = &mut self.ends[table.deficit_of(choice, lane) as usize];
            self.choices[*end as usize] = choice;
            *end += 1;
        }
        (5 * scanned + 20 * self.choices.len()) as u64
    }

    #[inline(always)]
    fn range(&self, deficit: u32) -> std::ops::Range<usize> {
        let start = deficit.checked_sub(1).map_or(0, |lower| self.ends[lower as usize]);
        start as usize..self.ends[deficit as usize] as usize
    }
}
