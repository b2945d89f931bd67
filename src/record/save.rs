//! A save: gzip over three parts, which are a line of JSON with the format's number, a line of
//! JSON with the game, and the recording so far. Content is named by id throughout.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::edition::Edition;
use super::{Recording, json};
use crate::base::Pos;
use crate::content::Content;
use crate::game::{Game, Snapshot};

/// Rewrites the game's JSON as the next format has it.
pub(super) type Migration = fn(&mut Value);

/// The first turns format 1 into format 2, and so on. `docs/saves.md` says how to add one.
const MIGRATIONS: &[Migration] = &[];
pub(super) const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;
const MOST_UNPACKED: u64 = 32 << 20;

pub struct Save {
    pub game: Game,
    /// Kept so that a run resumes on the very screen that it left.
    pub camera: Pos,
    pub recording: Recording,
    /// What the last of the recording was played under.
    pub(super) edition: Edition,
}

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
    edition: Edition,
    camera: Pos,
    game: Snapshot,
}

struct Parts {
    format: u32,
    stored: String,
    recording: String,
}

impl Save {
    pub fn encode(game: &Game, camera: Pos, recording: &Recording) -> Vec<u8> {
        let stored = Stored { edition: Edition::of(game.content()), camera, game: game.snapshot() };
        pack(&[&json(&Heading { format: FORMAT }), "\n", &json(&stored), "\n", recording.text()])
    }

    pub fn decode(content: &Arc<Content>, packed: &[u8]) -> Result<Self, SaveError> {
        Self::decode_through(MIGRATIONS, content, packed)
    }

    pub(super) fn decode_through(
        migrations: &[Migration],
        content: &Arc<Content>,
        packed: &[u8],
    ) -> Result<Self, SaveError> {
        let Parts { format, mut stored, recording } = unpack(packed)?;
        if let due @ [_, ..] = &migrations[format as usize - 1..] {
            let mut value: Value = serde_json::from_str(&stored).map_err(damaged)?;
            due.iter().for_each(|migrate| migrate(&mut value));
            stored = value.to_string();
        }
        let Stored { edition, camera, game } = serde_json::from_str(&stored).map_err(damaged)?;
        let content = content.for_run(&edition.mods).map_err(SaveError::LacksMod)?;
        let game = Game::restore(content, game).map_err(SaveError::Mismatched)?;
        Ok(Self { game, camera, recording: Recording::continuing(recording), edition })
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

pub(super) fn pack(parts: &[&str]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(2));
    let packing = parts.iter().try_for_each(|part| packer.write_all(part.as_bytes()));
    packing.and_then(|()| packer.finish()).expect("packing in memory cannot fail")
}

fn unpack(packed: &[u8]) -> Result<Parts, SaveError> {
    let mut text = String::new();
    if GzDecoder::new(packed).take(MOST_UNPACKED + 1).read_to_string(&mut text).map_err(damaged)?
        as u64
        > MOST_UNPACKED
    {
        return Err(damaged(format!("it unpacks to more than {} MiB", MOST_UNPACKED >> 20)));
    }
    let mut parts = text.splitn(3, '\n');
    let [heading, stored, recording] = [(); 3].map(|()| parts.next().unwrap_or_default());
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
