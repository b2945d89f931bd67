//! A creature's numbers and traits at this moment, summed from everything that grants any.

use specs::{Entity, World};

use super::belongings::Burden;
use super::combat::Stroke;
use super::components::{Character, Energy, Health, Lamp, Nutrition, Species, Statuses};
use super::options::Setup;
use super::world::Access;
use crate::content::{
    AncestryDef, Attack, Content, CreatureDef, DamageType, FactionDef, Glow, Grants, Handle,
    Modifier, Radius, Resistance, Rules, Slot, Stat, Trait, TriggerEvent,
};
use crate::loot::{Held, Inventory, Item, Lens};

const AVERAGE_SCORE: i32 = 10;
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
    stats: [i32; Stat::COUNT],
    traits: u64,
    /// Those that it has a trigger for.
    trigger_events: u32,
    resists: [Option<Resistance>; DamageType::COUNT],
}

/// By entity index, and then by lens. `world::Access` forgets them whenever a part that shapes them changes.
#[derive(Default)]
pub struct Profiles(Vec<[Option<Profile>; 2]>);

impl Profiles {
    pub fn forget(&mut self, entity: Entity) {
        self.0.get_mut(entity.id() as usize).map(std::mem::take);
    }
}

impl Profile {
    pub fn of(world: &World, entity: Entity) -> Self {
        Self::through(world, entity, Lens::Truth)
    }

    pub fn through(world: &World, entity: Entity, lens: Lens) -> Self {
        let index = entity.id() as usize;
        if let Some(known) =
            world.fetch::<Profiles>().0.get(index).and_then(|both| both[lens as usize])
        {
            return known;
        }
        let wearing =
            |pack: &Inventory| Self::wearing(world, entity, pack.all_worn().map(Held::item), lens);
        let profile =
            world.read(entity, wearing).unwrap_or_else(|| Self::wearing(world, entity, [], lens));
        let mut profiles = world.fetch_mut::<Profiles>();
        if profiles.0.len() <= index {
            profiles.0.resize(index + 1, [None; 2]);
        }
        *profiles.0[index][lens as usize].insert(profile)
    }

