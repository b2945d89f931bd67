//! Seeing turns into knowing: the map is remembered, and new things give experience.

use std::sync::Arc;

use specs::{Join, ReadExpect, ReadStorage, RunNow, System, World, WriteExpect, WriteStorage};

use crate::base::Pos;
use crate::content::{Content, PropId, Trait};
use crate::game::ops::{WorldWrite, advancement, report};
use crate::game::query::{Attitude, Eyes, EyesData, Perception, relations, senses};
use crate::game::state::{
    Event, FloorItem, Intent, Level, Light, Memory, Mind, Position, Profile, Prop, Recall, Sight,
    Species, Uid, WorldRead,
};
use crate::mapgen::NamedRoom;

/// Secret doors and traps are found by being near them, so there is no searching to be done.
pub fn search(world: &World) {
    for near in world.pos(world.player()).neighbours() {
        if world.level_mut().reveal(near) {
            report(world, Event::FoundSecret);
        }
    }
    let range = Profile::of(world, world.player()).trap_sight(world.content().rules());
    let mut spotting = TrapSpotting { range, found: Vec::new() };
    spotting.run_now(world);
    spotting.found.sort();
    for trap in spotting.found {
        report(world, Event::FoundTrap(trap));
    }
}

/// Reveals each hidden prop that is lit, and within range.
struct TrapSpotting {
    range: i32,
    found: Vec<PropId>,
}

impl<'a> System<'a> for TrapSpotting {
    type SystemData = (EyesData<'a>, ReadStorage<'a, Position>, WriteStorage<'a, Prop>);

    fn run(&mut self, (eyes, positions, mut props): Self::SystemData) {
        let eyes = Eyes::new(eyes);
        for (&Position(at), prop) in (&positions, &mut props).join() {
            if prop.is_hidden
                && at.is_within(self.range, eyes.origin())
                && eyes.light_on(at).is_some_and(|light| light.brightness() >= Light::LIT)
            {
                prop.is_hidden = false;
                self.found.push(prop.id.clone());
            }
        }
    }
}

pub fn discover(world: &World) {
    enter_room(world);
    let mut remembering = Remembering::default();
    remembering.run_now(world);
    advancement::earn(world, remembering.new_ground);
    meet_creatures(world);
    near_encounters(world);
    remember_still_foes(world);
}

/// One is forgotten when its cell is seen without it, or with it up and about.
fn remember_still_foes(world: &World) {
    let (eyes, content) = (Eyes::of(world), world.content());
    let kind_if_still = |creature| {
        let Species(kind) = world.get(creature)?;
        let is_still = content.creatures[&kind].grants.traits.contains(&Trait::Rooted)
            || world.is(creature, |mind: &Mind| mind.intent == Intent::Asleep);
        let is_foe = || relations::reaction(world, creature, world.player()) == Attitude::Attack;
        (is_still && is_foe()).then_some(kind)
    };
    let mut foes = std::mem::take(&mut world.memory_mut().foes);
    foes.retain(|&pos, _| {
        !eyes.sees(pos) || world.creature_at(pos).and_then(kind_if_still).is_some()
    });
    for creature in world.all_with::<Mind>() {
        if senses::perceive(world, &eyes, creature) == Some(Perception::Seen)
            && let Some(kind) = kind_if_still(creature)
        {
            foes.insert(world.pos(creature), kind);
        }
    }
    world.memory_mut().foes = foes;
}

/// The threshold of an encounter is where its ground comes into line, near by, or one of its
/// creatures into view.
fn near_encounters(world: &World) {
    const IN_LINE_STEPS: i32 = 8;
    const BLIND_STEPS: i32 = 1;
    let here = world.pos(world.player());
    let count = world.level().encounters.len();
    for index in 0..count {
        let level = world.level();
        let encounter = &level.encounters[index];
        if encounter.met.is_some() {
            continue;
        }
        let bounds = encounter.bounds();
        let sight = world.fetch::<Sight>();
        let is_shown = |pos: Pos| {
            let is_sighted = |creature| world.is(creature, |mind: &Mind| mind.sighted.is_some());
            sight.has_line(pos)
                && level.is_open(pos)
                && (pos.steps_to(here) <= IN_LINE_STEPS
                    || world.creature_at(pos).is_some_and(is_sighted))
        };
        if bounds.grown(BLIND_STEPS).contains(here) || bounds.cells().any(is_shown) {
            let description = encounter.description.clone();
            drop(level);
            world.level_mut().encounters[index].met = Some(world.run().actions);
            report(world, Event::Neared { at: bounds.centre(), description });
        }
    }
}

fn enter_room(world: &World) {
    let here = world.pos(world.player());
    let is_new = |room: &NamedRoom| !room.is_entered && room.cells.contains(&here);
    let Some(index) = world.level().rooms.iter().rposition(is_new) else { return };
    world.level_mut().rooms[index].is_entered = true;
    let greeting = world.level().rooms[index].greeting.clone();
    if !greeting.is_empty() {
        report(world, Event::Narrated(greeting));
    }
}

/// Writes the cells, items and props that are in view into the player's memory.
#[derive(Default)]
struct Remembering {
    /// How many open cells were seen for the first time.
    new_ground: i32,
}

impl<'a> System<'a> for Remembering {
    type SystemData = (
        EyesData<'a>,
        ReadExpect<'a, Arc<Content>>,
        ReadExpect<'a, Level>,
        ReadStorage<'a, Uid>,
        ReadStorage<'a, Position>,
        WriteStorage<'a, FloorItem>,
        WriteStorage<'a, Prop>,
        WriteExpect<'a, Memory>,
    );

