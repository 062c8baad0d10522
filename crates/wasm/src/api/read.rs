//! Reads JavaScript values strictly, and checks their size before copying them.

use digits_and_dials::clocks::MAX_SIDE;
use digits_and_dials::remote::Key;
use digits_and_dials::{BigUint, Field, Kind, MAX_DIGITS, MAX_TEXT_BYTES, Problem, natural};
use js_sys::{Array, BigInt, Float64Array, Function, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, Thrown};

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

pub fn kind(value: &JsValue) -> Result<Kind> {
    let kind = short_string(value).and_then(|_| serde_wasm_bindgen::from_value(value.clone()).ok());
    kind.ok_or_else(|| Thrown::invalid(&r#"the puzzle must be "elevator", "remote", "digits" or "clocks""#))
}

pub fn text(value: &JsValue) -> Result<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| Thrown::invalid(&"the text must be a string"))?;
    if text.length() as usize > MAX_TEXT_BYTES { Err(Problem::TextTooLong.into()) } else { Ok(text.into()) }
}

fn short_string(value: &JsValue) -> Option<String> {
    value.dyn_ref::<JsString>().filter(|text| text.length() <= 40).map(String::from)
}

/// An object with none but the known fields.
pub struct Fields(JsValue);

impl Fields {
    pub fn of(value: JsValue, name: &str, known: &[&str]) -> Result<Self> {
        // Listing the keys of a long array would itself take long.
        if !value.is_object()
            || Array::is_array(&value)
            || js_sys::ArrayBuffer::is_view(&value)
            || value.is_instance_of::<BoxedString>()
        {
            return Err(Thrown::invalid(&format_args!("{name} must be an object")));
        }
        for key in Object::keys(value.unchecked_ref::<Object>()).iter() {
            let key = short_string(&key).unwrap_or("…".into());
            if !known.contains(&&*key) {
                return Err(Thrown::invalid(&format_args!(
                    "{name} has no field \"{key}\"; it takes {}",
                    known.join(", ")
                )));
            }
        }
        Ok(Self(value))
    }

    /// Like [`Self::of`], for an argument that may be left out.
    pub fn of_optional(value: JsValue, name: &str, known: &[&str]) -> Result<Self> {
        Self::of(if value.is_undefined() { Object::new().into() } else { value }, name, known)
    }

    pub fn optional<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(Value) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = Reflect::get(&self.0, &name.into()).map_err(Thrown)?;
        (!value.is_undefined()).then(|| read(Value { value, name })).transpose()
    }

    pub fn required(&self, name: &'static str) -> Result<Value> {
        self.optional(name, Ok)?
            .ok_or_else(|| Thrown::invalid(&format_args!("the field \"{name}\" is missing")))
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    type BoxedString;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isInteger)]
    static IS_INTEGER: Function;

    #[wasm_bindgen(js_namespace = ["Array", "prototype", "every"], js_name = call)]
    fn every(array: &Array, test: &Function) -> bool;
}

/// A field, or an item of one.
pub struct Value {
    pub value: JsValue,
    name: &'static str,
}

impl Value {
    pub fn must_be(&self, what: &str) -> Thrown {
        Thrown::invalid(&format_args!("\"{}\" takes {what}", self.name))
    }

    pub fn count(&self) -> Result<u64> {
        let number = self
            .value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && (0.0..=MAX_SAFE_INTEGER).contains(number));
        number.map(|number| number as u64).ok_or_else(|| self.must_be("whole numbers from 0 to 2^53 - 1"))
    }

    /// Saturates, so that 2^32 + 1 is too large instead of 1.
    pub fn size(&self) -> Result<usize> {
        Ok(self.count()?.try_into().unwrap_or(usize::MAX))
    }

    pub fn natural(&self, field: Field) -> Result<BigUint> {
        let too_long = Problem::TooManyDigits { field, max: MAX_DIGITS };
        let text = if let Some(text) = self.value.dyn_ref::<JsString>() {
            text.clone()
        } else if let Some(number) = self.value.dyn_ref::<BigInt>() {
            // Printing a huge bigint is slow, so first see whether four bits a digit hold it.
            if BigInt::as_int_n((4 * MAX_DIGITS) as f64, number) != *number {
                return Err(too_long.into());
            }
            number.to_string(10).map_err(|error| Thrown(error.into()))?
        } else {
            return self
                .count()
                .map(BigUint::from)
                .map_err(|_| self.must_be("a safe integer, a bigint or a decimal string, of 0 or more"));
        };
        // Twice the limit leaves room for leading zeros.
        if text.length() as usize > 2 * MAX_DIGITS {
            Err(too_long.into())
        } else {
            Ok(natural(&String::from(text), field)?)
        }
    }

    fn array(&self, max: usize, too_long: Problem) -> Result<&Array> {
        let array: &Array = self.value.dyn_ref().ok_or_else(|| self.must_be("arrays"))?;
        if array.length() as usize > max { Err(too_long.into()) } else { Ok(array) }
    }

    fn list<T>(&self, max: usize, too_long: Problem, read: impl Fn(Self) -> Result<T>) -> Result<Vec<T>> {
        let item =
            |at| Ok(Self { value: Reflect::get_u32(&self.value, at).map_err(Thrown)?, name: self.name });
        (0..self.array(max, too_long)?.length()).map(|at| item(at).and_then(&read)).collect()
    }

    pub fn keys(&self) -> Result<Vec<Key>> {
        self.list(Key::COUNT, Problem::TooManyKeys, |key| {
            let digit = key.count().ok().and_then(|digit| Key::digit(digit.try_into().ok()?));
            let sign = || short_string(&key.value)?.parse().ok().filter(|key: &Key| key.as_digit().is_none());
            digit.or_else(sign).ok_or_else(|| key.must_be(r#"the numbers 0 to 9, "+" and "-""#))
        })
    }

    pub fn tiles(&self) -> Result<[usize; 10]> {
        let not_ten = || self.must_be("exactly ten counts");
        if self.value.dyn_ref::<Array>().is_none_or(|counts| counts.length() != 10) {
            return Err(not_ten());
        }
        self.list(10, Problem::Empty, |count| count.size())?.try_into().map_err(|_| not_ten())
    }

    pub fn board(&self) -> Result<Vec<Vec<u8>>> {
        let too_many = |field| Problem::TooLarge { field, max: MAX_SIDE };
        // Each row is copied in one call, because copying dial by dial would take longer than solving.
        self.list(MAX_SIDE, too_many(Field::Rows), |row| {
            let hands = row.array(MAX_SIDE, too_many(Field::Columns))?;
            let hands = IS_INTEGER.with(|test| every(hands, test)).then(|| Float64Array::new(hands).to_vec());
            let bytes = hands.filter(|hands| hands.iter().all(|hand| (0.0..256.0).contains(hand)));
            let bytes = bytes.ok_or_else(|| row.must_be("whole numbers below the number of positions"))?;
            Ok(bytes.into_iter().map(|hand| hand as u8).collect())
        })
    }
}
