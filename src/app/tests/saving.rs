//! Saving and continuing.

use std::io;

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Report, Scratch, open, options};
use crate::app::{Document, Documents, SaveName, Storage};
use crate::content::Content;
use crate::game::Outcome;

fn start(storage: &Scratch, opening: Opening) -> Result<App, String> {
    open(Content::embedded(), storage.clone(), options(2, None), opening)
}

#[test]
fn a_continued_run_shows_the_same_screens_as_an_unbroken_one() {
    let (storage, content) = (Scratch::default(), Content::with_json(&[CHAMPION]));
    let begin = |storage: Scratch, opening| {
        open(content.clone(), storage, options(2, None), opening).unwrap()
    };
    let (mut unbroken, mut broken) =
        (begin(Scratch::default(), Opening::NewGame), begin(storage.clone(), Opening::NewGame));
    for turn in (1..8).map(|leg| leg * 250) {
        for app in [&mut unbroken, &mut broken] {
            fly(app, |view| view.turn() > turn);
        }
        broken.keys("S");
        broken = begin(storage.clone(), Opening::Continue);
        assert_eq!(Report::of(&mut broken), Report::of(unbroken.keys("<Esc>")));
    }
    assert!(broken.view().depth() > 1);
}

#[test]
fn the_title_offers_each_run_in_progress() {
    let storage = Scratch::default();
    start(&storage, Opening::NewGame).unwrap().keys("..S");
    start(&storage, Opening::NewGame).unwrap().keys("....i<C-c>");
    assert_eq!(start(&storage, Opening::Title).unwrap().keys("<Enter>").view().turn(), 5);
    assert_eq!(start(&storage, Opening::Title).unwrap().keys("d").view().turn(), 3);
}

#[test]
fn dying_or_abandoning_deletes_the_save() {
    for is_dying in [true, false] {
        let storage = Scratch::default();
        start(&storage, Opening::NewGame).unwrap().keys("S");
        let mut app = start(&storage, Opening::Continue).unwrap();
        assert_eq!(app.keys("Qy<Enter>").view().turn(), 1, "a slip of the finger abandons nothing");
        while is_dying && app.keys("<Space>.").view().outcome() == Outcome::Playing {}
        app.keys(if is_dying { "<C-c>" } else { "QY" });
        assert_eq!(storage.list().unwrap(), []);
    }
}

#[test]
fn a_damaged_save_is_named_and_kept() {
    let mut storage = Scratch::default();
    start(&storage, Opening::NewGame).unwrap().keys("S");
    let name = storage.list().unwrap().remove(0);
    let whole = storage.read(&name).unwrap();
    for cut in (0..whole.len()).step_by(97) {
        storage.write(&name, &whole[..cut]).unwrap();
        let error = start(&storage, Opening::Continue).err().unwrap();
        assert!(error.starts_with("cannot load run-1: it is damaged"), "{error}");
        assert_eq!(storage.read(&name).unwrap().len(), cut);
    }
    assert!(start(&storage, Opening::Title).unwrap().text().contains("Cannot load run-1"));
}

#[test]
fn a_save_that_needs_a_mod_says_what_is_missing() {
    let (storage, mut options) = (Scratch::default(), options(1, None));
    options.class = Some("cook".into());
    let content = Content::with_json(&[
        r#"{ "classes": [{ "id": "cook", "name": "cook", "description": "" }] }"#,
    ]);
    open(content, storage.clone(), options, Opening::NewGame).unwrap().keys("S");
    assert!(start(&storage, Opening::Continue).err().unwrap().contains("unknown class `cook`"));
}

struct FullDisk;

impl Storage for FullDisk {
    fn list(&self) -> io::Result<Vec<SaveName>> {
        Ok(Vec::new())
    }
    fn read(&self, _: &SaveName) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }
    fn write(&mut self, _: &SaveName, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
    fn remove(&mut self, _: &SaveName) -> io::Result<()> {
        Ok(())
    }
    fn unused_name(&self) -> SaveName {
        SaveName("run".into())
    }
    fn locate(&self, name: &SaveName) -> String {
        name.0.clone()
    }
}

#[test]
fn a_run_that_cannot_be_saved_is_not_thrown_away() {
    let mut app = open(Content::embedded(), FullDisk, options(1, None), Opening::NewGame).unwrap();
    assert!(app.keys("S").text().contains("no storage space"));
    assert!(app.keys("<Enter>.").farewell().is_none() && app.view().turn() == 2);
    assert!(app.keys("SY").farewell().is_some());
}

impl Documents for FullDisk {
    fn fetch(&self, _: &Document) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }
    fn replace(&mut self, _: &Document, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
    fn append(&mut self, document: &Document, text: &str) -> io::Result<()> {
        self.replace(document, text)
    }
    fn address(&self, _: &Document) -> String {
        "the disk".into()
    }
}
