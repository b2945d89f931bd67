//! Playing in a browser. This is all that the modules in `web/page` can call.

mod link;
mod mods;
mod presenter;
mod storage;

use wasm_bindgen::prelude::*;

use super::headless::Report;
use crate::app::{self, App, Opening};
use crate::base::{Pos, Size, text};
use crate::game::Outcome;
use crate::record::Transcript;
use crate::ui::{Canvas, Input, Key, SMALLEST};
use link::Query;
use mods::Mods;
use presenter::Presenter;
use storage::Shelf;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ stop(message: string): void }")]
    pub type PanicListener;

    #[wasm_bindgen(method)]
    fn stop(this: &PanicListener, message: &str);
}

/// Without this, all that the page learns of a panic is the word "unreachable".
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics(listener: PanicListener) {
    // A hook must be `Send`, which nothing from JavaScript is.
    thread_local!(static LISTENER: std::cell::OnceCell<PanicListener> = const { std::cell::OnceCell::new() });
    _ = LISTENER.with(|cell| cell.set(listener));
    std::panic::set_hook(Box::new(|panic| {
        LISTENER.with(|cell| {
            if let Some(listener) = cell.get() {
                listener.stop(&panic.to_string());
            }
        });
    }));
}

#[wasm_bindgen(js_name = isInProgress)]
pub fn is_in_progress(shelf: &Shelf, run: &str) -> bool {
    run.parse().is_ok_and(|run| app::is_in_progress(shelf, &run))
}

/// Who played a recording's run, how far, and how it ended.
#[wasm_bindgen]
pub fn summary(recording: &[u8]) -> Vec<String> {
    let lines = Transcript::read(recording).map(|transcript| transcript.summary());
    lines.unwrap_or_default().iter().map(|line| text::printable(line)).collect()
}

/// The application, as one browser tab holds it.
#[wasm_bindgen]
pub struct Tab {
    app: App,
    presenter: Presenter,
    /// On a touch screen: the whole level, which the page pans and zooms.
    level: Option<Canvas>,
    /// What a screen reader was last told.
    said: Vec<String>,
}

