//! A creature's numbers and traits at this moment.
//!
//! Its body, class, skills, gear, statuses and hunger can all change a creature's speed or armour.
//! If each of them adjusted a stored number, every one would have to undo that correctly too, and a
//! change to the raws would leave saves with stale totals. So no total is ever adjusted or saved.
//! A profile is summed afresh from all its sources whenever one of them changes, which
//! `ops::WorldWrite` sees to, and the rules read the result as an ordinary component.
//!
//! The player has two. The rules use the true one. The interface is given one that leaves out what
//! is not yet known of the gear, so that no figure on the screen gives an affix away.

use specs::{Component, DenseVecStorage, Entity, World};

use super::{Energy, WorldRead};
use crate::content::{
    AncestryDef, CreatureDef, DamageType, FactionDef, Glow, Handle, LampLight, Modifier,
    Resistance, Rules, Stat, StatusDef, Trait, TriggerEvent,
};

const AVERAGE_SCORE: i32 = 10;
/// The mana that an average newcomer can hold.
const BASE_MANA: i32 = 4;
const FASTEST: i32 = 4 * Energy::PER_ACTION;

#[derive(Clone, Copy, Debug, Default)]
pub struct Profile {
    pub level: i32,
    pub most_health: i32,
    /// What is carried, and what can be without slowing, in tenths of a kilogram.
    pub load: i64,
    pub capacity: i64,
    /// `None` for the player.
    pub kind: Option<Handle<CreatureDef>>,
    pub faction: Option<Handle<FactionDef>>,
    pub ancestry: Option<Handle<AncestryDef>>,
    pub shines: bool,
    pub lamp: LampLight,
    stats: [i32; Stat::COUNT],
    traits: u64,
    /// Those that it has a trigger for.
    trigger_events: u32,
    resists: [Option<Resistance>; DamageType::COUNT],
}

impl Component for Profile {
    type Storage = DenseVecStorage<Self>;
}

/// The player's profile, as far as the gear is known.
#[derive(Default)]
pub struct KnownProfile(pub Profile);

/// The lights that a creature's body, gear and statuses give it. It is summed with the profile.
pub struct Glows(pub Vec<Glow>);

impl Component for Glows {
    type Storage = DenseVecStorage<Self>;
}

/// The weight of the player's pack, in tenths of a kilogram.
#[derive(Clone, Copy, Default)]
pub struct Burden(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Blow,
    Shot,
}

impl Profile {
    pub fn of(world: &World, creature: Entity) -> Self {
        world.get(creature).unwrap_or_default()
    }

    pub fn known(world: &World) -> Self {
        world.fetch::<KnownProfile>().0
    }

    /// Anyone's, as far as the player knows it. Only the player's own gear holds secrets.
    pub fn as_known(world: &World, creature: Entity) -> Self {
        if creature == world.player() { Self::known(world) } else { Self::of(world, creature) }
    }

    /// With average attributes, and nothing else.
    pub fn average() -> Self {
        let mut profile = Self::default();
        for stat in Stat::ATTRIBUTES {
            profile.set(stat, AVERAGE_SCORE);
        }
        profile
    }

    pub fn set(&mut self, stat: Stat, score: i32) {
        self.stats[stat as usize] = score;
    }

