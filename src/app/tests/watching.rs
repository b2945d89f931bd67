//! Watching a recording, from its film or from its commands.

use std::time::Duration;

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Scratch, open, options, set};
use crate::app::{Document, Storage};
use crate::base::Size;
use crate::content::Content;
use crate::ui::Canvas;

fn begin(storage: &Scratch) -> App {
    let content = Content::with_json(&[CHAMPION]);
    let mut app = open(content, storage.clone(), options(1, None), Opening::NewGame).unwrap();
    set(&mut app, "hints", "off");
    app.keys(">>");
    app
}

/// The recording with its film, as it would be found after a pause.
fn filmed(app: &mut App, storage: &Scratch) -> Vec<u8> {
    app.save_with_film();
    storage.fetch_replay(app.run_name().unwrap()).unwrap().unwrap()
}

/// The mod that the run was played with is missing, so its commands cannot be played.
fn watch(file: Vec<u8>) -> App {
    let untouched = Scratch::default();
    let app = open(Content::embedded(), untouched.clone(), options(0, None), Opening::Watch(file));
    assert_eq!(untouched.all_runs().unwrap(), []);
    app.unwrap()
}

fn settle(app: &mut App) -> &mut App {
    while app.next_tick() == Some(Duration::ZERO) {
        app.tick();
    }
    app
}

fn turn(app: &mut App) -> u32 {
    settle(app).standing().unwrap().0
}

/// The level's glyphs, the dashboard, and the log's last line.
fn seen(app: &App) -> (Vec<String>, String) {
    let panel = app.panel();
    let last_said = panel.log.iter().chain(&panel.news).rfind(|line| line.text().ends_with(' '));
    let figures = (&panel.status, &panel.conditions, &panel.foes, last_said);
    let level = app.draw_level(&mut Canvas::new(Size::new(1, 1)), None).rows();
    (level, serde_json::to_string(&figures).unwrap())
}

#[test]
fn a_recording_plays_pauses_steps_and_seeks_with_or_without_its_film() {
    let storage = Scratch::default();
    let mut played = begin(&storage);
    fly(&mut played, |view| view.turn() > 750);
    let commands = Opening::Watch(played.export_recording().unwrap().into());
    let content = Content::with_json(&[CHAMPION]);
    let unfilmed = open(content, Scratch::default(), options(0, None), commands).unwrap();
    for mut app in [watch(filmed(&mut played, &storage)), unfilmed] {
        let frame = |app: &mut App| settle(app).panel().progress.unwrap().0;
        assert_eq!(app.next_tick(), Some(Duration::from_millis(100)));
        app.tick();
        assert_eq!(frame(&mut app), 1);
        assert_eq!(app.keys("<Up>").next_tick(), Some(Duration::from_millis(50)));
        assert_eq!(app.keys("<Space>").next_tick(), None);
        let steps = ["<Right><Right>", "<Left>", "]"].map(|keys| frame(app.keys(keys)));
        assert_eq!(steps, [3, 2, 102]);
        assert_eq!(turn(app.keys("g480<Enter>")), 480);
        assert_eq!(turn(app.keys("g7<Enter>")), 7);
        assert_eq!(settle(app.keys(">")).standing().unwrap().1, 1);
        assert_eq!(turn(app.keys("<lt>")), 1);
        assert_eq!(seen(settle(app.keys("<End>"))), seen(&played));
        assert!(app.keys("<Right>").text().contains("The recording ends here."));
        assert_eq!(turn(app.keys("<Home>")), 1);
        assert!(app.mouse("click", "q quit", 0).farewell().is_some());
    }
}

#[test]
fn a_film_shows_what_was_seen_at_any_turn_in_any_order() {
    let storage = Scratch::default();
    let mut played = begin(&storage);
    let mut sights = Vec::new();
    for round in 1..=40 {
        fly(&mut played, |view| view.turn() > 45 * round);
        sights.push((played.view().command() as usize, seen(&played)));
        if round % 3 == 0 {
            played.save();
        }
    }
    let mut app = watch(filmed(&mut played, &storage));
    for index in (0..40).map(|n| n * 17 % 40) {
        let (frame, sight) = &sights[index];
        app.press(crate::ui::Button::Seek(*frame).into());
        assert_eq!(&seen(&app), sight, "frame {frame}");
    }
}