#[wasm_bindgen]
impl Tab {
    /// `shown` is the run that the page had before a reload. `now` is in UTC, as `2030-01-31T12:00:00.000Z`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        shelf: Shelf,
        query: &Query,
        mods: &Mods,
        shown: Option<String>,
        now: &str,
    ) -> Result<Tab, String> {
        let content = mods.content()?;
        let mut launch = link::launch(query, &content, now)?;
        if let Some(run) = shown.and_then(|run| run.parse().ok())
            && app::is_in_progress(&shelf, &run)
        {
            launch.opening = Opening::Resume(run);
        }
        let app = App::new(content, Box::new(shelf), launch, SMALLEST)?;
        Ok(Self { app, presenter: Presenter::default(), level: None, said: Vec::new() })
    }

    /// Presses keys, which are written as `shipfall script` reads them.
    pub fn press(&mut self, keys: &str) {
        for key in Key::parse_all(keys).unwrap_or_default() {
            self.app.press(key);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.app.paste(text);
    }

    /// How long to wait for another key before calling `save`, if there is anything to save.
    #[wasm_bindgen(js_name = millisecondsToSave)]
    pub fn milliseconds_to_save(&self) -> Option<u32> {
        if self.app.is_save_due() {
            Some(app::PAUSE_BEFORE_SAVING.as_millis() as u32)
        } else {
            None
        }
    }

    #[wasm_bindgen(js_name = saveAtPause)]
    pub fn save_at_pause(&mut self) {
        self.app.save();
    }

    /// Returns whether the tab could now be dropped, and nothing be lost.
    pub fn save(&mut self) -> bool {
        self.app.save_with_film();
        self.app.is_stored()
    }

    #[wasm_bindgen(js_name = isStored)]
    pub fn is_stored(&self) -> bool {
        self.app.is_stored()
    }

    /// Puts the screen-reader mode in the settings, and returns whether they could be written.
    #[wasm_bindgen(js_name = keepSpoken)]
    pub fn keep_spoken(&mut self, is_spoken: bool) -> bool {
        self.app.set("screen_reader", is_spoken.to_string()).is_ok()
    }

    /// Presses a key that `panel` gave, as JSON.
    pub fn push(&mut self, key: &str) {
        if let Ok(key) = serde_json::from_str(key) {
            self.app.press(key);
        }
    }

    /// `near` is columns and rows by turns: the cell under the finger, and then the others within its reach.
    pub fn tap(&mut self, near: &[i32]) {
        let cells: Vec<Pos> = near.chunks_exact(2).map(|pair| Pos::new(pair[0], pair[1])).collect();
        self.app.tap(&cells);
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.app.go_back();
    }

    pub fn wants(&self, key: &str) -> bool {
        Key::from_name(key).is_ok_and(|key| self.app.wants(key))
    }

    /// The page's canvas is taken to be blank after this.
    pub fn resize(&mut self, columns: i32, rows: i32) {
        self.app.resize(Size::checked(columns, rows).unwrap_or(SMALLEST));
        self.app.set_input(Input::Keys);
        (self.presenter, self.level) = (Presenter::default(), None);
    }

    /// From now until the next `resize`, the cells are those of the level, and all else is in `panel`.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&mut self) {
        self.app.resize(SMALLEST);
        self.app.set_input(Input::Touch);
        (self.presenter, self.level) = (Presenter::default(), Some(Canvas::new(SMALLEST)));
    }

    /// As JSON.
    pub fn panel(&self) -> String {
        serde_json::to_string(&self.app.panel()).expect("plain data always serializes")
    }

    /// The columns and rows of the level whose cells were last given.
    #[wasm_bindgen(js_name = levelSize)]
    pub fn level_size(&self) -> Vec<i32> {
        let size = self.level.as_ref().map(|level| level.bounds().size()).unwrap_or_default();
        vec![size.width, size.height]
    }

    #[wasm_bindgen(js_name = frameCount)]
    pub fn frame_count(&self) -> u32 {
        if self.app.is_spoken() { 0 } else { self.app.frame_count() }
    }

    /// The cells to paint for a frame of an animation, or else for the screen at rest.
    #[wasm_bindgen(js_name = changedCells)]
    pub fn changed_cells(&mut self, frame: Option<u32>) -> Vec<u32> {
        if self.app.is_spoken() {
            return Vec::new();
        }
        let display = self.app.display();
        let canvas = match &mut self.level {
            Some(level) => self.app.draw_level(level, frame),
            None => self.app.draw_frame(frame),
        };
        self.presenter.changes(canvas, display)
    }

    /// The text that a glyph of the last frame stands for, if it is not itself.
    pub fn cluster(&self, glyph: u32) -> Option<String> {
        self.presenter.cluster(char::from_u32(glyph)?).map(String::from)
    }

    #[wasm_bindgen(js_name = millisecondsToTick)]
    pub fn milliseconds_to_tick(&self) -> Option<u32> {
        self.app.next_tick().map(|wait| wait.as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub fn tick(&mut self) {
        self.app.tick();
    }

    #[wasm_bindgen(js_name = isSpoken)]
    pub fn is_spoken(&self) -> bool {
        self.app.is_spoken()
    }

    pub fn speak(&mut self) -> Vec<String> {
        self.said = self.app.speak();
        self.said.iter().map(|line| text::printable(line)).collect()
    }

    /// What `shipfall script --json` prints.
    pub fn state(&mut self) -> String {
        let mut report = Report::of(&mut self.app);
        if self.app.is_spoken() {
            report.screen.clone_from(&self.said);
        }
        serde_json::to_string(&report).expect("plain data always serializes")
    }

    /// The name of the run that is being played, until it ends.
    #[wasm_bindgen(js_name = runName)]
    pub fn run_name(&self) -> Option<String> {
        if self.app.game()?.view().outcome() != Outcome::Playing {
            return None;
        }
        self.app.run_name().map(ToString::to_string)
    }

    /// The query of a link that gives the same game, for as long as the run's last page is shown.
    #[wasm_bindgen(js_name = seedQuery)]
    pub fn seed_query(&self) -> Option<Vec<String>> {
        Some(link::query_for(&self.app.game()?.view()))
    }

    /// Plays a save or watches a recording, or else says why not.
    pub fn open(&mut self, file: &[u8]) -> Option<String> {
        self.app.open(file).err()
    }

    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&self) -> Option<Vec<u8>> {
        self.app.export_save()
    }

    #[wasm_bindgen(js_name = exportRecording)]
    pub fn export_recording(&self) -> Option<String> {
        self.app.export_recording().map(String::from)
    }
}
