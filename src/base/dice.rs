//! Dice as the raws write them: `2d6`, `1d8+1`, or a plain `5`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "String")]
pub struct Dice {
    count: i32,
    sides: i32,
    bonus: i32,
}

impl Dice {
    const MOST_DICE: i32 = 100;
    const LARGEST: i32 = 10_000;

    pub const fn fixed(value: i32) -> Self {
        Self { count: 0, sides: 1, bonus: value }
    }

    pub fn plus(self, bonus: i32) -> Self {
        Self { bonus: self.bonus + bonus, ..self }
    }

    pub fn roll(self, stream: &mut Stream) -> i32 {
        (0..self.count).map(|_| stream.between(1, self.sides)).sum::<i32>() + self.bonus
    }

    pub fn lowest(self) -> i32 {
        self.count + self.bonus
    }

    pub fn highest(self) -> i32 {
        self.count * self.sides + self.bonus
    }

    fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str, most: i32| {
            // `parse` alone would accept a sign.
            if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
            digits.parse::<i32>().ok().filter(|&value| value <= most)
        };
        let Some((count, rest)) = text.split_once('d') else {
            return number(text, Self::LARGEST).map(Self::fixed);
        };
        let (sides, bonus) = match (rest.split_once('+'), rest.split_once('-')) {
            (Some((sides, bonus)), _) => (sides, number(bonus, Self::LARGEST)?),
            (_, Some((sides, bonus))) => (sides, -number(bonus, Self::LARGEST)?),
            _ => (rest, 0),
        };
        let count = if count.is_empty() { 1 } else { number(count, Self::MOST_DICE)? };
        let sides = number(sides, Self::LARGEST)?;
        if count == 0 || sides == 0 {
            return None;
        }
        Some(Self { count, sides, bonus })
    }
}

impl FromStr for Dice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(&text.to_ascii_lowercase().replace(' ', "")).ok_or_else(|| {
            format!(
                "`{text}` is not dice: write 5, 2d6 or 1d8+1, with up to {} dice and no number \
                 over {}",
                Self::MOST_DICE,
                Self::LARGEST
            )
        })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.bonus) {
            (0, bonus) => write!(f, "{bonus}"),
            (count, 0) => write!(f, "{count}d{}", self.sides),
            (count, bonus) => write!(f, "{count}d{}{bonus:+}", self.sides),
        }
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "dice such as \"2d6\", or a whole number")]
enum Written {
    Number(i64),
    Text(String),
}

impl TryFrom<Written> for Dice {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Number(number) => number.to_string().parse(),
            Written::Text(text) => text.parse(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::Seed;

    #[test]
    fn loose_spellings_mean_the_same() {
        for (loose, clean) in [("D6", "1d6"), ("2d6 + 1", "2d6+1"), ("3D4-2", "3d4-2"), ("7", "7")]
        {
            assert_eq!(loose.parse::<Dice>().unwrap().to_string(), clean);
        }
    }

    #[test]
    fn junk_is_refused() {
        for junk in ["", "d", "1d0", "0d6", "1d6+", "1d6+1+1", "1d6+-1", "-3", "101d6", "2d6x"] {
            assert!(junk.parse::<Dice>().is_err(), "{junk}");
        }
    }

    proptest! {
        #[test]
        fn rolls_stay_in_range(count in 1..=100, sides in 1..=10_000, bonus in -99..99, seed: u64) {
            let dice = Dice { count, sides, bonus };
            let roll = dice.roll(&mut Seed::from(seed).stream("dice"));
            prop_assert!((dice.lowest()..=dice.highest()).contains(&roll));
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        }
    }
}
