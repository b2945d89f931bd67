//! Water puts out the burning, and carries a shock.

use specs::{Entity, World};

use super::SkyState;
use crate::base::{Pos, Rgb};
use crate::content::{Damage, Trait};
use crate::game::aim::Trace;
use crate::game::effects::{self, Cause};
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;

const SHOCK_RADIUS: i32 = 4;
const SHOCK_COLOUR: Rgb = Rgb::hex(0x9cc8ff);

pub fn is_wading(world: &World, creature: Entity) -> bool {
    world.level().ground(world.pos(creature)).is_water
        && !Profile::of(world, creature).has(Trait::Hovers)
}

/// In water, or out in the rain.
pub fn is_wet(world: &World, creature: Entity) -> bool {
    is_wading(world, creature)
        || world.fetch::<SkyState>().fire_percent(world.level().ground(world.pos(creature))) == 0
}

/// To everyone who is wading near by, in the same water.
pub fn conduct(world: &World, cell: Pos, damage: Damage, cause: &Cause) {
    let carries =
        |pos: Pos| world.level().ground(pos).is_water && cell.is_within(SHOCK_RADIUS, pos);
    let (mut hits, mut next) = (Vec::from_iter(carries(cell).then_some(cell)), 0);
    while let Some(&pos) = hits.get(next) {
        next += 1;
        for near in pos.neighbours() {
            if carries(near) && !hits.contains(&near) {
                hits.push(near);
            }
        }
    }
    let trace = Trace { path: Vec::new(), hits };
    tell(world, Event::Flashed { from: cell, trace: &trace, colour: SHOCK_COLOUR });
    for &pos in &trace.hits {
        if world.creature_at(pos).is_some_and(|creature| is_wading(world, creature)) {
            effects::emit_conducted(world, damage, pos, cause);
        }
    }
}
