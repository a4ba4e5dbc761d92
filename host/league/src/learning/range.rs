//! A parameter that is to be searched.

use std::str::FromStr;

use serde::Serialize;

use crate::error::refusal::Refusal;
use crate::team_syntax::is_word;

/// A thousandth of a range is finer than matches can tell.
const DIGITS: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Range {
    pub name: String,
    pub low: f64,
    pub high: f64,
    /// Whether the team takes only whole numbers for it. A trial finds that out.
    pub is_whole: bool,
}

impl Range {
    /// The value at a place from 0 to 1, as a team is given it.
    pub(super) fn value(&self, place: f64) -> String {
        let digits = if self.is_whole { 0.0 } else { DIGITS - libm::log10(self.high - self.low).floor() };
        let (low, high) = if self.is_whole { (self.low.ceil(), self.high.floor()) } else { (self.low, self.high) };
        let rounded: f64 =
            format!("{:.*}", digits as usize, self.low + place * (self.high - self.low)).parse().unwrap_or(low);
        // Adding zero turns −0 into 0.
        (rounded.max(low).min(high) + 0.0).to_string()
    }

    pub(super) fn place(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

impl FromStr for Range {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Range, Refusal> {
        let refuse = |flaw| Refusal::RangeForm { typed: typed.into(), flaw };
        let parts = typed.split_once('=').and_then(|(name, range)| Some((name.trim(), range.split_once("..")?)));
        let (name, (low, high)) =
            parts.filter(|(name, _)| is_word(name)).ok_or(refuse("is not of the form NAME=LOW..HIGH"))?;
        if high.starts_with('.') {
            return Err(refuse("has three dots, so its second number is not clear"));
        }
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.abs() < 1e15);
        let (low, high) = number(low).zip(number(high)).ok_or(refuse("needs two numbers, written as in 0.5..2"))?;
        if high - low < 1e-12 {
            return Err(refuse("must go from a lower number to a higher"));
        }
        Ok(Range { name: name.into(), low, high, is_whole: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(typed: &str, is_whole: bool, place: f64, value: &str) {
        assert_eq!(Range { is_whole, ..typed.parse().unwrap() }.value(place), value);
    }

    #[test]
    fn a_value_is_short_and_within_its_range() {
        check("a=0..20", false, 0.123456, "2.47");
        check("a = -1 .. 1", false, 0.49999, "0");
        check("a=0.00001..0.00002", false, 0.5, "0.000015");
        check("a=0.12345..9", false, 0.0, "0.12345");
        check("a=0.4..8.6", true, 0.0, "1");
        check("a=0.4..8.6", true, 1.0, "8");
    }

    #[test]
    fn a_bad_range_is_refused() {
        let cases = [("a", "form"), ("a=1-2", "form"), ("a=0,5..2", "two numbers"), ("a=1..inf", "two numbers")];
        for (typed, flaw) in
            cases.into_iter().chain([("a=nan..1", "two numbers"), ("a=2..1", "lower"), ("a=0...5", "dots")])
        {
            assert!(typed.parse::<Range>().unwrap_err().to_string().contains(flaw), "{typed}");
        }
    }
}
