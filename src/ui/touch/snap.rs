//! Which cell a finger meant.

use crate::base::Pos;
use crate::game::Scenery;

/// `near` has the cell under the finger, and then the others within its reach, nearest first.
pub fn cell_meant(scenery: &Scenery, near: &[Pos]) -> Option<Pos> {
    let &under = near.first()?;
    let hero = scenery.moment.hero;
    // Beside the character each cell is a move of its own, and a step must not turn into a blow.
    if under.steps_to(hero) <= 1 {
        return Some(under);
    }
    let has_creature = |pos: Pos| scenery.moment.figures.iter().any(|figure| figure.at == pos);
    let has_thing = |pos: Pos| {
        scenery.thing(pos).is_some() || scenery.surface(pos).is_some_and(|it| it.is_exit())
    };
    let nearest = |test: &dyn Fn(Pos) -> bool| near.iter().copied().find(|&pos| test(pos));
    if has_creature(under) || has_thing(under) {
        return Some(under);
    }
    Some(nearest(&has_creature).or_else(|| nearest(&has_thing)).unwrap_or(under))
}
