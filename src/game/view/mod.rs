//! What the character knows. The interface and the bots are given this and nothing else, so they
//! can neither leak nor cheat.

mod air;
mod codex;
mod comparison;
mod conditions;
mod creature;
mod creature_facts;
mod discoveries;
mod ending;
mod facts;
mod figures;
mod foresight;
mod hero;
mod hero_facts;
mod item;
mod item_facts;
mod light;
mod map;
mod places;
mod powers;
mod scenery;
mod ships;
mod talents;

pub use creature::{CreatureView, Demeanour};
pub use facts::Fact;
pub use figures::Outfit;
pub use hero::HeroView;
pub use item::{ItemView, Ware};
pub use places::{Sighting, Thing};
pub use scenery::{Backdrop, Halo, Moment, Scenery, Surface};
pub use ships::Plea;
pub use talents::{SkillView, TalentView};

use std::fmt;

use specs::World;
use specs::shred::Fetch;

use crate::base::Pos;
use crate::content::{Content, LevelId, RegionDef};
use crate::game::query::Eyes;
use crate::game::state::{
    Cue, Level, Log, Memory, Message, Milestone, Outcome, Run, Setup, WorldRead,
};
use crate::loot::ItemKnowledge;

/// A game as its player knows it.
pub struct View<'a> {
    content: &'a Content,
    world: &'a World,
    level: Fetch<'a, Level>,
    memory: Fetch<'a, Memory>,
    run: Fetch<'a, Run>,
    setup: Fetch<'a, Setup>,
    log: Fetch<'a, Log>,
    knowledge: Fetch<'a, ItemKnowledge>,
    eyes: Eyes<'a>,
}

impl<'a> View<'a> {
    pub(super) fn of(content: &'a Content, world: &'a World) -> Self {
        Self {
            content,
            world,
            level: world.fetch(),
            memory: world.fetch(),
            run: world.fetch(),
            setup: world.fetch(),
            log: world.fetch(),
            knowledge: world.fetch(),
            eyes: Eyes::of(world),
        }
    }

    /// The turn, counted from 1.
    pub fn turn(&self) -> u32 {
        self.run.turn
    }

    /// The depth of the current level.
    pub fn depth(&self) -> i32 {
        self.content.levels[&self.level.id].depth.get()
    }

    /// Whether the run goes on.
    pub fn outcome(&self) -> Outcome {
        self.run.outcome
    }

    /// Where the character stands.
    pub fn position(&self) -> Pos {
        self.world.pos(self.world.player())
    }

    pub(crate) fn deepest(&self) -> i32 {
        self.run.deepest.get()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn region(&self) -> &'a RegionDef {
        &self.content.regions[&self.content.levels[&self.level.id].region]
    }

    pub(crate) fn place_name(&self) -> &'a str {
        crate::game::query::ships::name_of(self.world, self.content, &self.level.id)
    }

    pub(crate) fn level_id(&self) -> LevelId {
        self.level.id.clone()
    }

    /// Whether this level is off the main way down.
    pub(crate) fn is_side_level(&self) -> bool {
        self.content.levels[&self.level.id].branch
    }

    /// The names of those that the run is played with.
    pub(crate) fn mods(&self) -> Vec<String> {
        self.content.mods().map(|mark| mark.name.clone()).collect()
    }

    pub(crate) fn kinds_met(&self) -> usize {
        self.run.met.len()
    }

    pub(crate) fn kills(&self) -> u32 {
        self.run.kills
    }

    pub(crate) fn prologue(&self) -> &'a [String] {
        &self.content.rules().prologue
    }

    pub(crate) fn killer(&self) -> Option<String> {
        self.run.killer.as_ref().map(|killer| killer.name(self.content))
    }

    /// How the run ended, in a line or a few.
    pub(crate) fn epitaph(&self) -> String {
        match &self.run.killer {
            Some(killer) => format!(
                "{} on depth {} ({}).",
                ending::epitaph(killer, self.content),
                self.depth(),
                self.place_name()
            ),
            None => self.ending().map_or(&self.content.rules().ending, |it| &it.words).clone(),
        }
    }

    /// Oldest first.
    pub(crate) fn messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.log.messages.iter()
    }

    /// Whether a message came of the latest command.
    pub(crate) fn is_fresh(&self, message: &Message) -> bool {
        message.command == self.log.commands
    }

    /// The number of the latest command, as messages count them.
    pub(crate) fn command(&self) -> u32 {
        self.log.commands
    }

    pub(crate) fn timeline(&self) -> &[Milestone] {
        &self.log.timeline
    }

    pub(crate) fn has_had_hint(&self, name: &str) -> bool {
        self.log.hints.contains(name)
    }

    pub(crate) fn has_taken_beacon(&self) -> bool {
        self.run.has_taken_beacon
    }

    pub(crate) fn beacon_name(&self) -> &'a str {
        &self.content.items[&self.content.rules().escape.beacon].name
    }

    pub(crate) fn cues(&self) -> &[Cue] {
        &self.log.cues
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("turn", &self.turn())
            .field("depth", &self.depth())
            .finish_non_exhaustive()
    }
}
