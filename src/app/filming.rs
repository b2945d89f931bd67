//! Films a run as it is played.

use std::rc::Rc;
use std::sync::Arc;

use crate::content::{Content, LevelId};
use crate::game::View;
use crate::record::{FilmWriter, Replay, Transcript};
use crate::ui::Picture;
use crate::ui::film::Filmer;

const LEAST_PART: u32 = 50;

#[derive(Default)]
pub struct Filming {
    reel: Option<Reel>,
    /// Lines of the film that are whole, and not yet stored.
    unstored: String,
    /// That of the last frame, for as long as it is what the screen should show.
    picture: Option<Rc<Picture>>,
}

struct Reel {
    filmer: Filmer,
    writer: FilmWriter,
    level: LevelId,
    last_step: u32,
}

impl Filming {
    /// Films the game as it stands, unless that has been done.
    pub fn keep_up(&mut self, view: &View) {
        let (step, level) = (view.command(), view.level_id());
        match &self.reel {
            Some(reel) if reel.last_step == step => return,
            Some(reel) if reel.level != level || reel.writer.is_full() => self.pack(),
            _ => {}
        }
        let (mut filmer, mut writer) = match self.reel.take() {
            Some(reel) if !reel.writer.is_full() => (reel.filmer, reel.writer),
            _ => Default::default(),
        };
        let picture = Rc::new(Picture::of(view));
        writer.add(step, view.turn(), &level, &filmer.shoot(view, Rc::clone(&picture)));
        self.picture = Some(picture);
        self.reel = Some(Reel { filmer, writer, level, last_step: step });
    }

    /// The game as it stands, which has usually just been filmed.
    pub fn picture(&self, view: &View) -> Rc<Picture> {
        match &self.picture {
            Some(picture) => Rc::clone(picture),
            None => Rc::new(Picture::of(view)),
        }
    }

    pub fn forget_picture(&mut self) {
        self.picture = None;
    }

    /// Whether there is enough for a part. Each part has a cost of its own, so small ones pack badly.
    pub fn is_worth_storing(&self) -> bool {
        !self.unstored.is_empty()
            || self.reel.as_ref().is_some_and(|reel| reel.writer.frames_waiting() >= LEAST_PART)
    }

    fn pack(&mut self) {
        if let Some(reel) = &mut self.reel {
            self.unstored += &reel.writer.take_part();
        }
    }

    /// All that has been filmed and not yet stored. Whoever stores it clears it.
    pub fn unstored(&mut self) -> &mut String {
        self.pack();
        &mut self.unstored
    }
}

/// The film of a run that nobody saw, as far as its commands play.
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub fn film_of(recording: &[u8], content: &Arc<Content>) -> Result<String, String> {
    let mut replay = Replay::start(Rc::new(Transcript::read(recording)?), content)?;
    let mut filming = Filming::default();
    filming.keep_up(&replay.game().view());
    while let Ok(Some(_)) = replay.advance() {
        filming.keep_up(&replay.game().view());
    }
    Ok(std::mem::take(filming.unstored()))
}
