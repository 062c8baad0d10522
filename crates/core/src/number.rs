//! Decimal text to numbers and back, with the limits checked before any arithmetic.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::error::{Field, Problem, Result, excerpt};

/// The most digits in a target or a channel.
pub const MAX_DIGITS: usize = 1000;

/// Decimal text of a big number.
///
/// `Display` gives the same, but links in the fast division that only far longer numbers need,
/// which would be a twentieth of the widget's size.
pub trait Decimal {
    fn decimal(&self) -> String;
}

impl Decimal for BigUint {
    fn decimal(&self) -> String {
        digits_text(&to_digits(self))
    }
}

/// Reads plain decimal digits as a number of at most [`MAX_DIGITS`] digits.
pub fn natural(text: &str, field: Field) -> Result<BigUint> {
    natural_within(text, field, MAX_DIGITS)
}

pub(crate) fn natural_within(text: &str, field: Field, max: usize) -> Result<BigUint> {
    let significant = significant_digits(text, field)?;
    if significant.len() > max {
        return Err(Problem::TooManyDigits { field, max }.into());
    }
    Ok(from_digits(&significant.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()))
}

/// Reads a count. One too large for the type saturates, and so stays past every limit.
pub(crate) fn count(text: &str, field: Field) -> Result<u64> {
    let digits = significant_digits(text, field)?.bytes();
    Ok(digits.fold(0_u64, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())))
}

pub(crate) fn size(text: &str, field: Field) -> Result<usize> {
    Ok(count(text, field)?.try_into().unwrap_or(usize::MAX))
}

fn significant_digits(text: &str, field: Field) -> Result<&str> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Problem::NotWhole { field, text: excerpt(text) }.into());
    }
    Ok(text.trim_start_matches('0'))
}

pub(crate) fn check_range(value: usize, range: RangeInclusive<usize>, field: Field) -> Result<()> {
    match range.into_inner() {
        (min, _) if value < min => Err(Problem::TooSmall { field, min }.into()),
        (_, max) if value > max => Err(Problem::TooLarge { field, max }.into()),
        _ => Ok(()),
    }
}

/// The digits of a number that has at most `max` of them.
pub(crate) fn digits_within(number: &BigUint, field: Field, max: usize) -> Result<Vec<u8>> {
    // Four bits a digit is generous, and spares converting a number that is far too long.
    let digits = (number.bits() <= 4 * max as u64).then(|| to_digits(number));
    digits.filter(|digits| digits.len() <= max).ok_or(Problem::TooManyDigits { field, max }.into())
}

/// Most significant first; zero is one digit.
pub(crate) fn to_digits(number: &BigUint) -> Vec<u8> {
    const GROUP: u64 = 1_000_000_000;
    // Nine digits an entry, least significant first.
    let mut groups = vec![0];
    for word in number.iter_u32_digits().rev() {
        let mut carry = u64::from(word);
        for group in &mut groups {
            carry += *group << 32;
            (*group, carry) = (carry % GROUP, carry / GROUP);
        }
        while carry > 0 {
            groups.push(carry % GROUP);
            carry /= GROUP;
        }
    }
    let mut digits = Vec::with_capacity(9 * groups.len());
    for mut group in groups {
        for _ in 0..9 {
            digits.push((group % 10) as u8);
            group /= 10;
        }
    }
    digits.truncate(digits.iter().rposition(|&digit| digit > 0).unwrap_or(0) + 1);
    digits.reverse();
    digits
}

pub(crate) fn from_digits(digits: &[u8]) -> BigUint {
    digits.chunks(9).fold(BigUint::ZERO, |number, group| {
        let value = group.iter().fold(0, |value, &digit| 10 * value + u32::from(digit));
        number * 10_u32.pow(group.len() as u32) + value
    })
}

/// 10 and 11, which a clock can show, are `a` and `b`.
pub(crate) fn digits_text(digits: &[u8]) -> String {
    // In place, because pushing a character at a time is several times slower.
    let mut text = digits.to_vec();
    for digit in &mut text {
        *digit += if *digit < 10 { b'0' } else { b'a' - 10 };
    }
    String::from_utf8(text).unwrap_or_default()
}

pub(crate) fn distance(a: &BigUint, b: &BigUint) -> BigUint {
    a.max(b) - a.min(b)
}

/// How many places of `number` follow the start that it shares with `target`.
#[cfg(feature = "cases")]
pub(crate) fn places_changed(target: &[u8], number: &[u8]) -> usize {
    let shared = target.iter().zip(number).take_while(|(a, b)| a == b).count();
    number.len() - if target.len() == number.len() { shared } else { 0 }
}
