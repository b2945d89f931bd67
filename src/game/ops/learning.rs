//! How the player comes to know items.

use specs::{Entity, World};

use super::{belongings, report_item};
use crate::content::{Beatitude, ItemDef, Modifier, Trigger};
use crate::game::query::{mention, packs};
use crate::game::state::{ItemEvent, WorldRead};
use crate::loot::{Acquaintance, Held, Inventory, ItemKnowledge, Letter, Namer};

/// And then the last unknown kind of its type, if only one is left.
pub fn learn_kind(world: &World, kind: &ItemDef) {
    let content = world.content();
    reveal(world, kind, false);
    let candidates = world.fetch::<ItemKnowledge>().candidates(kind, &content);
    if let [last] = candidates[..] {
        reveal(world, last, true);
    }
}

fn reveal(world: &World, kind: &ItemDef, is_deduced: bool) {
    if !world.fetch::<ItemKnowledge>().knows(kind) {
        let look =
            Namer { content: &world.content(), knowledge: Some(&world.fetch()) }.kind(kind, false);
        report_item(world, ItemEvent::LearntKind { kind: kind.id.clone(), look, is_deduced });
        world.fetch_mut::<ItemKnowledge>().advance(kind, Acquaintance::Known);
    }
}

/// Wearing something tells its kind and its beatitude, and its affixes if any is plain to see.
pub fn by_wearing(world: &World, letter: Letter) {
    let (content, player) = (world.content(), world.player());
    let Some(worn) = packs::held(world, player, letter) else { return };
    let (item, def) = (worn.item(), &content.items[&worn.item().id]);
    learn_kind(world, def);
    belongings::alter(world, player, letter, |item| item.known.beatitude = true);
    if item.beatitude == Beatitude::Cursed
        || (item.beatitude == Beatitude::Blessed && !item.known.beatitude)
    {
        let (item, beatitude) = (mention::item(world, item), item.beatitude);
        report_item(world, ItemEvent::FeltBeatitude { item, beatitude, is_worn: true });
    }
    let is_obvious =
        item.affixes.iter().any(|affix| affix.modifiers(&content).any(Modifier::is_obvious));
    if !item.known.affixes && (is_obvious || def.unknown_name.is_some()) {
        learn_affixes(world, letter);
    }
}

/// Each blow given or taken brings the player nearer to knowing all that is worn.
pub fn by_blow(world: &World, fighters: [Entity; 2]) {
    let (player, needed) = (world.player(), world.content().rules().loot.blows_to_learn.get());
    if !fighters.contains(&player) {
        return;
    }
    for worn in unknown_gear(world) {
        belongings::alter(world, player, worn.letter, |item| item.uses += 1);
        if i64::from(worn.item().uses) + 1 >= needed.into() {
            learn_affixes(world, worn.letter);
        }
    }
}

/// A trigger that fires gives away the item that it is on.
pub fn by_trigger(world: &World, fired: &Trigger) {
    let content = world.content();
    let is_it = |modifier| matches!(modifier, Modifier::Trigger(trigger, _) if std::ptr::eq(trigger, fired));
    let has_it =
        |worn: &Held| worn.item().affixes.iter().any(|affix| affix.modifiers(&content).any(is_it));
    for worn in unknown_gear(world).into_iter().filter(has_it) {
        learn_affixes(world, worn.letter);
    }
}

fn unknown_gear(world: &World) -> Vec<Held> {
    let unknown = |pack: &Inventory| {
        pack.all_worn().filter(|worn| !worn.item().known.affixes).cloned().collect()
    };
    world.read(world.player(), unknown).unwrap_or_default()
}

fn learn_affixes(world: &World, letter: Letter) {
    belongings::alter(world, world.player(), letter, |item| item.known.affixes = true);
    if let Some(worn) = packs::held(world, world.player(), letter) {
        let (quality, sockets) = (worn.item().quality, worn.item().sockets.len());
        report_item(
            world,
            ItemEvent::LearntAffixes { item: mention::item(world, worn.item()), quality, sockets },
        );
    }
}
