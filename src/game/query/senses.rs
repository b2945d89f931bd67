//! Sight, hearing and telepathy, for creatures and the player alike.

use specs::{Entity, World};

use super::{Eyes, lights};
use crate::base::Pos;
use crate::content::{Sense, Stat, Trait};
use crate::game::state::{
    Intent, Level, Light, Lights, Mind, Profile, Side, Sight, SkyState, WorldRead,
};

/// A hunter keeps track from this much further than it would first notice. Looking into the dark,
/// its margin is only one step: enough to follow whoever walks away from it, and no more.
pub const TRACKING_MARGIN: i32 = 2;
/// Creatures take no care to hide from each other, so they are seen this far off in any dark.
const CARELESS_RANGE: i32 = 4;
const LURKER_RANGE: i32 = 2;

/// What there is to notice about a creature.
#[derive(Clone, Copy)]
pub struct Presence {
    pub pos: Pos,
    brightness: i32,
    stealth: i32,
    has_mind: bool,
    is_player: bool,
    /// No stealth hides an open lamp.
    shows_lamp: bool,
}

impl Presence {
    pub fn of(world: &World, pos: Pos, profile: &Profile) -> Self {
        Self {
            pos,
            brightness: world.fetch::<Lights>().at(pos).brightness().min(100),
            stealth: profile.stat(Stat::Stealth),
            has_mind: !profile.has(Trait::Mindless),
            is_player: profile.kind.is_none(),
            shows_lamp: profile.kind.is_none() && lights::shows_lamp(world, profile),
        }
    }

    /// The same creature, were it on another cell with this much light on it.
    pub fn moved(self, pos: Pos, brightness: i32) -> Self {
        Self { pos, brightness: brightness.min(100), ..self }
    }

    /// The distance at which eyes of this keenness could notice it.
    pub fn seen_at(&self, world: &World, keenness: i32) -> i32 {
        let content = world.content();
        let (unlit, lit) =
            (content.rules().noticing.unlit.get(), content.rules().noticing.lit.get());
        let by_light = unlit + (lit - unlit) * self.brightness / 100;
        // Stealth is the art of using the dark, so it does nothing for whoever is lit.
        let range = if self.shows_lamp {
            lit
        } else if self.is_lit() {
            by_light
        } else {
            by_light - self.stealth
        };
        (range + keenness)
            .max(if self.is_player { 1 } else { CARELESS_RANGE })
            .min(world.fetch::<SkyState>().sight())
    }

    /// The distance at which a watcher's own eyes or ears could notice it.
    pub fn noticed_at(&self, world: &World, watcher: &Profile) -> i32 {
        if watcher.has(Trait::Hears) {
            (world.content().rules().noticing.hearing.get() + watcher.stat(Stat::Hearing)
                - self.stealth)
                .max(1)
        } else if watcher.has(Trait::SeeksLight) && !self.is_lit() {
            0
        } else if watcher.has(Trait::Blind) {
            1
        } else {
            self.seen_at(world, watcher.stat(Stat::Sight))
        }
    }

    /// The distance at which a watcher that has noticed it keeps track of it, by any sense.
    pub fn tracked_at(&self, world: &World, watcher: &Profile) -> i32 {
        let range = match self.noticed_at(world, watcher) {
            0 => 0,
            range if watcher.has(Trait::Blind) && !watcher.has(Trait::Hears) => range,
            range => range + self.margin(watcher),
        };
        if self.has_mind { range.max(watcher.telepathy()) } else { range }
    }

    /// Whether a watcher at `from` that has noticed it still has it.
    pub fn is_tracked(&self, world: &World, from: Pos, watcher: &Profile) -> bool {
        self.is_sensed(world, from, watcher, self.margin(watcher))
    }

    fn margin(&self, watcher: &Profile) -> i32 {
        if self.is_lit() || watcher.has(Trait::Hears) { TRACKING_MARGIN } else { 1 }
    }

    fn is_lit(&self) -> bool {
        self.shows_lamp || self.brightness >= Light::LIT
    }

    /// Whether a watcher at `from` can tell that it is there. `margin` adds to sight and hearing.
    pub fn is_sensed(&self, world: &World, from: Pos, watcher: &Profile, margin: i32) -> bool {
        self.is_sensed_if(world, from, watcher, margin, || {
            if self.is_player {
                world.fetch::<Sight>().has_line(from)
            } else {
                world.level().has_line(from, self.pos)
            }
        })
    }

    /// The same, for a caller who knows best whether there is a line of sight between the two.
    pub fn is_sensed_if(
        &self,
        world: &World,
        from: Pos,
        watcher: &Profile,
        margin: i32,
        has_line: impl Fn() -> bool,
    ) -> bool {
        if watcher.has(Trait::Helpless) {
            return false;
        }
        let level = world.level();
        let is_watched =
            watcher.has(Trait::Watches) && !watcher.has(Trait::Foiled) && self.is_lit();
        if is_watched
            || (self.has_mind
                && carries(&level, Sense::Telepathy, from, self.pos, watcher.telepathy()))
        {
            return true;
        }
        let range = match self.noticed_at(world, watcher) {
            0 => 0,
            range => range + margin,
        };
        let steps = from.steps_to(self.pos);
        if steps > range {
            false
        } else if watcher.has(Trait::Hears) {
            carries(&level, Sense::Hearing, from, self.pos, range)
        } else if watcher.has(Trait::Blind) {
            steps == 1
        } else {
            !level.is_smoky(from) && !level.is_smoky(self.pos) && has_line()
        }
    }
}

/// Whether a sense with this range reaches from one cell to another. It follows one straight line,
/// and each terrain on the way says how much further that makes it.
pub fn carries(level: &Level, sense: Sense, from: Pos, to: Pos, range: i32) -> bool {
    let steps = from.steps_to(to);
    if steps > range {
        return false;
    }
    let between = from.ray(to, 0).take((steps - 1).max(0) as usize);
    let damping = between.filter_map(|pos| level.def(pos)).map(|terrain| terrain.damping(sense));
    steps + damping.sum::<i32>() <= range
}

/// Those in an encounter notice nobody until the player has come to its threshold, and has had a
/// move to make there. `action` is the player's count of actions.
pub fn is_off_guard(level: &Level, mind: &Mind, action: u32) -> bool {
    matches!(mind.intent, Intent::Asleep | Intent::Wandering(_))
        && mind.side == Side::Own
        && level.encounter_at(mind.post).is_some_and(|it| it.met.is_none_or(|met| met >= action))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perception {
    Seen,
    /// By telepathy alone.
    Sensed,
}

/// How the player knows of a creature, if at all.
pub fn perceive(world: &World, eyes: &Eyes, creature: Entity) -> Option<Perception> {
    let (pos, here) = (world.pos(creature), eyes.origin());
    let is_lurking = || {
        let hides = |mind: &Mind| {
            !mind.is_exposed
                && mind.side != Side::Ally
                && !matches!(mind.intent, Intent::Fleeing(..))
        };
        pos.steps_to(here) > LURKER_RANGE
            && Profile::of(world, creature).has(Trait::Lurks)
            && world.is(creature, hides)
    };
    if eyes.sees(pos) && !is_lurking() {
        return Some(Perception::Seen);
    }
    let is_sensed = carries(&world.level(), Sense::Telepathy, here, pos, eyes.telepathy())
        && !Profile::of(world, creature).has(Trait::Mindless);
    is_sensed.then_some(Perception::Sensed)
}
