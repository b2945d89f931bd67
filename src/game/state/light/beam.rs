//! The light of one source: shadows, fall-off and one bounce.

use crate::base::{Grid, Pos, Rect};
use crate::game::state::{Level, Light, LightSource};

/// The share of its light that a wall gives back to the ground before it, in its own colour.
const WALL_PERCENT: i32 = 16;
/// The share that lit ground throws into the shadow beside it.
const GROUND_PERCENT: i32 = 30;

/// Its share of each cell that it reaches. Walls get none, unless the source is in one.
pub fn cast(level: &Level, (origin, glow, spread): LightSource) -> Vec<(Pos, Light)> {
    let (radius, edge) = (glow.radius.get(), (glow.radius.get() + 1).pow(2));
    let area = Rect::around(origin, radius + 1);
    let local = |pos: Pos| pos.offset(-area.left, -area.top);
    let mut direct = Grid::filled(area.size(), 0);
    level.field_of_view(origin, radius, |pos| {
        // Falls with the square of the distance, and eases into the dark at the edge.
        let near = 256 * (edge - origin.squared_distance(pos)).max(0) / edge;
        direct[local(pos)] = glow.power.get() * near * (near + 256) / (2 * 256 * 256);
    });

    let mut shares = Vec::with_capacity(area.size().area() as usize / 2);
    for pos in area.grown(-1).cells().filter(|&pos| pos == origin || !level.is_opaque(pos)) {
        let own = direct[local(pos)];
        let mut strength = [own * 255; 3];
        for (side, lit) in pos
            .sides()
            .into_iter()
            .map(|side| (side, direct[local(side)]))
            .filter(|&(_, lit)| lit > 0)
        {
            match (level.is_opaque(side), own > 0) {
                (true, true) => {
                    let colour = level.def(side).map_or([0; 3], |wall| wall.colour.0);
                    for (strength, colour) in strength.iter_mut().zip(colour) {
                        *strength += i32::from(colour) * lit * WALL_PERCENT / 100;
                    }
                }
                (false, false) => {
                    strength = strength.map(|now| now.max(255 * lit * GROUND_PERCENT / 100))
                }
                _ => {}
            }
        }
        if strength != [0; 3] && spread.covers(origin, pos) {
            shares.push((
                pos,
                Light([0, 1, 2].map(|n| i32::from(glow.colour.0[n]) * strength[n] / (255 * 255))),
            ));
        }
    }
    shares
}
