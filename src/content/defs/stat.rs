//! The numbers that describe a creature.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A number that grants add to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    /// Accuracy for blows and shots alike.
    Accuracy,
    /// Accuracy for blows alone.
    Melee,
    /// Accuracy for shots alone.
    Aim,
    Damage,
    ShotDamage,
    Mana,
    /// Percent added to the strength of spells and items.
    Potency,
    /// Cells within which every mind is sensed.
    Telepathy,
    /// Cells added to the distance at which a creature notices by sight.
    Sight,
    /// Cells added to the distance at which it notices by ear.
    Hearing,
    /// Subtracted from an armour class of 10.
    Defence,
    Health,
    Speed,
    /// Kilograms added to what can be carried.
    Capacity,
    /// Percent that improves the quality of creatures' drops and of chests.
    MagicFind,
    /// Cells taken off the distance at which creatures notice you.
    Stealth,
    DarkSight,
    LampRadius,
    /// Percent added to the rate of healing.
    Healing,
    /// Percent added to the damage of a blow on the unaware.
    Ambush,
}

impl Stat {
    pub const COUNT: usize = Self::Ambush as usize + 1;

    pub const ATTRIBUTES: [Self; 6] = [
        Self::Strength,
        Self::Dexterity,
        Self::Constitution,
        Self::Intelligence,
        Self::Wisdom,
        Self::Charisma,
    ];

    pub fn unit(self) -> &'static str {
        match self {
            Self::Healing | Self::Potency | Self::Ambush | Self::MagicFind => "%",
            Self::Capacity => " kg",
            _ => "",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Strength => "strength",
            Self::Dexterity => "dexterity",
            Self::Constitution => "constitution",
            Self::Intelligence => "intelligence",
            Self::Wisdom => "wisdom",
            Self::Charisma => "charisma",
            Self::Accuracy => "accuracy",
            Self::Damage => "damage",
            Self::Melee => "melee accuracy",
            Self::Aim => "shot accuracy",
            Self::ShotDamage => "shot damage",
            Self::Mana => "mana",
            Self::Potency => "spell and item power",
            Self::Telepathy => "telepathy",
            Self::Sight => "sight",
            Self::Hearing => "hearing",
            Self::Defence => "defence",
            Self::Health => "health",
            Self::Speed => "speed",
            Self::Capacity => "capacity",
            Self::MagicFind => "magic find",
            Self::Stealth => "stealth",
            Self::DarkSight => "sight in the dark",
            Self::LampRadius => "lamp radius",
            Self::Healing => "healing",
            Self::Ambush => "dark ambush damage",
        }
    }
}

/// One of the six stats that a character rolls.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "Stat")]
pub struct Attribute(Stat);

impl Attribute {
    pub fn all() -> [Self; 6] {
        Stat::ATTRIBUTES.map(Self)
    }

    pub fn stat(self) -> Stat {
        self.0
    }
}

impl TryFrom<Stat> for Attribute {
    type Error = String;

    fn try_from(stat: Stat) -> Result<Self, String> {
        if !Stat::ATTRIBUTES.contains(&stat) {
            return Err(format!("{} is not one of the six attributes", stat.name()));
        }
        Ok(Self(stat))
    }
}
