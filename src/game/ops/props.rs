//! Traps and other props go off.

use specs::{Entity, World};

use super::{WorldWrite, queue, report, report_flash};
use crate::base::Pos;
use crate::content::PropTrigger;
use crate::game::query::{Eyes, aim, places};
use crate::game::state::{Budget, Cause, Culprit, Event, Means, Prop, Target, Trace, WorldRead};

/// Sets off each prop on the cell that answers to `on`.
pub fn set_off_all(world: &World, cell: Pos, on: &PropTrigger, culprit: &Culprit) {
    for prop in places::props_at(world, cell) {
        set_off(world, prop, on, culprit);
    }
}

/// If `culprit` is nobody, whoever left the prop there answers for it.
pub fn set_off(world: &World, entity: Entity, on: &PropTrigger, culprit: &Culprit) {
    let content = world.content();
    let Some(prop) = world.get::<Prop>(entity) else { return };
    let Some(works) = content.props[&prop.id].mechanism(on) else { return };
    let at = world.pos(entity);
    let is_seen = Eyes::of(world).sees(at);
    if !works.repeats {
        world.extract(entity);
    } else if is_seen {
        world.change(entity, |prop: &mut Prop| prop.is_hidden = false);
    }
    if !queue::spend(world, Budget::cost_of_disc(works.radius.get())) {
        return;
    }
    let hits = aim::disc(at, works.radius.get(), &|pos| places::obstacle(world, pos)).collect();
    let trace = Trace::new(Vec::new(), hits);
    if let Some(words) = &works.says {
        report(world, Event::PropWentOff { at, is_seen, words: words.clone() });
    }
    if let Some(colour) = works.colour {
        report_flash(world, at, &trace, colour);
    }
    let culprit = if *culprit == Culprit::Nobody { &prop.culprit } else { culprit };
    let cause = Cause::aloud(culprit.by(Means::Prop(prop.id.clone()))).from(at);
    for cell in trace.hits {
        queue::emit(world, &works.effects, Target::Cell(cell), &cause);
    }
    let is_twin = |other| world.is(other, |other: &Prop| other.id == prop.id);
    if !works.foils.is_empty() && !world.all_with::<Prop>().into_iter().any(is_twin) {
        for guardian in places::guardians(world) {
            queue::emit(world, &works.foils, Target::Creature(guardian), &cause);
        }
    }
}