    fn run(
        &mut self,
        (eyes, content, level, uids, positions, mut items, mut props, mut memory): Self::SystemData,
    ) {
        let eyes = Eyes::new(eyes);
        for pos in eyes.visible_cells() {
            let before =
                memory.cells[pos].replace(Recall { terrain: level.apparent(pos), was_seen: true });
            if level.is_open(pos) && !before.is_some_and(|recall| recall.was_seen) {
                self.new_ground += 1;
            }
        }

        memory.piles.retain(|&pos, _| !eyes.sees(pos));
        for (pos, item) in in_view(&eyes, (&uids, &positions, &mut items).join()) {
            item.is_inspected |= pos == eyes.origin();
            memory.piles.entry(pos).or_default().push(item.clone());
        }

        // A prop that burns down is forgotten as soon as it is out of sight, unless it is a trap.
        let is_trap = |prop: &Prop| content.props[&prop.id].is_trap();
        memory
            .props
            .retain(|&pos, prop| !eyes.sees(pos) && (prop.turns_left.is_none() || is_trap(prop)));
        for (pos, prop) in in_view(&eyes, (&uids, &positions, &mut props).join()) {
            prop.is_inspected |= pos == eyes.origin();
            if !prop.is_hidden && (is_trap(prop) || !memory.props.contains_key(&pos)) {
                memory.props.insert(pos, prop.clone());
            }
        }
    }
}

/// Oldest first.
fn in_view<'a, T>(
    eyes: &Eyes,
    all: impl Iterator<Item = (&'a Uid, &'a Position, T)>,
) -> Vec<(Pos, T)> {
    let mut seen: Vec<_> = all.filter(|(_, Position(at), _)| eyes.sees(*at)).collect();
    seen.sort_by_key(|(uid, ..)| **uid);
    seen.into_iter().map(|(_, &Position(at), thing)| (at, thing)).collect()
}

fn meet_creatures(world: &World) {
    let (eyes, content) = (Eyes::of(world), world.content());
    for creature in world.all_with::<Mind>() {
        if world.is(creature, |mind: &Mind| mind.sighted.is_some())
            || senses::perceive(world, &eyes, creature) != Some(Perception::Seen)
        {
            continue;
        }
        world.change(creature, |mind: &mut Mind| mind.sighted = Some(world.run().actions));
        let Some(Species(kind)) = world.get(creature) else { continue };
        if world.run_mut().met.insert(kind.clone()) {
            let per_level = content.rules().experience.per_meeting.get();
            advancement::earn(world, content.creatures[&kind].level.get() * per_level);
            let is_foe = relations::reaction(world, creature, world.player()) == Attitude::Attack;
            report(world, Event::Met { kind, is_foe });
        }
    }
}
