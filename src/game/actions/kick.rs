//! Kicking: a creature back, a door in, or a prop over.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{PropTrigger, Stat};
use crate::game::blame::Culprit;
use crate::game::combat::{self, Stroke};
use crate::game::effects::{self, Cause, Target};
use crate::game::level::{self, Level};
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, senses};

const BURST_PERCENT: i32 = 60;
const PERCENT_PER_STRENGTH: i32 = 10;

pub fn can_kick(world: &World, cell: Pos) -> bool {
    world.creature_at(cell).is_some()
        || level::prop_at(world, cell, |prop, def| {
            !prop.is_hidden && def.mechanism(&PropTrigger::Harm).is_some()
        })
        .is_some()
        || world
            .level()
            .def(cell)
            .is_some_and(|terrain| terrain.kicks_to.is_some() && !terrain.secret)
}

pub fn kick(world: &World, actor: Entity, cell: Pos) {
    let (content, profile, cause) =
        (world.content(), Profile::of(world, actor), Cause::by(world, actor));
    let (rules, terrain) = (content.rules(), &content.terrains[world.level().terrain()[cell]]);
    if let Some(victim) = world.creature_at(cell) {
        let (defence, roll) = (Profile::of(world, victim), world.streams().combat.between(1, 20));
        if ai::is_unaware(world, victim, &defence)
            || combat::lands(roll, profile.accuracy(Stroke::Blow), defence.armour_class())
        {
            tell(world, Event::Dealt { actor, verb: "kick", other: victim });
            effects::emit(world, &rules.kick.creature, Target::Creature(victim), &cause);
        } else {
            tell(world, Event::Missed { attacker: actor, victim });
            ai::provoke(world, victim, Some(actor));
        }
    } else if terrain.kicks_to.is_none() {
        effects::spring_all(world, cell, &PropTrigger::Harm, &Culprit::of(world, actor));
    } else {
        let bursts = world
            .streams()
            .combat
            .percent(BURST_PERCENT + PERCENT_PER_STRENGTH * profile.bonus(Stat::Strength));
        tell(world, Event::Kicked { terrain, bursts });
        if bursts && world.fetch_mut::<Level>().transform(cell, |terrain| &terrain.kicks_to) {
            effects::emit(
                world,
                &rules.kick.door,
                Target::Cell(world.pos(actor).past(cell)),
                &cause,
            );
        }
        senses::noise(world, cell, 2 * rules.noticing.din.get());
    }
}
