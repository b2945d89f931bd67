//! Which cells a shape covers. The forecast runs this on what is known, the game on what is true.

use crate::base::{Pos, Rect};
use crate::content::{Shape, TerrainDef};
use crate::game::state::Trace;

/// What a line can meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    None,
    /// A creature, or a prop that can be shot.
    Body {
        reflects: bool,
    },
    /// Even a tunnel stops at the edge of the level.
    Wall {
        reflects: bool,
        is_edge: bool,
    },
}

impl Obstacle {
    pub fn of_wall(terrain: Option<&TerrainDef>, is_interior: bool) -> Self {
        Self::Wall { reflects: terrain.is_some_and(|def| def.reflects), is_edge: !is_interior }
    }

    fn is_open(self) -> bool {
        !matches!(self, Self::Wall { .. })
    }
}

pub fn trace(shape: Shape, from: Pos, target: Pos, obstacle: &dyn Fn(Pos) -> Obstacle) -> Trace {
    let is_open = |pos: &Pos| obstacle(*pos).is_open();
    let range = shape.range().unwrap_or(0) as usize;
    let to_target = range.min(from.steps_to(target) as usize);
    let line = |length: usize| best_line(from, target, obstacle).take(length);
    let until_creature = |length: usize| {
        let mut path: Vec<Pos> = line(length).take_while(is_open).collect();
        let first = path.iter().position(|&pos| obstacle(pos) != Obstacle::None);
        path.truncate(first.map_or(path.len(), |index| index + 1));
        path
    };
    let ending =
        |path: Vec<Pos>| Trace::new(path.clone(), path.last().copied().into_iter().collect());
    let whole = |path: Vec<Pos>| Trace::new(path.clone(), path);
    let placed =
        |path: Vec<Pos>| Trace::new(path.clone(), vec![path.last().copied().unwrap_or(from)]);
    match shape {
        Shape::User => Trace::new(Vec::new(), vec![from]),
        Shape::Around(radius) => {
            let hits = disc(from, radius.get(), obstacle).filter(|&pos| pos != from).collect();
            Trace::new(Vec::new(), hits)
        }
        Shape::Bolt(_) => ending(until_creature(range)),
        Shape::Beam(_) => whole(line(range).take_while(is_open).collect()),
        Shape::Ray(_) => ray(from, line(range), obstacle),
        Shape::Tunnel(_) => whole(
            from.ray(target, 0)
                .take(range)
                .take_while(|&p| !matches!(obstacle(p), Obstacle::Wall { is_edge: true, .. }))
                .collect(),
        ),
        Shape::Spot(_) => {
            let path: Vec<Pos> =
                line(to_target).take_while(|&p| obstacle(p) == Obstacle::None).collect();
            placed(path)
        }
        Shape::Lob(_) => {
            let walls = |pos| if is_open(&pos) { Obstacle::None } else { obstacle(pos) };
            let line = best_line(from, target, &walls).take(to_target);
            let mut path: Vec<Pos> = line.take_while(is_open).collect();
            while path.pop_if(|last| obstacle(*last) != Obstacle::None).is_some() {}
            placed(path)
        }
        Shape::Burst { radius, .. } => {
            let path = until_creature(to_target);
            let centre = path.last().copied().unwrap_or(from);
            Trace::new(path, disc(centre, radius.get(), obstacle).collect())
        }
    }
}

/// Takes the steps of `line`, mirrored at each bounce. The wall that stops it is hit too.
fn ray(from: Pos, line: impl Iterator<Item = Pos>, obstacle: &dyn Fn(Pos) -> Obstacle) -> Trace {
    let (mut trace, mut at, mut unbounced, mut sign) = (Trace::default(), from, from, (1, 1));
    let mut first_bounce = None;
    for next in line {
        let (dx, dy) = ((next.x - unbounced.x) * sign.0, (next.y - unbounced.y) * sign.1);
        unbounced = next;
        match obstacle(at.offset(dx, dy)) {
            Obstacle::Wall { reflects: false, .. } => {
                trace.hits.push(at.offset(dx, dy));
                break;
            }
            Obstacle::Wall { reflects: true, .. } => {
                first_bounce.get_or_insert(trace.hits.len());
                let slides = |dx, dy| (dx, dy) != (0, 0) && obstacle(at.offset(dx, dy)).is_open();
                (at, sign) = match (slides(dx, 0), slides(0, dy)) {
                    (true, false) => (at.offset(dx, 0), (sign.0, -sign.1)),
                    (false, true) => (at.offset(0, dy), (-sign.0, sign.1)),
                    _ => (
                        at,
                        (
                            if dx == 0 { sign.0 } else { -sign.0 },
                            if dy == 0 { sign.1 } else { -sign.1 },
                        ),
                    ),
                };
            }
            Obstacle::Body { reflects: true } => {
                first_bounce.get_or_insert(trace.hits.len());
                let back: Vec<Pos> = trace.path.iter().rev().copied().chain([from]).collect();
                trace.path.extend([at.offset(dx, dy)].iter().chain(&back));
                trace.hits.extend(back);
                break;
            }
            _ => at = at.offset(dx, dy),
        }
        trace.path.push(at);
        trace.hits.push(at);
    }
    trace.rebounds = first_bounce.map_or(0, |first| trace.hits.len() - first);
    trace
}

/// The open cells near `centre` that no wall shields from it.
pub fn disc(
    centre: Pos,
    radius: i32,
    obstacle: &dyn Fn(Pos) -> Obstacle,
) -> impl Iterator<Item = Pos> {
    let is_open = move |pos| obstacle(pos).is_open();
    Rect::around(centre, radius).cells().filter(move |&pos| {
        centre.is_within(radius, pos)
            && is_open(pos)
            && centre.lines_to(pos).any(|(_, mut between)| between.all(is_open))
    })
}

/// The straightest line with nothing between `from` and `target`, or else the straight one.
fn best_line(
    from: Pos,
    target: Pos,
    obstacle: &dyn Fn(Pos) -> Obstacle,
) -> impl Iterator<Item = Pos> {
    let clear = from.lines_to(target).find_map(|(lean, mut between)| {
        between.all(|pos| obstacle(pos) == Obstacle::None).then_some(lean)
    });
    from.ray(target, clear.unwrap_or(0))
}
