//! What a saved entity must be like for the rules to be safe with it. A save comes from outside.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Character, Countdown, Energy, FloorItem, Health, Lamp, Log, LootRng, Mana, Mind, Nutrition,
    Position, Prop, Record, Run, Species, Statuses, Uid,
};
use crate::content::{Check, Checked, check_fields};

/// Far above anything that play reaches, and far enough below overflow to play on from.
const HUGE: i64 = 100_000_000;

fn within(check: &mut Check, what: &str, value: impl TryInto<i64>, low: i64, high: i64) {
    if !value.try_into().is_ok_and(|value| (low..=high).contains(&value)) {
        check.error(format!("{what} is outside {low} to {high}"));
    }
}

impl Record {
    /// Whether it is wholly one of the things that the rules know: the player, a creature, an item or a prop.
    fn has_a_shape(&self) -> bool {
        let body = [self.health.is_some(), self.energy.is_some(), self.statuses.is_some()];
        let own = [self.mana.is_some(), self.nutrition.is_some(), self.lamp.is_some()];
        let kinds = [
            self.character.is_some(),
            self.species.is_some(),
            self.floor_item.is_some(),
            self.prop.is_some(),
        ];
        let [is_player, is_creature, ..] = kinds;
        kinds.into_iter().filter(|&is| is).count() == 1
            && self.uid.is_some()
            && self.position.is_some()
            && body == [is_player || is_creature; 3]
            && own == [is_player; 3]
            && self.mind.is_some() == is_creature
            && (self.inventory.is_some() || !(is_player || is_creature))
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The shape is checked at once, since an empty record takes two bytes in a file and hundreds in memory.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Self::deserialize(deserializer)?;
        if !record.has_a_shape() {
            return Err(serde::de::Error::custom("an entity lacks some of its parts"));
        }
        Ok(record)
    }
}

impl Checked for Record {
    fn check(&self, check: &mut Check) {
        self.check_parts(check);
    }
}

impl Checked for Position {}
impl Checked for Lamp {}
impl Checked for LootRng {}

impl Checked for Uid {
    fn check(&self, check: &mut Check) {
        within(check, "an entity's number", self.0, 0, HUGE);
    }
}

impl Checked for Health {
    fn check(&self, check: &mut Check) {
        within(check, "health", self.now, 0, HUGE);
        within(check, "health", self.base, 0, HUGE);
        within(check, "healing", self.mending, 0, HUGE);
    }
}

impl Checked for Mana {
    fn check(&self, check: &mut Check) {
        within(check, "mana", self.now, 0, HUGE);
        within(check, "mana", self.fades_in, 0, HUGE);
    }
}

impl Checked for Energy {
    fn check(&self, check: &mut Check) {
        within(check, "energy", self.0, -1_000, 1_000);
    }
}

impl Checked for Mind {
    fn check(&self, check: &mut Check) {
        within(check, "a cooldown", self.cooldown, 0, HUGE);
    }
}

impl Checked for Nutrition {
    fn check(&self, check: &mut Check) {
        within(check, "nutrition", self.0, 0, HUGE);
    }
}

impl Checked for Species {
    fn check(&self, check: &mut Check) {
        self.0.check(check);
    }
}

impl Checked for Statuses {
    fn check(&self, check: &mut Check) {
        within(
            check,
            "the number of statuses",
            self.0.len(),
            0,
            check.content.statuses.iter().len() as i64,
        );
        for status in &self.0 {
            check_fields!(check, status; id, blame);
            within(check, "a status's length", status.turns, -HUGE, HUGE);
        }
    }
}

impl Checked for FloorItem {
    fn check(&self, check: &mut Check) {
        self.stack.check(check);
    }
}

impl Checked for Character {
    fn check(&self, check: &mut Check) {
        for skill in self.skills.keys() {
            skill.check(check);
        }
        self.spells.check(check);
        self.talents.check(check);
        for art in self.ready_on.keys() {
            art.check(check);
        }
        within(check, "the character's level", self.level, 1, 99);
        within(check, "experience", self.experience, 0, i32::MAX.into());
        within(check, "the number of skill choices", self.choices, 0, HUGE);
        for &score in self.attributes.values() {
            within(check, "an attribute", score, 1, 99);
        }
    }
}

impl Checked for Prop {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; id, culprit);
        within(check, "a prop's time", self.turns_left.unwrap_or(0), -HUGE, HUGE);
    }
}

impl Checked for Run {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; killer, ending);
        for wreck in &self.boxes {
            wreck.check(check);
        }
        for quarrel in self.bargains.keys() {
            quarrel.check(check);
        }
        if let Some(vigil) = &self.vigil {
            vigil.level.check(check);
        }
        let Countdown { spent, toward_pack, pack_in } = self.countdown;
        for count in [spent, toward_pack, pack_in.unwrap_or(0)] {
            within(check, "the clock", count, 0, HUGE);
        }
        for count in [self.turn.into(), self.actions.into(), self.kills.into(), self.uids_given] {
            within(check, "a count", count, 0, HUGE);
        }
    }
}

impl Checked for Log {
    fn check(&self, check: &mut Check) {
        let counts = self.messages.iter().flat_map(|message| [message.command, message.repeats]);
        for count in counts.chain([self.commands]) {
            within(check, "a count", count, 0, HUGE);
        }
    }
}
