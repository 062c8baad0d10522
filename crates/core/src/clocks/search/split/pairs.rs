//! Tries one family's pairs of choices, from the cheapest up.
//!
//! Round `r` tries every pair on colour `r % 2` whose deficits add up to `r / 2`. A solution that
//! the rounds before `r` have not met has a deficit of at least `r` over both colours, so the
//! rounds end at the family's slack.

use super::quarters::{Quarter, Quarters};
use super::tables::{Table, Tables};

/// Pairs tried in one step, roughly.
const PAIRS_A_STEP: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Pairs {
    lists: [List; 4],
    round: u32,
    /// The next entry of the colour's first list.
    position: usize,
}

pub(super) struct Progress {
    pub work: u64,
    /// The four choices of a solution that beats the total that was passed in.
    pub better: Option<[u32; 4]>,
    pub finished: bool,
}

/// A quarter's cheap choices, sorted by deficit.
#[derive(Default)]
struct List {
    choices: Vec<u32>,
    /// Worked out only for as many choices as the rounds have reached.
    consequences: Vec<[u32; 2]>,
    /// Where the choices of each deficit end.
    ends: Vec<u32>,
    unsorted: Vec<(u32, u32)>,
}

impl Pairs {
    /// Lists the choices that could be part of a solution below `total`, and returns the work.
    pub fn start(&mut self, tables: &Tables, lane: usize, total: u32) -> u64 {
        let deficits = tables.slack(lane, total).div_ceil(2);
        (self.round, self.position) = (0, 0);
        self.lists.iter_mut().zip(&tables.all).map(|(list, table)| list.fill(table, lane, deficits)).sum()
    }

    pub fn advance(&mut self, quarters: &Quarters, tables: &Tables, lane: usize, total: u32) -> Progress {
        let mut slack = tables.slack(lane, total);
        let (mut tried, mut better) = (0, None);
        while self.round < slack && tried < PAIRS_A_STEP {
            let (colour, deficit) = (self.round as usize % 2 * 2, self.round / 2);
            for index in colour..colour + 2 {
                tried += self.lists[index].reach(&quarters.all[index], deficit);
            }
            let [first, second] = [&self.lists[colour], &self.lists[colour + 1]];
            let [own, third, fourth] = [colour, 2 - colour, 3 - colour].map(|index| &tables.all[index]);
            while self.position < first.range(deficit).end && tried < PAIRS_A_STEP && self.round < slack {
                let (choice, share) = (first.choices[self.position], first.consequences[self.position]);
                let partners = second.range(deficit - own.deficit(&own.scores[choice as usize], lane));
                tried += partners.len() + 1;
                for (&partner, other_share) in
                    second.choices[partners.clone()].iter().zip(&second.consequences[partners])
                {
                    let forced = [share[0] ^ other_share[0], share[1] ^ other_share[1]];
                    let sum = deficit
                        + third.deficit(&third.scores[forced[0] as usize], lane)
                        + fourth.deficit(&fourth.scores[forced[1] as usize], lane);
                    if sum < slack {
                        slack = sum;
                        let mut choices = [choice, partner, forced[0], forced[1]];
                        choices.rotate_left(colour);
                        better = Some(choices);
                    }
                }
                self.position += 1;
            }
            if self.position == first.range(deficit).end {
                (self.round, self.position) = (self.round + 1, 0);
            }
        }
        Progress { work: 100 + 20 * tried as u64, better, finished: self.round >= slack }
    }
}

impl List {
    /// A counting sort of the choices whose deficit is below `deficits`.
    fn fill(&mut self, table: &Table, lane: usize, deficits: u32) -> u64 {
        self.unsorted.clear();
        self.consequences.clear();
        self.ends.clear();
        self.ends.resize(deficits as usize + 1, 0);
        let mut scanned = table.block_tops.len() + self.ends.len();
        for (block, (scores, top)) in table.scores.chunks(Table::SCAN).zip(&table.block_tops).enumerate() {
            if table.deficit(top, lane) >= deficits {
                continue;
            }
            scanned += scores.len();
            for (offset, score) in scores.iter().enumerate() {
                let deficit = table.deficit(score, lane);
                if deficit < deficits {
                    self.unsorted.push(((block * Table::SCAN + offset) as u32, deficit));
                    self.ends[deficit as usize + 1] += 1;
                }
            }
        }
        for deficit in 1..self.ends.len() {
            self.ends[deficit] += self.ends[deficit - 1];
        }
        self.choices.resize(self.unsorted.len(), 0);
        for &(choice, deficit) in &self.unsorted {
            let end = &mut self.ends[deficit as usize];
            self.choices[*end as usize] = choice;
            *end += 1;
        }
        (5 * scanned + 20 * self.choices.len()) as u64
    }

    /// Works out the consequences up to `deficit`, and returns how many were new.
    fn reach(&mut self, quarter: &Quarter, deficit: u32) -> usize {
        let new = self.choices.get(self.consequences.len()..self.range(deficit).end).unwrap_or_default();
        self.consequences.extend(new.iter().map(|&choice| quarter.consequence(choice)));
        new.len()
    }

    #[inline(always)]
    fn range(&self, deficit: u32) -> std::ops::Range<usize> {
        let start = deficit.checked_sub(1).map_or(0, |lower| self.ends[lower as usize]);
        start as usize..self.ends[deficit as usize] as usize
    }
}
