//! The marks that events leave on the map, each timed to follow the last.

use crate::base::{Pos, Rgb};
use crate::content::Content;
use crate::game::state::{Cue, Event, Mark, Trace, Who};

/// `frame` is that of the last mark so far.
pub fn cues(content: &Content, event: &Event, frame: u32) -> Vec<Cue> {
    match event {
        Event::Flashed { from, trace, seen, colour } => {
            let mut cues = flight(*from, trace, *colour, frame);
            cues.retain(|cue| seen.contains(&cue.at));
            cues
        }
        Event::Struck { victim, damage: 1.., .. } | Event::Hurt { victim, damage: 1.., .. }
            if victim.is_seen =>
        {
            vec![Cue { at: victim.at, frame, mark: Mark::Wound }]
        }
        Event::Died { victim: Who { kind: Some(kind), at, is_seen: true, .. }, .. } => {
            let def = &content.creatures[kind];
            vec![Cue { at: *at, frame, mark: Mark::Fallen(def.glyph.0, def.colour) }]
        }
        _ => Vec::new(),
    }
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
