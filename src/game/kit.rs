//! The starting kit, and the levels and gear with which a practice run begins.

use specs::World;

use super::ops::{WorldWrite, advancement, belongings};
use super::query::skills;
use super::state::{Character, Profile, Setup, WorldRead};
use crate::content::{Beatitude, Content, Depth, EffectDef, GearChange, Pick, Slot, TalentDef};
use crate::loot::{
    self, Acquaintance, Context, Drop, Held, Inventory, Item, ItemKnowledge, Known, Source,
};

/// A practice run leaves this share of what it could carry free for what it finds.
const SPARE_PERCENT: i64 = 15;

/// Gives the player an item of the kit, known. It is worn if its slot is empty.
pub fn issue(world: &World, item: Item) {
    let content = world.content();
    let def = &content.items[&item.id];
    world.fetch_mut::<ItemKnowledge>().advance(def, Acquaintance::Known);
    world.change(world.player(), |pack: &mut Inventory| {
        let is_free = def.equip.is_some() && pack.displaced_by(&item, &content).is_empty();
        if let (Some(letter), _) = pack.add(Item { known: Known::ALL, ..item }.into(), &content)
            && is_free
        {
            pack.wear(letter, &content);
        }
    });
}

/// The levels, talents and gear that a character might have gathered on the way to `depth`.
pub fn catch_up(world: &World, depth: Depth) {
    let content = world.content();
    let class = &content.classes[&world.fetch::<Setup>().class];
    // These are kept until the gear that they are for has been settled on.
    let mut enchantments = Vec::new();
    for skipped in (1..depth.get()).map(Depth::clamped) {
        advancement::gain_level(world);
        spend_choices(world, &content);
        let Some(table) = &class.practice_kit else { continue };
        let context = Context::new(&content, Source::Kit, skipped, 0);
        let drops = loot::roll(&content, table, &context, &mut world.streams().character);
        for item in drops.into_iter().filter_map(Drop::into_item) {
            match slot_enchanted_by(&content, &item) {
                Some(slot) => enchantments.push(slot),
                None => consider(world, &content, Item { known: Known::ALL, ..item }),
            }
        }
    }
    for slot in enchantments {
        if let Some(held) = worn(world, slot).or_else(|| worn(world, Slot::Weapon)) {
            belongings::alter(world, world.player(), held.letter, |item| item.enchant(1));
        }
    }
}

fn slot_enchanted_by(content: &Content, item: &Item) -> Option<Slot> {
    let effect = content.items[&item.id].usage.as_ref()?.forms().plain.effects.first()?;
    let EffectDef::Gear { change: GearChange::Enchant, of } = effect else { return None };
    Some(if let Pick::Slot(slot) = of { *slot } else { Slot::Weapon })
}

/// On the class's own skills: their ranks by turns, or their talents at random.
fn spend_choices(world: &World, content: &Content) {
    let class = &content.classes[&world.fetch::<Setup>().class];
    while let Some(character) = world.get::<Character>(world.player()) {
        let trainable =
            class.skills.keys().filter(|id| skills::can_train(&character, &content.skills[*id]));
        let trees = class.skills.keys().flat_map(|skill| content.tree(skill, &class.id));
        let open: Vec<&TalentDef> =
            trees.filter(|it| skills::can_take(content, &character, it)).collect();
        let talent = world.streams().character.pick(&open).copied();
        match (trainable.min_by_key(|id| character.rank(id)), talent) {
            (Some(skill), _) => advancement::train(world, skill),
            (None, Some(talent)) => advancement::take_talent(world, &talent.id),
            (None, None) => return,
        }
    }
}

/// Does with a find what a player would have done by now, unless it is too heavy to take.
fn consider(world: &World, content: &Content, item: Item) {
    belongings::weigh(world);
    let (def, you) = (&content.items[&item.id], Profile::of(world, world.player()));
    let room = you.capacity * (100 - SPARE_PERCENT) / 100 - you.load;
    if !def.fits.is_empty() {
        set_insert(world, content, item);
    } else if def.equip.is_some() {
        wear_if_better(world, content, item, room);
    } else if i64::from(item.weight(content)) * i64::from(item.count) <= room.max(0) {
        issue(world, item);
    }
}

fn set_insert(world: &World, content: &Content, insert: Item) {
    world.change(world.player(), |pack: &mut Inventory| {
        let host = pack.all_worn().find(|held| held.item().socket_for(&insert, content).is_some());
        if let Some(host) = host.map(|held| held.letter)
            && let (Some(letter), _) = pack.add(insert.into(), content)
        {
            pack.socket(host, letter, content);
        }
    });
}

/// Price stands in for worth. A gunner keeps to guns, and the old piece's enchantment is moved over.
fn wear_if_better(world: &World, content: &Content, mut item: Item, room: i64) {
    let pack: Inventory = world.get(world.player()).unwrap_or_default();
    let rivals = pack.displaced_by(&item, content);
    let ammo = |item: &Item| Some(&content.items[&item.id].equip.as_ref()?.fires.as_ref()?.ammo);
    let is_worse = |rival: &&Held| {
        rival.item().price(content, 100) < item.price(content, 100) * 2 / 3
            && ammo(rival.item()) == ammo(&item)
    };
    let shed: i32 = rivals.iter().map(|rival| rival.item().weight(content)).sum();
    let fits = i64::from(item.weight(content) - shed) <= room.max(0);
    if !fits || item.beatitude == Beatitude::Cursed || !rivals.iter().all(is_worse) {
        return;
    }
    for rival in &rivals {
        item.enchant(rival.item().movable_enchantment());
        belongings::take(world, world.player(), rival.letter, 1);
    }
    issue(world, item);
    for insert in rivals.iter().flat_map(|rival| rival.item().inserts()) {
        set_insert(world, content, insert.clone());
    }
}

pub fn worn(world: &World, slot: Slot) -> Option<Held> {
    let find = |pack: &Inventory| pack.iter().find(|held| held.worn == Some(slot)).cloned();
    world.read(world.player(), find)?
}
