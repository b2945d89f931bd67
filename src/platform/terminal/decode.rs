//! From a Unix terminal's bytes to keys.
//!
//! A terminal sends the Esc key as the same byte that starts an arrow, a mouse report, a paste or
//! its answer to a question, and a network may split any of those anywhere. Whatever slipped
//! through as letters would be played as commands. So this reads a byte at a time, swallows every
//! sequence whole whether or not it knows it, and takes a lone Esc for the key only after a wait.
//!
//! Nothing is bound to Alt, so an Esc that starts no sequence is simply Esc, and the key after it is kept.

use std::time::Duration;

use super::{Input, sequences};
use crate::ui::Key;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"200";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No sequence that we know is longer, and no field holds more of a paste.
const MOST_KEPT: usize = 4_096;

/// The wait after bytes that could be keys as they stand. It is too short to be felt.
const SHORT_WAIT: Duration = Duration::from_millis(40);
/// The wait for the rest of what is surely a sequence.
const LONG_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Ground,
    /// Part of the way through a character of UTF-8.
    Character,
    Escape,
    /// An Esc has been given as a key, but may yet prove to have been the start of a sequence.
    AfterEscapeKey,
    /// After an Esc, a character that may start a sequence or be a key. The next byte tells.
    Doubtful {
        has_given_escape: bool,
        introducer: u8,
    },
    Csi,
    Ss3,
    LinuxFunctionKey,
    /// The oldest mouse protocol sends three raw bytes, which are not keys.
    RawMouse {
        left: u8,
    },
    /// An answer such as the terminal's colours, which a shell may have asked for and left unread.
    ControlString,
    ControlStringEnd,
    Paste {
        matched: usize,
    },
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    kept: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) {
        for &byte in bytes {
            self.state = self.step(byte, inputs);
        }
    }

    /// How long after the last byte `give_up` should be called, if no other has come.
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Ground | State::AfterEscapeKey => None,
            State::Escape | State::Doubtful { .. } => Some(SHORT_WAIT),
            _ => Some(LONG_WAIT),
        }
    }

    pub fn is_between_keys(&self) -> bool {
        self.patience().is_none()
    }

    pub fn give_up(&mut self, inputs: &mut Vec<Input>) {
        self.state = match self.state {
            State::Escape => {
                inputs.push(Input::Key(Key::Esc));
                State::AfterEscapeKey
            }
            State::Doubtful { has_given_escape, introducer } => {
                give_as_keys(has_given_escape, introducer, inputs);
                State::Ground
            }
            State::Paste { .. } => self.end_paste(inputs),
            _ => State::Ground,
        };
    }

    fn step(&mut self, byte: u8, inputs: &mut Vec<Input>) -> State {
        match (self.state, byte) {
            (State::Paste { matched }, _) => self.paste(matched, byte, inputs),
            (State::Character, 0x80..0xc0) => self.character(byte, inputs),

            (State::Escape, b'[') => self.begin(State::Csi),
            (State::Escape, b'O') => self.begin(State::Ss3),
            (State::Escape, b']' | b'P' | b'_') => {
                State::Doubtful { has_given_escape: false, introducer: byte }
            }
            (State::Escape, _) => {
                inputs.push(Input::Key(Key::Esc));
                self.ground(byte, inputs)
            }
            (State::AfterEscapeKey, b'[' | b'O' | b']' | b'P' | b'_') => {
                State::Doubtful { has_given_escape: true, introducer: byte }
            }
            (State::Doubtful { has_given_escape, introducer }, _) => {
                self.state = match (introducer, byte) {
                    (b'[', 0x20..0x7f) => self.begin(State::Csi),
                    (b'O', 0x20..0x7f) => self.begin(State::Ss3),
                    (b']', b'0'..=b'9') | (b'P', b'0' | b'1' | b'>' | b'!') | (b'_', b'G') => {
                        State::ControlString
                    }
                    _ => {
                        give_as_keys(has_given_escape, introducer, inputs);
                        State::Ground
                    }
                };
                self.step(byte, inputs)
            }

            (State::Csi, 0x20..0x7f) => self.csi(byte, inputs),
            (State::Ss3, 0x20..0x40) => self.keep(byte),
            (State::Ss3, 0x40..0x7f) => {
                inputs.extend(sequences::after_ss3(&self.kept, byte).map(Input::Key));
                State::Ground
            }
            (State::LinuxFunctionKey, 0x20..0x7f) => {
                inputs.extend(sequences::of_linux_console(byte).map(Input::Key));
                State::Ground
            }
            (State::RawMouse { left: 1 }, 0x20..) => State::Ground,
            (State::RawMouse { left }, 0x20..) => State::RawMouse { left: left - 1 },
            (State::ControlString, 0x20..) => State::ControlString,
            (State::ControlString, ESC) => State::ControlStringEnd,
            (State::ControlString, BELL) | (State::ControlStringEnd, b'\\') => State::Ground,
            (State::ControlStringEnd, _) => {
                self.state = State::Escape;
                self.step(byte, inputs)
            }

            // No sequence holds a control character, so one such as Ctrl-C always gets through.
            _ => self.ground(byte, inputs),
        }
    }

    fn begin(&mut self, state: State) -> State {
        self.kept.clear();
        state
    }

    fn keep(&mut self, byte: u8) -> State {
        if self.kept.len() < MOST_KEPT {
            self.kept.push(byte);
        }
        self.state
    }

    fn ground(&mut self, byte: u8, inputs: &mut Vec<Input>) -> State {
        if byte == ESC {
            return State::Escape;
        }
        self.kept.clear();
        self.character(byte, inputs)
    }

    fn character(&mut self, byte: u8, inputs: &mut Vec<Input>) -> State {
        self.keep(byte);
        match str::from_utf8(&self.kept) {
            Ok(whole) => inputs.extend(whole.chars().map(|c| Input::Key(Key::sending(c)))),
            Err(error) if error.error_len().is_none() => return State::Character,
            Err(_) => {}
        }
        State::Ground
    }

    fn csi(&mut self, byte: u8, inputs: &mut Vec<Input>) -> State {
        // rxvt ends a shifted key with `$`, which anywhere else has more to follow it.
        let is_rxvt_end = byte == b'$' && self.kept.iter().all(u8::is_ascii_digit);
        match (&self.kept[..], byte) {
            (_, ..0x40) if !is_rxvt_end => self.keep(byte),
            ([], b'[') => State::LinuxFunctionKey,
            ([], b'M') => State::RawMouse { left: 3 },
            (PASTE_START, b'~') => self.begin(State::Paste { matched: 0 }),
            (parameters, _) => {
                inputs.extend(sequences::after_csi(parameters, byte));
                State::Ground
            }
        }
    }

    /// `matched` is how much of the end marker has just been read.
    fn paste(&mut self, matched: usize, byte: u8, inputs: &mut Vec<Input>) -> State {
        if byte == PASTE_END[matched] {
            let matched = matched + 1;
            return if matched == PASTE_END.len() {
                self.end_paste(inputs)
            } else {
                State::Paste { matched }
            };
        }
        for &held_back in &PASTE_END[..matched] {
            self.keep(held_back);
        }
        if byte != ESC {
            self.keep(byte);
        }
        State::Paste { matched: usize::from(byte == ESC) }
    }

    fn end_paste(&mut self, inputs: &mut Vec<Input>) -> State {
        inputs.push(Input::Paste(String::from_utf8_lossy(&self.kept).into_owned()));
        State::Ground
    }
}

