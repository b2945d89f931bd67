//! Seeing turns into knowing: the map is remembered, and new things give experience.

use std::collections::BTreeMap;

use specs::World;

use super::{Eyes, earn};
use crate::base::Pos;
use crate::game::components::{Loose, Prop, Species};
use crate::game::level::{Level, Recall};
use crate::game::story::{Event, tell};
use crate::game::world::Access;

world_system! {
    /// Writes what is in view into the player's memory.
    Discovery = discover
}

world_system! {
    /// Secret doors are found by standing beside them, so there is no searching to be done.
    Searching = search
}

fn search(world: &World) {
    for near in world.pos(world.player()).neighbours() {
        if world.fetch_mut::<Level>().reveal(near) {
            tell(world, Event::FoundSecret);
        }
    }
}

fn enter_room(world: &World) {
    let here = world.pos(world.player());
    let greeting = {
        let mut level = world.fetch_mut::<Level>();
        let room =
            level.rooms.iter_mut().rfind(|room| !room.is_entered && room.cells.contains(&here));
        room.map(|room| {
            room.is_entered = true;
            room.greeting.clone()
        })
    };
    greeting
        .iter()
        .filter(|words| !words.is_empty())
        .for_each(|words| tell(world, Event::EnteredRoom(words)));
}

fn discover(world: &World) {
    enter_room(world);
    remember_cells(world);
    remember_items(world);
    remember_props(world);
    meet_creatures(world);
}

fn remember_cells(world: &World) {
    let visible: Vec<Pos> = Eyes::of(world).visible_cells().collect();
    let mut level = world.fetch_mut::<Level>();
    let mut new_ground = 0;
    for pos in visible {
        let recall = Recall { terrain: level.apparent(pos), was_seen: true };
        let is_new = !level.memory.cells[pos].replace(recall).is_some_and(|old| old.was_seen);
        new_ground += i32::from(is_new && level.is_open(pos));
    }
    earn(world, new_ground);
}

fn remember_items(world: &World) {
    let eyes = Eyes::of(world);
    let mut piles: BTreeMap<Pos, Vec<Loose>> = world.level().memory.piles.clone();
    piles.retain(|&pos, _| !eyes.sees(pos));
    let underfoot = world.pos(world.player());
    for item in world.all_with::<Loose>() {
        let pos = world.pos(item);
        if eyes.sees(pos) {
            world.change(item, |loose: &mut Loose| {
                loose.is_inspected |= pos == underfoot;
                piles.entry(pos).or_default().push(loose.clone());
            });
        }
    }
    drop(eyes);
    world.fetch_mut::<Level>().memory.piles = piles;
}

/// One that burns down is forgotten as soon as it is out of sight.
fn remember_props(world: &World) {
    let (eyes, underfoot) = (Eyes::of(world), world.pos(world.player()));
    let mut props = world.level().memory.props.clone();
    props.retain(|&pos, prop| !eyes.sees(pos) && prop.turns_left.is_none());
    for entity in world.all_with::<Prop>().into_iter().filter(|&prop| eyes.sees(world.pos(prop))) {
        let pos = world.pos(entity);
        world.change(entity, |prop: &mut Prop| {
            prop.is_inspected |= pos == underfoot;
            props.entry(pos).or_insert_with(|| prop.clone());
        });
    }
    drop(eyes);
    world.fetch_mut::<Level>().memory.props = props;
}

fn meet_creatures(world: &World) {
    let (eyes, content) = (Eyes::of(world), world.content());
    for creature in world.all_with::<Species>().into_iter().filter(|&e| eyes.sees(world.pos(e))) {
        let Some(Species(id)) = world.get(creature) else { continue };
        if world.run().met.insert(id.clone()) {
            let level = content.creatures[&id].level.get();
            earn(world, level * content.rules().experience.per_meeting.get());
            tell(world, Event::Met(creature));
        }
    }
}
