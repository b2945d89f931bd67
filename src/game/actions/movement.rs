//! Steps and melee, where a weapon's shape decides what a move means.

use specs::{Entity, World};

use crate::base::{Direction, Pos};
use crate::content::Trait;
use crate::game::components::{Intent, Mind};
use crate::game::effects::emit_blows as strike;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, level};

pub fn step(world: &World, actor: Entity, direction: Direction) {
    let (from, profile) = (world.pos(actor), Profile::of(world, actor));
    let to = from + direction;
    level::relocate(world, actor, to);
    if profile.has(Trait::Lunge) && is_foe_at(world, actor, to + direction) {
        strike(world, actor, to + direction, true);
    }
    if profile.has(Trait::Graze) {
        let passed = to.neighbours().into_iter().filter(|&cell| cell.steps_to(from) == 1);
        passed
            .filter(|&cell| is_foe_at(world, actor, cell))
            .for_each(|cell| strike(world, actor, cell, false));
    }
    arrive(world, actor);
}

pub fn pass(world: &World, actor: Entity, other: Entity) {
    let (content, (here, there)) = (world.content(), (world.pos(actor), world.pos(other)));
    level::relocate(world, actor, there);
    level::relocate(world, other, here);
    let chatter =
        Profile::of(world, other).kind.map_or(&[][..], |kind| &content.creatures[kind].chatter);
    let remark = world.change(other, |mind: &mut Mind| {
        let words = chatter
            .get(usize::from(mind.remarks) % chatter.len().max(1))
            .filter(|_| mind.intent != Intent::Asleep)?;
        mind.remarks = mind.remarks.wrapping_add(1);
        Some(words)
    });
    remark
        .flatten()
        .into_iter()
        .for_each(|words| tell(world, Event::Said { speaker: other, words }));
    arrive(world, actor);
}

fn arrive(world: &World, actor: Entity) {
    if actor == world.player() {
        super::items::rummage(world, actor);
        tell(world, Event::Underfoot);
    }
}

pub fn stumble(world: &World, actor: Entity) {
    let Some(&direction) = world.streams().minds.pick(&Direction::ALL) else { return };
    let (to, profile) = (world.pos(actor) + direction, Profile::of(world, actor));
    let is_wary =
        !ai::Gait::of(&profile).crosses(world.level().ground(to)) && !profile.has(Trait::Confused);
    if world.is_free(to) && !is_wary && !profile.has(Trait::Rooted) {
        step(world, actor, direction);
    } else if world.creature_at(to).is_some() && profile.has(Trait::Confused) {
        attack(world, actor, to);
    }
}

pub fn attack(world: &World, actor: Entity, cell: Pos) {
    let (from, profile) = (world.pos(actor), Profile::of(world, actor));
    let behind = cell.offset((cell.x - from.x).signum(), (cell.y - from.y).signum());
    strike(world, actor, cell, profile.has(Trait::Pin) && !world.level().is_open(behind));
    let swept =
        from.neighbours().into_iter().filter(|&other| profile.has(Trait::Sweep) && other != cell);
    let others = swept.chain(profile.has(Trait::Pierce).then_some(behind));
    others
        .filter(|&other| is_foe_at(world, actor, other))
        .for_each(|other| strike(world, actor, other, false));
}

fn is_foe_at(world: &World, actor: Entity, cell: Pos) -> bool {
    world.creature_at(cell).is_some_and(|other| ai::are_at_odds(world, actor, other))
}
