//! A recording being watched.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::{Host, Narrator};
use crate::base::text;
use crate::content::Content;
use crate::game::Game;
use crate::record::{Goal, Replay, Seeker, Transcript};
use crate::ui::screens::{ReplayControls, Wish};
use crate::ui::{Canvas, Hud, Key, Reaction, Screen};

const MOST_FRAMES_PER_SECOND: u32 = 40;
/// A long seek is done this many commands at a time, so that it shows its progress and a key can end it.
const SEEK_STRIDE: u32 = 400;

/// Whether the viewer goes on watching after a key.
pub enum Viewer {
    Stays,
    Leaves,
}

pub struct Watching {
    seeker: Seeker,
    goal: Option<Goal>,
    controls: ReplayControls,
    hud: Hud,
    screens: Vec<Box<dyn Screen>>,
}

impl Watching {
    /// The error tells of the run too, if the recording can be read but not played.
    pub fn open(content: &Arc<Content>, file: &[u8], host: &Host) -> Result<Self, String> {
        let transcript = Rc::new(Transcript::read(file)?);
        let summary = transcript.summary();
        let replay = Replay::start(transcript, content)
            .map_err(|cause| format!("it cannot be run: {cause}. {}", summary.join(" ")))?;
        let mut watching = Self {
            seeker: Seeker::new(replay),
            goal: None,
            controls: ReplayControls::new(summary, !host.is_unattended),
            hud: Hud::default(),
            screens: Vec::new(),
        };
        watching.controls.progress = watching.seeker.progress();
        watching.controls.is_paused = host.preferences.settings.screen_reader;
        watching.recentre(host);
        Ok(watching)
    }

    pub fn game(&self) -> &Game {
        self.seeker.game()
    }

    pub fn recentre(&mut self, host: &Host) {
        self.hud.recentre(&host.context(&self.seeker.game().view()));
    }

    pub fn press(&mut self, key: Key, host: &Host) -> Viewer {
        let view = self.seeker.game().view();
        let context = host.context(&view);
        let camera = self.hud.camera_under(self.screens.last().map(Box::as_ref), &context);
        let mut reaction = Reaction::Stay;
        let mut goal = None;
        if let Some(screen) = self.screens.last_mut() {
            reaction = screen.press(key, &context, camera);
        } else if let Some(wish) = self.controls.wish(key, &context) {
            match wish {
                Wish::Leave => return Viewer::Leaves,
                Wish::Invoke(verb) => reaction = self.hud.invoke(verb, &context),
                Wish::Open(screen) => reaction = Reaction::Open(screen),
                Wish::Skip(steps) => {
                    goal = Some(Goal::Step(self.seeker.progress().0.saturating_add_signed(steps)))
                }
                Wish::Step(step) => goal = Some(Goal::Step(step)),
                Wish::Turn(turn) => goal = Some(Goal::Turn(turn)),
                Wish::NextLevel => goal = Some(Goal::Leaving(view.level_id())),
                Wish::LastLevel => goal = Some(Goal::Step(self.seeker.last_arrival())),
            }
        }
        drop(view);
        match reaction {
            Reaction::Stay => {}
            Reaction::Open(screen) => self.screens.push(screen),
            Reaction::Back => {
                self.screens.pop();
            }
            // A watcher can do nothing to the run.
            _ => self.screens.clear(),
        }
        // Any key ends a seek that is under way, but moving the mouse does not.
        if !matches!(key, Key::Mouse(..)) {
            self.goal = None;
        }
        // Once the recording can go no further, only a goal that lies behind can be sought.
        if let Some(goal) = goal
            && (self.controls.remark.is_none() || self.seeker.has_reached(&goal))
        {
            self.seeker.approach(&goal);
            self.hud.forget();
            self.goal = Some(goal);
            self.controls.remark = None;
            self.tick(host);
        }
        Viewer::Stays
    }

    fn frames_per_second(&self) -> u32 {
        self.controls.commands_per_second().min(MOST_FRAMES_PER_SECOND)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let is_playing =
            !self.controls.is_paused && self.controls.remark.is_none() && self.screens.is_empty();
        if self.goal.is_some() {
            Some(Duration::ZERO)
        } else if is_playing {
            Some(Duration::from_secs(1) / self.frames_per_second())
        } else {
            None
        }
    }

    pub fn tick(&mut self, host: &Host) {
        let count = if self.goal.is_some() {
            SEEK_STRIDE
        } else {
            self.controls.commands_per_second() / self.frames_per_second()
        };
        let level = self.game().view().level_id();
        for _ in 0..count {
            let has_arrived = self.goal.as_ref().is_some_and(|goal| self.seeker.has_reached(goal));
            if has_arrived || self.advance(host).is_break() {
                self.goal = None;
                break;
            }
        }
        self.controls.progress = self.seeker.progress();
        if self.game().view().level_id() == level {
            self.hud.follow(&host.context(&self.seeker.game().view()));
        } else {
            self.recentre(host);
        }
    }

    /// Plays one command, or else breaks and says why the recording can go no further.
    fn advance(&mut self, host: &Host) -> ControlFlow<()> {
        self.controls.remark = match self.seeker.advance() {
            Ok(Some(command)) => {
                self.hud.note(command, 0, &host.context(&self.seeker.game().view()));
                return ControlFlow::Continue(());
            }
            Ok(None) => Some("The recording ends here.".into()),
            Err(divergence) => Some(text::capitalized(&divergence.to_string()) + "."),
        };
        ControlFlow::Break(())
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.controls, Box::as_ref)
    }

    pub fn is_typing(&self) -> bool {
        self.top().is_typing()
    }

    pub fn draw(&self, canvas: &mut Canvas, host: &Host) {
        self.hud.draw(canvas, &host.context(&self.game().view()), Some(self.top()), None);
    }

    pub fn speak(&self, narrator: &mut Narrator, host: &Host) -> Vec<String> {
        let view = self.game().view();
        let context = host.context(&view);
        match self.screens.last() {
            Some(screen) => narrator.narrate_cover(Some(&view), screen.speak(&context)),
            None => narrator.narrate_map(
                &view,
                None,
                [self.controls.speak(&context), vec![format!("Turn {}.", view.turn())]].concat(),
            ),
        }
    }
}
