//! What an interface needs from a puzzle. Play is a list of moves, kept apart from the puzzle.

use crate::error::Result;

/// One action of the player. Each puzzle's [`Playable`] impl says what the numbers mean.
/// A move that is not possible is skipped.
pub type Move = u32;

/// One step towards the best result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Play {
        next: u32,
    },
    /// The best result cannot be reached from here.
    Undo,
    /// There is nothing left to do.
    Done,
}

pub trait Playable: Sized {
    /// Everything that is drawn, after some moves.
    type View;
    /// A change to the puzzle itself, with numbers as they were typed.
    type Edit;

    fn view(&self, moves: &[Move]) -> Self::View;
    fn edit(&self, edit: Self::Edit) -> Result<Self>;
}
