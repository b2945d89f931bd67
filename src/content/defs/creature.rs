//! Kinds of creature.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Ability, AncestryId, Attack, EffectDef, FactionId, Glyph, Grants, TableId};
use crate::base::{Id, Percent, Rgb, Span, Within, text};
use crate::content::{Check, Checked, check_fields};

pub type CreatureId = Id<CreatureDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreatureDef {
    pub id: CreatureId,
    pub name: String,
    pub description: String,
    pub glyph: Glyph,
    pub colour: Rgb,
    pub level: Within<0, 99>,
    pub health: Within<1, 100_000>,
    /// With none, it attacks the player's side and ignores everyone else.
    pub faction: Option<FactionId>,
    pub ancestry: Option<AncestryId>,
    #[serde(default)]
    pub grants: Grants,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// What it does as a fight wears it down, from the most health to the least.
    #[serde(default)]
    pub phases: Vec<Phase>,
    #[serde(default)]
    pub habit: Habit,
    /// How many are found together.
    #[serde(default)]
    pub group: Span<1, 20>,
    /// Those that are found with it and follow it. They lose heart when it dies.
    #[serde(default)]
    pub escort: Vec<Escort>,
    /// The chance of being found asleep.
    #[serde(default = "Percent::of::<50>")]
    pub sleeps: Percent,
    /// It runs while its health is under this share.
    #[serde(default)]
    pub flees_at: Percent,
    /// What it says, in turn, to a player who brushes past in peace.
    #[serde(default)]
    pub chatter: Vec<String>,
    pub loot: Option<TableId>,
    /// The experience for killing it. Only guardians give any, so that sneaking past is as good as fighting.
    #[serde(default)]
    pub experience: Within<0, 1_000_000>,
}

impl CreatureDef {
    pub fn is_guardian(&self) -> bool {
        self.experience.get() > 0
    }

    /// `a bilge rat`, but `the warden`.
    pub fn with_article(&self) -> String {
        if self.is_guardian() {
            format!("the {}", self.name)
        } else {
            text::with_article(&self.name)
        }
    }
}

impl Checked for CreatureDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; faction, ancestry, grants, abilities, phases, escort, loot);
        let is_in_order = self.phases.is_sorted_by(|a, b| a.below > b.below);
        check.require(is_in_order, "phases", "list the phases from the most health to the least");
    }
}

/// It happens at once when a wound brings the creature down to `below`, and not again until it has healed in full.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub below: Percent,
    /// The verb, as it would follow "you": `shed your shell`.
    pub verb: String,
    /// These land on the creature's own cell.
    pub effects: Vec<EffectDef>,
}

impl Checked for Phase {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; effects);
    }
}

/// What a creature does when there is nothing to hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    #[default]
    Wander,
    Stand,
    /// Strolls a few cells from where it was found, and no further.
    Potter,
    /// Walks the level's rooms in order, without a pause.
    Patrol,
    /// Makes for the nearest water, when it flees too.
    SeekWater,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Escort {
    pub creature: CreatureId,
    #[serde(default)]
    pub count: Span<1, 20>,
}

impl Checked for Escort {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; creature);
    }
}