    pub fn add(&mut self, modifier: Modifier) {
        match modifier {
            Modifier::Stat(stat, amount) => self.stats[stat as usize] += amount,
            Modifier::Trait(granted) => self.traits |= 1 << granted as u32,
            Modifier::Resist(kind, degree) => {
                self.resists[kind as usize] = self.resists[kind as usize].max(Some(degree))
            }
            Modifier::Trigger(trigger, _) => self.trigger_events |= 1 << trigger.on as u32,
            Modifier::Light(_) => self.shines = true,
            Modifier::Lamp(LampLight { colour, shape }) => {
                self.lamp.colour = colour.or(self.lamp.colour);
                self.lamp.shape = shape.or(self.lamp.shape);
            }
        }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat as usize]
    }

    /// An attribute's bonus: floor((score − 10) / 2).
    pub fn bonus(&self, attribute: Stat) -> i32 {
        (self.stat(attribute) - AVERAGE_SCORE).div_euclid(2)
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits & (1 << wanted as u32) != 0
    }

    pub fn has_trigger(&self, on: TriggerEvent) -> bool {
        self.trigger_events & (1 << on as u32) != 0
    }

    pub fn is_immune(&self, kind: DamageType) -> bool {
        self.resistance(kind) == Some(Resistance::Immune)
    }

    pub fn is_immune_to_status(&self, status: &StatusDef) -> bool {
        let stops = |it: &Trait| matches!(it, Trait::Helpless | Trait::Rooted);
        (status.mental && (self.has(Trait::Mindless) || self.has(Trait::ClearHeaded)))
            || (self.has(Trait::Dogged) && status.grants.traits.iter().any(stops))
            || status.kind.is_some_and(|kind| self.is_immune(kind))
    }

    pub fn resistance(&self, kind: DamageType) -> Option<Resistance> {
        self.resists[kind as usize]
    }

    /// Whether time mends it.
    pub fn can_heal(&self) -> bool {
        !self.has(Trait::NoHealing) && self.stat(Stat::Healing) > -100
    }

    pub fn armour_class(&self) -> i32 {
        10 - self.stat(Stat::Defence)
    }

    /// From 0 to 3: one grade for each quarter of its capacity that it is over by.
    pub fn overload(&self) -> usize {
        (0..3).filter(|quarters| 4 * self.load > (4 + quarters) * self.capacity).count()
    }

    /// Never zero, so that time always brings another action.
    pub fn speed(&self) -> i32 {
        let unladen = (Energy::PER_ACTION + self.stat(Stat::Speed)).min(FASTEST);
        (unladen * (4 - self.overload() as i32) / 4).max(1)
    }

    pub fn accuracy(&self, stroke: Stroke) -> i32 {
        let skill = self.stat(if stroke == Stroke::Shot { Stat::Aim } else { Stat::Melee });
        self.level / 2 + self.bonus(Stat::Dexterity) + self.stat(Stat::Accuracy) + skill
    }

    pub fn damage_bonus(&self, stroke: Stroke) -> i32 {
        match stroke {
            Stroke::Blow => self.bonus(Stat::Strength) + self.stat(Stat::Damage),
            Stroke::Shot => self.stat(Stat::ShotDamage) + self.stat(Stat::Damage),
        }
    }

    pub fn most_mana(&self) -> i32 {
        (BASE_MANA + self.level / 4 + self.bonus(Stat::Intelligence) + self.stat(Stat::Mana)).max(1)
    }

    /// How near a lit trap must be to be spotted.
    pub fn trap_sight(&self, rules: &Rules) -> i32 {
        (rules.noticing.traps.get() + self.bonus(Stat::Wisdom)).max(1)
    }

    pub fn dark_sight(&self, rules: &Rules) -> i32 {
        (rules.dark_sight.get() + self.stat(Stat::DarkSight)).max(1)
    }

    pub fn lamp_radius(&self, rules: &Rules) -> i32 {
        (rules.lamp.radius.get() + self.stat(Stat::LampRadius)).max(0)
    }

    /// Blindness triples it.
    pub fn telepathy(&self) -> i32 {
        self.stat(Stat::Telepathy).max(0) * if self.has(Trait::Blind) { 3 } else { 1 }
    }

    /// How strong this creature's spells and items are, in percent.
    pub fn potency(&self) -> i32 {
        (100 + 10 * self.bonus(Stat::Intelligence) + self.stat(Stat::Potency)).clamp(20, 400)
    }

    /// How long harmful statuses last on this creature, in percent.
    pub fn susceptibility(&self) -> i32 {
        (100 - 10 * self.bonus(Stat::Wisdom)).clamp(20, 300)
    }

    /// The chance, in percent, of shaking off what someone tries to do to this creature's mind.
    pub fn mental_resistance(&self) -> i32 {
        (10 + 4 * self.level).min(65)
    }

    /// The chance, in percent, that one struggle breaks a hold.
    pub fn escape_chance(&self) -> i32 {
        (50 + 10 * self.bonus(Stat::Strength).max(self.bonus(Stat::Dexterity))).clamp(20, 90)
    }

    /// Added to the share of health at which this creature's foes break and run.
    pub fn menace(&self) -> i32 {
        5 * self.bonus(Stat::Charisma)
    }

    /// What it pays in a shop, in percent.
    pub fn price_percent(&self) -> i32 {
        (100 - 5 * self.bonus(Stat::Charisma)).clamp(50, 150)
    }
}
