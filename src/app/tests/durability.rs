//! Kills, failed writes and damaged files.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Report, Scratch, open, options};
use crate::app::{Claim, Document, RunName, Storage, scores};
use crate::content::Content;
use crate::game::Outcome;

/// Its writes fail while a count of them is in a range. A failed append leaves half of its bytes.
#[derive(Clone)]
struct Faulty {
    disk: Scratch,
    writes: Rc<Cell<usize>>,
    failing: std::ops::Range<usize>,
}

impl Faulty {
    fn during(failing: std::ops::Range<usize>) -> Self {
        Self { disk: Scratch::default(), writes: Rc::default(), failing }
    }

    fn attempt(&self) -> io::Result<()> {
        let count = self.writes.replace(self.writes.get() + 1);
        if self.failing.contains(&count) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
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
        self.attempt().and_then(|()| self.disk.remove(document))
    }

    fn runs(&self) -> io::Result<Vec<RunName>> {
        self.disk.runs()
    }

    fn claim(&mut self, run: &RunName) -> io::Result<Claim> {
        self.disk.claim(run)
    }

    fn unused_name(&self) -> RunName {
        self.disk.unused_name()
    }

    fn address(&self, document: &Document) -> String {
        self.disk.address(document)
    }
}

fn resume(content: &Arc<Content>, disk: &Scratch) -> Result<App, String> {
    open(content.clone(), disk.clone(), options(0, None), Opening::Continue)
}

fn of_run(kind: fn(RunName) -> Document) -> Document {
    kind("run-1".parse().unwrap())
}

/// A champion with one deadly drink, which is `c`.
fn mortal() -> Arc<Content> {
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
    assert_eq!((scores(disk).0.len(), disk.runs().unwrap().len()), (1, 0));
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
    assert_eq!((scores(&killed).0.len(), killed.runs().unwrap().len()), (1, 0));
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
        damaged.iter().for_each(|&kind| disk.replace(&of_run(kind), b"\x1f\x8bjunk").unwrap());
        let mut app = resume(&content, &disk).unwrap();
        let words = app
            .text()
            .lines()
            .map(|row| row.split('│').nth(1).unwrap_or("").trim())
            .collect::<Vec<_>>()
            .join(" ");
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
    assert_eq!(resume(&content, &disk).unwrap().view().turn(), 4);
    assert_eq!(
        disk.fetch(&of_run(Document::Recording)).unwrap().unwrap(),
        app.export_recording().unwrap().as_bytes()
    );
}
