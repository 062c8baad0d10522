//! The API of release 0.1.0, written out as code that uses it. This compiles only
//! while every released item keeps its path, its signature, its traits, and its fields or variants.
//!
//! A release adds its new items here. Changing or removing a line breaks the crate's users.

#![allow(dead_code, deprecated, clippy::type_complexity)]

/// The type has these traits, and the automatic ones.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+ + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Unpin>() {}
            check::<$type>()
        };
    };
}

/// The struct has just these fields, so a literal can make it.
macro_rules! fields {
    ($type:ident { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: fn($($of),+) -> $type = |$($field),+| $type { $($field),+ };
    };
}

/// The enum has at least these variants, each with just these fields.
macro_rules! some_variants {
    ($type:ident { $($variant:ident $({ $($field:tt: $of:ty),+ })?),+ $(,)? }) => {
        $(const _: fn() -> $type = || $type::$variant $({ $($field: crate::released_api::any::<$of>()),+ })?;)+
    };
}

/// The enum has just these variants, so a match needs no wildcard.
macro_rules! variants {
    ($type:ident { $($variant:ident $({ $($fields:tt)+ })?),+ $(,)? }) => {
        some_variants!($type { $($variant $({ $($fields)+ })?),+ });
        const _: fn($type) = |value| match value {
            $($type::$variant { .. } => {})+
        };
    };
}

fn any<T>() -> T {
    unreachable!("nothing here is ever called")
}

mod cases;
mod clocks;
mod digits;
mod elevator;
mod remote;
mod root;
mod spell;
