//! Converts values and errors between Rust and JavaScript.

use std::fmt::Display;

use digits_and_dials::backend::InvalidAttribute;
use digits_and_dials::{Code, Error, Problem};
use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Becomes a JavaScript `Error` with a `code`, and where known a `line` and a `problem`.
pub struct Thrown(pub JsValue);

pub type Result<T> = std::result::Result<T, Thrown>;

/// What a thrown error carries besides its message.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    code: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invalid_attribute: Option<InvalidAttribute>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            code: error.code(),
            line: error.line,
            problem: Some(error.problem),
            example: error.example,
            invalid_attribute: None,
        }
    }
}

impl Thrown {
    fn new(message: &str, failure: &Failure) -> Self {
        Self(Object::assign(&js_sys::Error::new(message), plain(failure).unchecked_ref()).into())
    }

    /// A value that no puzzle could hold: a wrong type, or an unknown field.
    pub fn invalid(message: &dyn Display) -> Self {
        Self::invalid_with(&message.to_string(), None)
    }

    fn invalid_with(message: &str, invalid_attribute: Option<InvalidAttribute>) -> Self {
        Self::new(
            message,
            &Failure { code: Code::Invalid, line: None, problem: None, example: None, invalid_attribute },
        )
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        // The elements write their own error messages, so the widget leaves out the English ones.
        let message = if cfg!(feature = "full") { error.to_string() } else { String::new() };
        Self::new(&message, &error.into())
    }
}

impl From<Problem> for Thrown {
    fn from(problem: Problem) -> Self {
        Error::from(problem).into()
    }
}

impl From<InvalidAttribute> for Thrown {
    fn from(cause: InvalidAttribute) -> Self {
        Self::invalid_with("the attribute does not fit the puzzle", Some(cause))
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// Plain objects, with `null` for what is absent.
pub fn plain(value: &impl Serialize) -> JsValue {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    from_plain(value.into())
}

pub fn from_plain<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Thrown::invalid(&error))
}
