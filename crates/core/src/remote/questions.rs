//! Learn's questions: a nearest channel by eye before any is shown, and a new case after the fast method.

use super::{Key, Remote};
use crate::backend::spelling_questions::{SpellQuestion, ask, ask_new_case};
use crate::backend::{Question, Questions};
use crate::spell::{Side, SpellAction};

impl Questions for Remote {
    type Fact = SpellQuestion;

    fn question(&self, step: &str, (): &(), picks: &[&str]) -> Option<Question<SpellQuestion>> {
        match step {
            // Only a side from which the target can be reached.
            "route:direct" => [(Side::Below, Key::PLUS), (Side::Above, Key::MINUS)]
                .into_iter()
                .filter(|&(_, key)| self.works(key))
                .find_map(|(side, _)| ask(&self.target, self.supply(), side, picks)),
            "work" => ask_new_case(&self.target, self.supply_for(&[0; 4]), SpellAction::BackUp, picks),
            _ => None,
        }
    }
}
