//! From a Windows console's key events to keys.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Input, looks_pasted};
use crate::base::Pos;
use crate::ui::{Key, Mouse};

pub fn translate(event: KeyEvent) -> Option<Key> {
    // AltGr is reported as Ctrl with Alt, and its character is an ordinary one.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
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
    };
    if event.modifiers.contains(KeyModifiers::SHIFT)
        && let Some(arrow) = key.arrow()
    {
        return Some(Key::Shift(arrow));
    }
    Some(key)
}

pub fn translate_mouse(event: MouseEvent) -> Option<Key> {
    let action = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Click,
        MouseEventKind::Moved => Mouse::Hover,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    Some(Key::Mouse(action, Pos::new(event.column.into(), event.row.into())))
}

/// The console gives a paste as key presses, which differ from real ones only in coming all at once.
pub fn gather_paste(burst: Vec<Input>) -> Vec<Input> {
    let character = |input: &Input| match input {
        Input::Key(Key::Char(c)) => Some(*c),
        Input::Key(Key::Enter | Key::Tab) => Some(' '),
        _ => None,
    };
    match burst.iter().map(character).collect::<Option<String>>() {
        Some(text) if looks_pasted(text.as_bytes()) => vec![Input::Paste(text)],
        _ => burst,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_come_at_once_are_a_paste_and_a_held_key_is_not() {
        let burst = |text: &str| text.chars().map(|c| Input::Key(Key::Char(c))).collect::<Vec<_>>();
        let (prose, held) = ("Quick question: are you free?", "jjjjjjjjjjjj llllll . . .");
        assert_eq!(gather_paste(burst(prose)), [Input::Paste(prose.into())]);
        assert_eq!(gather_paste(burst(held)), burst(held));
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind);
        assert_eq!(translate(event(KeyEventKind::Press)), Some(Key::Up));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn a_button_clicks_as_it_goes_down_and_not_again_as_it_comes_up() {
        let event = |kind| {
            translate_mouse(MouseEvent { kind, column: 3, row: 4, modifiers: KeyModifiers::NONE })
        };
        assert_eq!(
            [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)]
                .map(event),
            [Some(Key::Mouse(Mouse::Click, Pos::new(3, 4))), None]
        );
    }

    #[test]
    fn altgr_gives_a_plain_character() {
        let with = |c, modifiers| translate(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(with('<', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('<')));
        assert_eq!(with('p', KeyModifiers::CONTROL), Some(Key::Ctrl('p')));
    }
}
