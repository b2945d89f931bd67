//! Kills, failed writes and damaged files.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Report, Scratch, open, options};
use crate::app::{Document, RunLock, RunName, Storage, runs_in_progress, scores};
use crate::content::Content;
use crate::game::Outcome;

/// Its writes fail while a count of them is in a range. A failed append leaves half of its bytes.
#[derive(Clone)]
struct Faulty {
    disk: Scratch,
    writes: Rc<Cell<usize>>,
    failing: std::ops::Range<usize>,
    /// Then nothing can be written, but anything can be deleted.
    is_full: Rc<Cell<bool>>,
}

impl Faulty {
    fn during(failing: std::ops::Range<usize>) -> Self {
        Self { disk: Scratch::default(), writes: Rc::default(), failing, is_full: Rc::default() }
    }

    fn attempt(&self) -> io::Result<()> {
        let count = self.writes.replace(self.writes.get() + 1);
        if self.failing.contains(&count) || self.is_full.get() {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

impl Storage for Faulty {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        self.disk.fetch(document)
    }

    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        self.attempt().and_then(|()| self.disk.replace(document, bytes))
    }

    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        let (is_first_failure, result) = (self.writes.get() == self.failing.start, self.attempt());
        let length = if result.is_ok() {
            bytes.len()
        } else if is_first_failure {
            bytes.len() / 2
        } else {
            0
        };
        self.disk.append(document, &bytes[..length]).and(result)
    }

    fn remove(&mut self, document: &Document) -> io::Result<()> {
        if !self.is_full.get() {
            self.attempt()?;
        }
        self.disk.remove(document)
    }

    fn all_runs(&self) -> io::Result<Vec<RunName>> {
        self.disk.all_runs()
    }

    fn claim(&mut self, run: &RunName) -> io::Result<RunLock> {
        self.disk.claim(run)
    }

    fn unused_name(&self) -> RunName {
        self.disk.unused_name()
    }

    fn address(&self, document: &Document) -> String {
        self.disk.address(document)
    }
}

pub fn resume(content: &Arc<Content>, disk: &Scratch) -> Result<App, String> {
    open(content.clone(), disk.clone(), options(0, None), Opening::Continue)
}

pub fn of_run(kind: fn(RunName) -> Document) -> Document {
    kind("run-1".parse().unwrap())
}

