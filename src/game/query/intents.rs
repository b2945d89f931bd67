//! What a creature might come to intend, and what its intent means for others.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::Trait;
use crate::game::state::{Health, Intent, Lights, Mind, Profile, Side, Trail, WorldRead};

const MOST_STEPS_GIVEN: u8 = 2;

fn trail(world: &World, at: Pos) -> Trail {
    Trail { at, patience: world.content().rules().noticing.patience.get(), is_cold: false }
}

pub fn hunt(world: &World, quarry: Entity) -> Intent {
    Intent::Hunting(world.uid(quarry), trail(world, world.pos(quarry)))
}

/// The timid forget sooner than hunters do.
pub fn flee(world: &World, threat: Entity) -> Intent {
    let trail = trail(world, world.pos(threat));
    Intent::Fleeing(world.uid(threat), Trail { patience: trail.patience / 4, ..trail })
}

pub fn search(world: &World, at: Pos) -> Intent {
    Intent::Searching(trail(world, at))
}

/// The unaware are always hit, and harder. That goes for a hunter that has lost its quarry, but
/// allies keep their eyes open.
pub fn is_unaware(world: &World, creature: Entity, profile: &Profile) -> bool {
    profile.has(Trait::Helpless)
        || world.is(creature, |mind: &Mind| {
            (!mind.intent.is_engaged() || mind.intent.has_lost_quarry()) && mind.side != Side::Ally
        })
}

/// Whether it would still give ground. Nothing that fights does so for long, so no chase is long.
pub fn has_breath(mind: &Mind) -> bool {
    mind.steps_given < MOST_STEPS_GIVEN
}

/// Whether it would run from whoever it has noticed.
pub fn is_fleeing(world: &World, creature: Entity, profile: &Profile) -> bool {
    let nerve = profile.kind.map_or(0, |kind| world.content().creatures[kind].flees_at.get());
    let is_broken = |health: Health| {
        health.now < profile.most_health
            && health.now * 100 / profile.most_health
                < nerve + Profile::of(world, world.player()).menace()
    };
    profile.has(Trait::Afraid)
        || world.is(creature, |mind: &Mind| matches!(mind.intent, Intent::Fleeing(..)))
        || (nerve > 0
            && !profile.has(Trait::Berserk)
            && world.is(creature, has_breath)
            && world.get(creature).is_some_and(is_broken))
}

/// Whether the light on `pos` keeps a creature from doing anything to whoever stands there.
pub fn is_at_bay(world: &World, creature: Entity, profile: &Profile, pos: Pos) -> bool {
    profile.has(Trait::ShunsLight)
        && world.fetch::<Lights>().is_lit(pos)
        && world.pos(creature).steps_to(pos) > 1
        && profile.kind.is_some_and(|kind| world.content().creatures[kind].abilities.is_empty())
}

/// Whether a hunter is on its trail, and is neither running from it nor held at bay.
pub fn is_hunted(world: &World, quarry: Entity) -> bool {
    let (uid, pos) = (world.uid(quarry), world.pos(quarry));
    let is_on_the_trail =
        |mind: &Mind| mind.intent.quarry() == Some(uid) && !mind.intent.has_lost_quarry();
    let is_bold = |hunter: Entity| {
        let profile = Profile::of(world, hunter);
        !is_fleeing(world, hunter, &profile) && !is_at_bay(world, hunter, &profile, pos)
    };
    world.all_with::<Mind>().into_iter().any(|it| world.is(it, is_on_the_trail) && is_bold(it))
}
