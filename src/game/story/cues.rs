//! The marks that events leave on the map, each timed to follow the last.

use specs::World;

use super::{Cue, Event, Log, Mark};
use crate::base::{Pos, Rgb};
use crate::game::aim::Trace;
use crate::game::profile::Profile;
use crate::game::systems::Eyes;
use crate::game::world::Access;

pub fn cues(world: &World, event: &Event) -> Vec<Cue> {
    let frame = || world.fetch::<Log>().cues.last().map_or(0, |cue| cue.frame);
    let mut cues = match *event {
        Event::Flashed { from, trace, colour } => flight(from, trace, colour, frame()),
        Event::Struck { victim, damage: 1.., .. } | Event::Hurt { victim, damage: 1.., .. } => {
            vec![Cue { at: world.pos(victim), frame: frame(), mark: Mark::Wound }]
        }
        Event::Died { victim, .. } => {
            let look = Profile::of(world, victim).kind.map(|kind| {
                let def = &world.content().creatures[kind];
                Cue {
                    at: world.pos(victim),
                    frame: frame(),
                    mark: Mark::Fallen(def.glyph.0, def.colour),
                }
            });
            look.into_iter().collect()
        }
        _ => return Vec::new(),
    };
    let eyes = Eyes::of(world);
    cues.retain(|cue| eyes.sees(cue.at));
    cues
}

/// A cell a frame along the path, and then a ring a frame outward from its end.
fn flight(from: Pos, trace: &Trace, colour: Rgb, start: u32) -> Vec<Cue> {
    let behind = [from].into_iter().chain(trace.path.iter().copied());
    let trail = |((before, &at), frame): ((Pos, &Pos), u32)| {
        let glyph = match ((at.x - before.x).signum(), (at.y - before.y).signum()) {
            (_, 0) => '─',
            (0, _) => '│',
            (dx, dy) if dx == dy => '\\',
            _ => '/',
        };
        Cue { at, frame, mark: Mark::Trail(glyph, colour) }
    };
    let (end, landing) =
        (trace.path.last().copied().unwrap_or(from), start + trace.path.len() as u32);
    let burst = |&at: &Pos| Cue {
        at,
        frame: landing + 1 + at.squared_distance(end).isqrt().unsigned_abs(),
        mark: Mark::Burst(colour),
    };
    let bursts = trace.hits.iter().filter(|hit| !trace.path.contains(hit)).map(burst);
    let mut cues: Vec<Cue> =
        behind.zip(&trace.path).zip(start + 1..).map(trail).chain(bursts).collect();
    cues.sort_by_key(|cue| cue.frame);
    cues
}
