//! What the custom elements draw. Every function takes the puzzle as text and keeps nothing, so a
//! fresh instance can take over at any time.

use digits_and_dials::backend::{Attempt, MAX_MOVES, Mark, Moves, Note, Win};
use digits_and_dials::clocks::Plan;
use digits_and_dials::{Allowance, Setup};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

/// The puzzle of one kind that a setup holds.
macro_rules! open {
    ($kind:ident, $setup:expr) => {
        match $crate::convert::from_js($setup)?.open()? {
            digits_and_dials::Puzzle::$kind(puzzle) => puzzle,
            _ => return Err($crate::convert::Thrown::invalid(&"the setup is of another puzzle")),
        }
    };
}

/// Exports the parts of one puzzle's back end whose types are its own.
macro_rules! backend {
    ($kind:ident: $view:ident -> $Scene:tt, $edit:ident($Edit:tt), $explain:ident($Found:tt) -> $Explanation:tt) => {
        #[expect(non_snake_case, reason = "these are JavaScript's names")]
        mod exports {
            use digits_and_dials::backend::{Backend, InvalidAttribute};
            use digits_and_dials::{Playable, Setup};
            use tsify::Ts;
            use wasm_bindgen::prelude::*;
            use $crate::convert::{Result, from_plain, plain, to_js};

            #[wasm_bindgen(unchecked_return_type = $Scene)]
            pub fn $view(setup: Ts<Setup>, moves: &str) -> Result<JsValue> {
                let puzzle = open!($kind, setup);
                Ok(plain(&puzzle.scene(&puzzle.split_moves(moves).unwrap_or_default())))
            }

            #[wasm_bindgen]
            pub fn $edit(
                setup: Ts<Setup>,
                #[wasm_bindgen(unchecked_param_type = $Edit)] edit: JsValue,
            ) -> Result<Ts<Setup>> {
                Ok(to_js(&open!($kind, setup).edit(from_plain(edit)?)?.setup()))
            }

            #[wasm_bindgen(unchecked_return_type = $Explanation)]
            pub fn $explain(
                setup: Ts<Setup>,
                #[wasm_bindgen(unchecked_param_type = $Found)] found: JsValue,
                step: Option<String>,
            ) -> Result<JsValue> {
                let explanation = open!($kind, setup).explain(step.as_deref(), &from_plain(found)?);
                Ok(plain(
                    &explanation.ok_or_else(|| InvalidAttribute::no_such_step(&step.unwrap_or_default()))?,
                ))
            }
        }
    };
}

mod clocks;
mod elevator;
mod search;

mod digits {
    backend!(Digits: viewDigits -> "Scene<DigitsView>", editDigits("DigitsEdit"), explainDigits("null | undefined") -> "Explanation<DigitsStepView>");
}

mod remote {
    backend!(Remote: viewRemote -> "Scene<RemoteDrawn>", editRemote("RemoteEdit"), explainRemote("null | undefined") -> "Explanation<RemoteStepView>");
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    canonical: Setup,
    within_judge_limits: bool,
}

#[wasm_bindgen]
pub fn open(setup: Ts<Setup>) -> Result<Ts<Opened>> {
    let puzzle = from_js(setup)?.open()?;
    Ok(to_js(&Opened { canonical: puzzle.setup(), within_judge_limits: puzzle.within_judge_limits() }))
}

#[wasm_bindgen]
pub fn answer(setup: Ts<Setup>) -> Result<String> {
    Ok(from_js(setup)?.open()?.answer(&mut Allowance::default())?)
}

#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(setup: Ts<Setup>, text: &str) -> Result<Ts<Moves>> {
    Ok(to_js(&from_js(setup)?.open()?.read_moves(text)?))
}

/// The widget does not call this, but the page's first screen does, before the full build has loaded.
#[wasm_bindgen]
pub fn win(setup: Ts<Setup>, attempt: Ts<Attempt>, plan: Option<Ts<Plan>>) -> Result<Option<Ts<Win>>> {
    let plan = plan.map(from_js).transpose()?;
    Ok(from_js(setup)?.open()?.win(&from_js(attempt)?, plan.as_ref())?.as_ref().map(to_js))
}

#[wasm_bindgen(js_name = mostMoves)]
pub fn most_moves() -> usize {
    MAX_MOVES
}

#[wasm_bindgen(js_name = readMarks)]
pub fn read_marks(setup: Ts<Setup>, text: &str, has_steps: bool) -> Result<Vec<Ts<Mark>>> {
    Ok(from_js(setup)?.open()?.read_marks(text, has_steps)?.iter().map(to_js).collect())
}

#[wasm_bindgen(js_name = readNotes)]
pub fn read_notes(setup: Ts<Setup>, text: &str, has_steps: bool) -> Result<Vec<Ts<Note>>> {
    Ok(from_js(setup)?.open()?.read_notes(text, has_steps)?.iter().map(to_js).collect())
}

#[wasm_bindgen]
pub fn choose(setup: Ts<Setup>, step: &str, place: &str) -> Result<Option<String>> {
    Ok(from_js(setup)?.open()?.choose(step, place))
}
