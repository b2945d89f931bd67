//! Keys as characters rather than positions, so that every keyboard layout works.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Button;
use crate::base::{Direction, Pos, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// The middle of the keypad, with Num Lock off.
    Centre,
    /// An arrow, or a corner of the keypad.
    Shift(Direction),
    /// With the cell of the window that the pointer is on.
    #[serde(skip)]
    Mouse(Mouse, Pos),
    Button(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Hover,
    Click,
    WheelUp,
    WheelDown,
}

/// Vim's names. The first for each key is the one that is shown.
const NAMES: [(&str, Key); 31] = [
    ("Enter", Key::Enter),
    ("CR", Key::Enter),
    ("Return", Key::Enter),
    ("kEnter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("S-Tab", Key::BackTab),
    ("BS", Key::Backspace),
    ("Space", Key::Char(' ')),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Keypad5", Key::Centre),
    ("kOrigin", Key::Centre),
    ("S-Up", Key::Shift(Direction::North)),
    ("S-Down", Key::Shift(Direction::South)),
    ("S-Left", Key::Shift(Direction::West)),
    ("S-Right", Key::Shift(Direction::East)),
    ("S-Home", Key::Shift(Direction::NorthWest)),
    ("S-End", Key::Shift(Direction::SouthWest)),
    ("S-PageUp", Key::Shift(Direction::NorthEast)),
    ("S-PageDown", Key::Shift(Direction::SouthEast)),
    ("lt", Key::Char('<')),
    ("gt", Key::Char('>')),
    ("Bar", Key::Char('|')),
    ("Bslash", Key::Char('\\')),
];

const MOUSE_NAMES: [(&str, Mouse); 4] = [
    ("hover", Mouse::Hover),
    ("click", Mouse::Click),
    ("wheelup", Mouse::WheelUp),
    ("wheeldown", Mouse::WheelDown),
];

impl Key {
    /// Whether it came from the mouse or a finger.
    pub fn is_pointed(self) -> bool {
        matches!(self, Self::Mouse(..) | Self::Button(_))
    }

    /// The way that an arrow, or a corner of the keypad, points.
    pub fn arrow(self) -> Option<Direction> {
        Some(match self {
            Self::Up => Direction::North,
            Self::Right => Direction::East,
            Self::Down => Direction::South,
            Self::Left => Direction::West,
            Self::PageUp => Direction::NorthEast,
            Self::PageDown => Direction::SouthEast,
            Self::End => Direction::SouthWest,
            Self::Home => Direction::NorthWest,
            _ => return None,
        })
    }

    /// One key as a person would write it: `o`, `Tab`, `Ctrl-F`, `shift+up` or `<C-f>`.
    pub fn from_name(written: &str) -> Result<Self, String> {
        if let [only] = written.chars().collect::<Vec<_>>()[..] {
            return Ok(Self::sending(only));
        }
        let name = written
            .trim()
            .trim_start_matches('<')
            .trim_end_matches('>')
            .to_lowercase()
            .replace(['+', ' '], "-");
        let name = name
            .replace("control-", "c-")
            .replace("ctrl-", "c-")
            .replace('^', "c-")
            .replace("shift-", "s-")
            .replace("backspace", "bs");
        match Self::named(&name) {
            Ok(Self::Mouse(..)) | Err(_) => {
                let help = text::suggestion(written, NAMES.map(|(known, _)| known));
                Err(format!(
                    "`{written}` is not a key: write one character, or a name such as Tab, F2 or \
                     Ctrl-F{help}"
                ))
            }
            Ok(key) => Ok(key),
        }
    }

    /// `click-12-5`, by column and row from 0.
    fn mouse(name: &str) -> Option<Self> {
        let [action, x, y] = name.split('-').collect::<Vec<_>>()[..] else { return None };
        let action = MOUSE_NAMES.iter().find(|known| known.0.eq_ignore_ascii_case(action))?.1;
        Some(Self::Mouse(
            action,
            Pos::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()),
        ))
    }

    /// The key that sends this character. Keypad Enter sends a line feed under tmux.
    pub fn sending(c: char) -> Self {
        match c {
            '\r' | '\n' => Self::Enter,
            '\t' => Self::Tab,
            '\x1b' => Self::Esc,
            '\x08' | '\x7f' => Self::Backspace,
            '\x01'..='\x1a' => Self::Ctrl((c as u8 - 1 + b'a').into()),
            _ => Self::Char(c),
        }
    }

    /// Reads keys as Vim writes them: `jjl<Enter><C-p><lt>`. Line breaks are skipped.
    pub fn parse_all(mut written: &str) -> Result<Vec<Self>, String> {
        let mut keys = Vec::new();
        while let Some(c) = written.chars().next() {
            written = &written[c.len_utf8()..];
            if c == '<'
                && let Some(end) = written.find(|c: char| !c.is_ascii_alphanumeric() && c != '-')
                && end > 1
                && written[end..].starts_with('>')
            {
                keys.push(Self::named(&written[..end])?);
                written = &written[end + 1..];
            } else if c != '\r' && c != '\n' {
                keys.push(Self::sending(c));
            }
        }
        Ok(keys)
    }

    fn named(name: &str) -> Result<Self, String> {
        let listed = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let key = match name.to_ascii_lowercase().as_bytes() {
            [b'c', b'-', letter @ b'a'..=b'z'] => Some(Self::sending((letter - b'a' + 1).into())),
            [b'k', digit @ b'0'..=b'9'] => Some(Self::Char((*digit).into())),
            [b'f', ..] => name[1..].parse().ok().map(Self::Function),
            _ => listed.map(|&(_, key)| key).or_else(|| Self::mouse(name)),
        };
        key.ok_or_else(|| {
            let help = text::suggestion(name, NAMES.map(|(known, _)| known));
            format!("unknown key <{name}> (write <lt> for a plain <){help}")
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(c) if c != ' ' => c.fmt(f),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            key => {
                let name = NAMES.iter().find(|named| named.1 == key).map_or("", |named| named.0);
                f.write_str(&name.replace("S-", "Shift-"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Key::{self, *};

    #[test]
    fn keys_are_read_as_vim_writes_them() {
        assert_eq!(
            Key::parse_all("j<enter><Esc>\r\n<C-P><lt>><k7><F1>é").unwrap(),
            [
                Char('j'),
                Enter,
                Esc,
                Ctrl('p'),
                Char('<'),
                Char('>'),
                Char('7'),
                Function(1),
                Char('é')
            ]
        );
    }

    #[test]
    fn a_bracket_that_names_nothing_is_itself() {
        assert_eq!(Key::parse_all("<j><").unwrap(), "<j><".chars().map(Char).collect::<Vec<_>>());
    }

    #[test]
    fn a_key_is_read_however_a_person_writes_it_and_as_it_is_shown() {
        for written in ["Ctrl-F", "ctrl+f", "<C-f>", "^F", "Control F"] {
            assert_eq!(Key::from_name(written), Ok(Ctrl('f')), "{written}");
        }
        for (_, key) in super::NAMES {
            assert_eq!(Key::from_name(&key.to_string()), Ok(key));
        }
    }

    #[test]
    fn a_misspelt_name_is_an_error() {
        assert!(Key::parse_all("<Entr>").unwrap_err().ends_with("did you mean `Enter`?"));
    }
}
