// The core's types, generated from the Rust ones.

export type * from "../../pkg/bindings.js";
export type Core = typeof import("../../pkg/bindings.js");
