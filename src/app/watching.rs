//! A recording being watched.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::projector::{Goal, Projector, Seek};
use super::{Host, Narrator};
use crate::base::text;
use crate::content::Content;
use crate::game::Scenery;
use crate::record::Transcript;
use crate::ui::film::{Viewer, Wish};
use crate::ui::touch::Panel;
use crate::ui::{Canvas, Key};

const MOST_FRAMES_PER_SECOND: u32 = 40;

/// Whether the watcher goes on after a key.
pub enum WatchOutcome {
    Continue,
    Leave,
}

pub struct Watching {
    projector: Projector,
    /// A seek that is under way.
    goal: Option<Goal>,
    viewer: Viewer,
}

impl Watching {
    /// The error tells of the run too, if the recording can be read but not shown.
    pub fn open(content: &Arc<Content>, file: &[u8], host: &Host) -> Result<Self, String> {
        let transcript = Rc::new(Transcript::read(file)?);
        let summary = transcript.summary();
        let projector = Projector::open(file, transcript, content)
            .map_err(|cause| format!("{cause}. {}", summary.join(" ")))?;
        let mut viewer = Viewer::new(summary, !host.is_unattended);
        viewer.controls.progress = projector.progress();
        viewer.controls.is_paused = host.preferences.settings.screen_reader;
        let mut watching = Self { projector, goal: None, viewer };
        watching.follow(host);
        Ok(watching)
    }

    pub fn scenery(&self) -> &Scenery {
        &self.projector.still().scenery
    }

    /// Why it ends before the run did.
    pub fn trouble(&self) -> Option<&str> {
        self.projector.trouble()
    }

    pub fn follow(&mut self, host: &Host) {
        self.viewer.follow(self.projector.still(), host.medium());
    }

    pub fn press(&mut self, key: Key, host: &Host) -> WatchOutcome {
        // Any key ends a seek that is under way, but moving the mouse does not.
        if !matches!(key, Key::Mouse(..)) {
            self.goal = None;
        }
        let frame = self.projector.progress().0;
        let goal = match self.viewer.press(key, self.projector.still(), host.medium()) {
            Some(Wish::Leave) => return WatchOutcome::Leave,
            Some(Wish::Skip(steps)) => Goal::Frame(frame.saturating_add_signed(steps)),
            Some(Wish::Step(frame)) => Goal::Frame(frame),
            Some(Wish::Turn(turn)) => Goal::Turn(turn),
            Some(Wish::NextLevel) => Goal::LevelAfter(frame),
            Some(Wish::LastLevel) => Goal::Frame(self.projector.last_arrival()),
            Some(Wish::Help | Wish::Show(_)) | None => return WatchOutcome::Continue,
        };
        self.seek(goal, host);
        WatchOutcome::Continue
    }

    fn frames_per_second(&self) -> u32 {
        self.viewer.controls.commands_per_second().min(MOST_FRAMES_PER_SECOND)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let controls = &self.viewer.controls;
        if self.goal.is_some() {
            Some(Duration::ZERO)
        } else if !controls.is_paused && controls.remark.is_none() && !self.viewer.is_covered() {
            Some(Duration::from_secs(1) / self.frames_per_second())
        } else {
            None
        }
    }

    pub fn tick(&mut self, host: &Host) {
        let stride = self.viewer.controls.commands_per_second() / self.frames_per_second();
        let onward = Goal::Frame(self.projector.progress().0 + stride as usize);
        self.seek(self.goal.unwrap_or(onward), host);
    }

    fn seek(&mut self, goal: Goal, host: &Host) {
        (self.goal, self.viewer.controls.remark) = match self.projector.seek(goal) {
            Seek::Reached => (None, None),
            Seek::Pending => (Some(goal), None),
            Seek::Ended => {
                let cause = self.trouble().unwrap_or("the recording ends here");
                (None, Some(text::capitalized(cause) + "."))
            }
        };
        self.viewer.controls.progress = self.projector.progress();
        self.follow(host);
    }

    pub fn is_typing(&self) -> bool {
        self.viewer.controls.is_typing()
    }

    pub fn draw(&self, canvas: &mut Canvas, host: &Host) {
        self.viewer.draw(canvas, self.projector.still(), host.medium());
    }

    pub fn draw_level(&self, canvas: &mut Canvas, host: &Host) {
        self.viewer.draw_level(canvas, self.projector.still(), host.medium());
    }

    pub fn panel(&self) -> Panel {
        self.viewer.panel(self.projector.still())
    }

    pub fn speak(&self, narrator: &mut Narrator) -> Vec<String> {
        let still = self.projector.still();
        match self.viewer.speak_cover(still) {
            Some(cover) => narrator.narrate_cover(Some(&still.log()), cover),
            None => {
                let turn = format!("Turn {}.", still.scenery.moment.turn);
                narrator.narrate_map(
                    &still.log(),
                    None,
                    [self.viewer.controls.speak(), vec![turn]].concat(),
                )
            }
        }
    }
}
