//! A replay that can go backward too, by starting again from a save made on the way.

use super::replay::Place;
use super::{Divergence, Recording, Replay, Save, Sitting};
use crate::content::LevelId;
use crate::game::{Command, Game};

const LEAST_SPACING: usize = 200;
/// This bounds the memory that a recording of any length takes.
const MOST_BOOKMARKS: usize = 100;

#[derive(Clone, PartialEq)]
pub enum Goal {
    /// After this many commands.
    Step(usize),
    Turn(u32),
    Leaving(LevelId),
}

struct Bookmark {
    place: Place,
    turn: u32,
    save: Vec<u8>,
}

pub struct Seeker {
    replay: Replay,
    steps: usize,
    bookmarks: Vec<Bookmark>,
    /// The steps that are known to have changed level, in order.
    arrivals: Vec<usize>,
}

impl Seeker {
    pub fn new(replay: Replay) -> Self {
        let mut seeker =
            Self { steps: replay.steps(), replay, bookmarks: Vec::new(), arrivals: Vec::new() };
        seeker.bookmark();
        seeker
    }

    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// How many commands have been carried out, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.replay.place.step, self.steps)
    }

    /// The step that began the current level, or on that very step, the level before.
    pub fn last_arrival(&self) -> usize {
        self.arrivals.iter().copied().rfind(|&step| step < self.replay.place.step).unwrap_or(0)
    }

    pub fn advance(&mut self) -> Result<Option<Command>, Divergence> {
        let level = self.game().view().level_id();
        let command = self.replay.advance()?;
        let step = self.replay.place.step;
        if self.game().view().level_id() != level && self.arrivals.last() < Some(&step) {
            self.arrivals.push(step);
        }
        if step >= self.bookmarks.len() * LEAST_SPACING.max(self.steps / MOST_BOOKMARKS) {
            self.bookmark();
        }
        Ok(command)
    }

    pub fn has_reached(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Step(step) => self.replay.place.step >= *step,
            Goal::Turn(turn) => self.game().view().turn() >= *turn,
            Goal::Leaving(level) => self.game().view().level_id() != *level,
        }
    }

    /// Goes to the nearest place from which advancing will come to the goal.
    pub fn approach(&mut self, goal: &Goal) {
        let precedes = |bookmark: &&Bookmark| match *goal {
            Goal::Step(step) => bookmark.place.step <= step,
            Goal::Turn(turn) => bookmark.turn < turn,
            Goal::Leaving(_) => false,
        };
        let bookmark = self.bookmarks.iter().rfind(precedes).unwrap_or(&self.bookmarks[0]);
        if (self.has_reached(goal) || bookmark.place.step > self.replay.place.step)
            && let Ok(save) = Save::decode(self.game().content(), &bookmark.save)
        {
            self.replay.game = save.game;
            self.replay.place = bookmark.place;
        }
    }

    fn bookmark(&mut self) {
        let save = Save::encode(self.game(), Sitting::default(), &Recording::default());
        let turn = self.game().view().turn();
        self.bookmarks.push(Bookmark { place: self.replay.place, turn, save });
    }
}
