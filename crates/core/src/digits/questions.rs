//! Learn's questions: a new case before the fast method is shown, and a harder one after it.

use super::Digits;
use crate::backend::spelling_questions::{SpellQuestion, ask_new_case};
use crate::backend::{Question, Questions};
use crate::spell::SpellAction;

impl Questions for Digits {
    type Fact = SpellQuestion;

    fn question(&self, step: &str, (): &(), picks: &[&str]) -> Option<Question<SpellQuestion>> {
        let action = match step {
            "plan" => SpellAction::Fill,
            "work" => SpellAction::BackUp,
            _ => return None,
        };
        ask_new_case(&self.target, self.tiles, action, picks)
    }
}