#[test]
fn looking_the_pack_the_sheet_and_the_map_work_under_other_rules() {
    let storage = Scratch::default();
    let mut played = begin(&storage);
    fly(&mut played, |view| view.foes().iter().any(|foe| foe.is_seen));
    let mut app = watch(filmed(&mut played, &storage));
    app.keys("<Space><End>");
    for keys in ["i", "ia", "x<Enter>"] {
        let [live, replayed] = [&mut played, &mut app].map(|app| {
            let page = app.keys(keys).panel().cover.unwrap();
            app.keys(&"<Esc>".repeat(app.panel().depth - 1));
            serde_json::to_string(&(page.title, page.rows)).unwrap()
        });
        assert_eq!(replayed, live, "{keys}");
    }
    assert!(app.keys("@").text().contains("human champion"));
    assert!(app.keys("<Esc>X").text().contains('@'));
    let before = seen(app.keys("<Esc>"));
    assert_eq!(seen(app.keys("iad<Enter><Esc>ose")), before, "a watcher can do nothing");
}

#[test]
fn a_run_that_is_killed_and_resumed_has_one_film() {
    let storage = Scratch::default();
    let mut first = begin(&storage);
    fly(&mut first, |view| view.turn() > 100);
    first.save_with_film();
    first.keys("...");
    let content = Content::with_json(&[CHAMPION]);
    let mut second = open(content, storage.clone(), options(1, None), Opening::Continue).unwrap();
    set(&mut second, "hints", "off");
    let last = second.keys("..").view().command() as usize;
    let mut app = watch(filmed(&mut second, &storage));
    assert_eq!(seen(app.keys("<End>")), seen(&second));
    // The two frames between the last pause and the frame that was resumed on are missing.
    assert_eq!(app.panel().progress, Some((last - 2, last - 2)));
}

#[test]
fn an_ended_run_leaves_one_file_that_its_score_opens() {
    let storage = Scratch::default();
    let mut app =
        open(Content::embedded(), storage.clone(), options(7, None), Opening::NewGame).unwrap();
    let run = app.run_name().unwrap().clone();
    while !app.text().contains("You have died") {
        app.keys(&"><Space>o<Tab>.Y".repeat(20));
    }
    let (last, _) = app.standing().unwrap();
    assert!(!storage.has(&Document::Film(run.clone())));
    assert!(app.keys("<Enter>s").text().contains("watch"));
    assert_eq!(turn(app.keys("<Enter>")), 1);
    assert_eq!(turn(app.keys("<End>")), last);
    assert!(app.keys("q").text().contains("New game"));

    let file = storage.fetch(&Document::Recording(run)).unwrap().unwrap();
    let text = String::from_utf8(file).unwrap().replacen("\"seed\":\"7\"", "\"seed\":\"8\"", 1);
    let edited = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(turn(watch(edited.into()).keys("<End>")), last);
}

#[test]
fn a_damaged_film_plays_up_to_the_damage_and_says_so() {
    let storage = Scratch::default();
    let mut played = begin(&storage);
    fly(&mut played, |view| view.turn() > 120);
    let file = filmed(&mut played, &storage);
    let film = file.iter().position(|&byte| byte == b'~').unwrap();
    let mut told = 0;
    for place in (film..file.len()).step_by((file.len() - film) / 60) {
        let mut damaged = file.clone();
        damaged[place] = if damaged[place] == b'A' { b'B' } else { b'A' };
        let opening = Opening::Watch(damaged);
        match open(Content::embedded(), Scratch::default(), options(0, None), opening) {
            Ok(mut app) => {
                told += usize::from(app.keys("<End>").text().contains("Its film is damaged"));
                for keys in ["x<Tab>", "<Enter>", "<Esc><Esc>X", "<Esc>i", "<Esc>@"] {
                    app.keys(keys).draw();
                }
            }
            Err(cause) => {
                assert!(cause.contains("film is damaged") || cause.contains("needs the mod"))
            }
        }
    }
    assert!(told > 10, "{told}");
}
