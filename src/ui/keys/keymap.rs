//! What each key means on the map. The help page, the hints and the command list are made from this.

use super::{Button, Key, Verb};
use crate::base::Direction;
use crate::content::UseVerb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Standard,
    NetHack,
    Dcss,
}

const NETHACK: &[(Verb, &str)] = &[
    (Verb::Wait, "s.5<kOrigin>"),
    (Verb::Shutter, "E"),
    (Verb::Open, "o"),
    (Verb::Explore, "<C-e>0"),
    (Verb::Options, "O"),
    (Verb::Equip, "wWTPRA"),
    (Verb::Tend, "<C-t>("),
    (Verb::Rest, "<C-r>~"),
    (Verb::Attack, "F"),
    (Verb::Pry, "<C-y>"),
    (Verb::ListWays, "<C-w>^"),
    (Verb::PickUp, ",g"),
    (Verb::Look, ";x"),
    (Verb::Kick, "<C-d><C-k>"),
    (Verb::Cast, "Zm"),
    (Verb::Repeat, "<C-a>`"),
    (Verb::Character, "<C-x>@"),
    (Verb::Discoveries, "\\D"),
    (Verb::Commands, "#:"),
    (Verb::Travel, "<C-o>G"),
    (Verb::Map, "_X"),
];

const DCSS: &[(Verb, &str)] = &[
    (Verb::Wait, "s.<kOrigin>"),
    (Verb::Rest, "5"),
    (Verb::Shutter, "E"),
    (Verb::Cast, "zZ"),
    (Verb::Use(UseVerb::Zap), "V"),
    (Verb::Skills, "m+"),
    (Verb::Throw, "Ft"),
    (Verb::Close, "Cc"),
    (Verb::Call, "<C-n>{"),
    (Verb::Equip, "wWTPR"),
    (Verb::Tend, "<C-t>("),
    (Verb::Pry, "<C-y>"),
    (Verb::ListCreatures, "<C-x>v"),
    (Verb::ListItems, "<C-v>"),
    (Verb::ListWays, "<C-w>^"),
    (Verb::Character, "%"),
    (Verb::Status, "@"),
    (Verb::Travel, "G<C-g>"),
    (Verb::Discoveries, "\\D"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(Vec<(Key, Verb)>);

impl Keymap {
    /// These go back, quit, suspend and redraw, on every screen.
    pub const RESERVED: [Key; 4] = [Key::Esc, Key::Ctrl('c'), Key::Ctrl('z'), Key::Ctrl('l')];

    /// These reload, go to the address, quit, and open and close tabs and windows.
    #[cfg(any(target_arch = "wasm32", test))]
    pub const BROWSERS_OWN: &[Key] =
        &[Key::Ctrl('n'), Key::Ctrl('q'), Key::Ctrl('r'), Key::Ctrl('t'), Key::Ctrl('w')];

    pub fn of(preset: Preset) -> Self {
        let changes = match preset {
            Preset::Standard => &[],
            Preset::NetHack => NETHACK,
            Preset::Dcss => DCSS,
        };
        let mut keymap = Self(Vec::new());
        for (verb, keys) in
            Verb::all().map(|verb| (verb, verb.standard_keys())).chain(changes.iter().copied())
        {
            keymap.bind(verb, &Key::parse_all(keys).expect("the presets name real keys"));
        }
        keymap
    }

    /// Replaces the keys of a verb. Any other verb that had one of these keys loses it.
    pub fn bind(&mut self, verb: Verb, keys: &[Key]) {
        self.0.retain(|(key, other)| *other != verb && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, verb)));
    }

    pub fn unbind(&mut self, keys: &[Key]) {
        self.0.retain(|(key, _)| !keys.contains(key));
    }

    pub fn verb(&self, key: Key) -> Option<Verb> {
        if let Key::Button(Button::Verb(verb)) = key {
            return Some(verb);
        }
        self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn direction(&self, key: Key) -> Option<Direction> {
        match self.verb(key) {
            Some(Verb::Move(way) | Verb::Run(way)) => Some(way),
            _ => key.arrow(),
        }
    }

    pub fn keys(&self, verb: Verb) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.1 == verb).map(|binding| binding.0)
    }

    /// Its first few keys, with spaces between.
    pub fn listed(&self, verb: Verb, most: usize) -> String {
        self.keys(verb).take(most).map(|key| key.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// What to tell a player to press. A verb with no key is still in the command list.
    pub fn name_for(&self, verb: Verb) -> String {
        if let Some(key) = self.keys(verb).next() {
            key.to_string()
        } else if let Some(key) = self.keys(Verb::Commands).next() {
            format!("{key}{}", verb.name())
        } else {
            "(no key)".into()
        }
    }
}

impl Default for Keymap {
    fn default() -> Self {
        Self::of(Preset::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_leaves_every_command_a_key_even_in_a_browser_and_none_takes_a_key_that_terminals_keep()
     {
        for mut keymap in [Preset::Standard, Preset::NetHack, Preset::Dcss].map(Keymap::of) {
            keymap.unbind(Keymap::BROWSERS_OWN);
            assert_eq!(
                Verb::all().filter(|&verb| keymap.keys(verb).next().is_none()).collect::<Vec<_>>(),
                []
            );
            assert!(
                Keymap::RESERVED
                    .iter()
                    .chain(&[Key::Ctrl('s'), Key::Ctrl('q')])
                    .all(|&key| keymap.verb(key).is_none())
            );
        }
    }

    #[test]
    fn no_standard_key_has_two_meanings() {
        let count: usize =
            Verb::all().map(|verb| Key::parse_all(verb.standard_keys()).unwrap().len()).sum();
        assert_eq!(Keymap::default().0.len(), count);
    }
}
