//! A creature's numbers and traits at this moment, summed from everything that grants any.

use specs::{Entity, World};

use super::components::{Character, Energy, Health, Lamp, Nutrition, Species, Statuses};
use super::options::Setup;
use super::world::Access;
use crate::content::{Attack, DamageType, Glow, Grants, Radius, Resistance, Slot, Stat, Trait};
use crate::loot::Inventory;

const AVERAGE_SCORE: i32 = 10;
const FASTEST: i32 = 4 * Energy::PER_ACTION;

/// Derived afresh when asked for, so it can never be stale.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub level: i32,
    pub most_health: i32,
    stats: [i32; Stat::COUNT],
    traits: u64,
    resists: [Option<Resistance>; DamageType::COUNT],
}

impl Profile {
    pub fn of(world: &World, entity: Entity) -> Self {
        let content = world.content();
        let mut profile = Self::default();
        Stat::ATTRIBUTES.iter().for_each(|&stat| profile.stats[stat as usize] = AVERAGE_SCORE);
        world.read(entity, |Species(id)| profile.level = content.creatures[id].level.get());
        world.read(entity, |character: &Character| {
            profile.level = character.level;
            for (attribute, &score) in &character.attributes {
                profile.stats[attribute.stat() as usize] = score;
            }
        });
        each_grant(world, entity, |grants| profile.add(grants));
        world.read(entity, |pack: &Inventory| {
            for held in pack.iter() {
                let raised = held.worn.map_or(&[][..], enchanted_stats);
                raised.iter().for_each(|&s| profile.stats[s as usize] += held.item.enchantment);
            }
        });
        let base = world.get::<Health>(entity).map_or(0, |health| health.base);
        profile.most_health = (base + profile.bonus(Stat::Constitution) * profile.level).max(1);
        profile
    }

    fn add(&mut self, grants: &Grants) {
        grants.stats.iter().for_each(|(&stat, amount)| self.stats[stat as usize] += amount.get());
        grants.traits.iter().for_each(|&granted| self.traits |= 1 << granted as u32);
        for (&kind, &resistance) in &grants.resists {
            self.resists[kind as usize] = self.resists[kind as usize].max(Some(resistance));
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

    pub fn resistance(&self, kind: DamageType) -> Option<Resistance> {
        self.resists[kind as usize]
    }

    pub fn armour_class(&self) -> i32 {
        10 - self.stat(Stat::Defence)
    }

    /// Never zero, so that time always brings another action.
    pub fn speed(&self) -> i32 {
        (Energy::PER_ACTION + self.stat(Stat::Speed)).clamp(1, FASTEST)
    }

    pub fn accuracy(&self) -> i32 {
        self.level / 2 + self.bonus(Stat::Dexterity) + self.stat(Stat::Accuracy)
    }

    pub fn damage_bonus(&self) -> i32 {
        self.bonus(Stat::Strength) + self.stat(Stat::Damage)
    }

    /// How strong the items that this creature uses are, in percent.
    pub fn potency(&self) -> i32 {
        (100 + 10 * self.bonus(Stat::Intelligence)).clamp(20, 300)
    }

    /// How long harmful statuses last on this creature, in percent.
    pub fn susceptibility(&self) -> i32 {
        (100 - 10 * self.bonus(Stat::Wisdom)).clamp(20, 300)
    }

    /// Added to the share of health at which this creature's foes break and run.
    pub fn menace(&self) -> i32 {
        5 * self.bonus(Stat::Charisma)
    }
}

/// What each point of enchantment adds to, on gear in this slot.
pub fn enchanted_stats(slot: Slot) -> &'static [Stat] {
    if slot == Slot::Weapon { &[Stat::Accuracy, Stat::Damage] } else { &[Stat::Defence] }
}

/// Visits the grants of an entity's body, gear, statuses and hunger.
pub fn each_grant(world: &World, entity: Entity, mut visit: impl FnMut(&Grants)) {
    let content = world.content();
    world.read(entity, |Species(id)| visit(&content.creatures[id].grants));
    if entity == world.player() {
        let setup = world.fetch::<Setup>();
        visit(&content.classes[&setup.class].grants);
        visit(&content.ancestries[&setup.ancestry].grants);
        world.read(entity, |&Nutrition(left)| visit(&content.rules().hunger.state(left).grants));
    }
    world.read(entity, |pack: &Inventory| {
        let worn = pack.iter().filter(|held| held.worn.is_some());
        worn.flat_map(|held| &content.items[&held.item.id].equip).for_each(|e| visit(&e.grants));
    });
    world.read(entity, |Statuses(statuses)| {
        statuses.iter().for_each(|status| visit(&content.statuses[&status.id].grants));
    });
}

/// The wielded weapon's attack, or else the natural ones.
pub fn attacks(world: &World, entity: Entity) -> Vec<Attack> {
    let content = world.content();
    let wielded = world.read(entity, |pack: &Inventory| {
        content.items[&pack.worn(Slot::Weapon)?.item.id].equip.as_ref()?.attack.clone()
    });
    match (wielded.flatten(), world.get(entity)) {
        (Some(attack), _) => vec![attack],
        (None, Some(Species(id))) => content.creatures[&id].attacks.clone(),
        (None, None) => vec![content.ancestries[&world.fetch::<Setup>().ancestry].unarmed.clone()],
    }
}

/// The light of a lamp that is open and not smothered.
pub fn lamp_glow(world: &World, entity: Entity) -> Option<Glow> {
    world.get::<Lamp>(entity).filter(|lamp| lamp.is_open)?;
    let lamp = world.content().rules().lamp;
    let radius = lamp.radius.get() + Profile::of(world, entity).stat(Stat::LampRadius);
    (radius > 0).then(|| Glow { radius: Radius::clamped(radius), ..lamp })
}
