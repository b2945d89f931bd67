//! The arithmetic of a blow. The odds on screen and the rolls in play both come from here.

use crate::base::{Dice, Stream};
use crate::content::{Resistance, Rules};

/// Whether this roll of a d20 lands. 1 always does, and 20 never.
pub fn lands(roll: i32, accuracy: i32, armour_class: i32) -> bool {
    roll == 1 || (roll != 20 && roll < 1 + armour_class + accuracy)
}

pub fn percent_to_hit(accuracy: i32, armour_class: i32) -> i32 {
    (1..=20).filter(|&roll| lands(roll, accuracy, armour_class)).map(|_| 5).sum()
}

/// The damage of an attack on the unaware, in percent. `gift` is the attacker's own, which like the
/// rules' larger share counts only from the dark.
pub fn ambush(rules: &Rules, is_from_dark: bool, gift: i32) -> i32 {
    100 + rules.ambush.get() + if is_from_dark { rules.dark_ambush.get() + gift } else { 0 }
}

/// A negative armour class takes 1d|AC| off a blow, but never the last point.
pub fn after_armour(damage: i32, armour_class: i32, stream: &mut Stream) -> i32 {
    let soaked = if armour_class < 0 { stream.between(1, -armour_class) } else { 0 };
    (damage - soaked).max(1)
}

pub fn after_resistance(damage: i32, resistance: Option<Resistance>) -> i32 {
    let damage = damage.max(0);
    match resistance {
        None => damage,
        Some(Resistance::Weak) => damage.saturating_mul(2),
        Some(Resistance::Resistant) => damage - damage / 2,
        Some(Resistance::Immune) => 0,
    }
}

/// The least and the most that a blow with these dice can do to an alert target.
pub fn damage_range(dice: Dice, armour_class: i32, resistance: Option<Resistance>) -> (i32, i32) {
    let most_soaked = (-armour_class).max(0);
    let dealt = |damage: i32| after_resistance(damage.max(1), resistance);
    (dealt(dice.lowest() - most_soaked), dealt(dice.highest() - most_soaked.min(1)))
}

/// `percent` of `amount`, which for a large mod's numbers may not fit on the way.
pub fn scaled(amount: i32, percent: i32) -> i32 {
    (i64::from(amount) * i64::from(percent) / 100).clamp(0, 100_000_000) as i32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::Seed;

    #[test]
    fn the_unskilled_hit_the_unarmoured_half_the_time() {
        assert_eq!(percent_to_hit(0, 10), 50);
        assert_eq!(percent_to_hit(3, 6), 45);
        assert_eq!(percent_to_hit(-99, 0), 5);
        assert_eq!(percent_to_hit(99, 10), 95);
    }

    proptest! {
        #[test]
        fn a_blow_never_heals_and_stays_in_the_range_shown(
            sides in 1..30, bonus in -20..20, armour_class in -60..15, resistance in 0..4_usize,
            seed: u64,
        ) {
            use Resistance::*;
            let resistance = [None, Some(Weak), Some(Resistant), Some(Immune)][resistance];
            let dice = format!("2d{sides}").parse::<Dice>().unwrap().plus(bonus);
            let mut stream = Seed::from(seed).stream("test");
            let soaked = after_armour(dice.roll(&mut stream), armour_class, &mut stream);
            let dealt = after_resistance(soaked, resistance);
            let (least, most) = damage_range(dice, armour_class, resistance);
            prop_assert!((least..=most).contains(&dealt));
            prop_assert_eq!(dealt >= 1, resistance != Some(Immune));
        }

        #[test]
        fn better_armour_never_makes_a_hit_likelier(accuracy in -30..30, class in -30..30) {
            prop_assert!(percent_to_hit(accuracy, class - 1) <= percent_to_hit(accuracy, class));
        }
    }
}
