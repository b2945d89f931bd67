//! Saves, recordings and installed mods, through the real program and a real folder.
#![cfg(unix)]

mod support;

use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};
use support::Home;
use support::terminal::Terminal;

/// Nothing hurts or starves it, and `b` is a deadly drink.
const HERMIT: &str = r#"{
  "classes": [{ "id": "fighter", "name": "hermit", "description": "", "kit": ["cutlass", "bane"],
    "grants": { "stats": { "constitution": 400, "healing": 400 }, "triggers": [{ "on": "turn", "at": "owner", "effects": [{ "nourish": 1 }] }] } }],
  "items": [{ "id": "bane", "name": "bane", "type": "food", "use": { "verb": "drink", "power": { "effects": [{ "damage": { "dice": 9999 } }] } } }] }"#;

fn hermitage() -> Home {
    let home = Home::new();
    home.write("data/mods/Hermit.json", HERMIT);
    home
}

fn turn_shown(terminal: &Terminal) -> u64 {
    let turn = |row: &String| row.split("Turn ").nth(1)?.split(' ').next()?.parse().ok();
    terminal.rows().iter().find_map(turn).unwrap_or(0)
}

fn kill(mut terminal: Terminal) {
    terminal.signal(Signal::KILL).child.wait().unwrap();
}

#[test]
fn a_hundred_kills_at_random_moments_lose_no_turn() {
    let home = hermitage();
    let (mut terminal, mut shown, mut chance) = (Terminal::playing(&home), 1, 12_345_u64);
    for round in 0..100 {
        chance =
            chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let (keys, pause) = (1 + (chance >> 60), Duration::from_micros((chance >> 33) % 1_500));
        for _ in 0..keys {
            terminal.send(".");
            std::thread::sleep(pause);
        }
        terminal.signal(Signal::KILL).child.wait().unwrap();
        shown = shown.max(turn_shown(terminal.drain()));
        terminal = Terminal::start(&home, "--continue");
        // Every fifth dies as it loads and saves.
        if round % 5 == 0 {
            std::thread::sleep(pause * 40);
            kill(terminal);
            terminal = Terminal::start(&home, "--continue");
        }
        assert!(
            turn_shown(terminal.expect("? help")) >= shown,
            "round {round}: turn {shown} was shown"
        );
    }
    kill(terminal);
    let save = home.json("saves").remove(0);
    let turn = save["turn"].as_u64().unwrap();
    let unbroken = home
        .json(&format!("script --seed 1 --class fighter --keys {}", ".".repeat(turn as usize - 1)))
        .remove(0);
    assert!(turn > 100 && save["digest"] == unbroken["digest"]);
    let verdict =
        home.json(&format!("replay {} --verify", save["recording"].as_str().unwrap())).remove(0);
    assert_eq!(
        [&verdict["ok"], &verdict["turn"], &verdict["digest"]],
        [&json!(true), &save["turn"], &save["digest"]]
    );
}

#[test]
fn a_run_is_open_in_one_game_at_a_time() {
    let home = Home::new();
    let first = Terminal::playing(&home);
    assert!(
        !Terminal::start(&home, "--continue").expect("cannot load").child.wait().unwrap().success()
    );
    kill(first);
    Terminal::start(&home, "--continue").expect("Turn 1");
}

#[test]
fn games_that_end_together_all_reach_the_scores_and_leave_only_their_records() {
    let home = hermitage();
    let mut games = [(); 4].map(|()| Terminal::playing(&home));
    for game in &mut games {
        game.send("qb");
    }
    for game in &mut games {
        game.expect("You have died").send("\rq").expect_exit();
    }
    let scores = home.json("scores");
    assert!(scores.len() == 4 && scores.iter().all(|score| score["mods"] == json!(["hermit"])));
    let count = |folder: &str| home.data().join(folder).read_dir().unwrap().count();
    assert_eq!(["saves", "recordings", "morgue"].map(count), [0, 4, 4]);
}

#[test]
fn a_folder_that_cannot_be_written_to_is_told_at_once() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    Terminal::start(&home, "--seed 1 --class fighter")
        .expect("NOT SAVED")
        .send(".")
        .expect("Turn 2");
}

#[test]
fn a_launch_that_is_refused_leaves_no_run() {
    let home = Home::new();
    Terminal::start_in(&[("TERM", "dumb")], &home, "--class fighter").expect("only print lines");
    assert_eq!(home.json("saves").len(), 0);
}

