//! Makes the saves that `tests/frozen.rs` holds every later version to.

use std::path::Path;

use crate::auto::{Bot, CarefulBot};
use crate::base::Seed;
use crate::content::Content;
use crate::game::{Game, Options, Outcome, View};
use crate::record::save::FORMAT;
use crate::record::{Recording, Save};

/// A save's name, and when it is made.
type Moment = (&'static str, fn(&View) -> bool);

const MOMENTS: [Moment; 3] = [
    ("early", |view| view.depth() == 1 && !view.foes().is_empty()),
    ("deep", |view| view.depth() == 11 && !view.foes().is_empty()),
    ("escape", |view| view.has_taken_beacon() && view.depth() < 12 && !view.foes().is_empty()),
];

/// One for each moment, if the run gets so far.
fn saves_of(seed: u64) -> Option<Vec<Vec<u8>>> {
    let options = Options { name: Some("Zoë".into()), ..Options::new(Seed::from(seed)) };
    let mut game = Game::new(Content::embedded(), &options).unwrap();
    let mut recording = Recording::begin(&game);
    let mut bot = CarefulBot::default();
    let reach = |&(_, has_come): &Moment| {
        while !has_come(&game.view()) {
            if game.view().outcome() != Outcome::Playing {
                return None;
            }
            let command = bot.choose(&game.view());
            _ = recording.apply(&mut game, command);
        }
        recording.note_standing(&game);
        Some(Save::encode(&game, Default::default(), &recording))
    };
    MOMENTS.iter().map(reach).collect()
}

#[test]
#[ignore = "it writes files, and is run once for each new format"]
fn freeze() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/frozen/{FORMAT}"));
    std::fs::create_dir_all(&folder).unwrap();
    for ((name, _), save) in MOMENTS.iter().zip((1..).find_map(saves_of).unwrap()) {
        let file = std::fs::File::create_new(folder.join(format!("{name}.save")));
        std::io::Write::write_all(&mut file.expect("a frozen save is never replaced"), &save)
            .unwrap();
    }
}
