//! A small wasm module that unpacks the game's large one. LZMA makes that over a quarter smaller
//! than gzip does, and whether or not the host compresses.

#![cfg(target_arch = "wasm32")]

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

const MOST_MEMORY_KIB: u32 = 64 << 10;

/// `None` if the download is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut reader = LzmaReader::new_mem_limit(packed, MOST_MEMORY_KIB, None).ok()?;
    let (mut unpacked, mut buffer) = (Vec::new(), [0; 1 << 14]);
    while let length @ 1.. = reader.read(&mut buffer).ok()? {
        unpacked.extend_from_slice(&buffer[..length]);
    }
    Some(unpacked)
}
