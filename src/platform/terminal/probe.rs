//! Asks the terminal how wide it draws our glyphs.
//!
//! One that is set to draw East Asian "ambiguous" characters two cells wide, or that does not read
//! UTF-8, would scramble the map, and no variable says so. So a few such glyphs are written before
//! the first frame, with a request for the cursor's position. Nothing waits for the answer: it comes
//! among the keys, or never.

use std::io::{self, Write};

use crate::base::Pos;

const SAMPLE: &str = "·─♣";
/// Counted from 0. An answer from the top row could not be told from a key.
const ROW: i32 = 1;

pub fn ask(terminal: &mut impl Write) -> io::Result<()> {
    write!(terminal, "\x1b[{};1H{SAMPLE}\x1b[6n", ROW + 1)
}

pub fn shows_misfit(cursor: Pos) -> bool {
    cursor.y == ROW && cursor.x > SAMPLE.chars().count() as i32
}
