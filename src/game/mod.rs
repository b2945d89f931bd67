//! The rules: a specs world that takes [`Command`]s and shows a [`View`]. It never draws, and does
//! no I/O.
//!
//! Each module below may use only those listed before it, and `view` uses only `state` and `query`.

mod state;

mod query;

mod story;

mod ops;

mod effects;

mod actions;

mod ai;

mod systems;

mod turn;

mod assemble;

mod checksum;
mod kit;
mod snapshot;
mod start;
mod view;

#[cfg(test)]
pub(crate) mod tests;

use std::fmt;
use std::sync::Arc;

use specs::{World, WorldExt};

pub use ops::belongings::LONGEST_CALL;
pub use ops::lighting::light_of_plan;
pub use query::Attitude;
pub use query::combat::percent_to_hit;
pub use query::forecast::{Consequences, Harm, HarmSource};
pub use query::skills::Access;
pub use query::threats::{Threat, ThreatKind};
pub use snapshot::Snapshot;
pub use state::{
    Action, Command, Cue, LONGEST_NAME, Light, Mark, Message, Options, Outcome, Profile, Refusal,
    StartError, Stroke, Tone,
};
pub use view::{
    Backdrop, CreatureView, Demeanour, Fact, Halo, HeroView, ItemView, Moment, Outfit, Plea,
    Scenery, Sighting, SkillView, Surface, TalentView, Thing, View, Ware,
};

use crate::base::{Digest, Fingerprint};
use crate::content::{Content, ItemId, Slot};
use crate::loot::Letter;
use state::WorldRead;

/// One run, from its first turn to a death or a win.
pub struct Game {
    content: Arc<Content>,
    world: World,
}

impl Game {
    /// Starts a run. The same content, options and commands always give the same game.
    pub fn new(content: Arc<Content>, options: &Options) -> Result<Self, StartError> {
        let world = start::begin(&content, options)?;
        Ok(Self { content, world })
    }

    /// Does what the player asks, and runs the world until the player can act again.
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.world.is_playing() {
            return Err(Refusal::Over);
        }
        let action = actions::choose(&self.world, command)?;
        turn::play(&self.world, action);
        self.world.maintain();
        Ok(())
    }

    /// What the character knows, and nothing more.
    pub fn view(&self) -> View<'_> {
        View::of(&self.content, &self.world)
    }

    /// A fingerprint of all that the rules read. The character's name and the log are left out.
    pub fn digest(&self) -> Digest {
        snapshot::digest(&self.world)
    }

    /// Far cheaper than the digest, and the same in any version that plays the same.
    pub(crate) fn checksum(&self) -> Fingerprint {
        checksum::checksum(&self.world)
    }

    /// Gives the player's own name to the kind of an item, or with no name takes that away. It
    /// takes no turn, and no rule reads it.
    pub(crate) fn call(&mut self, letter: Letter, name: &str) -> Result<(), String> {
        ops::belongings::call(&self.world, letter, name)
    }

    /// What an item in the pack truly is, for reports on a run. No player is shown it.
    pub(crate) fn true_kind(&self, letter: Letter) -> Option<ItemId> {
        query::packs::held(&self.world, self.world.player(), letter)
            .map(|held| held.item().id.clone())
    }

    /// The same, for whatever is wielded.
    pub(crate) fn true_weapon(&self) -> Option<ItemId> {
        kit::worn(&self.world, Slot::Weapon).map(|held| held.item().id.clone())
    }

    /// Adds the interface's own words to the log, once in a run for each name. No rule reads them.
    pub(crate) fn hint(&mut self, name: &str, words: String) {
        let mut log = self.world.fetch_mut::<state::Log>();
        if log.hints.insert(name.into()) {
            log.write(Tone::Hint, words);
        }
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// Fails, with the cause, if the snapshot does not make sense with this content.
    pub(crate) fn restore(content: Arc<Content>, snapshot: Snapshot) -> Result<Self, String> {
        let world = snapshot.restore(&content)?;
        Ok(Self { content, world })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("view", &self.view()).finish_non_exhaustive()
    }
}