    /// As it would be in this gear, in place of its own.
    pub fn wearing<'a>(
        world: &World,
        entity: Entity,
        gear: impl IntoIterator<Item = &'a Item>,
        lens: Lens,
    ) -> Self {
        let content = world.content();
        let mut profile = Self::default();
        Stat::ATTRIBUTES.iter().for_each(|&stat| profile.stats[stat as usize] = AVERAGE_SCORE);
        world.read(entity, |Species(id)| {
            let def = &content.creatures[id];
            profile.level = def.level.get();
            profile.kind = Some(content.creatures.handle(id));
            profile.faction = def.faction.as_ref().map(|id| content.factions.handle(id));
            profile.ancestry = def.ancestry.as_ref().map(|id| content.ancestries.handle(id));
        });
        world.read(entity, |character: &Character| {
            profile.level = character.level;
            profile.faction = Some(content.factions.handle(&content.rules().player_faction));
            profile.ancestry = Some(content.ancestries.handle(&world.fetch::<Setup>().ancestry));
            profile.load = world.fetch::<Burden>().0;
            for (attribute, &score) in &character.attributes {
                profile.stats[attribute.stat() as usize] = score;
            }
        });
        each_own_modifier(world, &content, entity, |modifier| profile.add(modifier));
        gear.into_iter()
            .for_each(|item| item.each_modifier(&content, lens, |modifier| profile.add(modifier)));

        let base = world.get::<Health>(entity).map_or(0, |health| health.base)
            + profile.stat(Stat::Health);
        profile.most_health = (base + profile.bonus(Stat::Constitution) * profile.level).max(1);
        let rules = &content.rules().loot.load;
        let strength = i64::from(rules.per_strength) * i64::from(profile.stat(Stat::Strength));
        profile.capacity =
            (i64::from(rules.base) + strength + 10 * i64::from(profile.stat(Stat::Capacity)))
                .max(1);
        profile
    }

    fn add(&mut self, modifier: Modifier) {
        match modifier {
            Modifier::Stat(stat, amount) => self.stats[stat as usize] += amount,
            Modifier::Trait(granted) => self.traits |= 1 << granted as u32,
            Modifier::Resist(kind, degree) => {
                self.resists[kind as usize] = self.resists[kind as usize].max(Some(degree))
            }
            Modifier::Trigger(trigger, _) => self.trigger_events |= 1 << trigger.on as u32,
            Modifier::Light(_) => self.shines = true,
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
        (self.level + self.bonus(Stat::Intelligence) + self.stat(Stat::Mana)).max(1)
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

    /// Added to the share of health at which this creature's foes break and run.
    pub fn menace(&self) -> i32 {
        5 * self.bonus(Stat::Charisma)
    }

    /// What it pays in a shop, in percent.
    pub fn haggling(&self) -> i32 {
        (100 - 5 * self.bonus(Stat::Charisma)).clamp(50, 150)
    }
}

/// Visits all that an entity's body, skills, statuses, hunger and gear truly give it.
pub fn each_modifier<'a>(
    world: &World,
    content: &'a Content,
    entity: Entity,
    mut visit: impl FnMut(Modifier<'a>),
) {
    each_own_modifier(world, content, entity, &mut visit);
    world.read(entity, |pack: &Inventory| {
        pack.all_worn()
            .for_each(|held| held.item().each_modifier(content, Lens::Truth, &mut visit));
    });
}

fn each_own_modifier<'a>(
    world: &World,
    content: &'a Content,
    entity: Entity,
    mut visit: impl FnMut(Modifier<'a>),
) {
    let mut grant = |grants: &'a Grants| grants.modifiers().for_each(&mut visit);
    if world.read(entity, |Species(id)| grant(&content.creatures[id].grants)).is_none() {
        let setup = world.fetch::<Setup>();
        grant(&content.classes[&setup.class].grants);
        grant(&content.ancestries[&setup.ancestry].grants);
        world.read(entity, |character: &Character| {
            for (skill, &ranks) in &character.skills {
                content.skills[skill].ranks.iter().take(ranks).for_each(&mut grant);
            }
        });
        world.read(entity, |&Nutrition(left)| grant(&content.rules().hunger.state(left).grants));
    }
    world.read(entity, |Statuses(all)| {
        all.iter().for_each(|status| grant(&content.statuses[&status.id].grants))
    });
}

/// The wielded weapon's attack, or else the natural ones.
pub fn attacks(world: &World, entity: Entity) -> Vec<Attack> {
    let wielding =
        |pack: &Inventory| attacks_wearing(world, entity, pack.all_worn().map(Held::item));
    world.read(entity, wielding).unwrap_or_default()
}

pub fn attacks_wearing<'a>(
    world: &World,
    entity: Entity,
    gear: impl IntoIterator<Item = &'a Item>,
) -> Vec<Attack> {
    let content = world.content();
    let wielded = gear.into_iter().find_map(|item| {
        let equip = content.items[&item.id].equip.as_ref()?;
        equip.attack.clone().filter(|_| equip.slot == Slot::Weapon)
    });
    match (wielded, world.get(entity)) {
        (Some(attack), _) => vec![attack],
        (None, Some(Species(id))) => content.creatures[&id].attacks.clone(),
        (None, None) => vec![content.ancestries[&world.fetch::<Setup>().ancestry].unarmed.clone()],
    }
}

/// The light of a lamp that is open and not smothered.
pub fn lamp_glow(world: &World, entity: Entity) -> Option<Glow> {
    world.get::<Lamp>(entity).filter(|lamp| lamp.is_open)?;
    let lamp = world.content().rules().lamp;
    let radius = Profile::of(world, entity).lamp_radius(world.content().rules());
    (radius > 0).then(|| Glow { radius: Radius::clamped(radius), ..lamp })
}
