//! The whole application, driven by keys.

mod automation;
mod items;
mod leaks;
mod pilot;
mod saving;
mod screens;
mod soak;

use std::sync::Arc;

use super::{App, Launch, Opening, Session, Storage};
use crate::base::{Seed, Size};
use crate::content::Content;
use crate::game::tests::scene::Scene;
use crate::game::{Options, View};
use crate::platform::headless::{Report, Scratch};
use crate::ui::Key;

const CLASSIC: Size = Size::new(80, 24);

fn open(
    content: Arc<Content>,
    storage: impl Storage + 'static,
    options: Options,
    opening: Opening,
) -> Result<App, String> {
    App::new(content, Box::new(storage), Launch { options, keeps_seed: true, opening }, CLASSIC)
}

fn options(seed: u64, depth: Option<u8>) -> Options {
    Options { depth, ..Options::new(Seed::from(seed)) }
}

fn playing(seed: u64, depth: Option<u8>) -> App {
    open(Content::embedded(), Scratch::default(), options(seed, depth), Opening::NewGame).unwrap()
}

/// The interface over a drawn scene.
fn staging(scene: Scene) -> App {
    let mut app = playing(1, Some(12));
    app.session = Some(Session::begin(scene.game, app.storage.unused_name(), CLASSIC));
    app
}

impl App {
    fn keys(&mut self, keys: &str) -> &mut Self {
        Key::parse_all(keys).unwrap().into_iter().for_each(|key| self.press(key));
        self
    }

    fn view(&self) -> View<'_> {
        self.game().unwrap().view()
    }

    fn text(&mut self) -> String {
        Report::of(self).screen.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
    }
}
