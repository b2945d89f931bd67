//! The whole application, driven by keys.

mod automation;
mod builds;
mod comfort;
mod durability;
mod everyone;
mod exploring;
mod identity;
mod items;
mod leaks;
mod modding;
mod mouse;
mod pasting;
mod pilot;
mod records;
mod saving;
mod screens;
mod ships;
mod soak;
mod touch;
mod upgrades;
mod wariness;
mod warnings;
mod watching;

use std::sync::Arc;

use super::{App, Launch, Opening, Stage, Storage};
use crate::base::{Seed, Size};
use crate::content::Content;
use crate::game::tests::scene::Scene;
use crate::game::{Options, View};
use crate::platform::headless::{Report, Scratch};
use crate::ui::Key;
use crate::ui::settings::{Change, Setting};

const CLASSIC: Size = Size::new(80, 24);

fn open(
    content: Arc<Content>,
    storage: impl Storage + 'static,
    options: Options,
    opening: Opening,
) -> Result<App, String> {
    App::new(content, Box::new(storage), Launch::new(options, opening), CLASSIC)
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
    set(&mut app, "hints", "off");
    app.stage = Stage::Playing(Box::new(super::opening::begin(scene.game, &mut app.host)));
    app
}

fn set(app: &mut App, name: &str, value: &str) {
    app.host
        .preferences
        .settings
        .apply(&Change::Set(Setting::named(name).unwrap(), value.into()))
        .unwrap();
}

impl App {
    /// Where on the screen a text first is.
    fn find(&mut self, wanted: &str) -> (usize, usize) {
        let text = self.text();
        text.lines()
            .enumerate()
            .find_map(|(y, row)| Some((row[..row.find(wanted)?].chars().count(), y)))
            .unwrap_or_else(|| panic!("no {wanted} in\n{text}"))
    }

    fn mouse(&mut self, action: &str, on: &str, right: usize) -> &mut Self {
        let (x, y) = self.find(on);
        self.keys(&format!("<{action}-{}-{y}>", x + right))
    }

    fn at(&self) -> [i32; 2] {
        self.view().position().into()
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in Key::parse_all(keys).unwrap() {
            self.press(key);
        }
        self
    }

    fn view(&self) -> View<'_> {
        self.game().unwrap().view()
    }

    /// What a page over the map says, without its line breaks.
    fn page_text(&mut self) -> String {
        let text = self.text();
        let rows: Vec<&str> =
            text.lines().map(|row| row.split('│').nth(1).unwrap_or("").trim()).collect();
        rows.join(" ")
    }

    fn text(&mut self) -> String {
        Report::of(self).screen.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
    }
}
