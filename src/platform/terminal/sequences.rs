//! What the escape sequences of Unix terminals mean. Any that is not listed here means nothing.

use super::Input;
use crate::base::Pos;
use crate::ui::{Key, Mouse};

/// `ESC [`, then `parameters`, then `last`.
pub fn after_csi(parameters: &[u8], last: u8) -> Option<Input> {
    if let (Some(report), b'M') = (parameters.strip_prefix(b"<"), last) {
        return mouse(&numbers(report)?).map(Input::Key);
    }
    let key = match (&numbers(parameters)?[..], last) {
        // Shift-F3 looks like a report from row 1, which is why the probe is not made there.
        (&[row, column], b'R') if row > 1 => return Some(Input::Cursor(from_one(column, row))),
        (&[number] | &[number, _], b'~') if !is_shifted(parameters) => by_number(number)?,
        (&[number, 2], b'~') | (&[number], b'$') => shifted(by_number(number)?),
        // These are rxvt's: Ctrl, Ctrl with Shift, and Shift with an arrow.
        (&[number], b'^' | b'@') => by_number(number)?,
        ([], b'a'..=b'd') => shifted(by_letter(last.to_ascii_uppercase())?),
        ([1, 2], _) => shifted(by_letter(last)?),
        ([] | [1] | [1, _], _) => by_letter(last)?,
        _ => return None,
    };
    Some(Input::Key(key))
}

/// `ESC O`, then `parameters`, then `last`. The keypad sends these in application mode.
pub fn after_ss3(parameters: &[u8], last: u8) -> Option<Key> {
    Some(match last {
        b'M' => Key::Enter,
        b'j'..=b'y' => Key::Char(char::from(last - b'j' + b'*')),
        // This is rxvt's Ctrl with an arrow.
        b'a'..=b'd' => by_letter(last.to_ascii_uppercase())?,
        _ if parameters == b"2" || is_shifted(parameters) => shifted(by_letter(last)?),
        _ => by_letter(last)?,
    })
}

/// `ESC [ [`, then `last`.
pub fn of_linux_console(last: u8) -> Option<Key> {
    match last {
        b'A'..=b'E' => Some(Key::Function(last - b'A' + 1)),
        _ => None,
    }
}

fn numbers(parameters: &[u8]) -> Option<Vec<u16>> {
    let written = str::from_utf8(parameters).ok()?;
    written.split_terminator(';').map(|number| number.parse().ok()).collect()
}

fn from_one(column: u16, row: u16) -> Pos {
    Pos::new(i32::from(column) - 1, i32::from(row) - 1)
}

fn is_shifted(parameters: &[u8]) -> bool {
    parameters.ends_with(b";2")
}

/// Shift makes an arrow run. Other modifiers are ignored.
fn shifted(key: Key) -> Key {
    key.arrow().map_or(key, Key::Shift)
}

fn mouse(numbers: &[u16]) -> Option<Key> {
    const MODIFIERS: u16 = 0b11100;
    let &[button, column, row] = numbers else { return None };
    let action = match button & !MODIFIERS {
        0 => Mouse::Click,
        35 => Mouse::Hover,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return None,
    };
    Some(Key::Mouse(action, from_one(column, row)))
}

fn by_letter(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'E' | b'G' => Key::Centre,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::Function(last - b'P' + 1),
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

fn by_number(number: u16) -> Option<Key> {
    /// F1 and on. The gaps are those between the groups of keys on a VT220.
    const FUNCTION_KEYS: [u16; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Key::Home,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::Function((1..).zip(FUNCTION_KEYS).find(|&(_, code)| code == number)?.0),
    })
}
