//! Learn's questions: the nearest channel by eye, the first choice in building one, and the best route.

use serde::Serialize;

use super::route_view::RouteKind;
use super::{Remote, RouteView};
use crate::backend::spelling_questions::{SpellQuestion, SpellQuiz, picked, standing};
use crate::backend::{DONE, Question, Questions};
use crate::number::{digits_text, distance, from_digits, to_digits};

/// A longer channel is a chore to type.
const MOST_TYPED: usize = 13;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RemoteQuestion {
    /// The answer ends at a `broken` key, or with the `route` from the channel typed.
    Nearest {
        typed: String,
        broken: Option<u8>,
        route: Option<RouteView>,
    },
    Spell {
        question: SpellQuestion,
    },
    Cheapest {
        picked: Option<RouteView>,
    },
}

impl Questions for Remote {
    type Fact = RemoteQuestion;

    fn question(&self, step: &str, (): &(), picks: &[&str]) -> Option<Question<RemoteQuestion>> {
        match step {
            "route:direct" => self.ask_nearest(picks),
            "work" => self.ask_cheapest(picks),
            _ => {
                let quizzes = SpellQuiz::all(&self.target, self.supply());
                let quiz = quizzes.first().filter(|quiz| quiz.step == step)?;
                Some(quiz.ask(picks, |question| RemoteQuestion::Spell { question }))
            }
        }
    }
}

impl Remote {
    fn ask_nearest(&self, picks: &[&str]) -> Option<Question<RemoteQuestion>> {
        if self.target.len() > MOST_TYPED {
            return None;
        }
        let (neighbours, target) = (self.neighbours(), self.target());
        let gap = |channel: &[u8]| distance(&from_digits(channel), &target);
        let least = neighbours.below.iter().chain(&neighbours.above).map(|side| gap(&side.digits)).min()?;
        let pressed: Vec<u8> =
            picks.iter().filter_map(|pick| pick.parse().ok()).filter(|&digit| digit < 10).collect();
        let is_broken = |digit: &u8| self.is_broken[usize::from(*digit)];
        let broken = pressed.iter().copied().find(is_broken);
        let typed: Vec<u8> = pressed.into_iter().take_while(|digit| !is_broken(digit)).collect();
        // No nearest channel has more than one digit more than N.
        let is_ended = picks.last() == Some(&DONE) || typed.len() > self.target.len();
        let is_judged = is_ended && broken.is_none() && !typed.is_empty();
        let route = is_judged.then(|| self.typing(&to_digits(&from_digits(&typed))));
        Some(Question {
            standing: standing(broken.map(|_| false).or(is_judged.then(|| gap(&typed) == least))),
            fact: RemoteQuestion::Nearest { typed: digits_text(&typed), broken, route },
            places: (0..10).map(|digit| digits_text(&[digit])).collect(),
            needs_done: true,
        })
    }

    fn ask_cheapest(&self, picks: &[&str]) -> Option<Question<RemoteQuestion>> {
        let routes = self.route_views();
        let best = routes.iter().find(|route| route.is_best).filter(|_| routes.len() > 1)?;
        let name = |route: &RouteView| match route.kind {
            RouteKind::Direct => "direct".into(),
            RouteKind::Below => "below".into(),
            RouteKind::Above => "above".into(),
        };
        let places: Vec<String> = routes.iter().map(name).collect();
        let route = picked(&places, picks).map(|pick| &routes[pick]);
        Some(Question {
            fact: RemoteQuestion::Cheapest { picked: route.cloned() },
            standing: standing(route.map(|route| route.presses == best.presses)),
            places,
            needs_done: false,
        })
    }
}
