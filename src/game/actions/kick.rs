//! Kicking: a creature back, a door in, or a prop over.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{PropTrigger, Stat, TerrainId};
use crate::game::ops::{WorldWrite, minds, props, queue, report, switches};
use crate::game::query::{Surroundings, combat, intents, lights, who};
use crate::game::state::{Cause, Culprit, Event, Profile, Stroke, Target, WorldRead};

const BURST_PERCENT: i32 = 60;
const PERCENT_PER_STRENGTH: i32 = 10;

pub fn kick(world: &World, actor: Entity, cell: Pos) {
    let content = world.content();
    let terrain = &content.terrains[world.level().terrain()[cell]];
    if let Some(victim) = world.creature_at(cell) {
        kick_creature(world, actor, victim);
    } else if let Some(power) = &terrain.spills {
        switches::switch(world, Some(actor), cell, "kick over", |terrain| &terrain.kicks_to);
        let beyond = world.pos(actor).past(cell);
        super::power::release_from(world, cell, power, beyond, &Cause::by(world, actor));
        minds::noise(world, cell, content.rules().noticing.din.get());
    } else if terrain.kicks_to.is_some() {
        kick_door(world, actor, cell, &terrain.id);
    } else {
        props::set_off_all(world, cell, &PropTrigger::Harm, &Culprit::of(world, actor));
    }
}

fn kick_creature(world: &World, actor: Entity, victim: Entity) {
    let defence = Profile::of(world, victim);
    let accuracy = Profile::of(world, actor).accuracy(Stroke::Blow);
    let cover = lights::cover(&Surroundings::real(world), actor, victim);
    let roll = world.streams().combat.between(1, 20);
    let is_astray = cover > 0 && world.streams().combat.percent(cover);
    let (kicker, other) = (who(world, actor), who(world, victim));
    if intents::is_unaware(world, victim, &defence)
        || (!is_astray && combat::lands(roll, accuracy, defence.armour_class()))
    {
        report(world, Event::Dealt { actor: kicker, verb: "kick", other });
        let content = world.content();
        let cause = Cause::by(world, actor);
        queue::emit(world, &content.rules().kick.creature, Target::Creature(victim), &cause);
    } else {
        report(world, Event::Missed { attacker: kicker, victim: other, is_astray });
        minds::provoke(world, victim, Some(actor));
    }
}

fn kick_door(world: &World, actor: Entity, cell: Pos, terrain: &TerrainId) {
    let content = world.content();
    let rules = content.rules();
    let strength = Profile::of(world, actor).bonus(Stat::Strength);
    let bursts = world.streams().combat.percent(BURST_PERCENT + PERCENT_PER_STRENGTH * strength);
    report(world, Event::Kicked { terrain: terrain.clone(), bursts });
    if bursts && world.level_mut().transform(cell, |terrain| &terrain.kicks_to) {
        let behind = Target::Cell(world.pos(actor).past(cell));
        queue::emit(world, &rules.kick.door, behind, &Cause::by(world, actor));
    }
    minds::noise(world, cell, 2 * rules.noticing.din.get());
}
