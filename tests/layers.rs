//! Holds the architecture: layers depend one way, and each keeps to its job.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] =
    ["base", "content", "loot", "mapgen", "game", "record", "auto", "ui", "app", "platform", "cli"];

/// A word, and the only layers whose code may hold it.
const CONFINED: [(&str, &[&str]); 14] = [
    ("specs", &["game"]),
    ("Game", &["game", "record", "app", "platform", "cli"]),
    ("Snapshot", &["game", "record"]),
    ("Stream", &["base", "loot", "mapgen", "game", "auto"]),
    ("crossterm", &["platform", "cli"]),
    ("SimpleConsole", &["ui"]),
    ("fs", &["content", "platform", "cli"]),
    ("env", &["platform", "cli"]),
    ("jiff", &["platform"]),
    ("Instant", &["platform", "cli"]),
    ("SystemTime", &["platform"]),
    ("f32", &["ui"]),
    ("f64", &["base", "cli"]),
    ("HashMap", &[]),
];

/// These work out chances for the command line, and no rule reads them, so they may use floats.
const REPORTS: [&str; 2] = ["loot/odds.rs", "loot/sources.rs"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file's code, without its comments or its tests.
fn code_under(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            return code_under(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        vec![(
            path,
            lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n"),
        )]
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(read).collect()
}

fn violations(layer: &str, depth: usize, code: &str) -> Vec<String> {
    let allowed = &LAYERS[..=LAYERS.iter().position(|&name| name == layer).unwrap()];
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    // A path to the root, by `crate::` or by enough `super::`, must go straight into a layer.
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let imports = roots.iter().flat_map(|root| code.split(root.as_str()).skip(1));
    let imports = imports.map(|rest| rest.split(|c| !is_word(c)).next().unwrap());
    let is_stray =
        |word: &&str| CONFINED.iter().any(|(w, homes)| w == word && !homes.contains(&layer));
    let strays = code.split(|c| !is_word(c)).filter(is_stray);
    imports.filter(|name| !allowed.contains(name)).chain(strays).map(String::from).collect()
}

#[test]
fn each_layer_uses_only_those_above_it() {
    for layer in LAYERS {
        let files = code_under(&source().join(layer));
        assert!(!files.is_empty());
        for (path, code) in files {
            let depth = path.strip_prefix(source()).unwrap().iter().count()
                - usize::from(path.ends_with("mod.rs"));
            // The macro reads the compiler's environment, not the player's.
            let code = code.replace("env!", "");
            let code = if REPORTS.iter().any(|file| path.ends_with(file)) {
                code.replace("f64", "")
            } else {
                code
            };
            assert_eq!(violations(layer, depth, &code), [""; 0], "in {}", path.display());
        }
    }
}

#[test]
fn every_folder_is_a_layer() {
    for entry in fs::read_dir(source()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            LAYERS.contains(&name.as_str()) || ["lib.rs", "main.rs"].contains(&name.as_str()),
            "{name}"
        );
    }
}

#[test]
fn the_check_catches_what_it_should() {
    assert_eq!(violations("loot", 2, "use crate::base::Id; use crate::ui::Key;"), ["ui"]);
    assert_eq!(
        violations("ui", 2, "use super::super::app::App; use crate::game::Game;"),
        ["app", "Game"]
    );
    assert_eq!(violations("mapgen", 1, "use specs::World;"), ["specs"]);
}