/// A champion with one deadly drink, which is `c`.
pub fn mortal() -> Arc<Content> {
    let bane = r#"{ "items": [{ "id": "bane", "name": "bane", "type": "food", "use": { "verb": "drink", "power": { "effects": [{ "damage": { "dice": 9999 } }] } } }] }"#;
    Content::with_json(&[&CHAMPION.replace(r#""ration"]"#, r#""bane"]"#), bane])
}

/// Steps, the way down to a new level, and a death.
const LIFE: [&str; 7] = [".", "s", ">", ">", ".", "q", "c"];

#[test]
fn a_kill_at_any_point_of_a_long_run_resumes_on_the_same_screen() {
    let (disk, content) = (Scratch::default(), Content::with_json(&[CHAMPION]));
    let mut app = open(content.clone(), disk.clone(), options(3, None), Opening::NewGame).unwrap();
    for turn in (1..20).map(|leg| leg * 70) {
        fly(&mut app, |view| view.turn() > turn);
        assert_eq!(
            Report::of(&mut resume(&content, &disk.fork()).unwrap()),
            Report::of(app.keys("<Esc>"))
        );
    }
    assert!(app.view().depth() > 1);
}

#[test]
fn a_failure_at_any_one_write_loses_nothing() {
    let content = mortal();
    for failing in 0.. {
        let storage = Faulty::during(failing..failing + 1);
        let mut app =
            open(content.clone(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
        for key in &LIFE[..LIFE.len() - 1] {
            let digest = app.keys(key).game().unwrap().digest();
            assert_eq!(
                resume(&content, &storage.disk.fork()).unwrap().game().unwrap().digest(),
                digest,
                "write {failing}, key {key}"
            );
        }
        assert_eq!(app.view().depth(), 1);
        assert_eq!(app.keys("c").view().outcome(), Outcome::Died);
        assert_dead_and_scored_once(&content, &storage.disk);
        if storage.writes.get() <= failing {
            return assert!(failing > 12);
        }
    }
}

/// Whatever was left unfiled is filed on opening the run again.
#[track_caller]
fn assert_dead_and_scored_once(content: &Arc<Content>, disk: &Scratch) {
    assert!(resume(content, disk).map_or(true, |app| app.view().outcome() == Outcome::Died));
    assert_eq!((scores(disk).0.len(), runs_in_progress(disk).unwrap().len()), (1, 0));
    assert!(disk.fetch(&of_run(Document::Morgue)).unwrap().is_some());
}

/// After a kill nothing more is written, and nothing more is shown.
#[test]
fn a_kill_at_any_write_loses_no_turn_that_was_shown_and_undoes_no_death() {
    let content = mortal();
    for killed in 3.. {
        let storage = Faulty::during(killed..usize::MAX);
        let mut app =
            open(content.clone(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
        let mut shown = 1;
        for key in LIFE {
            let turn = app.keys(key).view().turn();
            if storage.writes.get() > killed {
                break;
            }
            shown = turn;
        }
        let journal =
            String::from_utf8(storage.fetch(&of_run(Document::Recording)).unwrap().unwrap())
                .unwrap();
        if journal.contains("{\"use\"") {
            assert_dead_and_scored_once(&content, &storage.disk);
        } else {
            assert!(
                resume(&content, &storage.disk).unwrap().view().turn() >= shown,
                "write {killed}"
            );
        }
        if storage.writes.get() <= killed {
            return assert!(journal.contains("{\"use\""));
        }
    }
}

#[test]
fn a_death_stands_even_if_the_rules_then_change() {
    let (content, disk) = (mortal(), Scratch::default());
    let mut app = open(content.clone(), disk.clone(), options(1, None), Opening::NewGame).unwrap();
    app.keys("..");
    let mut killed = disk.fork();
    killed
        .replace(
            &of_run(Document::Recording),
            app.keys("qc").export_recording().unwrap().as_bytes(),
        )
        .unwrap();
    let harmless = Content::with_json(&[
        CHAMPION,
        r#"{ "items": [{ "id": "bane", "name": "bane", "type": "food" }] }"#,
    ]);
    assert!(
        resume(&harmless, &killed)
            .err()
            .unwrap()
            .starts_with("that run is over. Killed by their own bane")
    );
    assert_eq!((scores(&killed).0.len(), runs_in_progress(&killed).unwrap().len()), (1, 0));
}

#[test]
fn a_full_disk_is_told_at_once_and_until_there_is_room() {
    let storage = Faulty::during(4..14);
    let mut app =
        open(Content::embedded(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
    assert!(
        !app.text().contains("NOT SAVED")
            && app.keys(".").text().contains("NOT SAVED: no storage space")
    );
    assert!(resume(&Content::embedded(), &storage.disk.fork()).is_ok());
    assert!(app.keys("S").text().contains("could not be saved") && app.farewell().is_none());
    assert!(!app.keys("<Enter>....").text().contains("NOT SAVED"));
    assert_eq!(resume(&Content::embedded(), &storage.disk).unwrap().view().turn(), 6);

    let mut app = open(
        Content::embedded(),
        Faulty::during(0..usize::MAX),
        options(1, None),
        Opening::NewGame,
    )
    .unwrap();
    assert!(app.text().contains("NOT SAVED") && app.keys("SY").farewell().is_some());
}

#[test]
fn a_damaged_save_falls_back_says_so_and_is_kept() {
    let (content, whole) = (mortal(), Scratch::default());
    let mut app = open(content.clone(), whole.clone(), options(1, None), Opening::NewGame).unwrap();
    let digest = app.keys(">>...").game().unwrap().digest();
    type Kind = fn(RunName) -> Document;
    let cases: [(&[Kind], &str); 2] = [
        (&[Document::Save], "the save before it"),
        (&[Document::Save, Document::EarlierSave], "its recording"),
    ];
    for (damaged, basis) in cases {
        let mut disk = whole.fork();
        for &kind in damaged {
            disk.replace(&of_run(kind), b"\x1f\x8bjunk").unwrap();
        }
        let mut app = resume(&content, &disk).unwrap();
        let words = app.page_text();
        assert!(words.contains(basis) && words.contains("saves/run-1.save.kept1"), "{words}");
        assert_eq!(app.game().unwrap().digest(), digest);
        assert_eq!(
            disk.fetch(&Document::Kept(Box::new(of_run(Document::Save)), 1)).unwrap().unwrap(),
            b"\x1f\x8bjunk"
        );
        assert!(!resume(&content, &disk).unwrap().text().contains("recovered"));
    }
}

#[test]
fn a_run_with_nothing_left_to_load_is_named_and_left_alone() {
    let mut disk = Scratch::default();
    disk.replace(&of_run(Document::Save), b"junk").unwrap();
    assert!(
        resume(&Content::embedded(), &disk)
            .err()
            .unwrap()
            .starts_with("cannot load saves/run-1.save: it is damaged")
    );
    assert!(
        open(Content::embedded(), disk.clone(), options(0, None), Opening::Title)
            .unwrap()
            .text()
            .contains("Cannot load saves/run-1.save")
    );
    assert_eq!(disk.fetch(&of_run(Document::Save)).unwrap().unwrap(), b"junk");
}

#[test]
fn a_damaged_journal_costs_only_its_tail_and_is_kept_and_a_lost_one_is_written_again() {
    let (content, mut disk) = (Content::embedded(), Scratch::default());
    let mut app = open(content.clone(), disk.clone(), options(1, None), Opening::NewGame).unwrap();
    let spoilt = app.keys("..s...").export_recording().unwrap().replace("\"shutter\"", "\0\0");
    disk.replace(&of_run(Document::Recording), spoilt.as_bytes()).unwrap();
    let mut app = resume(&content, &disk).unwrap();
    assert!(app.text().contains("4 turns had to be left out") && app.view().turn() == 3);
    assert_eq!(
        disk.fetch(&Document::Kept(Box::new(of_run(Document::Recording)), 1)).unwrap().unwrap(),
        spoilt.as_bytes()
    );
    app.keys("<Enter>.S");
    disk.remove(&of_run(Document::Recording)).unwrap();
    let mut moved = resume(&content, &disk).unwrap();
    assert!(moved.view().turn() == 4 && !moved.text().contains("recovered"));
    assert_eq!(
        disk.fetch(&of_run(Document::Recording)).unwrap().unwrap(),
        app.export_recording().unwrap().as_bytes()
    );
}

/// A run that has died on a full disk, after a checkpoint.
fn dead_on_a_full_disk() -> (App, Faulty) {
    let storage = Faulty::during(0..0);
    let mut app = open(mortal(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
    app.keys(">>.");
    storage.is_full.set(true);
    assert!(app.keys("qc").page_text().contains("could not be written"));
    (app, storage)
}

#[test]
fn an_end_on_a_full_disk_deletes_nothing_and_is_filed_once_there_is_room() {
    let ways_on: [fn(&mut App); 4] =
        [|app| _ = app.keys("j"), |app| _ = app.keys("<C-c>"), App::save, App::close];
    for go_on in ways_on {
        let (mut app, storage) = dead_on_a_full_disk();
        assert!(
            storage.has(&of_run(Document::Save)) && storage.has(&of_run(Document::EarlierSave))
        );
        assert!(app.keys("<Enter>").text().contains("could not be saved") && !app.is_stored());
        assert!(app.keys("<Enter>").text().contains("You have died"));
        storage.is_full.set(false);
        go_on(&mut app);
        assert_eq!(runs_in_progress(&storage).unwrap(), []);
        assert_dead_and_scored_once(&mortal(), &storage.disk);
    }
}

#[test]
fn an_end_that_only_the_journal_holds_is_filed_by_the_title_screen() {
    let (content, disk) = (mortal(), Scratch::default());
    let mut app = open(content.clone(), disk.clone(), options(1, None), Opening::NewGame).unwrap();
    let mut killed = disk.fork();
    let journal = app.keys("..qc").export_recording().unwrap();
    killed.replace(&of_run(Document::Recording), journal.as_bytes()).unwrap();
    let title =
        open(content.clone(), killed.clone(), options(1, None), Opening::Title).unwrap().text();
    assert!(title.contains("now filed") && !title.contains("Continue"), "{title}");
    assert_eq!(runs_in_progress(&killed).unwrap(), []);
    assert_dead_and_scored_once(&content, &killed);
}

#[test]
fn a_run_is_not_abandoned_until_its_recording_can_say_so() {
    let storage = Faulty::during(0..0);
    let mut app = open(mortal(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
    storage.is_full.set(true);
    assert!(
        app.keys("QY").text().contains("Not abandoned") && storage.has(&of_run(Document::Save))
    );
    storage.is_full.set(false);
    app.keys(".");
    assert_eq!(resume(&mortal(), &storage.disk.fork()).unwrap().view().turn(), 2);
    app.keys("QY");
    assert_eq!(runs_in_progress(&storage).unwrap(), []);
}

#[test]
fn a_run_comes_back_from_whichever_of_its_files_are_left() {
    let (content, whole) = (mortal(), Scratch::default());
    let mut app = open(content.clone(), whole.clone(), options(1, None), Opening::NewGame).unwrap();
    let saved_at = app.keys(">>").view().turn();
    let last = app.keys("...").view().turn();
    type Kind = fn(RunName) -> Document;
    let cases: [(&[Kind], u32, &str); 4] = [
        (&[Document::Save], last, "missing, so the run was brought back from the save before it"),
        (&[Document::Save, Document::EarlierSave], last, "brought back from its recording"),
        (&[Document::Recording], saved_at, "recording is missing"),
        (&[Document::Save, Document::Recording], 1, "recording is missing"),
    ];
    for (gone, turn, words) in cases {
        let mut disk = whole.fork();
        for &kind in gone {
            disk.remove(&of_run(kind)).unwrap();
        }
        let mut app = resume(&content, &disk).unwrap();
        assert!(app.view().turn() == turn && app.page_text().contains(words), "{}", app.text());
    }
}

#[test]
fn a_reload_keeps_the_low_health_stop_until_it_is_answered() {
    let sting = r#"{ "items": [{ "id": "bane", "name": "bane", "type": "food", "use": { "verb": "drink",
        "power": { "effects": [{ "damage": { "dice": 85 } }] } } }],
        "classes": [{ "id": "fighter", "name": "x", "description": "", "kit": ["bane"], "grants": { "stats": { "health": 85 } } }] }"#;
    let (content, disk) = (Content::with_json(&[sting]), Scratch::default());
    let mut app = open(content.clone(), disk.clone(), options(1, None), Opening::NewGame).unwrap();
    let is_stopped =
        || resume(&content, &disk.fork()).unwrap().keys(".").text().contains("LOW HEALTH");
    assert!(app.keys("qa").text().contains("LOW HEALTH") && is_stopped());
    app.save();
    assert!(is_stopped());
    app.keys("<Space>");
    assert!(!is_stopped());
}
