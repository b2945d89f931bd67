//! Finds any frame of a run's film. For a run that has none, it makes one by playing the commands again.

use std::rc::Rc;
use std::sync::Arc;

use super::filming::Filming;
use crate::base::text;
use crate::content::Content;
use crate::record::{Film, Lists, Replay, Transcript};
use crate::ui::film::Still;

/// Commands are played this many at a time, so that a long seek shows its progress and a key can end it.
const STRIDE: usize = 100;

#[derive(Clone, Copy)]
pub enum Goal {
    Frame(usize),
    Turn(u32),
    /// The first arrival on a level after this frame.
    LevelAfter(usize),
}

pub enum Seek {
    Reached,
    /// More of the film has been made, and more is needed.
    Pending,
    Ended,
}

pub struct Projector {
    film: Film,
    /// The commands that have yet to be filmed.
    replay: Option<(Replay, Filming)>,
    last_frame: usize,
    /// Why it ends before the run did.
    trouble: Option<String>,
    /// The number of a reel's first frame, and its frames.
    reel: (usize, Vec<String>),
    frame: usize,
    still: Still,
}

impl Projector {
    pub fn open(
        file: &[u8],
        transcript: Rc<Transcript>,
        content: &Arc<Content>,
    ) -> Result<Self, String> {
        let mut film = Film::default();
        film.add_lines(&text::decode_lossy(file));
        let steps = transcript.steps();
        let mut replay = None;
        // A kill, or a save that was moved, leaves a gap. The commands fill it only under their own rules.
        if film.frame_count() <= steps {
            match Replay::start(transcript, content) {
                Ok(whole) if film.frame_count() == 0 || whole.change_of_rules().is_none() => {
                    film = Film::default();
                    replay = Some((whole, Filming::default()));
                }
                Err(cause) if film.frame_count() == 0 => {
                    return Err(format!("it cannot be run: {cause}"));
                }
                _ => {}
            }
        }
        let last_frame = if replay.is_some() { steps } else { film.frame_count() - 1 };
        let (reel, still) = Default::default();
        let mut projector = Self { film, replay, last_frame, trouble: None, reel, frame: 0, still };
        projector.film_more();
        if projector.go_to(0).is_none() || projector.still.read().is_none() {
            return Err("its film is damaged".into());
        }
        Ok(projector)
    }

    pub fn still(&self) -> &Still {
        &self.still
    }

    /// The frame that is shown, and the last.
    pub fn progress(&self) -> (usize, usize) {
        (self.frame, self.last_frame)
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// The frame that began this level or, on that very frame, the level before.
    pub fn last_arrival(&self) -> usize {
        self.film.arrivals().into_iter().take_while(|&frame| frame < self.frame).last().unwrap_or(0)
    }

    pub fn seek(&mut self, goal: Goal) -> Seek {
        let mut result = self.approach(goal);
        if matches!(result, Some(Seek::Ended)) && self.replay.is_some() {
            self.film_more();
            result = self.approach(goal);
        }
        if self.still.read().is_none() {
            result = None;
        }
        match result {
            Some(Seek::Ended) if self.replay.is_some() => Seek::Pending,
            Some(result) => result,
            None => {
                // The lists may be half way through a frame, so the next seek must start afresh.
                self.reel = Default::default();
                self.trouble = Some(format!(
                    "its film is damaged after turn {}",
                    self.still.scenery.moment.turn
                ));
                Seek::Ended
            }
        }
    }

    /// Goes to the goal, or else to the end of the film so far. Returns `None` at a damaged frame.
    fn approach(&mut self, goal: Goal) -> Option<Seek> {
        let last = self.film.frame_count() - 1;
        let wanted = match goal {
            Goal::Frame(frame) => frame,
            Goal::LevelAfter(after) => {
                self.film.arrivals().into_iter().find(|&frame| frame > after).unwrap_or(usize::MAX)
            }
            Goal::Turn(turn) => {
                self.go_to(self.film.reel_before_turn(turn))?;
                while self.still.turn_of_lists()? < turn && self.frame < last {
                    self.go_to(self.frame + 1)?;
                }
                if self.still.turn_of_lists()? < turn { usize::MAX } else { self.frame }
            }
        };
        self.go_to(wanted.min(last))?;
        Some(if wanted <= last { Seek::Reached } else { Seek::Ended })
    }

    fn go_to(&mut self, frame: usize) -> Option<()> {
        let (first, frames) = &self.reel;
        let is_ahead_on_reel = (self.frame..first + frames.len()).contains(&frame);
        if !is_ahead_on_reel {
            let (first, frames) = self.film.unpack(frame);
            let mut lists = Lists::default();
            lists.advance(frames.first()?)?;
            (self.reel, self.frame, self.still.lists) = ((first, frames), first, lists);
        }
        while self.frame < frame {
            self.still.lists.advance(self.reel.1.get(self.frame + 1 - self.reel.0)?)?;
            self.frame += 1;
        }
        Some(())
    }

    fn film_more(&mut self) {
        let Some((replay, filming)) = &mut self.replay else { return };
        filming.keep_up(&replay.game().view());
        let mut is_over = false;
        for _ in 0..STRIDE {
            match replay.advance() {
                Ok(Some(_)) => filming.keep_up(&replay.game().view()),
                end => {
                    self.trouble = end.err().map(|divergence| divergence.to_string());
                    is_over = true;
                    break;
                }
            }
        }
        self.film.add_lines(&std::mem::take(filming.unstored()));
        if is_over {
            self.replay = None;
        }
    }
}
