//! Saving and continuing.

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Report, Scratch, open, options};
use crate::app::runs_in_progress;
use crate::content::Content;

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
        if is_dying {
            super::pilot::wait_for_death(&mut app);
        }
        app.keys(if is_dying { "<C-c>" } else { "QY" });
        assert_eq!(runs_in_progress(&storage).unwrap(), []);
    }
}

#[test]
fn any_of_many_runs_can_be_chosen() {
    let storage = Scratch::default();
    for turns in 0..5 {
        start(&storage, Opening::NewGame).unwrap().keys(&(".".repeat(turns) + "S"));
    }
    let mut app = start(&storage, Opening::Title).unwrap();
    assert!(app.text().contains("All 5 runs"));
    assert_eq!(app.keys("a<End><Up><Enter>").view().turn(), 2);
}

#[test]
fn a_save_moves_as_one_file_with_its_recording() {
    let mut first = start(&Scratch::default(), Opening::NewGame).unwrap();
    let file = first.keys("hhjj<Esc>").export_save().unwrap();
    let mut second = start(&Scratch::default(), Opening::Title).unwrap();
    second.open(&file).unwrap();
    assert_eq!(Report::of(&mut second), Report::of(&mut first));
    assert!(
        second.run_name().is_some()
            && second.export_recording().unwrap().starts_with(first.export_recording().unwrap())
    );
}
