//! Reads the values that our own TypeScript passes in.
//!
//! Their types are checked when it is compiled, so a mismatch needs no message. `serde_wasm_bindgen`
//! would describe one, and its formatting of floats and text would be a tenth of the widget's size.

use std::fmt;

use js_sys::{Array, Object, Uint8Array};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Own(value)).ok()
}

struct Own(JsValue);

#[derive(Debug, thiserror::Error)]
#[error("a value has another type than declared")]
struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl Own {
    fn entries(self) -> MapDeserializer<'static, impl Iterator<Item = (Self, Self)>, Mismatch> {
        let entries = Object::entries(self.0.unchecked_ref::<Object>()).into_iter();
        let pair = |entry: Array| (Self(entry.get(0)), Self(entry.get(1)));
        MapDeserializer::new(entries.map(move |entry| pair(entry.unchecked_into())))
    }

    fn text(&self) -> Result<String, Mismatch> {
        self.0.as_string().ok_or(Mismatch)
    }
}

impl IntoDeserializer<'static, Mismatch> for Own {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Each method calls only the visitor's method that its type has, so no other is linked in.
macro_rules! read_as {
    ($($($method:ident)+: |$own:tt, $visitor:ident| $body:expr;)*) => {$($(
        fn $method<V: Visitor<'static>>(self, $visitor: V) -> Result<V::Value, Mismatch> {
            let $own = self;
            $body
        }
    )+)*};
}

impl Deserializer<'static> for Own {
    type Error = Mismatch;

    read_as! {
        deserialize_any deserialize_unit deserialize_ignored_any: |_, visitor| visitor.visit_unit();
        deserialize_bool: |own, visitor| visitor.visit_bool(own.0.is_truthy());
        deserialize_u8 deserialize_u32 deserialize_u64: |own, visitor| visitor.visit_u64(own.0.as_f64().ok_or(Mismatch)? as u64);
        deserialize_str deserialize_string deserialize_identifier: |own, visitor| visitor.visit_string(own.text()?);
        deserialize_bytes deserialize_byte_buf: |own, visitor| visitor.visit_byte_buf(own.0.unchecked_ref::<Uint8Array>().to_vec());
        deserialize_seq: |own, visitor| visitor.visit_seq(SeqDeserializer::new(own.0.unchecked_into::<Array>().into_iter().map(Own)));
        deserialize_option: |own, visitor| if own.0.is_null() || own.0.is_undefined() { visitor.visit_none() } else { visitor.visit_some(own) };
    }

    fn deserialize_struct<V: Visitor<'static>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_map(self.entries())
    }

    fn deserialize_enum<V: Visitor<'static>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.text() {
            Ok(name) => visitor.visit_enum(name.into_deserializer()),
            Err(Mismatch) => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
        }
    }

    fn deserialize_tuple<V: Visitor<'static>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'static>>
        i8 i16 i32 i64 u16 f32 f64 char unit_struct newtype_struct tuple_struct map
    }
}
