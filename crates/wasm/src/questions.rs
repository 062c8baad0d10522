//! Learn's questions.

/// Exports one puzzle's questions. `picks` are separated by spaces.
macro_rules! questions {
    ($kind:ident: $ask:ident($Found:tt) -> $Question:tt) => {
        #[expect(non_snake_case, reason = "this is JavaScript's name")]
        #[wasm_bindgen::prelude::wasm_bindgen(unchecked_return_type = $Question)]
        pub fn $ask(
            setup: tsify::Ts<digits_and_dials::Setup>,
            #[wasm_bindgen(unchecked_param_type = $Found)] found: wasm_bindgen::JsValue,
            step: &str,
            picks: &str,
        ) -> $crate::convert::Result<wasm_bindgen::JsValue> {
            use digits_and_dials::backend::Questions;
            let (found, picks) =
                ($crate::convert::from_plain(found)?, picks.split_whitespace().collect::<Vec<_>>());
            Ok($crate::convert::plain(&open!($kind, setup).question(step, &found, &picks)))
        }
    };
}

questions!(Clocks: askClocks("Plan") -> "Question<ClocksQuestion> | null");
questions!(Elevator: askElevator("null | undefined") -> "Question<ElevatorQuestion> | null");
questions!(Remote: askRemote("null | undefined") -> "Question<SpellQuestion> | null");
questions!(Digits: askDigits("null | undefined") -> "Question<SpellQuestion> | null");
