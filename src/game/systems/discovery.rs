//! Seeing turns into knowing: the map is remembered, and new things give experience.

use specs::{Entity, Join, World, WorldExt};

use super::{Eyes, Light, earn};
use crate::base::Pos;
use crate::game::components::{FloorItem, Mind, Part, Position, Prop, Species, Uid};
use crate::game::level::{Level, Recall};
use crate::game::profile::Profile;
use crate::game::senses::{self, Perception};
use crate::game::story::{Event, tell};
use crate::game::world::Access;

world_system! {
    /// Writes what is in view into the player's memory.
    Discovery = discover
}

world_system! {
    /// Secret doors and traps are found by being near them, so there is no searching to be done.
    Searching = search
}

fn search(world: &World) {
    for near in world.pos(world.player()).neighbours() {
        if world.fetch_mut::<Level>().reveal(near) {
            tell(world, Event::FoundSecret);
        }
    }
    let (content, eyes) = (world.content(), Eyes::of(world));
    let range = Profile::of(world, world.player()).trap_sight(content.rules());
    for (prop, at) in (&mut world.write_storage::<Prop>(), &world.read_storage::<Position>()).join()
    {
        if prop.is_hidden
            && at.0.is_within(range, eyes.origin())
            && eyes.light_on(at.0).is_some_and(|light| light.brightness() >= Light::LIT)
        {
            prop.is_hidden = false;
            tell(world, Event::FoundTrap(&content.props[&prop.id]));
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
        .for_each(|words| tell(world, Event::Narrated(words)));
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

/// What has a `C` and is in view, oldest first.
fn in_view<C: Part>(world: &World, eyes: &Eyes) -> Vec<(Pos, Entity)> {
    let (uids, positions, wanted) =
        (world.read_storage::<Uid>(), world.read_storage::<Position>(), world.read_storage::<C>());
    let entities = world.entities();
    let mut seen: Vec<_> =
        (&uids, &positions, &entities, &wanted).join().filter(|row| eyes.sees(row.1.0)).collect();
    seen.sort_by_key(|row| row.0);
    seen.into_iter().map(|row| (row.1.0, row.2)).collect()
}

fn remember_items(world: &World) {
    let mut piles = std::mem::take(&mut world.fetch_mut::<Level>().memory.piles);
    let eyes = Eyes::of(world);
    piles.retain(|&pos, _| !eyes.sees(pos));
    for (pos, item) in in_view::<FloorItem>(world, &eyes) {
        world.change(item, |floor_item: &mut FloorItem| {
            floor_item.is_inspected |= pos == eyes.origin();
            piles.entry(pos).or_default().push(floor_item.clone());
        });
    }
    drop(eyes);
    world.fetch_mut::<Level>().memory.piles = piles;
}

/// One that burns down is forgotten as soon as it is out of sight, unless it is a trap.
fn remember_props(world: &World) {
    let mut props = std::mem::take(&mut world.fetch_mut::<Level>().memory.props);
    let (eyes, content) = (Eyes::of(world), world.content());
    let is_trap = |prop: &Prop| content.props[&prop.id].is_trap();
    props.retain(|&pos, prop| !eyes.sees(pos) && (prop.turns_left.is_none() || is_trap(prop)));
    for (pos, entity) in in_view::<Prop>(world, &eyes) {
        world.change(entity, |prop: &mut Prop| {
            prop.is_inspected |= pos == eyes.origin();
            if !prop.is_hidden && (is_trap(prop) || !props.contains_key(&pos)) {
                props.insert(pos, prop.clone());
            }
        });
    }
    drop(eyes);
    world.fetch_mut::<Level>().memory.props = props;
}

fn meet_creatures(world: &World) {
    let (eyes, content) = (Eyes::of(world), world.content());
    for (_, creature) in in_view::<Species>(world, &eyes) {
        let is_unsighted = world.read(creature, |mind: &Mind| mind.sighted.is_none()) == Some(true);
        if !is_unsighted || senses::perceive(world, &eyes, creature) != Some(Perception::Seen) {
            continue;
        }
        world.change(creature, |mind: &mut Mind| mind.sighted = Some(world.run().actions));
        if let Some(Species(id)) =
            world.get(creature).filter(|Species(id)| !world.run().met.contains(id))
        {
            earn(
                world,
                content.creatures[&id].level.get() * content.rules().experience.per_meeting.get(),
            );
            world.run().met.insert(id);
            tell(world, Event::Met(creature));
        }
    }
}
