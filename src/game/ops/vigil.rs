//! The last stand: an exit that takes time, and those who come while it does.

use specs::World;

use super::{WorldWrite, report, spawn};
use crate::base::{Direction, Distances, Pos, text};
use crate::game::query::{endings, intents, quarrels};
use crate::game::state::{Event, Outcome, Vigil, WorldRead};
use crate::loot::{self, Context, Drop};

/// Whatever comes for the player starts about this long a walk away.
const APPROACH_STEPS: u32 = 11;
/// The chance that one of the guardians who were left alive comes.
const GUARDIAN_PERCENT: i32 = 60;
/// A pack of hunters comes once in this many turns.
const WAVE_TURNS: u32 = 8;

pub fn begin(world: &World) {
    let (content, player) = (world.content(), world.player());
    let here = world.pos(player);
    let Some(ending) = endings::ending_at(world, &content, here) else { return };
    if let Some(words) = &ending.begins {
        report(world, Event::Narrated(words.clone()));
    }
    let mut friends = Vec::new();
    let context = Context::floor(&content, world.run().deepest);
    for claim in quarrels::winners(world, &content) {
        let faction = text::capitalized(&content.factions[&claim.faction].with_article());
        report(world, Event::Narrated(format!("{faction} have not forgotten.")));
        let drops = loot::roll(&content, &claim.sends, &context, &mut world.streams().arrivals);
        for drop in drops {
            if let Drop::Creature(id) = drop
                && let Some(friend) = spawn::summon(world, &id, here, Some(player))
            {
                friends.push(world.uid(friend));
            }
        }
    }
    let ready_on = world.run().turn + ending.takes.get().unsigned_abs();
    let level = world.level().id.clone();
    world.run_mut().vigil = Some(Vigil { level, at: here, ready_on, friends });
    bring_guardian(world);
}

fn bring_guardian(world: &World) {
    let content = world.content();
    let spared = endings::spared(world, &content);
    let guardian = world.streams().arrivals.pick(&spared).copied();
    if let Some(guardian) = guardian
        && world.streams().arrivals.percent(GUARDIAN_PERCENT)
        && let Some(site) = approach(world)
    {
        spawn::creature(world, &guardian.id, site, intents::hunt(world, world.player()));
        let bearing = world.pos(world.player()).bearing_to(site).name();
        let name = guardian.with_article();
        report(
            world,
            Event::Warned(format!("The ground opens to the {bearing}. You left {name} alive.")),
        );
    }
}

/// While the wait lasts, hunters come in waves, and from near by.
pub fn keep(world: &World) {
    let Some((_, turns)) = endings::vigil(world) else { return };
    let content = world.content();
    if world.run().vigil.as_ref().is_some_and(|vigil| vigil.ready_on == world.run().turn) {
        report(world, Event::Warned("It is ready.".into()));
    } else if turns > 1
        && turns.is_multiple_of(WAVE_TURNS)
        && let Some(site) = approach(world)
    {
        let context = Context::floor(&content, world.level().depth());
        let drops = loot::roll(
            &content,
            &content.rules().escape.hunters,
            &context,
            &mut world.streams().arrivals,
        );
        spawn::drops(world, drops, site, None);
    }
}

/// A free cell from which the player is a short walk away.
fn approach(world: &World) -> Option<Pos> {
    let level = world.level();
    let here = world.pos(world.player());
    let walk = Distances::flood(level.size(), [here], &Direction::ALL, |pos| {
        level.footing(pos).is_passable()
    });
    let ring = walk.reached().filter(|&(pos, steps)| steps == APPROACH_STEPS && world.is_free(pos));
    let sites: Vec<Pos> = ring.map(|(pos, _)| pos).collect();
    world.streams().arrivals.pick(&sites).copied()
}

pub fn win(world: &World) {
    let content = world.content();
    let ending = endings::ending_at(world, &content, world.pos(world.player()));
    let mut run = world.run_mut();
    run.outcome = Outcome::Won;
    run.ending = ending.map(|ending| ending.id.clone());
}
