//! Changing what shines: the fixed lights, the lamp, and the store of light that has been drunk.

use super::{WorldWrite, report};
use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{TerrainDef, TerrainId};
use crate::game::query::{Eyes, lights, who};
use crate::game::state::{Event, Lamp, LampMove, Mana, Profile, Recall, WorldRead};

/// Turns a fixed light into the terrain that one of its fields names, and says so.
pub fn switch(
    world: &World,
    actor: Option<Entity>,
    at: Pos,
    verb: &'static str,
    next: fn(&TerrainDef) -> &Option<TerrainId>,
) {
    let Some(light) = world.level().def(at).map(|terrain| terrain.id.clone()) else { return };
    let is_seen = Eyes::of(world).sees(at);
    if !world.level_mut().transform(at, next) {
        return;
    }
    // The cell may now be too dark to see, and must not be remembered as shining.
    if is_seen {
        let terrain = world.level().apparent(at);
        world.memory_mut().cells[at] = Some(Recall { terrain, was_seen: true });
    }
    let actor = actor.map(|actor| who(world, actor));
    report(world, Event::Tended { actor, verb, light, is_seen });
}

/// Puts out a fixed light, and the lamp if it lies on that cell.
pub fn snuff(world: &World, actor: Option<Entity>, at: Pos) {
    if lights::can_snuff(world, at) {
        switch(world, actor, at, "snuff", |terrain| &terrain.snuffs_to);
    }
    let lamp = lights::lamp(world);
    if lamp.is_open && lamp.lies_at == Some(at) {
        world.put(world.player(), Lamp { is_open: false, ..lamp });
        report(world, Event::MovedLamp(LampMove::Snuffed));
    }
}

pub fn kindle(world: &World, actor: Option<Entity>, at: Pos) {
    if lights::can_kindle(world, at) {
        switch(world, actor, at, "kindle", |terrain| &terrain.kindles_to);
    }
}

/// Puts the lamp back in the player's hand, if it was lying anywhere.
pub fn recover_lamp(world: &World, how: LampMove) {
    let lamp = lights::lamp(world);
    if lamp.lies_at.is_some() {
        world.put(world.player(), Lamp { lies_at: None, ..lamp });
        report(world, Event::MovedLamp(how));
    }
}

/// Any gain of mana renews the whole store's time.
pub fn gain_mana(world: &World, creature: Entity, amount: i32) {
    let most = Profile::of(world, creature).most_mana();
    let fades_in = world.content().rules().drinking.lasts.get();
    world.change(creature, |mana: &mut Mana| {
        *mana = Mana { now: most.min(mana.now.saturating_add(amount)), fades_in }
    });
}
