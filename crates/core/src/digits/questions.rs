//! Learn's questions: the first and the last choice in building the two numbers, and which of them wins.

use serde::Serialize;

use super::Digits;
use crate::backend::spelling_questions::{SpellQuestion, SpellQuiz, picked, standing};
use crate::backend::{Question, Questions, spell_progress};
use crate::spell::Side;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DigitsQuestion {
    Spell { question: SpellQuestion },
    Winner { picked: Option<Side> },
}

impl Questions for Digits {
    type Fact = DigitsQuestion;

    fn question(&self, step: &str, (): &(), picks: &[&str]) -> Option<Question<DigitsQuestion>> {
        let quizzes = SpellQuiz::all(&self.target, self.tiles);
        match [quizzes.first(), quizzes.last()].into_iter().flatten().find(|quiz| quiz.step == step) {
            Some(quiz) => Some(quiz.ask(picks, |question| DigitsQuestion::Spell { question })),
            None => self.ask_winner(step, picks),
        }
    }
}

impl Digits {
    /// It stands at the step that finishes the second number.
    fn ask_winner(&self, step: &str, picks: &[&str]) -> Option<Question<DigitsQuestion>> {
        let found = self.solve();
        let (last, _) = spell_progress(&self.target, self.tiles, &self.neighbours()).pop()?;
        let numbers = [found.below?, found.above?];
        if step != last || numbers[0] == numbers[1] {
            return None;
        }
        let places = vec!["below".into(), "above".into()];
        let pick = picked(&places, picks);
        Some(Question {
            fact: DigitsQuestion::Winner { picked: pick.map(|pick| [Side::Below, Side::Above][pick]) },
            standing: standing(pick.map(|pick| Some(&numbers[pick]) == found.nearest.as_ref())),
            places,
            needs_done: false,
        })
    }
}
