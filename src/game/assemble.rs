//! Making an empty world, for a new run or a loaded one.

use std::sync::Arc;

use specs::{World, WorldExt};

use super::state::{
    Atlas, Burden, Events, Glows, KnownProfile, Level, Lights, Log, Memory, Occupants, Player,
    Profile, Queue, Record, Routes, Run, Setup, Sight, SkyState, Streams,
};
use crate::content::Content;
use crate::loot::ItemKnowledge;

/// A world with its resources and an empty player, and no entities on its level yet.
pub fn assemble(
    content: &Arc<Content>,
    setup: Setup,
    mut run: Run,
    mut knowledge: ItemKnowledge,
    level: Level,
    memory: Memory,
) -> World {
    let mut world = World::new();
    Record::register(&mut world);
    world.register::<Profile>();
    world.register::<Glows>();
    let player = Player(world.entities().create());
    world.insert(player);
    world.insert(Arc::clone(content));

    // These last for the whole run.
    knowledge.deal(content, &setup.seed);
    run.deepest = run.deepest.max(level.depth());
    world.insert(Streams::new(&setup.seed));
    world.insert(knowledge);
    world.insert(setup);
    world.insert(run);
    world.insert(Atlas::default());
    world.insert(Log::default());

    // These follow from what is saved, or last only for a command.
    world.insert(Burden::default());
    world.insert(KnownProfile::default());
    // A save from 0.1.0 may hold the unburied dead.
    world.insert(Queue { has_dead: true, ..Queue::default() });
    world.insert(Events::default());
    world.insert(Occupants::new(level.size()));
    world.insert(Lights::new(level.size()));
    world.insert(Sight::default());
    world.insert(Routes::default());
    world.insert(SkyState::default());

    world.insert(level);
    world.insert(memory);
    world
}
