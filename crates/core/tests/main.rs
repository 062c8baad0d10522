//! Every test of the crate is in this one binary, so that it is compiled and linked once.

mod backend;
mod cases;
mod clocks;
mod common;
mod diagnosis;
mod digits;
mod elevator;
mod explain_clocks;
mod explain_digits;
mod explain_elevator;
mod explain_remote;
mod play;
mod practice;
mod remote;
mod spelling_questions;
mod text;
mod verdict;
