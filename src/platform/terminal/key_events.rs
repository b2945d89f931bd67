//! From a Windows console's key events to keys.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::ui::Key;

pub fn translate(event: KeyEvent) -> Option<Key> {
    // AltGr is reported as Ctrl with Alt, and its character is an ordinary one.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(c) if held == KeyModifiers::CONTROL => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeypadBegin => Key::Centre,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_second_press() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind);
        assert_eq!(translate(event(KeyEventKind::Press)), Some(Key::Up));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn altgr_gives_a_plain_character() {
        let with = |c, modifiers| translate(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(with('<', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('<')));
        assert_eq!(with('p', KeyModifiers::CONTROL), Some(Key::Ctrl('p')));
    }
}
