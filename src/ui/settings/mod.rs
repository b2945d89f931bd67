//! What a player can set. The file, the options screen and the flags all change it through [`Change`].

mod file;
mod statements;
mod table;
#[cfg(test)]
mod tests;

pub use file::{edit, read, template};
pub use table::{SETTINGS, Setting};

use super::display::{Ascii, Colours, Palette};
use super::keys::{Key, Keymap, Preset, Verb};
use crate::auto::Pickup;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub colours: Colours,
    pub palette: Palette,
    pub ascii: Ascii,
    pub animations: bool,
    pub mouse: bool,
    pub screen_reader: bool,
    pub hints: bool,
    pub low_health: Share,
    pub auto_pickup: AutoPickup,
    pub pickup_rules: Pickup,
    key_preset: Preset,
    /// The player's own, over the preset's.
    bindings: Vec<(Verb, Vec<Key>)>,
    /// Those that the platform keeps for itself, and which are never offered.
    kept_keys: &'static [Key],
    pub keys: Keymap,
}

/// A share of a whole, in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share(pub i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AutoPickup {
    Always,
    Exploring,
    Never,
}

#[derive(Clone)]
pub enum Change {
    /// With its value as a person would write it.
    Set(&'static Setting, String),
    Bind(Verb, Vec<Key>),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            colours: Colours::Auto,
            palette: Palette::Standard,
            ascii: Ascii::Auto,
            animations: true,
            mouse: true,
            screen_reader: false,
            hints: true,
            low_health: Share(33),
            auto_pickup: AutoPickup::Always,
            pickup_rules: Pickup::default(),
            key_preset: Preset::default(),
            bindings: Vec::new(),
            kept_keys: &[],
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// A change that is refused, with its cause, changes nothing.
    pub fn apply(&mut self, change: &Change) -> Result<(), String> {
        match change {
            Change::Set(setting, value) => setting.set(self, value)?,
            Change::Bind(verb, keys) => {
                if let Some(key) = keys.iter().find(|key| Keymap::RESERVED.contains(key)) {
                    return Err(format!("{key} has a use of its own, and cannot be bound"));
                }
                self.bindings.retain(|(other, _)| other != verb);
                for (_, theirs) in &mut self.bindings {
                    theirs.retain(|key| !keys.contains(key));
                }
                self.bindings.push((*verb, keys.clone()));
            }
        }
        self.keys = Keymap::of(self.key_preset);
        for (verb, keys) in &self.bindings {
            self.keys.bind(*verb, keys);
        }
        self.keys.unbind(self.kept_keys);
        Ok(())
    }

    pub fn leave_to_platform(&mut self, keys: &'static [Key]) {
        self.kept_keys = keys;
        self.keys.unbind(keys);
    }

    /// What is picked up in passing.
    pub fn pickup(&self) -> Pickup {
        match self.auto_pickup {
            AutoPickup::Never => Pickup::nothing(),
            _ => self.pickup_rules.clone(),
        }
    }
}
