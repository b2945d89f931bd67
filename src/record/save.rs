//! A save: gzip over JSON, with a format version. Content is named by id throughout.

use std::io::Read;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Serialize};

use crate::base::Pos;
use crate::content::Content;
use crate::game::{Game, Snapshot};

const FORMAT: u32 = 1;
const MOST_UNPACKED: u64 = 64 << 20;

pub struct Save {
    pub game: Game,
    /// Kept so that a run resumes on the very screen that it left.
    pub camera: Pos,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is in save format {0}, from a newer Shipfall; this one reads format {FORMAT}")]
    Newer(u32),
    #[error("it does not fit the content that is loaded ({0}); was it played with a --mod?")]
    Mismatched(String),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    camera: Pos,
    game: Snapshot,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Save {
    pub fn encode(game: &Game, camera: Pos) -> Vec<u8> {
        let stored = Stored { format: FORMAT, camera, game: game.snapshot() };
        let json = serde_json::to_vec(&stored).expect("plain data always serializes");
        let mut packed = Vec::new();
        let packing = GzEncoder::new(&json[..], Compression::fast()).read_to_end(&mut packed);
        packing.expect("packing in memory cannot fail");
        packed
    }

    pub fn decode(content: &Arc<Content>, packed: &[u8]) -> Result<Self, SaveError> {
        let mut json = Vec::new();
        GzDecoder::new(packed).take(MOST_UNPACKED).read_to_end(&mut json).map_err(damaged)?;
        let Version { format } = serde_json::from_slice(&json).map_err(damaged)?;
        if format > FORMAT {
            return Err(SaveError::Newer(format));
        }
        let Stored { camera, game, .. } = serde_json::from_slice(&json).map_err(damaged)?;
        let game = Game::restore(Arc::clone(content), game).map_err(SaveError::Mismatched)?;
        Ok(Self { game, camera })
    }
}

fn damaged(cause: impl std::error::Error) -> SaveError {
    SaveError::Damaged(cause.to_string())
}
