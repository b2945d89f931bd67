//! A film is what the player saw after each command, so it can be watched under any rules.
//!
//! This module packs frames and finds them again, and `ui::film` says what is in one. A *reel* is a
//! stretch of frames that need no earlier ones, so reaching any turn unpacks only one reel. It is one
//! deflate stream, written in parts as play goes on. Each part is of one level, and is a line of text
//! that can follow a recording in the same file: `~reel|more STEP TURN FRAMES LEVEL BASE64.`

mod lists;

pub use lists::{ListWriter, Lists};

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::content::LevelId;

pub(super) const MARK: char = '~';
/// Longer reels pack better, and take longer to seek in.
const FRAMES_PER_REEL: u32 = 1_500;
const MOST_UNPACKED: u64 = 32 << 20;

/// A recording followed by its film. A last line that was cut short is left out.
pub fn with_film(mut recording: Vec<u8>, film: &[u8]) -> Vec<u8> {
    recording.truncate(recording.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    recording.extend(film);
    recording
}

/// Writes one reel.
pub struct FilmWriter {
    packer: DeflateEncoder<Vec<u8>>,
    /// Frames wait here, so that a key never waits for them to be packed.
    waiting: String,
    part: Part,
    in_all: u32,
}

/// The words before a part's frames.
#[derive(Default)]
struct Part {
    step: u32,
    turn: u32,
    count: u32,
    level: String,
}

impl Default for FilmWriter {
    fn default() -> Self {
        let packer = DeflateEncoder::new(Vec::new(), Compression::new(8));
        Self { packer, waiting: String::new(), part: Part::default(), in_all: 0 }
    }
}

impl FilmWriter {
    pub fn is_full(&self) -> bool {
        self.in_all >= FRAMES_PER_REEL
            || self.packer.total_in() + self.waiting.len() as u64 > MOST_UNPACKED / 8
    }

    pub fn frames_waiting(&self) -> u32 {
        self.part.count
    }

    /// Whatever is waiting must be of the same level.
    pub fn add(&mut self, step: u32, turn: u32, level: &LevelId, frame: &str) {
        if self.part.count == 0 {
            self.part = Part { step, turn, count: 0, level: level.to_string() };
        }
        self.waiting += frame;
        self.waiting.push('\n');
        self.part.count += 1;
        self.in_all += 1;
    }

    /// The line for the frames that are waiting, if any are. It stands alone even after one that was cut short.
    pub fn take_part(&mut self) -> String {
        let Part { step, turn, count, level } = std::mem::take(&mut self.part);
        if count == 0 {
            return String::new();
        }
        let frames = std::mem::take(&mut self.waiting);
        let packed = self.packer.write_all(frames.as_bytes()).and_then(|()| self.packer.flush());
        packed.expect("packing in memory cannot fail");
        let kind = if count == self.in_all { "reel" } else { "more" };
        let data = BASE64.encode(std::mem::take(self.packer.get_mut()));
        format!("\n{MARK}{kind} {step} {turn} {count} {level} {data}.\n")
    }
}

#[derive(Default)]
pub struct Film {
    reels: Vec<Reel>,
}

struct Reel {
    first_step: u32,
    first_turn: u32,
    count: u32,
    /// Each part's first frame, counted within the reel, and its level.
    levels: Vec<(u32, String)>,
    packed: Vec<u8>,
}

impl Film {
    /// Lines that are no part of a film are passed over, as are those that are cut or repeated.
    pub fn add_lines(&mut self, text: &str) {
        for line in text.lines() {
            self.add_part(line.trim());
        }
    }

    fn add_part(&mut self, line: &str) -> Option<()> {
        let mut words = line.strip_prefix(MARK)?.strip_suffix('.')?.split(' ');
        let kind = words.next()?;
        let mut number = || words.next()?.parse::<u32>().ok();
        let (step, turn, count) = (number()?, number()?, number()?);
        let (level, packed) = (words.next()?, BASE64.decode(words.next()?).ok()?);
        if !(1..=FRAMES_PER_REEL).contains(&count) {
            return None;
        }
        if kind == "reel" {
            self.begin_reel(step, turn);
        }
        let reel = self.reels.last_mut()?;
        if step.checked_sub(reel.first_step)? == reel.count && reel.count + count <= FRAMES_PER_REEL
        {
            reel.levels.push((reel.count, level.into()));
            reel.count += count;
            reel.packed.extend(packed);
        }
        Some(())
    }

    /// A run that is resumed is filmed again from where it stands, in place of whatever came after.
    fn begin_reel(&mut self, first_step: u32, first_turn: u32) {
        while self.reels.pop_if(|old| old.first_step >= first_step).is_some() {}
        if let Some(last) = self.reels.last_mut() {
            last.count = last.count.min(first_step - last.first_step);
            last.levels.retain(|&(frame, _)| frame < last.count);
        }
        self.reels.push(Reel {
            first_step,
            first_turn,
            count: 0,
            levels: Vec::new(),
            packed: Vec::new(),
        });
    }

    pub fn frame_count(&self) -> usize {
        self.reels.iter().map(|reel| reel.count as usize).sum()
    }

    /// Each reel, with the number of its first frame.
    fn numbered(&self) -> impl Iterator<Item = (usize, &Reel)> {
        self.reels.iter().scan(0, |next, reel| {
            Some((std::mem::replace(next, *next + reel.count as usize), reel))
        })
    }

    /// The frames at which a level is arrived on.
    pub fn arrivals(&self) -> Vec<usize> {
        let mut parts: Vec<(usize, &str)> = Vec::new();
        for (first, reel) in self.numbered() {
            parts.extend(
                reel.levels.iter().map(|(frame, level)| (first + *frame as usize, &**level)),
            );
        }
        parts.dedup_by_key(|(_, level)| *level);
        parts.into_iter().map(|(frame, _)| frame).collect()
    }

    /// The first frame of the reel that leads up to a turn.
    pub fn reel_before_turn(&self, turn: u32) -> usize {
        self.numbered()
            .filter(|(_, reel)| reel.first_turn < turn)
            .last()
            .map_or(0, |(first, _)| first)
    }

    /// The reel that holds a frame: the number of its first frame, and its frames. Damage leaves them too few.
    pub fn unpack(&self, frame: usize) -> (usize, Vec<String>) {
        let Some((first, reel)) = self.numbered().take_while(|&(first, _)| first <= frame).last()
        else {
            return (0, Vec::new());
        };
        let mut bytes = Vec::new();
        // The stream has no end, so reading always stops in an error.
        _ = DeflateDecoder::new(&reel.packed[..]).take(MOST_UNPACKED).read_to_end(&mut bytes);
        let frames = String::from_utf8_lossy(&bytes);
        (first, frames.lines().take(reel.count as usize).map(String::from).collect())
    }
}
