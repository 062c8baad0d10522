//! What every layout reads from and reports to.

use std::ops::ControlFlow;

use serde::Serialize;

use super::Case;
use super::tokens::{Lexer, Token};
use crate::error::{Code, Error, Problem, Result};
use crate::puzzle::{Kind, Variant};

/// Receives each case or error, in the order of the text, and says whether to go on.
pub(super) type Each<'e> = &'e mut dyn FnMut(Result<Case>) -> ControlFlow<()>;

/// What a part of the text was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Input,
    Answer,
    /// Passed over because of an error.
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: usize,
    pub to: usize,
    pub role: Role,
}

pub(super) struct Reader<'a, 'e> {
    pub kind: Kind,
    /// Normalised. Every token is a slice of it.
    pub text: &'a str,
    pub variant: &'a Variant,
    pub lexer: Lexer,
    /// A text in this layout that would be read, for errors to show.
    pub example: &'static str,
    /// In bytes of `text`. They are only collected for the paste box.
    pub spans: Option<Vec<Span>>,
    pub is_done: bool,
    is_empty: bool,
    each: Each<'e>,
}

impl<'a, 'e> Reader<'a, 'e> {
    pub fn new(kind: Kind, text: &'a str, variant: &'a Variant, each: Each<'e>) -> Self {
        let lexer = Lexer::new(kind, text);
        Self { kind, text, variant, lexer, example: "", spans: None, is_done: false, is_empty: true, each }
    }

    pub fn accept(&mut self, case: Case) {
        self.report(Ok(case));
    }

    /// Reports an error. Reading goes on after the `skipped` tokens, if the receiver wants that.
    pub fn refuse(&mut self, mut error: Error, skipped: &[Token]) {
        self.mark(skipped, Role::Unread);
        error.example = matches!(error.code(), Code::Syntax | Code::Ambiguous).then_some(self.example);
        self.report(Err(error));
    }

    /// Makes sure that the receiver gets at least a case or an error.
    pub fn finish(&mut self) {
        if self.is_empty {
            self.refuse(Problem::Empty.on(1), &[]);
        }
    }

    pub fn mark(&mut self, tokens: &[Token], role: Role) {
        if let (Some(first), Some(last), false) = (tokens.first(), tokens.last(), self.is_done) {
            let (from, to) = (self.offset(first.text), self.offset(last.text) + last.text.len());
            if let Some(spans) = &mut self.spans {
                spans.push(Span { from, to, role });
            }
        }
    }

    /// Where a slice of the text starts.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn report(&mut self, row: Result<Case>) {
        self.is_empty = false;
        self.is_done = self.is_done || (self.each)(row).is_break();
    }
}
