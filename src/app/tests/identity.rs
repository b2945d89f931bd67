//! A run is one run, wherever its files are copied to.

use super::durability::{mortal, of_run, resume};
use super::{App, Opening, Scratch, open, options};
use crate::app::{Document, Storage, runs_in_progress, scores};

fn begin(disk: &Scratch) -> App {
    open(mortal(), disk.clone(), options(1, None), Opening::NewGame).unwrap()
}

fn take_in(disk: &Scratch, file: &[u8]) -> Result<App, String> {
    open(mortal(), disk.clone(), options(0, None), Opening::Open(file.to_vec()))
}

fn is_kept(disk: &Scratch, document: Document) -> bool {
    disk.has(&Document::Kept(Box::new(document), 1))
}

#[test]
fn another_runs_recording_costs_neither_the_save_nor_a_wrong_score() {
    let mut disk = Scratch::default();
    begin(&disk).keys("..S");
    // The same seed and the same first turns, so that only its identity tells it apart.
    let other = begin(&disk.fork()).keys("..qc").export_recording().unwrap().to_owned();
    disk.replace(&of_run(Document::Recording), other.as_bytes()).unwrap();
    let mut app = resume(&mortal(), &disk).unwrap();
    assert!(app.view().turn() == 3 && app.page_text().contains("is not its own"));
    assert!(scores(&disk).0.is_empty() && is_kept(&disk, of_run(Document::Recording)));
}

#[test]
fn a_file_that_is_continued_again_goes_on_from_where_the_run_is_and_is_scored_once() {
    let (file, disk) =
        (begin(&Scratch::default()).keys("..").export_save().unwrap(), Scratch::default());
    take_in(&disk, &file).unwrap().keys("...S");
    let mut app = take_in(&disk, &file).unwrap();
    assert!(app.view().turn() == 6 && app.text().contains("further on here"));
    assert_eq!(runs_in_progress(&disk).unwrap().len(), 1);
    app.keys("qc");
    assert!(take_in(&disk, &file).err().unwrap().starts_with("that run is over. Killed by"));
    assert_eq!((scores(&disk).0.len(), runs_in_progress(&disk).unwrap().len()), (1, 0));
}

#[test]
fn a_run_that_went_further_elsewhere_comes_home_and_what_only_home_had_is_kept() {
    for (at_home, has_forked) in [("", false), ("sS", true), ("QY", true)] {
        let home = Scratch::default();
        let mut app = begin(&home);
        let file = app.keys("..").export_save().unwrap();
        app.keys(at_home);
        let file = take_in(&Scratch::default(), &file).unwrap().keys("....").export_save().unwrap();
        assert_eq!(take_in(&home, &file).unwrap().view().turn(), 7);
        assert_eq!(resume(&mortal(), &home).unwrap().view().turn(), 7);
        assert_eq!(runs_in_progress(&home).unwrap().len(), 1);
        assert_eq!(is_kept(&home, of_run(Document::Recording)), has_forked, "{at_home}");
    }
}

#[test]
fn a_copy_that_is_put_back_in_the_saves_folder_does_not_undo_a_death() {
    for name in ["run-1", "backup"] {
        let mut disk = Scratch::default();
        let mut app = begin(&disk);
        let file = app.keys("..").export_save().unwrap();
        app.keys("qc");
        disk.remove(&of_run(Document::Recording)).unwrap();
        let copy = Document::Save(name.parse().unwrap());
        disk.replace(&copy, &file).unwrap();
        assert!(resume(&mortal(), &disk).err().unwrap().starts_with("that run is over"));
        assert!(runs_in_progress(&disk).unwrap().is_empty() && is_kept(&disk, copy));
    }
}

#[test]
fn a_save_of_0_1_0_is_known_by_its_history() {
    let (file, disk) = (include_bytes!("../../../tests/frozen/1/early.save"), Scratch::default());
    let take_in = || {
        open(
            crate::content::Content::embedded(),
            disk.clone(),
            options(0, None),
            Opening::Open(file.into()),
        )
    };
    let turn = take_in().unwrap().keys("<Space>sS").view().turn();
    assert_eq!(take_in().unwrap().view().turn(), turn);
    assert_eq!(runs_in_progress(&disk).unwrap().len(), 1);
}
