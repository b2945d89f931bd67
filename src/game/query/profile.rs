//! Summing a [`Profile`] from everything that grants a creature anything.

use specs::{Entity, World, WorldExt};

use crate::content::{
    Attack, Content, CreatureDef, Grants, Modifier, Slot, Stat, Trigger, TriggerEvent,
};
use crate::game::state::{
    Burden, Character, Health, Nutrition, Profile, Setup, Species, Statuses, WorldRead,
};
use crate::loot::{Held, Inventory, Item, Lens};

/// In the gear that it has on.
pub fn sum(world: &World, creature: Entity, lens: Lens) -> Profile {
    let in_own_gear =
        |pack: &Inventory| wearing(world, creature, pack.all_worn().map(Held::item), lens);
    world.read(creature, in_own_gear).unwrap_or_else(|| wearing(world, creature, [], lens))
}

/// As it would be in this gear, in place of its own.
pub fn wearing<'a>(
    world: &World,
    creature: Entity,
    gear: impl IntoIterator<Item = &'a Item>,
    lens: Lens,
) -> Profile {
    let content = world.content();
    let mut profile = Profile::average();
    if let Some(Species(id)) = world.read_storage::<Species>().get(creature) {
        let def = &content.creatures[id];
        profile.level = def.level.get();
        profile.kind = Some(content.creatures.handle(id));
        profile.faction = def.faction.as_ref().map(|id| content.factions.handle(id));
        profile.ancestry = def.ancestry.as_ref().map(|id| content.ancestries.handle(id));
    } else if let Some(character) = world.read_storage::<Character>().get(creature) {
        profile.level = character.level;
        profile.faction = Some(content.factions.handle(&content.rules().player_faction));
        profile.ancestry = Some(content.ancestries.handle(&world.fetch::<Setup>().ancestry));
        profile.load = world.fetch::<Burden>().0;
        for (attribute, &score) in &character.attributes {
            profile.set(attribute.stat(), score);
        }
    }
    each_own_modifier(world, &content, creature, |modifier| profile.add(modifier));
    for item in gear {
        item.each_modifier(&content, lens, |modifier| profile.add(modifier));
    }

    let base =
        world.get::<Health>(creature).map_or(0, |health| health.base) + profile.stat(Stat::Health);
    profile.most_health =
        (base + profile.bonus(Stat::Constitution) * (profile.level + 1) / 2).max(1);
    let rules = &content.rules().loot.load;
    let strength = i64::from(rules.per_strength) * i64::from(profile.stat(Stat::Strength));
    profile.capacity =
        (i64::from(rules.base) + strength + 10 * i64::from(profile.stat(Stat::Capacity))).max(1);
    profile
}

/// Visits all that a creature's body, skills, statuses, hunger, gear and surroundings give it, through a lens.
pub fn each_modifier<'a>(
    world: &World,
    content: &'a Content,
    creature: Entity,
    lens: Lens,
    mut visit: impl FnMut(Modifier<'a>),
) {
    each_own_modifier(world, content, creature, &mut visit);
    if let Some(pack) = world.read_storage::<Inventory>().get(creature) {
        for held in pack.all_worn() {
            held.item().each_modifier(content, lens, &mut visit);
        }
    }
}

fn each_own_modifier<'a>(
    world: &World,
    content: &'a Content,
    creature: Entity,
    mut visit: impl FnMut(Modifier<'a>),
) {
    let mut grant = |grants: &'a Grants| {
        for modifier in grants.modifiers() {
            visit(modifier);
        }
    };
    if let Some(Species(id)) = world.read_storage::<Species>().get(creature) {
        let def = &content.creatures[id];
        grant(&def.grants);
        for omen in &world.fetch::<Setup>().omens {
            if is_born_foe(content, def) {
                grant(&content.omens[omen].foes);
            }
        }
    } else if let Some(character) = world.read_storage::<Character>().get(creature) {
        let setup = world.fetch::<Setup>();
        grant(&content.classes[&setup.class].grants);
        grant(&content.ancestries[&setup.ancestry].grants);
        for omen in &setup.omens {
            grant(&content.omens[omen].you);
        }
        for (skill, &ranks) in &character.skills {
            for rank in content.skills[skill].ranks.iter().take(ranks) {
                grant(rank);
            }
        }
        for talent in character.talents.iter().map(|id| &content.talents[id]) {
            grant(&talent.grants);
            grant(&content.skills[&talent.skill].per_talent);
        }
        if let Some(Nutrition(left)) = world.get(creature) {
            grant(&content.rules().hunger.state(left).grants);
        }
    }
    if let Some(Statuses(all)) = world.read_storage::<Statuses>().get(creature) {
        for status in all {
            grant(&content.statuses[&status.id].grants);
        }
    }
    if let Some(wreck) = &world.level().wreck {
        grant(&content.statuses[&content.wrecks[wreck].hazard].grants);
    }
}

fn is_born_foe(content: &Content, def: &CreatureDef) -> bool {
    let player = &content.rules().player_faction;
    def.faction.as_ref().is_none_or(|id| content.factions[id].attacks.contains(player))
}

/// A creature's triggers for an event, each with its chance.
pub fn triggers<'a>(
    world: &World,
    content: &'a Content,
    owner: Entity,
    event: TriggerEvent,
    lens: Lens,
) -> Vec<(&'a Trigger, i32)> {
    let mut triggers = Vec::new();
    if Profile::of(world, owner).has_trigger(event) {
        each_modifier(world, content, owner, lens, |modifier| {
            if let Modifier::Trigger(trigger, chance) = modifier
                && trigger.on == event
            {
                triggers.push((trigger, chance));
            }
        });
    }
    triggers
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
    let equips = gear.into_iter().filter_map(|item| content.items[&item.id].equip.as_ref());
    let wielded =
        equips.filter(|equip| equip.slot == Slot::Weapon).find_map(|equip| equip.attack.clone());
    match (wielded, world.get(entity)) {
        (Some(attack), _) => vec![attack],
        (None, Some(Species(id))) => content.creatures[&id].attacks.clone(),
        (None, None) => vec![content.ancestries[&world.fetch::<Setup>().ancestry].unarmed.clone()],
    }
}
