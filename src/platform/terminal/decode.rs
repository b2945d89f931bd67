//! From a Unix terminal's bytes to keys.
//!
//! crossterm's parser loses keys that follow Esc quickly: Esc Esc arrives as one, and Esc Up as
//! `[A`. Nothing here is bound to Alt, so an Esc that starts no sequence is simply Esc.

use crate::base::Pos;
use crate::ui::{Key, Mouse};

const ESC: u8 = 0x1b;

/// Removes the whole keys from the front of `bytes`, leaving any that is still arriving.
/// `may_continue` says that more bytes are known to be waiting, so a last Esc must wait too.
pub fn drain_keys(bytes: &mut Vec<u8>, may_continue: bool) -> Vec<Key> {
    let (mut keys, mut used) = (Vec::new(), 0);
    while let Some((key, length)) = first_key(&bytes[used..], may_continue) {
        keys.extend(key);
        used += length;
    }
    bytes.drain(..used);
    keys
}

/// The first key, if it is one that we know, and how many bytes it took.
fn first_key(bytes: &[u8], may_continue: bool) -> Option<(Option<Key>, usize)> {
    match bytes {
        [] | [ESC, b'O'] => None,
        [ESC] if may_continue => None,
        [ESC, b'O', last, ..] if last.is_ascii_alphabetic() => Some((by_letter(*last), 3)),
        // A terminal with only the oldest mouse protocol sends three raw bytes, which are not keys.
        [ESC, b'[', b'M', rest @ ..] => (rest.len() >= 3).then_some((None, 6)),
        [ESC, b'[', rest @ ..] => {
            let end = rest.iter().position(|byte| !(0x20..0x40).contains(byte))?;
            Some(match rest[end] {
                b'M' => (mouse(&rest[..end]), end + 3),
                b'~' => (shifted(by_number(&rest[..end]), &rest[..end]), end + 3),
                last @ 0x40..0x7f => (
                    shifted(by_letter(last).filter(|_| last.is_ascii_uppercase()), &rest[..end]),
                    end + 3,
                ),
                _ => (Some(Key::Esc), 1),
            })
        }
        _ => {
            let start = &bytes[..bytes.len().min(4)];
            match (start.utf8_chunks().next()?.valid().chars().next(), str::from_utf8(start)) {
                (Some(c), _) => Some((Some(Key::sending(c)), c.len_utf8())),
                (None, result) => result.err()?.error_len().map(|length| (None, length)),
            }
        }
    }
}

/// Shift makes an arrow run. Other modifiers are ignored.
fn shifted(key: Option<Key>, parameters: &[u8]) -> Option<Key> {
    key.and_then(Key::arrow).filter(|_| parameters.ends_with(b";2")).map(Key::Shift).or(key)
}

/// `<button;column;row`, counted from 1.
fn mouse(parameters: &[u8]) -> Option<Key> {
    const MODIFIERS: u16 = 0b11100;
    let numbers: Option<Vec<u16>> = str::from_utf8(parameters)
        .ok()?
        .strip_prefix('<')?
        .split(';')
        .map(|number| number.parse().ok())
        .collect();
    let [button, column, row] = numbers?[..] else { return None };
    let action = match button & !MODIFIERS {
        0 => Mouse::Click,
        35 => Mouse::Hover,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return None,
    };
    Some(Key::Mouse(action, Pos::new(i32::from(column) - 1, i32::from(row) - 1)))
}

/// The lower-case letters are the keypad's, in application mode.
fn by_letter(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'E' | b'G' => Key::Centre,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'M' => Key::Enter,
        b'P'..=b'S' => Key::Function(last - b'O'),
        b'Z' => Key::BackTab,
        b'p'..=b'y' => Key::Char((last - b'p' + b'0').into()),
        _ => return None,
    })
}

fn by_number(parameters: &[u8]) -> Option<Key> {
    Some(match parameters.split(|&byte| byte == b';').next()? {
        b"1" | b"7" => Key::Home,
        b"4" | b"8" => Key::End,
        b"5" => Key::PageUp,
        b"6" => Key::PageDown,
        b"11" => Key::Function(1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SENT: [(&str, Key); 15] = [
        ("j", Key::Char('j')),
        ("<", Key::Char('<')),
        ("é", Key::Char('é')),
        ("\x1b", Key::Esc),
        ("\n", Key::Enter),
        ("\x10", Key::Ctrl('p')),
        ("\x1b[A", Key::Up),
        ("\x1bOB", Key::Down),
        ("\x1b[1;5C", Key::Right),
        ("\x1b[1;2C", Key::Shift(crate::base::Direction::East)),
        ("\x1b[<0;3;9M\x1b[<0;3;9m", Key::Mouse(Mouse::Click, Pos::new(2, 8))),
        ("\x1b[M !!\x1b[<65;1;1M", Key::Mouse(Mouse::WheelDown, Pos::new(0, 0))),
        ("\x1b[5~", Key::PageUp),
        ("\x1b[E", Key::Centre),
        ("\x1bOq", Key::Char('1')),
    ];

    proptest! {
        #[test]
        fn every_key_of_a_burst_arrives_however_it_is_cut(
            burst in prop::collection::vec(prop::sample::select(&SENT[..]), 0..40),
            cut in 1..20_usize,
        ) {
            let bytes: Vec<u8> = burst.iter().flat_map(|(sent, _)| sent.bytes()).collect();
            let (mut waiting, mut keys) = (Vec::new(), Vec::new());
            for (index, piece) in bytes.chunks(cut).enumerate() {
                waiting.extend(piece);
                keys.extend(drain_keys(&mut waiting, (index + 1) * cut < bytes.len()));
            }
            prop_assert_eq!(keys, burst.iter().map(|&(_, key)| key).collect::<Vec<_>>());
        }

        #[test]
        fn junk_never_blocks_later_keys(mut junk: Vec<u8>) {
            junk.extend(b"\r\r\r\r");
            prop_assert_eq!(drain_keys(&mut junk, false).pop(), Some(Key::Enter));
        }
    }
}
