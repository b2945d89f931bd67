//! Kicking: a creature back, a door in, or a prop over.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{PropTrigger, Stat};
use crate::game::ops::{WorldWrite, minds, props, queue, report};
use crate::game::query::{combat, intents, who};
use crate::game::state::{Cause, Culprit, Event, Profile, Stroke, Target, WorldRead};

const BURST_PERCENT: i32 = 60;
const PERCENT_PER_STRENGTH: i32 = 10;

pub fn kick(world: &World, actor: Entity, cell: Pos) {
    let (content, profile, cause) =
        (world.content(), Profile::of(world, actor), Cause::by(world, actor));
    let (rules, terrain) = (content.rules(), &content.terrains[world.level().terrain()[cell]]);
    if let Some(victim) = world.creature_at(cell) {
        let (defence, roll) = (Profile::of(world, victim), world.streams().combat.between(1, 20));
        if intents::is_unaware(world, victim, &defence)
            || combat::lands(roll, profile.accuracy(Stroke::Blow), defence.armour_class())
        {
            report(
                world,
                Event::Dealt { actor: who(world, actor), verb: "kick", other: who(world, victim) },
            );
            queue::emit(world, &rules.kick.creature, Target::Creature(victim), &cause);
        } else {
            report(
                world,
                Event::Missed { attacker: who(world, actor), victim: who(world, victim) },
            );
            minds::provoke(world, victim, Some(actor));
        }
    } else if terrain.kicks_to.is_none() {
        props::set_off_all(world, cell, &PropTrigger::Harm, &Culprit::of(world, actor));
    } else {
        let bursts = world
            .streams()
            .combat
            .percent(BURST_PERCENT + PERCENT_PER_STRENGTH * profile.bonus(Stat::Strength));
        report(world, Event::Kicked { terrain: terrain.id.clone(), bursts });
        if bursts && world.level_mut().transform(cell, |terrain| &terrain.kicks_to) {
            queue::emit(world, &rules.kick.door, Target::Cell(world.pos(actor).past(cell)), &cause);
        }
        minds::noise(world, cell, 2 * rules.noticing.din.get());
    }
}
