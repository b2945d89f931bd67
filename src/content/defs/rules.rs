//! The numbers that tune the game.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    AncestryId, ClassId, ClockRules, EffectDef, FactionId, FireRules, Glow, Grants, ItemId,
    LevelId, LootRules, Radius, TableId,
};
use crate::base::{Dice, Id, Percent, Within};
use crate::content::{Check, Checked, check_fields};

type Amount = Within<1, 100_000>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub id: Id<Rules>,
    pub first_level: LevelId,
    /// Where a short run begins. Rules that leave it out keep that of the rules which they replace.
    short_level: Option<LevelId>,
    pub default_class: ClassId,
    pub default_ancestry: AncestryId,
    pub player_faction: FactionId,
    /// One line for the title screen. Rules that leave it out keep that of the rules which they replace.
    tagline: Option<String>,
    /// Shown on a page of its own, to whoever starts from the title screen.
    pub prologue: Vec<String>,
    /// The first words of a run.
    pub opening: String,
    /// The last words of a won run.
    pub ending: String,
    pub lamp: Glow,
    /// How far anyone sees without light.
    pub dark_sight: Radius,
    /// The share of attacks that go astray when someone lit attacks someone unlit.
    #[serde(default = "Percent::of::<70>")]
    pub dark_cover: Percent,
    #[serde(default)]
    pub drinking: Drinking,
    pub first_health: Amount,
    pub health_per_level: Dice,
    /// Turns from no health to full, in a fight.
    pub healing_turns: Amount,
    /// The same, out of a fight.
    #[serde(default = "Amount::of::<30>")]
    pub resting_turns: Amount,
    /// Percent added to a blow, a shot or a spell on the unaware.
    pub ambush: Within<0, 1_000>,
    /// Percent added to that, if the attacker is unlit.
    #[serde(default)]
    pub dark_ambush: Within<0, 1_000>,
    /// The damage for falling down a chasm.
    pub fall_damage: Dice,
    pub loot: LootRules,
    pub fire: FireRules,
    pub kick: Kick,
    /// What befalls an escort whose leader dies.
    pub leaderless: Vec<EffectDef>,
    /// The turns between one pack and the next, before any stage of the clock has begun.
    pub arrival_turns: Amount,
    #[serde(default)]
    pub clock: ClockRules,
    pub escape: Escape,
    pub noticing: Noticing,
    pub experience: Experience,
    pub hunger: Hunger,
}

impl Rules {
    pub fn short_level(&self) -> &LevelId {
        self.short_level.as_ref().unwrap_or(&self.first_level)
    }

    pub fn tagline(&self) -> &str {
        self.tagline.as_deref().unwrap_or_default()
    }
}

/// Drinking a fixed light, which is where mana comes from.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drinking {
    /// How many steps away the light may be.
    pub range: Radius,
    /// Turns until what was drunk fades.
    pub lasts: Amount,
}

#[expect(clippy::derivable_impls, reason = "these are not the defaults of their types")]
impl Default for Drinking {
    fn default() -> Self {
        Self { range: Radius::of::<4>(), lasts: Amount::of::<20>() }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Noticing {
    /// The distances at which you are noticed, when unlit and when fully lit.
    pub unlit: Radius,
    pub lit: Radius,
    pub hearing: Radius,
    /// How far a blow is heard, unless it is an ambush.
    pub din: Radius,
    /// How far off a hidden trap is spotted, if it is lit, before the wisdom bonus.
    pub traps: Radius,
    /// Chances, each turn that you are within that distance.
    pub asleep: Percent,
    pub awake: Percent,
    /// Actions for which a hunter searches after losing you.
    pub patience: Amount,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    /// The experience for meeting a new kind of creature, times its level. A newly seen open cell gives 1.
    pub per_meeting: Within<0, 10_000>,
    /// What the second level costs, and how much more each later one costs.
    pub first_step: Amount,
    pub step_growth: Within<0, 100_000>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hunger {
    /// This is counted in turns of food.
    pub start: Amount,
    pub most: Amount,
    /// These run from fullest to emptiest.
    pub states: Vec<HungerState>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HungerState {
    pub name: String,
    /// The least nutrition at which this state holds.
    pub from: Within<0, 100_000>,
    #[serde(default)]
    pub urgent: bool,
    #[serde(default)]
    pub grants: Grants,
    /// Happens every tenth turn.
    #[serde(default)]
    pub pangs: Vec<EffectDef>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Kick {
    /// What a kick that lands does to a creature.
    pub creature: Vec<EffectDef>,
    /// What a bursting door does to the cell behind it.
    pub door: Vec<EffectDef>,
}

impl Checked for Kick {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; creature, door);
    }
}

/// What changes once the lights are out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// Whatever is hostile, within `reach` of this item, goes to it.
    pub beacon: ItemId,
    pub reach: Radius,
    /// This takes the place of each region's arrivals.
    pub hunters: TableId,
    pub arrival_turns: Amount,
}

impl Checked for Escape {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; hunters);
        // Naming the beacon does not bring it into play.
        if !check.is_tracing() {
            check_fields!(check, self; beacon);
        }
    }
}

impl Hunger {
    pub fn state(&self, nutrition: i32) -> &HungerState {
        let rank = self.states.iter().take_while(|state| nutrition < state.from.get()).count();
        &self.states[rank.min(self.states.len() - 1)]
    }
}

impl Checked for HungerState {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, pangs);
    }
}

impl Checked for Hunger {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; states);
        let falls = self.states.is_sorted_by(|a, b| a.from > b.from) && !self.states.is_empty();
        check.require(falls, "states", "list at least one state, from fullest to emptiest");
    }
}

impl Checked for Rules {
    fn check(&self, check: &mut Check) {
        check.require(self.id.as_str() == "standard", "id", "the id of the rules is `standard`");
        check_fields!(check, self; first_level, short_level, default_class, default_ancestry, player_faction, loot, fire, kick, leaderless, clock, escape, hunger);
    }

    fn take_over(&mut self, earlier: &mut Self) {
        if self.short_level.is_none() {
            self.short_level = earlier.short_level.take();
        }
        if self.tagline.is_none() {
            self.tagline = earlier.tagline.take();
        }
    }
}
