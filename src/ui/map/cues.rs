//! What the last command left on the map: frame by frame, or all at once when that is over.

use super::Pane;
use crate::base::Rgb;
use crate::game::{Cue, Mark};

const WOUND: Rgb = Rgb::hex(0xb01818);
/// A longer animation is played faster.
const MOST_FRAMES: u32 = 30;

pub fn frame_count(cues: &[Cue]) -> u32 {
    last(cues).min(MOST_FRAMES)
}

fn last(cues: &[Cue]) -> u32 {
    cues.iter().map(|cue| cue.frame).max().unwrap_or(0)
}

pub fn draw_cues(pane: &mut Pane, cues: &[Cue], frame: Option<u32>) {
    let now = frame.map(|frame| (frame + 1) * last(cues) / frame_count(cues).max(1));
    for &Cue { at, frame, mark } in cues {
        // A cue has no age until its frame is reached. Once the animation is over, every cue is old.
        let age = match now {
            Some(now) => now.checked_sub(frame),
            None => Some(u32::MAX),
        };
        match (mark, age) {
            (Mark::Fallen(glyph, colour), None | Some(0)) => pane.put(at, glyph, colour),
            (Mark::Fallen(..), _) | (_, None) => {}
            (Mark::Wound, _) => pane.tint(at, WOUND, 62),
            (Mark::Trail(glyph, colour), Some(0..=2)) => {
                pane.tint(at, colour, 45);
                pane.put(at, glyph, colour.mixed(Rgb::WHITE, 60));
            }
            (Mark::Burst(colour), Some(0..=1)) => {
                pane.tint(at, colour, 75);
                pane.put(at, '*', Rgb::WHITE);
            }
            (Mark::Trail(_, colour) | Mark::Burst(colour), _) => pane.tint(at, colour, 28),
        }
    }
}
