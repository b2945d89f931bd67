//! The screens that can lie over the title screen and a run alike.

use super::{Document, Host, RunName, records};
use crate::content::Content;
use crate::ui::screens::{OptionsEvent, OptionsScreen, Sheet, SheetEvent};
use crate::ui::settings::Change;
use crate::ui::{Canvas, Key, Shown};

pub enum Overlay {
    Options(OptionsScreen),
    Sheet(Sheet),
}

pub enum OverlayEvent {
    Closed,
    Watch(RunName),
}

impl Overlay {
    pub fn options(host: &Host) -> Self {
        let mut screen = OptionsScreen::default();
        screen.mistakes.clone_from(&host.preferences.mistakes);
        screen.remarks = vec![format!("Kept in {}", host.storage.address(&Document::Settings))];
        Self::Options(screen)
    }

    pub fn scores(host: &Host, notice: Option<String>) -> Self {
        let (scores, trouble) = records::scores(&*host.storage);
        let can_watch = |run: &str| run.parse().is_ok_and(|run| host.storage.has_replay(&run));
        Self::Sheet(Sheet::scores(&scores, notice.or(trouble), can_watch))
    }

    pub fn logbook(content: &Content, host: &Host) -> Self {
        let logbook = records::logbook(&*host.storage)
            .map_err(|error| format!("{}: {error}", host.storage.address(&Document::Logbook)));
        Self::Sheet(Sheet::logbook(content, logbook))
    }

    pub fn press(&mut self, key: Key, host: &mut Host) -> Option<OverlayEvent> {
        match self {
            Self::Sheet(sheet) => match sheet.press(key, host.window)? {
                SheetEvent::Closed => Some(OverlayEvent::Closed),
                SheetEvent::Watch(run) => run.parse().ok().map(OverlayEvent::Watch),
            },
            Self::Options(screen) => {
                match screen.press(key, &host.preferences.settings, host.window)? {
                    OptionsEvent::Closed => Some(OverlayEvent::Closed),
                    OptionsEvent::Changed(change) => {
                        screen.remarks = apply_change(&change, host);
                        None
                    }
                }
            }
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Options(screen) if screen.is_typing())
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_awaiting_key(&self) -> bool {
        matches!(self, Self::Options(screen) if screen.is_awaiting_key())
    }

    pub fn show(&self, host: &Host) -> Shown {
        match self {
            Self::Options(screen) => screen.show(&host.preferences.settings),
            Self::Sheet(sheet) => sheet.show(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, host: &Host) {
        match self {
            Self::Options(screen) => screen.draw(canvas, &host.preferences.settings),
            Self::Sheet(sheet) => sheet.draw(canvas),
        }
    }

    pub fn speak(&self, host: &Host) -> Vec<String> {
        match self {
            Self::Options(screen) => screen.speak(&host.preferences.settings),
            Self::Sheet(sheet) => sheet.speak(),
        }
    }
}

/// Applies and saves a change to the settings, and returns what to tell the player of it.
fn apply_change(change: &Change, host: &mut Host) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Change::Bind(verb, keys) = change
        && let Some(&key) = keys.first()
        && let Some(old_verb) = host.preferences.settings.keys.verb(key)
        && old_verb != *verb
    {
        remarks.push(format!("That key no longer means: {}.", old_verb.meaning()));
    }
    remarks.push(match host.preferences.change(change, &mut *host.storage) {
        Ok(()) => format!("Saved in {}", host.storage.address(&Document::Settings)),
        Err(cause) => cause,
    });
    remarks
}