#[test]
fn a_save_that_needs_a_mod_is_refused_by_name_and_left_untouched() {
    let home = hermitage();
    Terminal::playing(&home).send("..S").expect_exit();
    let path = home.json("saves")[0]["path"].as_str().unwrap().to_owned();
    let before = std::fs::read(&path).unwrap();
    home.assert_fails("saves --no-installed-mods", 1, "it needs the mod `hermit`");
    assert!(
        !Terminal::start(&home, "--continue --no-installed-mods")
            .expect("hermit")
            .child
            .wait()
            .unwrap()
            .success()
    );
    assert_eq!(std::fs::read(&path).unwrap(), before);

    let elsewhere = hermitage();
    Terminal::start(&elsewhere, &format!("--continue {path}"))
        .expect("Turn 3")
        .send(".S")
        .expect_exit();
    assert_eq!(elsewhere.json("saves")[0]["turn"], 4);
}

#[test]
fn a_recording_is_watched_verified_and_cast() {
    let home = hermitage();
    Terminal::start(&home, "--seed 1 --class fighter --name Ada")
        .expect("? help")
        .send("...s..qb")
        .expect("You have died");
    let path = home.data().join("recordings").read_dir().unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(path).unwrap();
    home.write("run.replay", &text);
    Terminal::start(&home, "replay run.replay")
        .expect("The recording ends here")
        .send("\x1b[H")
        .expect("Turn 1")
        .send("q")
        .expect_exit();

    assert!(home.run("replay run.replay --cast run.cast").status.success());
    let cast = std::fs::read_to_string(home.0.path().join("run.cast")).unwrap();
    let lines: Vec<Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&lines[0]["version"], &lines[0]["width"], &lines[0]["height"]], [2, 80, 24]);
    assert!(
        lines[1..].is_sorted_by_key(|event| event[0].as_f64())
            && lines[1..].iter().all(|event| event[1] == "o")
    );
    let mut player = vt100::Parser::new(24, 80, 0);
    for event in &lines[1..] {
        player.process(event[2].as_str().unwrap().as_bytes());
    }
    assert!(player.screen().contents().contains("You die."));

    home.write("forged.replay", text.replace("\"shutter\"", "5"));
    home.assert_fails("replay forged.replay --verify", 1, "turn 4 does not come out");
    let verdict: Value =
        serde_json::from_slice(&home.run("replay forged.replay --verify --json").stdout).unwrap();
    assert_eq!([&verdict["ok"], &verdict["turn"]], [&json!(false), &json!(4)]);
    let told = String::from_utf8(home.run("replay run.replay --no-installed-mods").stdout).unwrap();
    assert!(
        ["Ada", "Deepest 0", "Killed by their own bane"].iter().all(|words| told.contains(words)),
        "{told}"
    );
    home.assert_fails(
        "replay run.replay --no-installed-mods --verify",
        1,
        "needs the mod `hermit`",
    );
    assert!(home.run("replay run.replay --no-installed-mods --cast again.cast").status.success());
    assert_eq!(std::fs::read_to_string(home.0.path().join("again.cast")).unwrap(), cast);
    home.write("bare.replay", text.split('~').next().unwrap());
    home.assert_fails("replay bare.replay --no-installed-mods", 1, "it needs the mod `hermit`");
    home.assert_fails("replay run.cast", 1, "not a Shipfall recording");
}

#[test]
fn a_pause_saves_the_game_so_that_a_kill_and_an_upgrade_cost_nothing() {
    let home = hermitage();
    let mut terminal = Terminal::playing(&home);
    let path = home.json("saves")[0]["path"].as_str().unwrap().to_owned();
    terminal.send("....").expect("Turn 5").until("a save of turn 5", |_| {
        std::fs::copy(&path, home.0.path().join("copy.save")).unwrap();
        home.json("script --continue copy.save --keys <Esc>")[0]["turn"] == 5
    });
    kill(terminal);
    home.write(
        "data/mods/Hermit.json",
        HERMIT.replace("{ \"nourish\": 1 }", "{ \"damage\": { \"dice\": 99 } }"),
    );
    assert_eq!(home.json("saves")[0]["turn"], 5);
}

#[test]
fn temporary_files_that_a_kill_left_are_cleared_away_by_the_next_game() {
    let home = Home::new();
    let left = ["saves/.shipfall-Ab12Cd.tmp", ".shipfall-Ab12Cd.tmp"];
    for name in left {
        home.write(&format!("data/{name}"), "half");
    }
    Terminal::playing(&home).send("S").expect_exit();
    assert_eq!(left.map(|name| home.data().join(name).exists()), [false; 2]);
}
