//! Creatures notice the player, from further away the more brightly the player is lit.

use specs::{Entity, World};

use super::{Light, Lights, Sight};
use crate::content::{Stat, Trait};
use crate::game::ai;
use crate::game::components::{Intent, Mind, Species};
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::Lens;

/// A hunter keeps track from this much further than it would first notice.
const TRACKING_MARGIN: i32 = 2;
/// One that notices rouses its own kind this near.
const PACK_RADIUS: i32 = 4;

world_system! {
    /// Wakes creatures, starts hunts, and keeps hunters on the trail.
    Noticing = notice
}

/// The distance at which a creature with eyes could notice the player just now.
pub fn notice_range(world: &World, lens: Lens) -> i32 {
    let (content, player) = (world.content(), world.player());
    let (unlit, lit) = (content.rules().noticing.unlit.get(), content.rules().noticing.lit.get());
    let brightness = world.fetch::<Lights>().at(world.pos(player)).brightness().min(100);
    let stealth = Profile::through(world, player, lens).stat(Stat::Stealth);
    (unlit + (lit - unlit) * brightness / 100 - stealth).max(1)
}

fn notice(world: &World) {
    let content = world.content();
    let rules = &content.rules().noticing;
    let quarry = world.pos(world.player());
    let is_lit = world.fetch::<Lights>().at(quarry).brightness() >= Light::LIT;
    let sight_range = notice_range(world, Lens::Truth);
    let hearing = rules.hearing.get() - Profile::of(world, world.player()).stat(Stat::Stealth);
    for creature in world.all_with::<Mind>() {
        let Some(Mind { intent, .. }) = world.get(creature) else { continue };
        let pos = world.pos(creature);
        let (margin, chance) = match intent {
            Intent::Asleep => (0, rules.asleep.get()),
            Intent::Wandering(_) => (0, rules.awake.get()),
            Intent::Hunting { .. } => (TRACKING_MARGIN, 100),
        };
        let distance = pos.steps_to(quarry) - margin;
        if distance > sight_range.max(hearing) {
            continue;
        }
        let profile = Profile::of(world, creature);
        let senses = if profile.has(Trait::Hears) {
            distance <= hearing.max(1)
        } else {
            let is_drawn = is_lit || !profile.has(Trait::SeeksLight);
            is_drawn && distance <= sight_range && world.fetch::<Sight>().has_line(pos)
        };
        if senses && !profile.has(Trait::Helpless) && world.streams().minds.percent(chance) {
            if !intent.is_hunting() {
                tell(world, Event::Noticed(creature));
                rouse_pack(world, creature);
            }
            ai::alert(world, creature, quarry);
        }
    }
}

fn rouse_pack(world: &World, leader: Entity) {
    let kind = |creature| world.get(creature).map(|Species(id)| id);
    for other in world.all_with::<Mind>() {
        if world.pos(other).steps_to(world.pos(leader)) <= PACK_RADIUS
            && kind(other) == kind(leader)
        {
            ai::alert(world, other, world.pos(world.player()));
        }
    }
}
