//! A save: gzip over three parts, which are a line of JSON with the format's number, a line of
//! JSON with the game, and the recording so far. Content is named by id throughout.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::version::RulesVersion;
use super::{Recording, json};
use crate::base::Pos;
use crate::content::{Content, ModChoice, ModMark};
use crate::game::{Game, Snapshot};
use crate::loot::Letter;

/// Rewrites the game's JSON as the next format has it.
pub(super) type Migration = fn(&mut Value);

/// The first turns format 1 into format 2, and so on. `docs/saves.md` says how to add one.
const MIGRATIONS: &[Migration] = &[super::migrations::from_format_1];
pub(super) const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;
const MOST_UNPACKED: u64 = 32 << 20;

pub struct Save {
    pub game: Game,
    pub sitting: ScreenState,
    pub recording: Recording,
    /// What the last of the recording was played under.
    pub(super) rules: RulesVersion,
}

/// How the player left the run. No rule reads this: it brings back the very screen that was left.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct ScreenState {
    pub camera: Pos,
    /// The low-health warning was waiting for its answer.
    pub is_alarmed: bool,
    /// Whether play went on after this save, so that its journal may hold more. Format 1 did not say.
    pub goes_on: Option<bool>,
    #[serde(default)]
    pub quick: QuickSlots,
}

/// The items that have a button of their own on a touch screen, oldest first.
pub type QuickSlots = [Option<Letter>; 4];

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error(
        "it is in save format {0}, from a newer Shipfall; this one reads up to format {FORMAT}"
    )]
    Newer(u32),
    #[error("{0}")]
    LacksMod(String),
    #[error("it does not fit the content that is loaded ({0})")]
    Mismatched(String),
}

#[derive(Serialize, Deserialize)]
struct Heading {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "edition")]
    rules: RulesVersion,
    sitting: ScreenState,
    game: Snapshot,
}

struct Parts {
    format: u32,
    stored: String,
    recording: String,
}

impl Save {
    pub fn encode(game: &Game, sitting: ScreenState, recording: &Recording) -> Vec<u8> {
        let stored =
            Stored { rules: RulesVersion::of(game.content()), sitting, game: game.snapshot() };
        pack(&[&json(&Heading { format: FORMAT }), "\n", &json(&stored), "\n", recording.text()])
    }

    #[cfg(test)]
    pub fn decode(content: &Arc<Content>, packed: &[u8]) -> Result<Self, SaveError> {
        Self::decode_with(content, ModChoice::Own, packed)
    }

    pub fn decode_with(
        content: &Arc<Content>,
        choice: ModChoice,
        packed: &[u8],
    ) -> Result<Self, SaveError> {
        Self::decode_through(MIGRATIONS, content, choice, packed)
    }

    pub(super) fn decode_through(
        migrations: &[Migration],
        content: &Arc<Content>,
        choice: ModChoice,
        packed: &[u8],
    ) -> Result<Self, SaveError> {
        let Parts { format, mut stored, recording } = unpack(packed)?;
        if let due @ [_, ..] = &migrations[format as usize - 1..] {
            let mut value: Value = serde_json::from_str(&stored).map_err(damaged)?;
            for migrate in due {
                migrate(&mut value);
            }
            stored = value.to_string();
        }
        let Stored { rules, sitting, game } = serde_json::from_str(&stored).map_err(damaged)?;
        let recording = Recording::continuing(recording);
        let game = match content.for_run(&rules.mods, choice) {
            Ok(content) => Game::restore(content, game).map_err(SaveError::Mismatched)?,
            // A mod that was taken up on the way is needed only if the run holds something of it.
            Err(lack) => content
                .for_run(&kept_from_start(&rules.mods, &recording), choice)
                .and_then(|content| Game::restore(content, game))
                .map_err(|_| SaveError::LacksMod(lack))?,
        };
        Ok(Self { game, sitting, recording, rules })
    }

    /// Whether a file is a save rather than a recording, whole or not.
    pub fn is_one(file: &[u8]) -> bool {
        const GZIP: [u8; 2] = [0x1f, 0x8b];
        file.starts_with(&GZIP)
    }

    pub(super) fn recording_in(packed: &[u8]) -> Result<String, SaveError> {
        unpack(packed).map(|parts| parts.recording)
    }
}

/// Those of a run's mods that it began with.
fn kept_from_start(mods: &[ModMark], recording: &Recording) -> Vec<ModMark> {
    let first = recording.mod_history().next().unwrap_or_else(|| mods.to_vec());
    let was_there = |mark: &&ModMark| first.iter().any(|then| then.is_version_of(mark));
    let kept: Vec<ModMark> = mods.iter().filter(was_there).cloned().collect();
    // One of the first has changed beyond recognition, and any of the others may be it.
    if kept.len() < first.len() { mods.to_vec() } else { kept }
}

pub(super) fn pack(parts: &[&str]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(2));
    for part in parts {
        packer.write_all(part.as_bytes()).expect("packing in memory cannot fail");
    }
    packer.finish().expect("packing in memory cannot fail")
}

fn unpack(packed: &[u8]) -> Result<Parts, SaveError> {
    let mut text = String::new();
    GzDecoder::new(packed).take(MOST_UNPACKED + 1).read_to_string(&mut text).map_err(damaged)?;
    if text.len() as u64 > MOST_UNPACKED {
        return Err(damaged(format!("it unpacks to more than {} MiB", MOST_UNPACKED >> 20)));
    }
    let mut parts = text.splitn(3, '\n');
    let heading = parts.next().unwrap_or_default();
    let stored = parts.next().unwrap_or_default();
    let recording = parts.next().unwrap_or_default();
    match serde_json::from_str::<Heading>(heading).map_err(damaged)?.format {
        0 => Err(damaged("there is no format 0")),
        format @ ..=FORMAT => {
            Ok(Parts { format, stored: stored.into(), recording: recording.into() })
        }
        newer => Err(SaveError::Newer(newer)),
    }
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}
