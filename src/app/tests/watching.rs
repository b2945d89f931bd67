//! Watching a recording.

use std::time::Duration;

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Scratch, open, options};
use crate::app::Storage;
use crate::content::Content;

/// The run as it was played, and its recording about to be watched.
fn played_and_watched() -> (App, App) {
    let (content, untouched) = (Content::with_json(&[CHAMPION]), Scratch::default());
    let mut played =
        open(content.clone(), Scratch::default(), options(1, None), Opening::NewGame).unwrap();
    played.keys(">>");
    fly(&mut played, |view| view.turn() > 550);
    let file = played.export_recording().unwrap().into();
    let watched = open(content, untouched.clone(), options(0, None), Opening::Watch(file)).unwrap();
    assert_eq!(untouched.all_runs().unwrap(), []);
    (played, watched)
}

fn settle(app: &mut App) -> &mut App {
    while app.next_tick() == Some(Duration::ZERO) {
        app.tick();
    }
    app
}

#[test]
fn a_recording_plays_pauses_steps_and_seeks() {
    let (played, mut app) = played_and_watched();
    assert_eq!(app.next_tick(), Some(Duration::from_millis(100)));
    app.tick();
    assert_eq!(app.view().command(), 1);
    assert_eq!(app.keys("<Up>").next_tick(), Some(Duration::from_millis(50)));
    assert_eq!(app.keys("<Space>").next_tick(), None);
    assert_eq!(
        ["<Right><Right>", "<Left>", "]"].map(|keys| app.keys(keys).view().command()),
        [3, 2, 102]
    );
    assert_eq!(settle(app.keys("g480<Enter>")).view().turn(), 480);
    assert_eq!(settle(app.keys("g7<Enter>")).view().turn(), 7);
    assert_eq!(settle(app.keys(">")).view().depth(), 1);
    assert_eq!(app.keys("<lt>").view().turn(), 1);
    assert_eq!(settle(app.keys("<End>")).game().unwrap().digest(), played.game().unwrap().digest());
    assert!(app.keys("<Right>").text().contains("The recording ends here."));
    assert_eq!(app.keys("<Home>").view().turn(), 1);
    assert!(app.keys("q").farewell().is_some());
}

#[test]
fn a_watcher_can_read_the_pack_but_not_use_it() {
    let (_, mut app) = played_and_watched();
    let digest = app.keys("<Space>]").game().unwrap().digest();
    assert!(app.keys("i").text().contains("cutlass"));
    assert_eq!(app.keys("ad<Enter>ose").game().unwrap().digest(), digest);
}
