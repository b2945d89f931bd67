//! What a screen is: something that takes a key, and draws itself over the map.

use super::layout::Layout;
use super::map::Camera;
use super::{Canvas, Display, Key, Settings, Verb};
use crate::auto::Errand;
use crate::base::{Pos, Size};
use crate::game::{Command, View};
use crate::loot::Letter;

pub struct Context<'a> {
    pub view: &'a View<'a>,
    pub window: Size,
    pub settings: &'a Settings,
    pub display: Display,
}

impl Context<'_> {
    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.window)
    }
}

pub trait Screen {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction;
    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera);

    /// For a screen reader. Only the lines that are new since the last key are read out.
    fn speak(&self, context: &Context) -> Vec<String>;

    /// Whether characters go into a text field, which is the only place that a paste may go.
    fn is_typing(&self) -> bool {
        false
    }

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
    /// The player is asked first, if it is forecast to do harm.
    Do(Command),
    /// The player has been asked.
    DoAnyway(Command),
    /// The second part follows if the command was carried out and the run goes on.
    DoThen(Command, Box<dyn FnOnce(&Context) -> Reaction>),
    /// Names the kind of an item.
    Call(Letter, String),
    Begin(Errand),
    /// As if its key had been pressed on the map.
    Invoke(Verb),
    Options,
    Scores,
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
