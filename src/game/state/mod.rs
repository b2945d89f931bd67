//! What a game is made of: components, resources, and the types of commands, actions, effects and
//! events. It also has what follows from them alone, such as light, routes and a profile's numbers.

mod action;
mod blame;
mod budget;
mod cause;
mod command;
mod components;
mod effect;
mod event;
mod level;
mod light;
mod log;
mod mind;
mod occupants;
mod options;
mod profile;
mod read;
mod routes;
mod run;
mod sight;
mod sky;
mod soundness;

pub use action::Action;
pub use blame::{Blame, Culprit, Means};
pub use budget::Budget;
pub use cause::Cause;
pub use command::{Command, Refusal};
pub use components::{
    Character, Energy, FloorItem, Health, Lamp, LootRng, Mana, Nutrition, Part, Position, Prop,
    Record, Species, Status, Statuses, Uid,
};
pub use effect::{Effect, EffectKind, Fall, Queue, Surprise, Target, Trace};
pub use event::{Event, Events, Happening, ItemEvent, ItemMention, LampMove, SpentKey, Who};
pub use level::{Atlas, Cloud, Fire, Ground, Level, LevelRecord, Memory, Recall};
pub use light::{Light, LightSource, Lights, Spread};
pub use log::{Cue, Log, Mark, Message, Milestone, Tone};
pub use mind::{Intent, Mind, Side, Trail, WindUp};
pub use occupants::Occupants;
pub use options::{LONGEST_NAME, Options, Setup, StartError};
pub use profile::{Burden, Glows, KnownProfile, Profile, Stroke};
pub use read::{Player, WorldRead};
pub use routes::{Gait, Routes};
pub use run::{Countdown, Outcome, Run, Streams, Vigil};
pub use sight::Sight;
pub use sky::SkyState;
