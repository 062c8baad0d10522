//! JavaScript bindings. They convert values and errors; all puzzle logic is in the core.
//!
//! [`elements`] is what the widget needs. The rest is behind the `full` feature.

#[cfg(feature = "full")]
mod api;
mod convert;
#[macro_use]
mod elements;
#[cfg(feature = "full")]
mod playground;
#[cfg(feature = "full")]
mod questions;
mod search;

/// Smaller and faster than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
