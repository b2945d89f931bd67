//! The real interface with no terminal, no clock and no files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use serde::Serialize;

use crate::app::{App, Document, Documents, SaveName, Storage};
use crate::base::Digest;
use crate::game::Outcome;
use crate::ui::{Key, ascii_glyph};

/// What `script --json` prints. On the title screen there is no game, so turn and depth are 0.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub screen: Vec<String>,
    pub turn: u32,
    pub depth: i32,
    pub digest: Digest,
    pub outcome: &'static str,
}

impl Report {
    pub fn of(app: &mut App) -> Self {
        let screen = match (app.is_spoken(), app.display().is_ascii) {
            (true, _) => app.speak(),
            (_, true) => {
                app.draw().rows().iter().map(|row| row.chars().map(ascii_glyph).collect()).collect()
            }
            _ => app.draw().rows(),
        };
        let view = app.game().map(|game| game.view());
        Self {
            screen,
            turn: view.as_ref().map_or(0, |view| view.turn()),
            depth: view.as_ref().map_or(0, |view| view.depth()),
            digest: app.game().map_or(Digest::of(&()), |game| game.digest()),
            outcome: match view.map(|view| view.outcome()) {
                Some(Outcome::Died) => "died",
                Some(Outcome::Won) => "won",
                _ if app.farewell().is_some() => "quit",
                _ => "playing",
            },
        }
    }
}

/// Presses keys until they run out or the run ends.
pub fn script(app: &mut App, keys: &[Key]) -> Report {
    for &key in keys {
        let had_run = app.game().is_some();
        if app.game().is_some_and(|game| game.view().outcome() != Outcome::Playing) {
            break;
        }
        // Only what is said after the last key is reported.
        app.speak();
        app.press(key);
        if had_run && app.game().is_none() {
            app.close();
        }
    }
    Report::of(app)
}

/// Saves and documents that last as long as any clone of this does. The oldest save comes first.
#[derive(Clone, Default)]
pub struct Scratch(Rc<RefCell<Vec<Stored>>>, Rc<RefCell<BTreeMap<Document, String>>>);

type Stored = (SaveName, Vec<u8>);

impl Storage for Scratch {
    fn list(&self) -> io::Result<Vec<SaveName>> {
        Ok(self.0.borrow().iter().rev().map(|(name, _)| name.clone()).collect())
    }

    fn read(&self, name: &SaveName) -> io::Result<Vec<u8>> {
        let found = self.0.borrow().iter().find(|save| save.0 == *name).map(|save| save.1.clone());
        found.ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, name: &SaveName, bytes: &[u8]) -> io::Result<()> {
        self.remove(name)?;
        self.0.borrow_mut().push((name.clone(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&mut self, name: &SaveName) -> io::Result<()> {
        self.0.borrow_mut().retain(|save| save.0 != *name);
        Ok(())
    }

    fn unused_name(&self) -> SaveName {
        let names = (1..).map(|number| SaveName(format!("run-{number}")));
        names.into_iter().find(|name| self.read(name).is_err()).expect("there are endless names")
    }

    fn locate(&self, name: &SaveName) -> String {
        name.0.clone()
    }
}

impl Documents for Scratch {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        Ok(self.1.borrow().get(document).map(|text| text.clone().into_bytes()))
    }

    fn replace(&mut self, document: &Document, text: &str) -> io::Result<()> {
        self.1.borrow_mut().insert(document.clone(), text.into());
        Ok(())
    }

    fn append(&mut self, document: &Document, text: &str) -> io::Result<()> {
        self.1.borrow_mut().entry(document.clone()).or_default().push_str(text);
        Ok(())
    }

    fn address(&self, _: &Document) -> String {
        "memory".into()
    }
}
