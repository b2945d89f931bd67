//! The real program in a pseudo-terminal.

#![cfg(unix)]

mod support;

use std::time::Duration;

use rustix::process::{Pid, Signal};
use support::Home;
use support::terminal::Terminal;

#[test]
fn a_move_a_fight_the_stairs_save_and_continue() {
    let home = Home::new();
    home.write(
        "arena.json",
        r#"{ "drop_tables": [{ "id": "spawns", "entries": [{ "creature": "lamp_moth" }] }],
             "classes": [{ "id": "fighter", "name": "fighter", "description": "", "kit": ["cutlass"],
                           "grants": { "stats": { "constitution": 200 } } }] }"#,
    );
    let options = "--mod arena.json --seed 1 --depth 1";
    let mut terminal = Terminal::start(&home, options);
    // `script` says where each stage ends, so nothing here depends on timing or on the map.
    let moves = |name: &str| {
        home.json(&format!("script {options} --keys <Enter><Enter>{name}"))[0]["turn"] == 2
    };
    let arrows = [("<Up>", "\x1b[A"), ("<Down>", "\x1b[B"), ("<Left>", "\x1b[D")];
    let (name, bytes) = arrows.into_iter().find(|(name, _)| moves(name)).unwrap();
    terminal
        .expect("New game")
        .send("\r")
        .expect("Who came down")
        .send("\r")
        .expect("Turn 1")
        .send(bytes)
        .expect("Turn 2");

    let mut keys = format!("<Enter><Enter>{name}");
    let mut has_fought = false;
    for round in 0.. {
        assert!(round < 200, "the stairs were never taken");
        keys += "o<Tab><Tab><Tab>";
        keys += if has_fought { ">>" } else { "" };
        let report = home.json(&format!("script {options} --keys {keys}")).remove(0);
        terminal.send(if has_fought { "o\t\t\t>>" } else { "o\t\t\t" });
        if !has_fought && report["screen"].to_string().contains(" dies.") {
            terminal.expect("dies.");
            has_fought = true;
        }
        if report["depth"] == 2 {
            break;
        }
    }
    let played = format!("{options} --keys {keys}<Esc>");
    terminal.expect("Depth 2").send("S").expect("shipfall --continue").expect_exit();

    let saves = home.json("saves --mod arena.json");
    assert_eq!((saves.len(), &saves[0]["depth"], &saves[0]["seed"]), (1, &2.into(), &1.into()));
    assert_eq!(saves[0]["digest"], home.json(&format!("script {played}"))[0]["digest"]);
    assert_eq!(
        home.json("script --mod arena.json --continue --keys .."),
        home.json(&format!("script {played}.."))
    );
    Terminal::start(&home, "--mod arena.json --continue").expect_script(&home, &played);
}

#[test]
fn every_key_of_a_burst_arrives_in_order() {
    let home = Home::new();
    let bytes = "ia\x1b\x1b?\x1b\x1b[Aj<s".repeat(20);
    let written = "ia<Esc><Esc>?<Esc><Up>j<lt>s".repeat(20);
    let arguments = format!("--seed 1 --class fighter --keys {written}");
    let mut terminal = Terminal::playing(&home);
    terminal.send(&bytes).expect_script(&home, &arguments);
    assert!(home.json(&format!("script {arguments}"))[0]["turn"].as_u64() > Some(20));
}

#[test]
fn a_paste_is_not_played() {
    const PROSE: &str = "Quick question: are You free today?\n";
    let home = Home::new();
    let mut terminal = Terminal::playing(&home);
    assert!(String::from_utf8_lossy(&terminal.bytes).contains("\x1b[?2004h"));
    terminal
        .send(&format!("\x1b[200~{PROSE}\x1b[201~"))
        .expect("Pasted text")
        .send("S")
        .expect_exit();
    // A screen reader's terminal is not asked to mark pastes.
    let mut terminal = Terminal::start(&home, "--continue --screen-reader");
    terminal.expect("Health").send(PROSE).expect("Pasted text").send("S").expect_exit();
    assert_eq!(home.json("saves")[0]["turn"], 1);
}

#[test]
fn sequences_that_are_split_or_unknown_spend_no_turn_and_function_keys_arrive() {
    let home = Home::new();
    home.write("data/settings.toml", "[keys]\nwait = ['F5', 'F12']");
    let mut terminal = Terminal::playing(&home);
    for pause in [1, 200] {
        terminal.send("\x1b");
        std::thread::sleep(Duration::from_millis(pause));
        terminal.send("[<35;17;8M\x1b[?62;4c\x1b[2$");
    }
    terminal.send("\x1b[[A").expect("Help").send("\x1b\x1b[15~\x1b[24~S").expect_exit();
    assert_eq!(home.json("saves")[0]["turn"], 3);
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT)] {
        let home = Home::new();
        let mut terminal = Terminal::playing(&home);
        terminal.send("..").expect("Turn 3");
        match signal {
            Some(signal) => terminal.signal(signal).expect_exit(),
            None => terminal.send("i\x03").expect_exit(),
        }
        assert_eq!(home.json("saves")[0]["turn"], 3);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let home = Home::new();
    let mut terminal = Terminal::playing(&home);
    let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32);
    terminal.send("\x1a").expect_restored();
    let (_, status) =
        rustix::process::waitpid(pid, rustix::process::WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    terminal
        .signal(Signal::CONT)
        .expect("? help")
        .send(".")
        .expect("Turn 2")
        .send("S")
        .expect_exit();
}

#[test]
fn the_screen_follows_the_window() {
    let home = Home::new();
    let mut terminal = Terminal::playing(&home);
    terminal.resize(50, 12).expect("Window too small");
    terminal
        .resize(140, 50)
        .expect_script(&home, "--seed 1 --class fighter --size 140x50 --keys <Esc>");
}

/// Counts wake-ups rather than time, so a busy machine cannot fail it.
#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_never_wakes() {
    let home = Home::new();
    let terminal = Terminal::playing(&home);
    let activity = || -> Vec<String> {
        let tasks =
            std::fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().unwrap()));
        let statuses = tasks
            .unwrap()
            .map(|task| std::fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        let is_telling = |line: &&str| line.starts_with("State") || line.contains("ctxt_switches");
        statuses.map(|status| status.lines().filter(is_telling).collect()).collect()
    };
    let stays_asleep = |_| {
        let before = activity();
        std::thread::sleep(Duration::from_millis(1_200));
        before.iter().all(|task| task.contains("sleeping")) && activity() == before
    };
    assert!((0..5).any(stays_asleep));
}
