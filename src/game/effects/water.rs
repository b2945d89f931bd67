//! Water carries a shock.

use specs::World;

use crate::base::{Pos, Rgb};
use crate::content::Damage;
use crate::game::ops::{queue, report_flash};
use crate::game::query::places;
use crate::game::state::{Cause, Trace, WorldRead};

const SHOCK_RADIUS: i32 = 4;
const SHOCK_COLOUR: Rgb = Rgb::hex(0x9cc8ff);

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
    report_flash(world, cell, &trace, SHOCK_COLOUR);
    for &pos in &trace.hits {
        if world.creature_at(pos).is_some_and(|creature| places::is_wading(world, creature)) {
            queue::emit_conducted(world, damage, pos, cause);
        }
    }
}
