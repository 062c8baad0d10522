//! Exact solvers for four coding-test puzzles, with their explanations and test cases.
//!
//! | module | the question |
//! |---|---|
//! | [`elevator`] | How many floors can a seven-segment display show after a few flips? |
//! | [`remote`] | How few presses reach a channel on a remote with broken keys? |
//! | [`digits`] | Which number that a set of digit tiles can spell is nearest to N? |
//! | [`clocks`] | How few turns bring a grid of linked clock hands to twelve? |
//!
//! Text goes in as people paste it, and answers come out as the judge prints them:
//!
//! ```
//! use digits_and_dials::{Kind, Variant, judge};
//!
//! let plain = Variant::default();
//! assert_eq!(judge(Kind::Remote, "5457\n3\n6 7 8", &plain)?, "6");
//! assert_eq!(judge(Kind::Digits, "333\n2,100", &plain)?, "329\n2098");
//!
//! let error = judge(Kind::Elevator, "9 1 2", &plain).unwrap_err();
//! assert_eq!(error.to_string(), "line 1: the current floor X is missing");
//! # Ok::<(), digits_and_dials::Error>(())
//! ```
//!
//! Each puzzle is also a type. Its constructor checks every rule and limit, so nothing that
//! takes the type afterwards can fail:
//!
//! ```
//! use digits_and_dials::clocks::{Clocks, Outcome};
//!
//! let clocks = Clocks::new(&[[0, 3, 3, 0], [3, 2, 2, 3], [0, 3, 2, 0], [0, 3, 3, 3]], 4)?;
//! let Outcome::Solved(solution) = clocks.solve() else { unreachable!() };
//! assert!(solution.is_minimal());
//! assert_eq!(solution.total, 3);
//! # Ok::<(), digits_and_dials::Error>(())
//! ```
//!
//! The `cases` module, behind the default feature of that name, generates and shrinks test cases.
//!
//! The examples in this documentation keep working from release to release. Hidden items exist for
//! the project's own page and tests, and change without notice.

#[doc(hidden)]
pub mod backend;
#[cfg(feature = "cases")]
pub mod cases;
pub mod clocks;
pub mod digits;
pub mod elevator;
mod error;
mod normalise;
mod number;
mod play;
mod puzzle;
pub mod remote;
mod setup;
#[doc(hidden)]
pub mod spell;
mod text;

pub use error::{Code, Error, Field, Problem, Result};
pub use num_bigint::{BigInt, BigUint};
pub use number::{Decimal, MAX_DIGITS, natural};
#[doc(hidden)]
pub use play::{Hint, Playable};
pub use puzzle::{Allowance, Kind, MAX_TEXT_BYTES, Puzzle, Variant};
pub use setup::Setup;
#[doc(hidden)]
pub use text::parse_each;
pub use text::{Case, judge, parse};
#[cfg(feature = "cases")]
#[doc(hidden)]
pub use text::{Role, Shown, Span, show};
