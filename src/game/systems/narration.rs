//! The log is a reader of events like any other.

use std::sync::Arc;

use specs::{ReadExpect, System, WriteExpect};

use crate::content::Content;
use crate::game::state::{Events, Log};
use crate::game::story;

/// Writes the events that are new into the log, as words, marks and milestones.
pub struct Narration;

impl<'a> System<'a> for Narration {
    type SystemData = (ReadExpect<'a, Arc<Content>>, WriteExpect<'a, Events>, WriteExpect<'a, Log>);

    fn run(&mut self, (content, mut events, mut log): Self::SystemData) {
        let batch = &events.all[events.narrated..];
        for happening in batch {
            let frame = log.cues.last().map_or(0, |cue| cue.frame);
            log.cues.extend(story::cues(&content, &happening.event, frame));
            log.timeline.extend(story::milestone(&content, happening));
        }
        for (tone, words) in story::lines(&content, batch) {
            log.write(tone, words);
        }
        events.narrated = events.all.len();
    }
}
