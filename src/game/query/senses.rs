//! Sight, hearing and telepathy, for creatures and the player alike.

use specs::{Entity, World};

use super::Eyes;
use crate::base::Pos;
use crate::content::{Stat, Trait};
use crate::game::state::{
    Intent, Level, Light, Lights, Mind, Profile, Side, Sight, SkyState, WorldRead,
};

/// A hunter keeps track from this much further than it would first notice.
pub const TRACKING_MARGIN: i32 = 2;
/// Creatures take no care to hide from each other, so they are seen this far off in any dark.
const CARELESS_RANGE: i32 = 4;
/// Each solid cell in the way of a sound counts as this many more steps.
const MUFFLING: i32 = 2;
const LURKER_RANGE: i32 = 2;

/// What there is to notice about a creature.
pub struct Presence {
    pub pos: Pos,
    brightness: i32,
    stealth: i32,
    has_mind: bool,
    is_player: bool,
}

impl Presence {
    pub fn of(world: &World, pos: Pos, profile: &Profile) -> Self {
        Self {
            pos,
            brightness: world.fetch::<Lights>().at(pos).brightness().min(100),
            stealth: profile.stat(Stat::Stealth),
            has_mind: !profile.has(Trait::Mindless),
            is_player: profile.kind.is_none(),
        }
    }

    /// The distance at which eyes of this keenness could notice it.
    pub fn seen_at(&self, world: &World, keenness: i32) -> i32 {
        let content = world.content();
        let (unlit, lit) =
            (content.rules().noticing.unlit.get(), content.rules().noticing.lit.get());
        let range = unlit + (lit - unlit) * self.brightness / 100 - self.stealth + keenness;
        range
            .max(if self.is_player { 1 } else { CARELESS_RANGE })
            .min(world.fetch::<SkyState>().sight())
    }

    /// The distance at which a watcher's own eyes or ears could notice it.
    pub fn noticed_at(&self, world: &World, watcher: &Profile) -> i32 {
        if watcher.has(Trait::Hears) {
            (world.content().rules().noticing.hearing.get() + watcher.stat(Stat::Hearing)
                - self.stealth)
                .max(1)
        } else if watcher.has(Trait::SeeksLight) && self.brightness < Light::LIT {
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
            range => range + TRACKING_MARGIN,
        };
        if self.has_mind { range.max(watcher.telepathy()) } else { range }
    }

    /// Whether a watcher at `from` can tell that it is there. `margin` adds to every sense.
    pub fn is_sensed(&self, world: &World, from: Pos, watcher: &Profile, margin: i32) -> bool {
        let steps = from.steps_to(self.pos);
        if watcher.has(Trait::Helpless) {
            return false;
        } else if self.has_mind && steps <= watcher.telepathy() {
            return true;
        }
        let range = match self.noticed_at(world, watcher) {
            0 => 0,
            range => range + margin,
        };
        if steps > range {
            false
        } else if watcher.has(Trait::Hears) {
            earshot(&world.level(), from, self.pos) <= range
        } else if watcher.has(Trait::Blind) {
            steps == 1
        } else if self.is_player {
            world.fetch::<Sight>().has_line(from)
        } else {
            world.level().has_line(from, self.pos)
        }
    }
}

/// How far a sound has to carry.
pub fn earshot(level: &Level, from: Pos, to: Pos) -> i32 {
    let steps = from.steps_to(to);
    let walls =
        from.ray(to, 0).take(steps as usize).filter(|&pos| pos != to && !level.is_open(pos));
    steps + MUFFLING * walls.count() as i32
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
    (pos.steps_to(here) <= eyes.telepathy() && !Profile::of(world, creature).has(Trait::Mindless))
        .then_some(Perception::Sensed)
}
