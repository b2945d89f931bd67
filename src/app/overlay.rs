//! The screens that can lie over the title screen and a run alike.

use super::{Document, Host, records};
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

    /// True once it is closed.
    pub fn press(&mut self, key: Key, host: &mut Host) -> bool {
        match self {
            Self::Sheet(sheet) => sheet.press(key, host.window) == OverlayState::Closed,
            Self::Options(screen) => {
                match screen.press(key, &host.preferences.settings, host.window) {
                    Some(OptionsEvent::Changed(change)) => {
                        let loser = match &change {
                            Change::Bind(verb, keys) => keys
                                .first()
                                .and_then(|&key| host.preferences.settings.keys.verb(key))
                                .filter(|other| other != verb),
                            Change::Set(..) => None,
                        };
                        let changed = host.preferences.change(&change, &mut *host.storage);
                        screen.remarks = vec![changed.err().unwrap_or_else(|| {
                            format!("Saved in {}", host.storage.address(&Document::Settings))
                        })];
                        screen.remarks.splice(
                            ..0,
                            loser.map(|verb| {
                                format!("That key no longer means: {}.", verb.meaning())
                            }),
                        );
                        false
                    }
                    event => event.is_some(),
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
