//! The screens that can lie over the title screen and a run alike.

use super::{Document, Host, records};
use crate::content::Content;
use crate::ui::screens::{OptionsEvent, OptionsScreen, OverlayState, Sheet};
use crate::ui::settings::Change;
use crate::ui::{Canvas, Key};

pub enum Overlay {
    Options(OptionsScreen),
    Sheet(Sheet),
}

impl Overlay {
    pub fn options(host: &Host) -> Self {
        let mut screen = OptionsScreen::default();
        screen.mistakes.clone_from(&host.preferences.mistakes);
        screen.remarks = vec![format!("Kept in {}", host.storage.address(&Document::Settings))];
        Self::Options(screen)
    }

    pub fn scores(host: &Host) -> Self {
        let (scores, trouble) = records::scores(&*host.storage);
        Self::Sheet(Sheet::scores(&scores, trouble))
    }

    pub fn logbook(content: &Content, host: &Host) -> Self {
        let logbook = records::logbook(&*host.storage)
            .map_err(|error| format!("{}: {error}", host.storage.address(&Document::Logbook)));
        Self::Sheet(Sheet::logbook(content, logbook))
    }

    pub fn press(&mut self, key: Key, host: &mut Host) -> OverlayState {
        match self {
            Self::Sheet(sheet) => sheet.press(key, host.window),
            Self::Options(screen) => {
                match screen.press(key, &host.preferences.settings, host.window) {
                    Some(OptionsEvent::Closed) => OverlayState::Closed,
                    Some(OptionsEvent::Changed(change)) => {
                        screen.remarks = apply_change(&change, host);
                        OverlayState::Open
                    }
                    None => OverlayState::Open,
                }
            }
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Options(screen) if screen.is_typing())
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
