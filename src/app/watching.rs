//! A recording being watched.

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

    /// True if the watcher has had enough.
    pub fn press(&mut self, key: Key, host: &Host) -> bool {
        let view = self.seeker.game().view();
        let context = host.context(&view);
        let camera = self.hud.camera_under(self.screens.last().map(Box::as_ref), &context);
        let (reaction, goal) = match self.screens.last_mut() {
            Some(screen) => (screen.press(key, &context, camera), None),
            None => match self.controls.wish(key, &context) {
                None => (Reaction::Stay, None),
                Some(Wish::Leave) => return true,
                Some(Wish::Invoke(verb)) => (self.hud.invoke(verb, &context), None),
                Some(Wish::Open(screen)) => (Reaction::Open(screen), None),
                Some(Wish::Skip(steps)) => (
                    Reaction::Stay,
                    Some(Goal::Step(self.seeker.progress().0.saturating_add_signed(steps))),
                ),
                Some(Wish::Step(step)) => (Reaction::Stay, Some(Goal::Step(step))),
                Some(Wish::Turn(turn)) => (Reaction::Stay, Some(Goal::Turn(turn))),
                Some(Wish::NextLevel) => (Reaction::Stay, Some(Goal::Leaving(view.level_id()))),
                Some(Wish::LastLevel) => {
                    (Reaction::Stay, Some(Goal::Step(self.seeker.last_arrival())))
                }
            },
        };
        drop(view);
        match reaction {
            Reaction::Stay => {}
            Reaction::Open(screen) => self.screens.push(screen),
            Reaction::Back => _ = self.screens.pop(),
            // A watcher can do nothing to the run.
            _ => self.screens.clear(),
        }
        self.goal.take_if(|_| !matches!(key, Key::Mouse(..)));
        if let Some(goal) =
            goal.filter(|goal| self.controls.remark.is_none() || self.seeker.has_reached(goal))
        {
            self.seeker.approach(&goal);
            self.hud.forget();
            (self.goal, self.controls.remark) = (Some(goal), None);
            self.tick(host);
        }
        false
    }

    fn frames_per_second(&self) -> u32 {
        self.controls.commands_per_second().min(MOST_FRAMES_PER_SECOND)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let is_playing =
            !self.controls.is_paused && self.controls.remark.is_none() && self.screens.is_empty();
        self.goal
            .as_ref()
            .map(|_| Duration::ZERO)
            .or(is_playing.then(|| Duration::from_secs(1) / self.frames_per_second()))
    }

    pub fn tick(&mut self, host: &Host) {
        let count = if self.goal.is_some() {
            SEEK_STRIDE
        } else {
            self.controls.commands_per_second() / self.frames_per_second()
        };
        let level = self.game().view().level_id();
        for _ in 0..count {
            if self.goal.take_if(|goal| self.seeker.has_reached(goal)).is_some()
                || !self.advance(host)
            {
                break;
            }
        }
        self.controls.progress = self.seeker.progress();
        let has_stayed = self.game().view().level_id() == level;
        match has_stayed {
            true => self.hud.follow(&host.context(&self.seeker.game().view())),
            false => self.recentre(host),
        }
    }

    /// False if there is no more.
    fn advance(&mut self, host: &Host) -> bool {
        self.controls.remark = match self.seeker.advance() {
            Ok(Some(command)) => {
                self.hud.note(command, 0, &host.context(&self.seeker.game().view()));
                return true;
            }
            Ok(None) => Some("The recording ends here.".into()),
            Err(divergence) => Some(text::capitalized(&divergence.to_string()) + "."),
        };
        self.goal = None;
        false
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
