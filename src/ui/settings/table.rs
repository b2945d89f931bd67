//! Each setting's name, meaning and values, from which the file and the options screen are both made.

use super::{AutoPickup, Settings, Share};
use crate::auto::Pickup;
use crate::base::text;
use crate::ui::display::{Ascii, Colours, Palette};
use crate::ui::keys::Preset;

pub struct Setting {
    pub name: &'static str,
    pub meaning: &'static str,
    /// What the options screen goes round. With none, the value is a list, and is typed.
    pub choices: fn() -> Vec<&'static str>,
    pub get: fn(&Settings) -> String,
    set: fn(&mut Settings, &str) -> Result<(), String>,
}

macro_rules! setting {
    ($field:ident: $type:ty, $meaning:literal) => {
        Setting {
            name: stringify!($field),
            meaning: $meaning,
            choices: <$type>::choices,
            get: |settings| settings.$field.written(),
            set: |settings, written| {
                settings.$field = <$type>::read(written)?;
                Ok(())
            },
        }
    };
}

pub static SETTINGS: [Setting; 11] = [
    setting!(colours: Colours, "How many colours to use. `auto` is as many as the screen is known to show."),
    setting!(palette: Palette, "`colour_blind` tells red from green by blue and yellow. `high_contrast` is lighter on darker."),
    setting!(ascii: Ascii, "Draw with plain ASCII characters only. `auto` does where others would not show properly."),
    setting!(animations: bool, "Show bolts in flight. Play never waits for an animation."),
    setting!(mouse: bool, "Hover to look, click to travel or attack, and scroll with the wheel."),
    setting!(screen_reader: bool, "Print plain lines and draw no map, from the next time that the game starts."),
    setting!(hints: bool, "Give each first-time hint once."),
    setting!(low_health: Share, "At this percent of health, and again at half of it, stop until you have answered a warning. 0 is never."),
    setting!(auto_pickup: AutoPickup, "When to pick up supplies unasked. It never happens while you are hunted."),
    setting!(pickup_rules: Pickup, "Words from an item's name or heading to take as well, or with `-` to leave, as in \"rings\", \"-arrow\". The last match holds."),
    setting!(key_preset: Preset, "Whose habits the keys follow. Your own keys go on top."),
];

impl Setting {
    /// Whether it makes any difference to someone who has only a touch screen.
    pub fn matters_to_touch(&self) -> bool {
        !matches!(self.name, "mouse" | "key_preset")
    }

    pub fn named(written: &str) -> Result<&'static Self, String> {
        let name = plain(written);
        SETTINGS.iter().find(|setting| setting.name == name).ok_or_else(|| {
            format!(
                "unknown setting `{written}`{}",
                text::suggestion(
                    &name,
                    SETTINGS.iter().map(|setting| setting.name).chain(["keys"])
                )
            )
        })
    }

    pub(super) fn set(&self, settings: &mut Settings, written: &str) -> Result<(), String> {
        (self.set)(settings, written)
            .map_err(|cause| format!("`{written}` is no value for {}: {cause}", self.name))
    }
}

/// A name, however it was cased, joined or spelt.
pub(super) fn plain(written: &str) -> String {
    written.trim().to_lowercase().replace(['-', ' '], "_").replace("color", "colour")
}

trait Value: Sized {
    fn choices() -> Vec<&'static str>;
    fn written(&self) -> String;
    fn read(written: &str) -> Result<Self, String>;
}

/// One of a few words. The first for each value is its name, and the rest are understood too.
trait Words: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &[&str])];
}

impl<T: Words> Value for T {
    fn choices() -> Vec<&'static str> {
        T::WORDS.iter().map(|(_, words)| words[0]).collect()
    }

    fn written(&self) -> String {
        T::WORDS.iter().find(|(value, _)| value == self).map_or("", |(_, words)| words[0]).into()
    }

    fn read(written: &str) -> Result<Self, String> {
        let word = plain(written);
        let found = T::WORDS.iter().find(|(_, words)| words.contains(&word.as_str()));
        found.map(|(value, _)| *value).ok_or_else(|| {
            format!(
                "it is one of {}{}",
                Self::choices().join(", "),
                text::suggestion(&word, Self::choices())
            )
        })
    }
}

impl Words for bool {
    const WORDS: &[(Self, &[&str])] =
        &[(true, &["true", "on", "yes", "1"]), (false, &["false", "off", "no", "0"])];
}

impl Words for Ascii {
    const WORDS: &[(Self, &[&str])] = &[
        (Self::Auto, &["auto"]),
        (Self::On, &["true", "on", "yes", "1"]),
        (Self::Off, &["false", "off", "no", "0"]),
    ];
}

impl Words for Colours {
    const WORDS: &[(Self, &[&str])] = &[
        (Self::Auto, &["auto"]),
        (Self::Full, &["full", "true", "truecolour", "true_colour", "24bit"]),
        (Self::Indexed, &["256"]),
        (Self::Basic, &["16"]),
        (Self::None, &["none", "false", "off", "never", "0"]),
    ];
}

impl Words for Palette {
    const WORDS: &[(Self, &[&str])] = &[
        (Self::Standard, &["standard"]),
        (Self::ColourBlind, &["colour_blind", "colourblind"]),
        (Self::HighContrast, &["high_contrast"]),
    ];
}

impl Words for AutoPickup {
    const WORDS: &[(Self, &[&str])] = &[
        (Self::Always, &["always", "true", "on"]),
        (Self::Exploring, &["exploring"]),
        (Self::Never, &["never", "false", "off"]),
    ];
}

impl Words for Preset {
    const WORDS: &[(Self, &[&str])] = &[
        (Self::Standard, &["standard"]),
        (Self::NetHack, &["nethack"]),
        (Self::Dcss, &["dcss", "crawl"]),
    ];
}

impl Value for Share {
    fn choices() -> Vec<&'static str> {
        vec!["0", "20", "33", "50", "66"]
    }

    fn written(&self) -> String {
        self.0.to_string()
    }

    fn read(written: &str) -> Result<Self, String> {
        match written.trim().trim_end_matches('%').parse() {
            Ok(percent @ 0..100) => Ok(Self(percent)),
            _ => Err("it is a whole number from 0 to 99".into()),
        }
    }
}

impl Value for Pickup {
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }

    fn written(&self) -> String {
        self.rules.join(", ")
    }

    fn read(written: &str) -> Result<Self, String> {
        let rules = written.split(',').filter(|rule| !rule.trim().is_empty());
        let rules: Result<_, _> =
            rules.map(|rule| text::short_line(rule, "a rule", 40).map(String::from)).collect();
        Ok(Self { rules: rules? })
    }
}
