//! Files that have been cut and changed at random are refused, or else can be played on from.
//! `SHIPFALL_MUTANTS` says how many of each kind; a failure names its seed.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use rayon::prelude::*;
use serde_json::Value;

use super::mutation::{spoil_bytes, spoil_value};
use super::{played, sturdy, unpacked, unpacked_text};
use crate::app::{App, Launch, Opening};
use crate::auto::{Bot, RandomBot};
use crate::base::{Seed, Size, Stream};
use crate::content::{Content, ModChoice, Picture, Source};
use crate::game::{Game, Options};
use crate::platform::headless::Scratch;
use crate::record::save::pack;
use crate::record::{Replay, Resumed, Transcript};
use crate::ui::Key;

/// `survives` says whether the mutant was accepted. Some must be, and some not, or little has been tried.
fn try_mutants(survives: impl Fn(&mut Stream) -> bool + Sync) {
    let count: u64 = std::env::var("SHIPFALL_MUTANTS").map_or(60, |count| count.parse().unwrap());
    let trial = |seed| {
        (
            seed,
            panic::catch_unwind(AssertUnwindSafe(|| {
                survives(&mut Seed::from(seed).stream("mutant"))
            }))
            .ok(),
        )
    };
    let results: Vec<(u64, Option<bool>)> = (0..count).into_par_iter().map(trial).collect();
    let seeds = |wanted| {
        results
            .iter()
            .filter(|result| result.1 == wanted)
            .map(|result| result.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(seeds(None), [0_u64; 0], "these seeds panicked");
    assert!(!seeds(Some(true)).is_empty() && !seeds(Some(false)).is_empty());
}

#[test]
fn saves() {
    let content = sturdy(200);
    let mut run = played(&content, 5, 0);
    // Leaves a frozen level behind.
    run.recording.apply(&mut run.game, crate::game::Command::TakeExit).unwrap();
    run.go_on(150);
    assert_eq!(run.game.view().outcome(), crate::game::Outcome::Playing);
    let save = run.save();
    let text = unpacked_text(&save);
    let [heading, stored, recording] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else {
        panic!()
    };
    let stored: Value = serde_json::from_str(stored).unwrap();
    let keys = Key::parse_all(
        "..hjklo<Tab>i<Esc>@<Esc>x<Tab><Esc>X<Esc><C-f><Esc><C-p><Esc>D<Esc>qa<Esc>...<lt><lt>..S",
    )
    .unwrap();
    try_mutants(|stream| {
        let mut stored = stored.clone();
        let part = stream.one_of([
            "",
            "/game",
            "/game/player",
            "/game/level",
            "/game/level/entities",
            "/game/level/entities",
        ]);
        spoil_value(stored.pointer_mut(part).unwrap(), stream);
        let file = match stream.between(1, 10) {
            1 => spoil_bytes(&save, stream),
            2 => pack(&[&String::from_utf8_lossy(&spoil_bytes(text.as_bytes(), stream))]),
            _ => pack(&[heading, "\n", &stored.to_string(), "\n", recording]),
        };
        let launch = Launch::new(Options::new(Seed::from(0)), Opening::Open(file));
        let storage = Box::new(Scratch::default());
        let Ok(mut app) = App::new(content.clone(), storage, launch, Size::new(80, 24)) else {
            return false;
        };
        for &key in &keys {
            app.press(key);
            assert!(!app.draw().rows().concat().contains(char::is_control));
        }
        true
    });
}

#[test]
fn recordings_and_journals() {
    let content = sturdy(200);
    let mut run = played(&content, 3, 10);
    let save = run.save();
    run.go_on(60);
    let journal = run.recording.text().to_owned();
    try_mutants(|stream| {
        let mut lines: Vec<String> = journal.lines().map(String::from).collect();
        let index = stream.below(lines.len() as i64) as usize;
        let line = &mut lines[if stream.percent(50) { index % 4 } else { index }];
        if let Some(mut note) =
            line.strip_prefix('#').and_then(|note| serde_json::from_str(note).ok())
        {
            spoil_value(&mut note, stream);
            *line = format!("#{note}");
        }
        let whole = (lines.join("\n") + "\n").into_bytes();
        let file = if stream.percent(60) { spoil_bytes(&whole, stream) } else { whole };
        assert!(
            Resumed::from_save(&content, ModChoice::Own, &save, &file).is_ok(),
            "no journal can cost the save"
        );
        _ = Resumed::from_start(&content, &file);
        let Ok(transcript) = Transcript::read(&file) else { return false };
        _ = transcript.summary();
        Replay::start(Rc::new(transcript), &content).is_ok_and(|mut replay| replay.verify().is_ok())
    });
}

/// Each mutant is one file of the base game, spoilt, and loaded as a mod.
#[test]
fn raws() {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        std::fs::read_to_string(entry.unwrap().path()).unwrap()
    };
    let mut files: Vec<String> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/raws"))
        .unwrap()
        .map(read)
        .collect();
    files.retain(|file| !file.contains("\"file\""));
    files.sort();
    try_mutants(|stream| {
        let mut file = stream.pick(&files).unwrap().clone();
        let bytes = if stream.percent(15) {
            spoil_bytes(file.as_bytes(), stream)
        } else {
            json_strip_comments::strip(&mut file).unwrap();
            let mut value: Value = serde_json::from_str(&file).unwrap();
            for _ in 0..stream.between(1, 3) {
                spoil_value(&mut value, stream);
            }
            value.to_string().into_bytes()
        };
        let sources = [Source::of_bytes("mutant.json", bytes)];
        let content = Content::with_sources(&sources);
        if content.is_err() && stream.percent(20) {
            assert!(!Content::lint(&sources, |_| Vec::new()).1.errors.is_empty());
        }
        let options =
            Options { depth: Some(stream.between(0, 12) as u8), ..Options::new(Seed::from(1)) };
        let Ok(content) = content else { return false };
        if let Ok(mut game) = Game::new(content, &options) {
            let mut bot = RandomBot::new(&options.seed);
            for _ in 0..100 {
                let command = bot.choose(&game.view());
                _ = game.apply(command);
            }
        }
        true
    });
}

#[test]
fn rexpaint_files() {
    let whole = include_bytes!("../../../rex_assets/scout_craft.xp");
    let inside = unpacked(whole);
    try_mutants(|stream| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        packer.write_all(&spoil_bytes(&inside, stream)).unwrap();
        let file =
            if stream.percent(30) { spoil_bytes(whole, stream) } else { packer.finish().unwrap() };
        Picture::read(&file).map(|picture| picture.flattened()).is_ok()
    });
}
