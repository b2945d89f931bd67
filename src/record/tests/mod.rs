//! The formats: what they bring back, and what they refuse.

mod formats;
mod freezing;
mod mods;
mod mutants;
mod mutation;
mod replaying;

use std::io::Read;
use std::sync::Arc;

use super::{Recording, Save};
use crate::auto::{Bot, RandomBot};
use crate::base::Seed;
use crate::content::Content;
use crate::game::{Game, Options};

struct Played {
    game: Game,
    recording: Recording,
    bot: RandomBot,
}

/// A practice run, with a kit to make use of.
fn played(content: &Arc<Content>, depth: u8, commands: usize) -> Played {
    let options =
        Options { depth: Some(depth), name: Some("Ada".into()), ..Options::new(Seed::from(5)) };
    let game = Game::new(content.clone(), &options).unwrap();
    let mut played =
        Played { recording: Recording::begin(&game), game, bot: RandomBot::new(&options.seed) };
    played.go_on(commands);
    played
}

impl Played {
    fn go_on(&mut self, commands: usize) {
        for _ in 0..commands {
            let command = self.bot.choose(&self.game.view());
            _ = self.recording.apply(&mut self.game, command);
        }
        self.recording.note_standing(&self.game);
    }

    fn save(&self) -> Vec<u8> {
        Save::encode(&self.game, Default::default(), &self.recording)
    }

    fn journal(&self) -> &[u8] {
        self.recording.text().as_bytes()
    }
}

fn unpacked(file: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

fn unpacked_text(file: &[u8]) -> String {
    String::from_utf8(unpacked(file)).unwrap()
}

/// A class that outlasts a random player, with some health more or less.
fn sturdy(constitution: u32) -> Arc<Content> {
    let class = format!(
        r#"{{ "id": "fighter", "name": "fighter", "description": "", "practice_kit": "practice_kit", "grants": {{ "stats": {{ "constitution": {constitution}, "defence": 15 }} }} }}"#
    );
    Content::with_json(&[&format!(r#"{{ "classes": [{class}] }}"#)])
}
