//! Numbers that check their own range as they are read, so that no raws value can overflow a rule.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Stream;

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Within<const MIN: i32, const MAX: i32>(i32);

pub type Percent = Within<0, 100>;

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    /// The nearest allowed value. Written as a function so that serde can name it as a default.
    pub fn of<const VALUE: i32>() -> Self {
        Self::clamped(VALUE)
    }

    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }
}

/// Zero, or the allowed value nearest to it.
impl<const MIN: i32, const MAX: i32> Default for Within<MIN, MAX> {
    fn default() -> Self {
        Self::of::<0>()
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let fitting = i32::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value));
        fitting.map(Self).ok_or_else(|| format!("{value} is outside {MIN} to {MAX}"))
    }
}

impl<const MIN: i32, const MAX: i32> From<Within<MIN, MAX>> for i64 {
    fn from(number: Within<MIN, MAX>) -> Self {
        number.0.into()
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Within<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An inclusive range written `[low, high]`, with both ends from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "[Within<MIN, MAX>; 2]")]
pub struct Span<const MIN: i32, const MAX: i32> {
    low: Within<MIN, MAX>,
    high: Within<MIN, MAX>,
}

impl<const MIN: i32, const MAX: i32> Span<MIN, MAX> {
    pub fn low(self) -> i32 {
        self.low.get()
    }

    pub fn high(self) -> i32 {
        self.high.get()
    }

    pub fn contains(self, value: i32) -> bool {
        (self.low()..=self.high()).contains(&value)
    }

    pub fn roll(self, stream: &mut Stream) -> i32 {
        stream.between(self.low(), self.high())
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<[Within<MIN, MAX>; 2]> for Span<MIN, MAX> {
    type Error = String;

    fn try_from([low, high]: [Within<MIN, MAX>; 2]) -> Result<Self, String> {
        if low > high {
            return Err(format!("the range [{low}, {high}] is reversed"));
        }
        Ok(Self { low, high })
    }
}

/// A chance from 0 to 1, kept in billionths so that rolling it needs no floats.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Probability(i32);

impl Probability {
    const CERTAIN: i32 = 1_000_000_000;

    pub fn certain() -> Self {
        Self(Self::CERTAIN)
    }

    pub fn as_fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN)
    }

    pub fn roll(self, stream: &mut Stream) -> bool {
        stream.between(1, Self::CERTAIN) <= self.0
    }
}

impl TryFrom<f64> for Probability {
    type Error = String;

    fn try_from(chance: f64) -> Result<Self, String> {
        if !(0.0..=1.0).contains(&chance) {
            return Err(format!("a chance is from 0 to 1, not {chance}"));
        }
        Ok(Self((chance * f64::from(Self::CERTAIN)).round() as i32))
    }
}
