//! What a body, an item or a status gives its owner. All of them use the same few parts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Glow, Trigger};
use crate::base::Within;
use crate::content::{Check, Checked, check_fields};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grants {
    pub stats: BTreeMap<Stat, Within<-500, 500>>,
    pub traits: Vec<Trait>,
    pub resists: BTreeMap<DamageType, Resistance>,
    pub triggers: Vec<Trigger>,
    pub light: Option<Glow>,
}

impl Checked for Grants {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; triggers);
    }
}

/// A number that grants add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    Accuracy,
    Damage,
    /// Subtracted from an armour class of 10.
    Defence,
    Speed,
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
            Self::Defence => "defence",
            Self::Speed => "speed",
            Self::Stealth => "stealth",
            Self::DarkSight => "sight in the dark",
            Self::LampRadius => "lamp radius",
            Self::Healing => "healing",
            Self::Ambush => "ambush damage",
        }
    }
}

/// One of the six stats that a character rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        let attribute = Stat::ATTRIBUTES.contains(&stat).then_some(Self(stat));
        attribute.ok_or_else(|| format!("{} is not one of the six attributes", stat.name()))
    }
}

/// A rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Afraid,
    Confused,
    Erratic,
    Hears,
    Helpless,
    KeepsRange,
    Lunge,
    Mindless,
    Multiattack,
    NoHealing,
    OpensDoors,
    Reach,
    Rooted,
    SeeksLight,
    Shadow,
    Sweep,
}

impl Trait {
    /// Words that fit a creature's description and an item's alike.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Afraid => "Runs away",
            Self::Confused => "Stumbles at random half the time",
            Self::Erratic => "Flits at random a third of the time",
            Self::Hears => "Hunts by sound, in any light and through walls",
            Self::Helpless => "Cannot act",
            Self::KeepsRange => "Backs away to keep its range",
            Self::Lunge => "A step toward a foe two cells away is an ambush",
            Self::Mindless => "Has no mind to frighten, confuse or lull",
            Self::Multiattack => "Makes all its attacks at once",
            Self::NoHealing => "Does not heal with time",
            Self::OpensDoors => "Opens doors",
            Self::Reach => "Strikes two cells in a line",
            Self::Rooted => "Cannot move",
            Self::SeeksLight => "Is drawn to light, and never notices the unlit",
            Self::Shadow => "Can be hurt only in light",
            Self::Sweep => "Strikes every adjacent foe",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageType {
    #[default]
    Physical,
    Magic,
    Fire,
    Cold,
    Poison,
    Shock,
}

impl DamageType {
    pub const COUNT: usize = Self::Shock as usize + 1;

    pub fn name(self) -> &'static str {
        ["physical", "magic", "fire", "cold", "poison", "shock"][self as usize]
    }
}

/// In rising order: of several, the greatest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resistance {
    Weak,
    Resistant,
    Immune,
}