fn give_as_keys(has_given_escape: bool, introducer: u8, inputs: &mut Vec<Input>) {
    if !has_given_escape {
        inputs.push(Input::Key(Key::Esc));
    }
    inputs.push(Input::Key(Key::Char(introducer.into())));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::Pos;

    /// What terminals send, and the keys in it as `script` writes them.
    const SENT: &[(&str, &str)] = &[
        ("j", "j"),
        ("<", "<lt>"),
        ("é星", "é星"),
        ("\x1b", "<Esc>"),
        ("\n", "<Enter>"),
        ("\x10", "<C-p>"),
        ("\x1b[A", "<Up>"),
        ("\x1bOB", "<Down>"),
        ("\x1b[1;5C", "<Right>"),
        ("\x1b[1;2C", "<S-Right>"),
        ("\x1b[5~", "<PageUp>"),
        ("\x1b[6;2~", "<S-PageDown>"),
        ("\x1b[E", "<Keypad5>"),
        ("\x1bOq\x1bOn\x1bOM", "1.<Enter>"),
        ("\x1b[<0;3;9M\x1b[<0;3;9m", "<click-2-8>"),
        ("\x1b[<35;17;8M", "<hover-16-7>"),
        ("\x1b[M !!\x1b[32;4;4M\x1b[<65;1;1M", "<wheeldown-0-0>"),
        // Function keys: xterm's, Konsole's with Shift, the Linux console's and rxvt's.
        ("\x1bOP\x1b[15~\x1b[17~\x1b[21~\x1b[23~\x1b[24;5~", "<F1><F5><F6><F10><F11><F12>"),
        ("\x1bO2Q\x1b[1;2R", "<F2><F3>"),
        ("\x1b[[A\x1b[[E", "<F1><F5>"),
        ("\x1b[12~\x1b[11^", "<F2><F1>"),
        ("\x1b[7$\x1b[a\x1bOd", "<S-Home><S-Up><Left>"),
        // Delete, focus, and the answers to questions that some other program asked.
        ("\x1b[3~\x1b[3$\x1b[I\x1b[O\x1b[97;5u", ""),
        ("\x1b[?62;4c\x1b[>0;276;0c\x1b[?2004;1$y\x1b[?1;2A\x1b[0n", ""),
        ("\x1b]11;rgb:0000/0000/0000\x07\x1b]10;rgb:ff/ff/ff\x1b\\", ""),
        ("\x1bP>|XTerm(388)\x1b\\\x1b_Gi=1;OK\x1b\\", ""),
        ("\x1b]j\x1b_k", "<Esc>]j<Esc>_k"),
    ];

    fn keys(written: &str) -> Vec<Input> {
        Key::parse_all(written).unwrap().into_iter().map(Input::Key).collect()
    }

    /// `delay` passes after each piece, and a long time after the last.
    fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, delay: Duration) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for piece in pieces {
            decoder.feed(piece, &mut inputs);
            if decoder.patience().is_some_and(|patience| patience <= delay) {
                decoder.give_up(&mut inputs);
            }
        }
        decoder.give_up(&mut inputs);
        inputs
    }

    proptest! {
        #[test]
        fn every_key_of_a_burst_arrives_however_it_is_cut(
            burst in prop::collection::vec(prop::sample::select(SENT), 0..40),
            cut in 1..20_usize,
        ) {
            let bytes: Vec<u8> = burst.iter().flat_map(|(sent, _)| sent.bytes()).collect();
            let expected: Vec<Input> = burst.iter().flat_map(|(_, meant)| keys(meant)).collect();
            prop_assert_eq!(decode(bytes.chunks(cut), Duration::from_millis(1)), expected);
        }

        #[test]
        fn junk_never_blocks_later_keys(junk: Vec<u8>) {
            prop_assert_eq!(decode([&junk[..], b"\x03"], Duration::ZERO).pop(), keys("<C-c>").pop());
        }
    }

    #[test]
    fn a_sequence_that_stalls_anywhere_gives_at_most_an_esc_besides() {
        let stall = Duration::from_secs(1);
        for sent in ["\x1b[<35;17;8M", "\x1b[1;2C", "\x1bOP", "\x1b[[A", "\x1b[?62;4c"] {
            let whole = || decode([sent.as_bytes()], stall);
            for cut in 1..sent.len() {
                let (start, rest) = sent.as_bytes().split_at(cut);
                let mut inputs = decode([start, rest], stall);
                if cut == 1 {
                    assert_eq!(inputs.remove(0), Input::Key(Key::Esc));
                }
                assert_eq!(inputs, whole(), "{sent:?} cut at {cut}");
            }
        }
    }

    #[test]
    fn keys_that_a_person_types_after_esc_are_all_kept() {
        let typed = "\x1b[\x1bOA\x1b]1\x1b_G".as_bytes().chunks(1);
        assert_eq!(decode(typed, Duration::from_millis(100)), keys("<Esc>[<Esc>OA<Esc>]1<Esc>_G"));
    }

    #[test]
    fn a_paste_is_one_piece_of_text_whatever_it_holds() {
        let pasted = "QY\n\x03\x1b[A\x1b[20é";
        let sent = format!("j\x1b[200~{pasted}\x1b[201~k");
        for cut in 1..sent.len() {
            let expected = [keys("j"), vec![Input::Paste(pasted.into())], keys("k")];
            let inputs = decode(sent.as_bytes().chunks(cut), Duration::from_millis(1));
            assert_eq!(inputs, expected.into_iter().flatten().collect::<Vec<_>>());
        }
        let endless = [b"\x1b[200~".to_vec(), vec![b'j'; 1 << 20]].concat();
        assert_eq!(decode([&endless[..]], Duration::ZERO), [Input::Paste("j".repeat(MOST_KEPT))]);
    }

    #[test]
    fn a_report_of_the_cursor_is_no_key() {
        assert_eq!(decode([&b"\x1b[2;7R"[..]], Duration::ZERO), [Input::Cursor(Pos::new(6, 1))]);
    }
}
