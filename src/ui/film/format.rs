//! The lists that a frame is made of. Films last for good, so a list is never renamed or removed, and
//! nor is a field of what is in one. Each entry is JSON, but for the rows of the three layers.

use serde::{Deserialize, Serialize};

use crate::base::{Pos, Within};
use crate::game::{Light, Scenery};
use crate::ui::hud::dashboard::Listing;

/// These have one entry each: a `Backdrop`, a `Moment`, and a [`Step`].
pub const BACKDROP: &str = "backdrop";
pub const MOMENT: &str = "moment";
pub const STEP: &str = "step";

/// Each `Surface` and each [`Shade`] that the reel has had.
pub const SURFACES: &str = "surfaces";
pub const SHADES: &str = "shades";

/// The layers have a row of text for each row of the level, in which a [`letter`] gives the column that it
/// begins at, and then each cell has a letter or a space.
pub const GROUND: &str = "ground";
pub const LIGHT: &str = "light";
pub const WATCHED: &str = "watched";

pub const THINGS: &str = "things";
pub const CUES: &str = "cues";
pub const GAUGES: &str = "gauges";
pub const CREATURES: &str = "creatures";
pub const NEARBY: &str = "nearby";
pub const LOG: &str = "log";

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub command: u32,
}

/// What a page is about. Its list is named by this as JSON, and has its title and then its rows.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Character,
    Pack,
    /// By its letter in the pack.
    Item(char),
    /// By its name, and how many of that name come before it in the sidebar.
    Creature(String, usize),
    /// An item on the ground, a prop or a gas, by name.
    Thing(String),
    Fire,
}

impl Subject {
    /// What Look would tell of on a cell, unless that is only the ground.
    pub fn at(pos: Pos, scenery: &Scenery, creatures: &[Listing]) -> Option<Self> {
        if let Some(index) = creatures.iter().position(|creature| creature.at == pos) {
            let name = creatures[index].name.text();
            let namesakes = creatures[..index].iter().filter(|other| other.name.text() == name);
            return Some(Self::Creature(name.into(), namesakes.count()));
        }
        let is_on_fire =
            scenery.moment.fire.as_ref().is_some_and(|(_, cells)| cells.contains(&pos));
        match scenery.thing(pos) {
            Some(thing) if thing.is_item || !is_on_fire => Some(Self::Thing(thing.name.clone())),
            _ if is_on_fire => Some(Self::Fire),
            _ => {
                let mut clouds = scenery.moment.clouds.iter();
                let cloud = clouds.find(|it| it.thin.contains(&pos) || it.thick.contains(&pos))?;
                Some(Self::Thing(cloud.name.clone()))
            }
        }
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serializes")
}

const FIRST_LETTER: u32 = ':' as u32;

/// What stands for a column, or for a place in the list of surfaces or of shades.
pub fn letter(place: usize) -> char {
    char::from_u32(FIRST_LETTER + place as u32).unwrap_or(' ')
}

pub fn place_of(letter: char) -> Option<u16> {
    u32::from(letter).checked_sub(FIRST_LETTER)?.try_into().ok()
}

/// Red, green and blue in percent, each rounded to the middle of a band, since fine light does not pack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shade([Within<0, 400>; 3]);

impl Shade {
    pub fn of(Light(channels): Light) -> Self {
        /// Being lit begins at one of these.
        const BANDS: [i32; 14] =
            [0, 8, 16, Light::LIT, 33, 42, 53, 66, 82, 100, 130, 180, 260, 400];
        Self(channels.map(|value| {
            let above = BANDS.partition_point(|&start| start <= value).clamp(1, BANDS.len() - 1);
            Within::clamped((BANDS[above - 1] + BANDS[above]) / 2)
        }))
    }

    pub fn light(self) -> Light {
        Light(self.0.map(Within::get))
    }
}
