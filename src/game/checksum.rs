//! The checksum that a recording keeps after each command, by which a replay knows that it is
//! showing what was played.
//!
//! It names the facts that it covers one by one, so rearranging a struct or adding a field does not
//! change it, and neither does rewording a description. It is taken after every command, so it
//! never walks a level: the terrain and the things on the floor keep running sums, which are
//! updated as they change. Only the creatures, the air and the pack are read afresh.
//!
//! It need not cover everything. A difference that it misses soon moves a creature or changes a
//! roll, and the random streams never fall back into step.

use specs::{Join, LendJoin, World, WorldExt};

use super::state::{
    Character, Health, Lamp, Mana, Nutrition, Occupants, Position, Run, Species, Statuses, Streams,
    Uid, WorldRead,
};
use crate::base::Fingerprint;
use crate::loot::{Held, Inventory};

pub fn checksum(world: &World) -> Fingerprint {
    let level = world.level();
    Fingerprint::default()
        .number(world.fetch::<Run>().turn)
        .word(level.id.as_str())
        .and(level.terrain_fingerprint())
        .and(world.fetch::<Occupants>().things_fingerprint())
        .and(air(world))
        .and(streams(world))
        .and(creatures(world))
        .and(player(world).unwrap_or_default())
}

fn streams(world: &World) -> Fingerprint {
    let Streams { combat, effects, minds, character, air, arrivals } = &*world.fetch::<Streams>();
    let streams = [combat, effects, minds, character, air, arrivals];
    Fingerprint::of_set(streams.map(|stream| Fingerprint::default().number(stream.peek())))
}

fn air(world: &World) -> Fingerprint {
    let level = world.level();
    let at = |&pos| Fingerprint::default().pos(pos);
    let fires = level.air.fires.keys().map(at);
    let clouds = level.air.clouds().iter().map(|(pos, cloud)| at(pos).word(cloud.gas.as_str()));
    Fingerprint::of_set(fires.chain(clouds))
}

/// The player is one of them.
fn creatures(world: &World) -> Fingerprint {
    let (uids, positions) = (world.read_storage::<Uid>(), world.read_storage::<Position>());
    let (healths, species) = (world.read_storage::<Health>(), world.read_storage::<Species>());
    let statuses = world.read_storage::<Statuses>();
    let mut set = Fingerprint::default();
    for (uid, Position(pos), health, Statuses(statuses), species) in
        (&uids, &positions, &healths, &statuses, (&species).maybe()).join()
    {
        let mut creature = Fingerprint::default().number(uid.0).pos(*pos).number(health.now);
        if let Some(Species(id)) = species {
            creature = creature.word(id.as_str());
        }
        for status in statuses {
            creature = creature.word(status.id.as_str()).number(status.turns);
        }
        set.toggle(creature);
    }
    set
}

fn player(world: &World) -> Option<Fingerprint> {
    let player = world.player();
    let progress =
        |own: &Character| Fingerprint::default().number(own.level).number(own.experience);
    let pack = |pack: &Inventory| Fingerprint::of_set(pack.iter().map(held)).number(pack.coins());
    let fingerprint = world
        .read(player, progress)?
        .and(world.read(player, pack)?)
        .number(world.get::<Mana>(player)?.now)
        .number(world.get::<Nutrition>(player)?.0)
        .number(world.get::<Lamp>(player)?.is_open);
    Some(fingerprint)
}

fn held(held: &Held) -> Fingerprint {
    let item = held.item();
    Fingerprint::default()
        .number(u32::from(char::from(held.letter)))
        .word(item.id.as_str())
        .number(held.stack.count())
        .number(item.enchantment.get())
        .number(item.charges)
        .number(held.worn.is_some())
}
