//! What a screen is: something that takes a key, and draws itself over the map.

use super::layout::Layout;
use super::map::Camera;
use super::{Canvas, Key};
use crate::auto::Errand;
use crate::base::{Pos, Size};
use crate::game::{Command, View};
use crate::loot::Letter;

pub struct Context<'a> {
    pub view: &'a View<'a>,
    pub window: Size,
}

impl Context<'_> {
    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.window)
    }
}

pub trait Screen {
    fn press(&mut self, key: Key, context: &Context) -> Reaction;
    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera);

    /// A cell that the map should scroll to show.
    fn focus(&self) -> Option<Pos> {
        None
    }
}

/// What a screen asks the application to do. All but the first three return to the map.
pub enum Reaction {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// Says something that takes no turn, until the next key.
    Notice(String),
    Do(Command),
    /// The second part follows if the command was carried out and the run goes on.
    DoThen(Command, Box<dyn FnOnce(&View) -> Reaction>),
    /// Names the kind of an item.
    Call(Letter, String),
    Begin(Errand),
    SaveAndQuit,
    QuitUnsaved,
    Abandon,
    ToTitle,
}

impl Reaction {
    pub(super) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}
