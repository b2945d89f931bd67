//! One game in a bot's hands, played to its end or until it is plain that it has none.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use super::census::Census;
use crate::auto::Bot;
use crate::game::{Game, Outcome, View};
use crate::record::Recording;

/// When to give a run up, in commands.
#[derive(Clone, Copy)]
pub struct Limits {
    pub in_all: u32,
    pub without_progress: u32,
}

pub struct Session {
    pub game: Game,
    pub census: Census,
    pub recording: Option<Recording>,
    /// Those that were refused count, and one that panicked does not.
    pub commands: u32,
    /// How many of each kind were carried out.
    pub tally: BTreeMap<&'static str, u32>,
    pub has_panicked: bool,
}

impl Session {
    pub fn play(game: Game, bot: &mut dyn Bot, limits: Limits, is_recorded: bool) -> Self {
        let census = Census::at_start(&game.view());
        let recording = is_recorded.then(|| Recording::begin(&game));
        let mut session = Self {
            game,
            census,
            recording,
            commands: 0,
            tally: BTreeMap::new(),
            has_panicked: false,
        };
        session.has_panicked =
            panic::catch_unwind(AssertUnwindSafe(|| session.run(bot, limits))).is_err();
        if let Some(recording) = &mut session.recording {
            recording.note_crash();
        }
        session
    }

    fn run(&mut self, bot: &mut dyn Bot, limits: Limits) {
        let mut best = None;
        let mut deadline = limits.without_progress;
        while self.commands < deadline.min(limits.in_all) {
            let view = self.game.view();
            if view.outcome() != Outcome::Playing {
                break;
            }
            if best.is_none_or(|best| best < progress(&view)) {
                best = Some(progress(&view));
                deadline = self.commands + limits.without_progress;
            }
            let command = bot.choose(&view);
            drop(view);
            let usage = Census::usage(&self.game, command);
            let result = match &mut self.recording {
                Some(recording) => recording.apply(&mut self.game, command),
                None => self.game.apply(command),
            };
            if result.is_ok() {
                *self.tally.entry(command.name()).or_default() += 1;
                if let Some(usage) = usage {
                    self.census.add(usage);
                }
            }
            self.commands += 1;
        }
        self.census.note_meetings(&self.game.view());
        if let Some(recording) = &mut self.recording {
            recording.note_standing(&self.game);
        }
    }
}

/// It rises with each milestone and each point of experience, and never falls.
fn progress(view: &View) -> (usize, (i32, i32)) {
    (view.timeline().len(), view.experience())
}
