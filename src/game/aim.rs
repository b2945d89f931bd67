//! Which cells a shape covers. The preview runs this on what is known, the game on what is true.

use crate::base::{Pos, Rect};
use crate::content::Shape;

/// Lines to try, straightest first, so that whatever can be seen can nearly always be hit.
const LEANS: [i32; 5] = [0, -2, 2, -4, 4];

/// What a line can meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    None,
    Creature,
    Wall,
    /// The edge of the level, which even a tunnel stops at.
    Edge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The cells flown through.
    pub path: Vec<Pos>,
    /// The cells affected.
    pub hits: Vec<Pos>,
}

pub fn trace(shape: Shape, from: Pos, target: Pos, obstacle: &dyn Fn(Pos) -> Obstacle) -> Trace {
    let is_open = |pos: &Pos| matches!(obstacle(*pos), Obstacle::None | Obstacle::Creature);
    let range = shape.range().unwrap_or(0) as usize;
    let to_target = range.min(from.steps_to(target) as usize);
    let line = |length: usize| best_line(from, target, obstacle).take(length);
    let until_creature = |length: usize| {
        let mut path: Vec<Pos> = line(length).take_while(is_open).collect();
        let first = path.iter().position(|&pos| obstacle(pos) == Obstacle::Creature);
        path.truncate(first.map_or(path.len(), |index| index + 1));
        path
    };
    let ending = |path: Vec<Pos>| Trace { hits: path.last().copied().into_iter().collect(), path };
    let whole = |path: Vec<Pos>| Trace { hits: path.clone(), path };
    match shape {
        Shape::User => Trace { path: Vec::new(), hits: vec![from] },
        Shape::Around(radius) => {
            let hits = disc(from, radius.get(), obstacle).filter(|&pos| pos != from).collect();
            Trace { path: Vec::new(), hits }
        }
        Shape::Bolt(_) => ending(until_creature(range)),
        Shape::Beam(_) => whole(line(range).take_while(is_open).collect()),
        Shape::Tunnel(_) => whole(
            from.ray(target, 0)
                .take(range)
                .take_while(|&p| obstacle(p) != Obstacle::Edge)
                .collect(),
        ),
        Shape::Spot(_) => {
            let path: Vec<Pos> =
                line(to_target).take_while(|&p| obstacle(p) == Obstacle::None).collect();
            Trace { hits: vec![path.last().copied().unwrap_or(from)], path }
        }
        Shape::Burst { radius, .. } => {
            let path = until_creature(to_target);
            let centre = path.last().copied().unwrap_or(from);
            Trace { path, hits: disc(centre, radius.get(), obstacle).collect() }
        }
    }
}

/// The open cells near `centre` that no wall shields from it.
pub fn disc(
    centre: Pos,
    radius: i32,
    obstacle: &dyn Fn(Pos) -> Obstacle,
) -> impl Iterator<Item = Pos> {
    let is_open = move |pos| matches!(obstacle(pos), Obstacle::None | Obstacle::Creature);
    Rect::around(centre, radius).cells().filter(move |&pos| {
        let length = centre.steps_to(pos) as usize;
        centre.is_within(radius, pos)
            && LEANS.iter().any(|&lean| centre.ray(pos, lean).take(length).all(is_open))
    })
}

/// The straightest line with nothing between `from` and `target`, or else the straight one.
fn best_line(
    from: Pos,
    target: Pos,
    obstacle: &dyn Fn(Pos) -> Obstacle,
) -> impl Iterator<Item = Pos> {
    let between = (from.steps_to(target) - 1).max(0) as usize;
    let is_clear =
        |&lean: &i32| from.ray(target, lean).take(between).all(|p| obstacle(p) == Obstacle::None);
    from.ray(target, LEANS.into_iter().find(is_clear).unwrap_or(0))
}
