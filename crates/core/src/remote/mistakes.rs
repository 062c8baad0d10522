//! What programs print that make a known mistake about the remote.

use super::{MAX_TARGET, Remote, START};
use crate::backend::{Mistakes, Output, length_of};
use crate::cases::Mistake;
use crate::number::to_digits;

const NOTHING_FOUND: Output = Output::Placeholder { above: (MAX_TARGET - START) as u64 };
/// Where loops stop that do not reach 888,888, the highest channel that is ever best.
const EARLY_ENDS: [u64; 6] = [MAX_TARGET as u64, 550_000, 555_555, 600_000, 700_000, 800_000];

impl Mistakes for Remote {
    const WITNESSES: &[(Mistake, &[&str])] = &[
        (Mistake::ReadsMissingLine, &["14124 0", "5 1 0", "5457 3 6 7 8"]),
        (
            Mistake::ForgetsPlusMinus,
            &["97 3 7 8 9", "104 3 0 2 4", "5457 3 6 7 8", "5457 9 1 2 3 4 5 6 7 8 9"],
        ),
        (Mistake::ZeroHasNoDigits, &["2 3 1 2 3", "10 1 5", "7 1 5"]),
        (
            Mistake::AllDigitsBroken,
            &["5457 10 0 1 2 3 4 5 6 7 8 9", "101 9 0 1 2 3 4 5 6 7 8", "12 9 0 1 2 3 4 5 6 7 8"],
        ),
        (Mistake::OnlyZeroWorks, &["23 9 1 2 3 4 5 6 7 8 9", "1 8 1 2 3 4 5 6 7 8", "6 9 0 2 3 4 5 6 7 8 9"]),
        (Mistake::SameLengthChannels, &["1000 2 0 1", "5457 3 6 7 8", "9 2 8 9"]),
        (Mistake::TieIgnoresLength, &["10 2 0 2", "1554 8 0 1 3 4 5 6 7 9", "1557 8 0 1 3 4 5 6 7 9"]),
        (
            Mistake::StopsAtLimit,
            &["500000 8 0 2 3 4 6 7 8 9", "305556 9 0 1 2 3 4 6 7 8 9", "499998 2 0 8", "99999 1 9"],
        ),
    ];

    fn predict(&self, mistake: Mistake) -> Vec<Output> {
        let target = u64::try_from(self.target()).unwrap_or(0);
        let (length, stepping) = (self.target.len() as u64, target.abs_diff(START.into()));
        let presses = |channel: u64| length_of(channel) + channel.abs_diff(target);
        let best_of =
            |presses: &mut dyn Iterator<Item = u64>| Output::Number(presses.fold(stepping, u64::min));
        let best = |channels: [Option<u64>; 2]| best_of(&mut channels.into_iter().flatten().map(presses));
        let around @ [below, above] = self.around(target);
        let right = best(around);
        let only_if = |applies: bool, outputs: &[Output]| {
            outputs.iter().map(|&output| if applies { output } else { right }).collect()
        };
        let broken = self.broken().len();
        match mistake {
            Mistake::ReadsMissingLine => only_if(broken == 0, &[Output::Crash]),
            Mistake::ForgetsPlusMinus => {
                let typed =
                    around.into_iter().flatten().map(presses).min().map_or(Output::Anything, Output::Number);
                // Many see to N = 100, which is a sample.
                vec![typed, if stepping == 0 { right } else { typed }]
            }
            Mistake::ZeroHasNoDigits => {
                let free_zero = best_of(&mut around.into_iter().flatten().map(presses).chain([target]));
                // The loop that counts no digit may also be the one that looks for broken keys.
                vec![if self.is_broken[0] { right } else { free_zero }, free_zero]
            }
            Mistake::AllDigitsBroken => {
                only_if(broken == 10, &[Output::Number(0), Output::Crash, NOTHING_FOUND])
            }
            Mistake::OnlyZeroWorks => only_if(
                broken == 9 && !self.is_broken[0],
                &[Output::Number(stepping), Output::Crash, NOTHING_FOUND],
            ),
            Mistake::SameLengthChannels => {
                let as_long = around.map(|side| side.filter(|&channel| length_of(channel) == length));
                // Strings of N's length reach shorter channels too, by leading zeros.
                let strings = if self.is_broken[0] { as_long } else { [below, as_long[1]] };
                vec![
                    best(as_long),
                    best_of(
                        &mut strings.into_iter().flatten().map(|channel| length + channel.abs_diff(target)),
                    ),
                ]
            }
            Mistake::TieIgnoresLength => {
                vec![best([
                    [above, below].into_iter().flatten().min_by_key(|channel| channel.abs_diff(target)),
                    None,
                ])]
            }
            Mistake::StopsAtLimit => EARLY_ENDS
                .into_iter()
                .flat_map(|end| [end, end - 1])
                .map(|last| {
                    best([self.around(target.min(last))[0], above.filter(|&channel| channel <= last)])
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Remote {
    /// The nearest channels that can be typed, at most and at least `channel`.
    pub(super) fn around(&self, channel: u64) -> [Option<u64>; 2] {
        let neighbours = Self { target: to_digits(&channel.into()), ..self.clone() }.neighbours();
        [neighbours.below, neighbours.above].map(|side| side?.value().try_into().ok())
    }
}
