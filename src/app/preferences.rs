//! The player's settings and the hints that have been given, as they are stored and as they now stand.

use std::collections::BTreeSet;

use super::{Document, Storage};
use crate::base::text;
use crate::ui::settings::{self, Change};
use crate::ui::{Capabilities, Display, Glyphs, Settings};

pub struct Preferences {
    pub settings: Settings,
    /// What is wrong with the file, each with its address and line.
    pub mistakes: Vec<String>,
    found: Capabilities,
    hints: BTreeSet<String>,
}

/// `None` if there is no such file.
fn read(storage: &dyn Storage, document: &Document) -> Result<Option<String>, String> {
    storage
        .fetch(document)
        .map_err(|error| error.to_string())?
        .map(|bytes| text::decode(&bytes).map(String::from))
        .transpose()
}

impl Preferences {
    /// `flags` hold for this sitting only. `found` is what the platform can show.
    pub fn load(
        storage: &mut dyn Storage,
        flags: &[Change],
        found: Capabilities,
    ) -> Result<Self, String> {
        let (mut settings, mistakes) = match storage.fetch(&Document::Settings) {
            Ok(Some(bytes)) => {
                // One letter in another encoding, even in a comment, must not cost the other lines.
                let (settings, mut mistakes) = settings::read(&text::decode_lossy(&bytes));
                if let Err(mistake) = text::decode(&bytes) {
                    mistakes.push(mistake);
                }
                (settings, mistakes)
            }
            Ok(None) => {
                // A folder that cannot be written to is reported when there is something to lose.
                _ = storage.replace(&Document::Settings, settings::template().as_bytes());
                Default::default()
            }
            Err(error) => (Settings::default(), vec![error.to_string()]),
        };
        for flag in flags {
            settings.apply(flag)?;
        }
        let hints = read(storage, &Document::Hints).unwrap_or_default().unwrap_or_default();
        let mistakes = mistakes
            .iter()
            .map(|mistake| format!("{}: {mistake}", storage.address(&Document::Settings)))
            .collect();
        Ok(Self { settings, mistakes, found, hints: hints.lines().map(String::from).collect() })
    }

    pub fn display(&self) -> Display {
        Display::new(&self.settings, self.found)
    }

    /// The change holds for this sitting even if it cannot be saved. The file is read afresh, since it may have been edited.
    pub fn change(&mut self, change: &Change, storage: &mut dyn Storage) -> Result<(), String> {
        self.settings.apply(change)?;
        let edited = read(storage, &Document::Settings).and_then(|written| {
            settings::edit(&written.unwrap_or_else(settings::template), change)
        });
        let kept = edited.and_then(|edited| {
            storage
                .replace(&Document::Settings, edited.as_bytes())
                .map_err(|error| error.to_string())
        });
        kept.map_err(|cause| {
            format!("Not saved. {}: {cause}", storage.address(&Document::Settings))
        })
    }

    pub fn learn_glyphs_do_not_fit(&mut self) {
        self.found.glyphs = Glyphs::Misfit;
    }

    pub fn was_hinted(&self, name: &str) -> bool {
        self.hints.contains(name)
    }

    pub fn note_hint(&mut self, name: &str, storage: &mut dyn Storage) {
        self.hints.insert(name.into());
        // The whole file is written, since an editor may have left it in a form that cannot be added to.
        let all: String = self.hints.iter().map(|hint| format!("{hint}\n")).collect();
        // If this fails, the hint is only given again another day.
        _ = storage.replace(&Document::Hints, all.as_bytes());
    }
}
