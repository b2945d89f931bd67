//! Which cells a weapon's shape strikes. The forecast asks this of what is known, and the game of what is true.

use crate::base::{Direction, Pos};
use crate::content::Trait;
use crate::game::state::{Profile, Surprise};

type CellTest<'a> = &'a dyn Fn(Pos) -> bool;

/// The blows that come with a step.
pub fn blows_of_step(
    profile: &Profile,
    from: Pos,
    way: Direction,
    is_foe_at: CellTest,
) -> Vec<(Pos, Surprise)> {
    let (to, mut blows) = (from + way, Vec::new());
    if profile.has(Trait::Lunge) && is_foe_at(to + way) {
        blows.push((to + way, Surprise::Ambush));
    }
    if profile.has(Trait::Graze) {
        let passed =
            to.neighbours().into_iter().filter(|&cell| cell.steps_to(from) == 1 && is_foe_at(cell));
        blows.extend(passed.map(|cell| (cell, Surprise::None)));
    }
    blows
}

/// The blow at `cell`, and any others that come with it.
pub fn blows_of_attack(
    profile: &Profile,
    from: Pos,
    cell: Pos,
    is_foe_at: CellTest,
    is_open: CellTest,
) -> Vec<(Pos, Surprise)> {
    let behind = cell.offset((cell.x - from.x).signum(), (cell.y - from.y).signum());
    let is_pinned = profile.has(Trait::Pin) && !is_open(behind);
    let mut others = Vec::new();
    if profile.has(Trait::Sweep) {
        others.extend(from.neighbours().into_iter().filter(|&other| other != cell));
    }
    if profile.has(Trait::Pierce) {
        others.push(behind);
    }
    let mut blows = vec![(cell, if is_pinned { Surprise::Cornered } else { Surprise::None })];
    blows.extend(
        others.into_iter().filter(|&other| is_foe_at(other)).map(|other| (other, Surprise::None)),
    );
    blows
}
