//! Traps and other props go off.

use specs::{Entity, World};

use super::{Cause, Target, budget, emit, spend};
use crate::base::Pos;
use crate::content::PropTrigger;
use crate::game::aim::{self, Trace};
use crate::game::blame::{Culprit, Means};
use crate::game::components::Prop;
use crate::game::level;
use crate::game::story::{Event, tell};
use crate::game::systems::Eyes;
use crate::game::world::Access;

/// Sets off each prop on the cell that answers to `on`.
pub fn spring_all(world: &World, cell: Pos, on: &PropTrigger, culprit: &Culprit) {
    level::props_at(world, cell).into_iter().for_each(|prop| spring(world, prop, on, culprit));
}

/// If `culprit` is nobody, whoever left the prop there answers for it.
pub fn spring(world: &World, entity: Entity, on: &PropTrigger, culprit: &Culprit) {
    let (content, Some(prop)) = (world.content(), world.get::<Prop>(entity)) else { return };
    let (at, Some(works)) = (world.pos(entity), content.props[&prop.id].mechanism(on)) else {
        return;
    };
    if !works.repeats {
        world.extract(entity);
    } else if Eyes::of(world).sees(at) {
        world.change(entity, |prop: &mut Prop| prop.is_hidden = false);
    }
    if !spend(world, budget::cost_of_disc(works.radius.get())) {
        return;
    }
    let hits = aim::disc(at, works.radius.get(), &|pos| level::obstacle(world, pos)).collect();
    let trace = Trace { path: Vec::new(), hits };
    works.says.iter().for_each(|words| tell(world, Event::Sprung { at, words }));
    works
        .colour
        .into_iter()
        .for_each(|colour| tell(world, Event::Flashed { from: at, trace: &trace, colour }));
    let culprit = if *culprit == Culprit::Nobody { &prop.culprit } else { culprit };
    let cause = Cause::aloud(culprit.by(Means::Prop(prop.id.clone()))).from(at);
    trace.hits.iter().for_each(|&cell| emit(world, &works.effects, Target::Cell(cell), &cause));
}
