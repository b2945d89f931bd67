//! What a body, an item or a status gives its owner. All of them use the same few parts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Glow, LampLight, Stat, Trigger};
use crate::base::Within;
use crate::content::{Check, Checked, check_fields};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Grants {
    pub stats: BTreeMap<Stat, Within<-500, 500>>,
    pub traits: Vec<Trait>,
    pub resists: BTreeMap<DamageType, Resistance>,
    pub triggers: Vec<Trigger>,
    pub light: Option<Glow>,
    pub lamp: Option<LampLight>,
}

/// One part of some grants, or one rolled modifier.
#[derive(Clone, Copy, Debug)]
pub enum Modifier<'a> {
    Stat(Stat, i32),
    Trait(Trait),
    Resist(DamageType, Resistance),
    /// Each trigger comes with its chance in percent.
    Trigger(&'a Trigger, i32),
    Light(Glow),
    Lamp(LampLight),
}

impl Modifier<'_> {
    /// Whether its owner would see it at once, so that it cannot stay hidden.
    pub fn is_obvious(self) -> bool {
        use Stat::*;
        match self {
            Self::Stat(stat, _) => matches!(
                stat,
                Strength
                    | Constitution
                    | Health
                    | Speed
                    | Capacity
                    | Mana
                    | Telepathy
                    | DarkSight
                    | LampRadius
            ),
            Self::Trait(_) | Self::Light(_) | Self::Lamp(_) => true,
            Self::Resist(..) | Self::Trigger(..) => false,
        }
    }
}

impl Grants {
    pub fn modifiers(&self) -> impl Iterator<Item = Modifier<'_>> {
        let stats = self.stats.iter().map(|(&stat, amount)| Modifier::Stat(stat, amount.get()));
        stats
            .chain(self.traits.iter().copied().map(Modifier::Trait))
            .chain(self.resists.iter().map(|(&kind, &degree)| Modifier::Resist(kind, degree)))
            .chain(
                self.triggers
                    .iter()
                    .map(|trigger| Modifier::Trigger(trigger, trigger.chance.get())),
            )
            .chain(self.light.map(Modifier::Light))
            .chain(self.lamp.map(Modifier::Lamp))
    }
}

impl Checked for Grants {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; triggers);
    }
}

/// A rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Afraid,
    Attuned,
    Beast,
    Berserk,
    Blind,
    ClearHeaded,
    Confused,
    Dogged,
    Erratic,
    Flanks,
    Flashless,
    Foiled,
    Graze,
    Hallowed,
    Hears,
    Helpless,
    Hovers,
    KeepsRange,
    Lunge,
    Lurks,
    Machine,
    Mindless,
    Multiattack,
    NoHealing,
    OpensDoors,
    Peaceful,
    Pierce,
    Pin,
    Reach,
    Reflects,
    Rooted,
    SeeksLight,
    Shadow,
    ShunsLight,
    Steady,
    Sweep,
    Swims,
    Watches,
}

impl Trait {
    /// Words that fit a creature's description and an item's alike.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Afraid => "Runs away",
            Self::Attuned => "Is not hit by its own rays",
            Self::Flashless => "Makes no light with its spells or rays",
            Self::Dogged => "Cannot be held, stunned or put to sleep",
            Self::Machine => "Is a machine",
            Self::Beast => "Can be tamed",
            Self::Berserk => "Attacks whatever is nearest",
            Self::Blind => "Knows only what it can touch",
            Self::Flanks => "With its pack, will not follow into a narrow place",
            Self::Foiled => "Bars the way on no longer",
            Self::Watches => "Until it is foiled, sees anyone who is lit, anywhere on the level",
            Self::Lurks => "Until it strikes, is seen only from two cells",
            Self::Reflects => "Sends rays back",
            Self::ShunsLight => "Flees the light",
            Self::Swims => "Is at home in deep water",
            Self::ClearHeaded => "Cannot be frightened, confused or lulled",
            Self::Graze => "A step strikes each foe that stays adjacent",
            Self::Hallowed => "Can hurt shadows in the dark",
            Self::Hovers => "Floats over chasms, water and harmful ground",
            Self::Peaceful => "Fights nobody, and is left alone, until it is wronged",
            Self::Pierce => "Also strikes the foe behind",
            Self::Pin => "A foe with a wall behind it is ambushed, as if from the light",
            Self::Steady => "Cannot be pushed or pulled",
            Self::Confused => "Stumbles at random half the time",
            Self::Erratic => "Flits at random a third of the time",
            Self::Hears => "Hunts by sound, so the dark is no cover; walls only muffle it",
            Self::Helpless => "Cannot act",
            Self::KeepsRange => "Backs away to keep its range, for a few steps",
            Self::Lunge => "A step straight at a foe two cells away is an ambush",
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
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
        match self {
            Self::Physical => "physical",
            Self::Magic => "magic",
            Self::Fire => "fire",
            Self::Cold => "cold",
            Self::Poison => "poison",
            Self::Shock => "shock",
        }
    }
}

/// In rising order: of several, the greatest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Resistance {
    Weak,
    Resistant,
    Immune,
}
