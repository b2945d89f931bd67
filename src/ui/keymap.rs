//! What each key means on the map. The help page and the hints are made from this table.

use super::Key::{self, *};
use crate::base::Direction;
use crate::content::UseVerb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Wait,
    Rest,
    Explore,
    Fight,
    Fire,
    Cast,
    Kick,
    Attack,
    Skills,
    Descend,
    Ascend,
    Close,
    Shutter,
    PickUp,
    Pack,
    Equip,
    Drop,
    Use(UseVerb),
    Throw,
    Insert,
    Pry,
    Call,
    Discoveries,
    Look,
    Character,
    History,
    Help,
    SaveAndQuit,
    Abandon,
}

pub struct Binding {
    pub verb: Verb,
    pub keys: &'static [Key],
    pub meaning: &'static str,
}

const fn bind(verb: Verb, keys: &'static [Key], meaning: &'static str) -> Binding {
    Binding { verb, keys, meaning }
}

pub const BINDINGS: &[Binding] = &[
    bind(Verb::Explore, &[Char('o')], "explore"),
    bind(Verb::Fight, &[Tab], "fight the nearest"),
    bind(Verb::Fire, &[Char('f')], "fire, or first spell"),
    bind(Verb::Cast, &[Char('m'), Char('Z')], "cast a spell"),
    bind(Verb::Kick, &[Ctrl('k'), Ctrl('d')], "kick"),
    bind(Verb::Attack, &[Char('A')], "attack, even a friend"),
    bind(Verb::Wait, &[Char('.'), Char('5'), Centre], "wait a turn"),
    bind(Verb::Rest, &[Char('R')], "rest until healed"),
    bind(Verb::Descend, &[Char('>')], "go down, or to stairs"),
    bind(Verb::Ascend, &[Char('<')], "go up, or to stairs"),
    bind(Verb::Shutter, &[Char('s')], "shut or open the lamp"),
    bind(Verb::Close, &[Char('c')], "close a door"),
    bind(Verb::Look, &[Char('x'), Char(';')], "look, and see the odds"),
    bind(Verb::Character, &[Char('@')], "your character"),
    bind(Verb::Skills, &[Char('+')], "raise a skill"),
    bind(Verb::Discoveries, &[Char('D'), Char('\\')], "discoveries"),
    bind(Verb::History, &[Ctrl('p')], "earlier messages"),
    bind(Verb::Help, &[Char('?'), Function(1)], "this help"),
    bind(Verb::PickUp, &[Char('g'), Char(',')], "pick up, shop or use"),
    bind(Verb::Pack, &[Char('i')], "your pack"),
    bind(Verb::Equip, &[Char('w')], "wield, wear, take off"),
    bind(Verb::Use(UseVerb::Eat), &[Char('e')], "eat"),
    bind(Verb::Use(UseVerb::Drink), &[Char('q')], "drink"),
    bind(Verb::Use(UseVerb::Read), &[Char('r')], "read"),
    bind(Verb::Use(UseVerb::Zap), &[Char('z')], "zap a wand"),
    bind(Verb::Use(UseVerb::Apply), &[Char('a')], "apply a tool"),
    bind(Verb::Throw, &[Char('t')], "throw anything"),
    bind(Verb::Insert, &[Char('I')], "insert in a socket"),
    bind(Verb::Pry, &[Char('P')], "pry out of a socket"),
    bind(Verb::Call, &[Char('C')], "name an unknown kind"),
    bind(Verb::Drop, &[Char('d')], "drop"),
    bind(Verb::SaveAndQuit, &[Char('S'), Ctrl('c')], "save and quit"),
    bind(Verb::Abandon, &[Char('Q')], "abandon the run"),
];

pub fn verb(key: Key) -> Option<Verb> {
    BINDINGS.iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.verb)
}

/// The key to tell a player about.
pub fn key_for(verb: Verb) -> Key {
    let binding = BINDINGS.iter().find(|binding| binding.verb == verb);
    binding.expect("every verb has a key").keys[0]
}

/// Arrows, the keypad with Num Lock on or off, and `hjklyubn`.
pub fn direction(key: Key) -> Option<Direction> {
    Some(match key {
        Char('k' | '8') | Up => Direction::North,
        Char('l' | '6') | Right => Direction::East,
        Char('j' | '2') | Down => Direction::South,
        Char('h' | '4') | Left => Direction::West,
        Char('u' | '9') | PageUp => Direction::NorthEast,
        Char('n' | '3') | PageDown => Direction::SouthEast,
        Char('b' | '1') | End => Direction::SouthWest,
        Char('y' | '7') | Home => Direction::NorthWest,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        for binding in BINDINGS {
            for &key in binding.keys {
                assert_eq!((verb(key), direction(key)), (Some(binding.verb), None), "{key}");
            }
        }
    }
}
