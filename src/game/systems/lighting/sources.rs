//! Everything that shines, other than the terrain and the sky.

use specs::{Join, World, WorldExt};

use super::Source;
use crate::base::{Pos, Within};
use crate::content::{Glow, Modifier};
use crate::game::components::{FloorItem, Health, Position, Prop};
use crate::game::profile::{self, Profile};
use crate::game::world::Access;
use crate::loot::Inventory;

/// The sources, and those of them that are bare flames or flares, which moths prefer to a lamp.
pub fn gather(world: &World) -> (Vec<Source>, Vec<Pos>) {
    let (content, level, positions) =
        (world.content(), world.level(), world.read_storage::<Position>());
    let mut sources: Vec<Source> =
        level.air.fires.keys().map(|&pos| (pos, content.rules().fire.light)).collect();
    let mut lures: Vec<Pos> = level.air.fires.keys().copied().collect();
    let mut add = |at: Pos, glow: Option<Glow>| sources.extend(glow.map(|glow| (at, glow)));

    add(world.pos(world.player()), profile::lamp_glow(world, world.player()));
    for &(at, colour) in &level.air.afterglow {
        add(at, Some(Glow { colour, radius: Within::of::<2>(), power: Within::of::<45>() }));
    }
    for (entity, at, _) in (&world.entities(), &positions, &world.read_storage::<Health>()).join() {
        if Profile::of(world, entity).shines {
            profile::each_modifier(world, &content, entity, |modifier| {
                if let Modifier::Light(glow) = modifier {
                    add(at.0, Some(glow));
                }
            });
        }
    }
    for (at, pack, _) in
        (&positions, &world.read_storage::<Inventory>(), &world.read_storage::<Health>()).join()
    {
        pack.iter().for_each(|held| add(at.0, content.items[&held.item().id].light));
    }
    for (at, floor_item) in (&positions, &world.read_storage::<FloorItem>()).join() {
        add(at.0, content.items[&floor_item.stack.top().id].light);
    }
    for (at, prop) in (&positions, &world.read_storage::<Prop>()).join() {
        let glow = content.props[&prop.id].light;
        add(at.0, glow);
        lures.extend(glow.and(prop.turns_left).map(|_| at.0));
    }
    (sources, lures)
}
