//! What a screen is: something that takes a key, and draws itself over the map.

use super::layout::Layout;
use super::map::{Camera, Pane};
use super::widgets::Shown;
use super::{Canvas, Display, Key, Settings, Verb};
use crate::auto::Errand;
use crate::base::{Pos, Size};
use crate::game::{Command, View};
use crate::loot::Letter;

/// What the player last played with.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Input {
    /// With or without a mouse.
    #[default]
    Keys,
    Touch,
}

/// What a screen is shown on, and worked with.
#[derive(Clone, Copy)]
pub struct Medium<'a> {
    pub window: Size,
    pub settings: &'a Settings,
    pub display: Display,
    pub input: Input,
}

impl Medium<'_> {
    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.window)
    }
}

pub struct Context<'a> {
    pub view: &'a View<'a>,
    pub medium: Medium<'a>,
}

impl Context<'_> {
    pub(super) fn layout(&self) -> Layout {
        self.medium.layout()
    }

    pub(super) fn is_touch(&self) -> bool {
        self.medium.input == Input::Touch
    }
}

pub trait Screen {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction;

    /// Marks cells of the map, such as a cursor. A touch screen draws this, and shows the rest.
    fn mark(&self, _pane: &mut Pane, _context: &Context) {}

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera);

    fn show(&self, context: &Context) -> Shown;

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

    /// Whether a tap that is near a creature or an item is meant for it.
    fn snaps(&self) -> bool {
        true
    }
}

/// What a screen asks the application to do. All but the first three return to the map.
pub enum Reaction {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// Closes every screen.
    ToMap,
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
    /// Gives an item a quick slot, or takes its slot away.
    Pin(Letter),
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
