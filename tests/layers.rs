//! Holds the architecture: layers depend one way, and each keeps to its job.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] =
    ["base", "content", "loot", "mapgen", "game", "record", "auto", "ui", "app", "platform", "cli"];

/// The folders and files of `game`, each of which may use only those before it.
const GAME: [&str; 15] = [
    "state", "query", "story", "ops", "effects", "actions", "ai", "systems", "turn", "assemble",
    "checksum", "kit", "snapshot", "start", "view",
];

/// The parts of `game` that only read, and all that they may use.
const READERS: [(&str, &[&str]); 3] =
    [("query", &["state"]), ("story", &["state"]), ("view", &["state", "query"])];

/// The ways to change a specs world.
const WRITES: [&str; 6] =
    ["WorldWrite", "fetch_mut", "write_storage", "write_resource", "WriteExpect", "WriteStorage"];

/// A word, and the only layers whose code may hold it.
const CONFINED: [(&str, &[&str]); 17] = [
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
    ("HashSet", &[]),
    // These are only looked up in. Their order differs in wasm, so no rule may hold one.
    ("FxHashMap", &["content", "cli"]),
    ("FxHashSet", &["content"]),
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

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first name of each path that starts with `root`, with those in a group such as `{a::b, c}`.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        if !rest.starts_with('{') {
            names.extend(words(rest).next());
            continue;
        }
        let mut depth = 0;
        for (index, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 {
                break;
            } else if depth == 1 && "{,".contains(c) && !rest[index + 1..].trim().starts_with('}') {
                names.extend(words(&rest[index..]).next());
            }
        }
    }
    names
}

/// `depth` is the number of `super::` that lead from the file to `game`.
fn violations_in_game(part: &str, depth: usize, code: &str) -> Vec<String> {
    let reader = READERS.iter().find(|(name, _)| *name == part);
    let before = &GAME[..GAME.iter().position(|&name| name == part).unwrap()];
    let allowed = reader.map_or(before, |(_, allowed)| allowed);
    let mut found = names_after("crate::game::", code);
    found.extend(names_after(&"super::".repeat(depth), code));
    found.retain(|name| *name != part && !allowed.contains(name));
    if reader.is_some() {
        found.extend(words(code).filter(|word| WRITES.contains(word)));
    }
    found.into_iter().map(String::from).collect()
}

#[test]
fn each_part_of_game_uses_only_those_before_it_and_readers_change_nothing() {
    let game = source().join("game");
    for (path, code) in code_under(&game) {
        let inside = path.strip_prefix(&game).unwrap().with_extension("");
        let part = inside.iter().next().unwrap().to_str().unwrap();
        if part != "mod" {
            let depth = inside.iter().count() - usize::from(inside.ends_with("mod"));
            assert_eq!(violations_in_game(part, depth, &code), [""; 0], "in {}", path.display());
        }
    }
}

/// The modules that are left when those which need none of the others are taken away, again and again.
fn circle<'a>(mut imports: Vec<(&'a str, Vec<&str>)>) -> Vec<&'a str> {
    loop {
        let left: Vec<&str> = imports.iter().map(|(name, _)| *name).collect();
        imports.retain(|(name, used)| used.iter().any(|it| it != name && left.contains(it)));
        if imports.len() == left.len() {
            return left;
        }
    }
}

#[test]
fn no_screens_import_each_other_in_a_circle() {
    let files = code_under(&source().join("ui/screens"));
    let imports = files.iter().map(|(path, code)| {
        (path.file_stem().unwrap().to_str().unwrap(), names_after("super::", code))
    });
    assert_eq!(circle(imports.collect()), [""; 0]);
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
    assert_eq!(violations("game", 1, "use rustc_hash::FxHashMap;"), ["FxHashMap"]);
    assert_eq!(violations_in_game("ops", 2, "use crate::game::{state::{A, B}, ai,};"), ["ai"]);
    assert_eq!(violations_in_game("turn", 1, "use super::{ai, Game};"), ["Game"]);
    assert_eq!(
        violations_in_game("view", 2, "use crate::game::ops::x; world.fetch_mut()"),
        ["ops", "fetch_mut"]
    );
    assert_eq!(circle(vec![("a", vec!["b", "c"]), ("b", vec!["a"]), ("c", vec![])]), ["a", "b"]);
}
