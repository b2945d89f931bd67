//! Water carries a shock.

use specs::World;

use crate::base::{Pos, Rgb};
use crate::content::Damage;
use crate::game::ops::{queue, report_flash};
use crate::game::query::{Surroundings, places, spread};
use crate::game::state::{Cause, Trace, WorldRead};

const SHOCK_COLOUR: Rgb = Rgb::hex(0x9cc8ff);

/// To everyone who is wading near by, in the same water.
pub fn conduct(world: &World, cell: Pos, damage: Damage, cause: &Cause) {
    let trace = Trace::new(Vec::new(), spread::shock(&Surroundings::real(world), cell));
    report_flash(world, cell, &trace, SHOCK_COLOUR);
    for &pos in &trace.hits {
        if world.creature_at(pos).is_some_and(|creature| places::is_wading(world, creature)) {
            queue::emit_conducted(world, damage, pos, cause);
        }
    }
}
