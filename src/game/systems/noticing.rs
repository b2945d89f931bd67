//! Creatures notice the player and each other, and keep track of what they have noticed.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::Trait;
use crate::game::ops::{WorldWrite, minds, report};
use crate::game::query::{Attitude, Presence, Standing, intents, places, relations, senses, who};
use crate::game::state::{Event, Intent, Mind, Profile, Side, Trail, WorldRead};
use crate::mapgen::Encounter;

/// One that notices rouses its own kind, its leader and its escort, if they are this near, and all
/// its friends in the same encounter.
const PACK_STEPS: i32 = 4;
/// Creatures look this far for each other.
const FEUD_STEPS: i32 = 6;
/// Further than this from the player, no feud starts, or a level would be empty before it was seen.
const STAGE_STEPS: i32 = 20;
/// An ally that is further than this from the player comes back.
const LEASH_STEPS: i32 = 9;

struct Watcher {
    me: Entity,
    pos: Pos,
    mind: Mind,
    profile: Profile,
}

/// Wakes creatures, starts hunts and flights, and keeps them up to date.
pub fn notice(world: &World) {
    let (player, content) = (world.player(), world.content());
    let (you, rules) = (presence(world, player), &content.rules().noticing);
    for me in world.all_with::<Mind>() {
        let Some(mind) = world.get::<Mind>(me) else { continue };
        let watcher = Watcher { me, pos: world.pos(me), mind, profile: Profile::of(world, me) };
        let steps = watcher.pos.steps_to(you.pos);
        if senses::is_off_guard(&world.level(), &mind, world.run().actions) {
            continue;
        }
        if mind.side == Side::Ally && steps > LEASH_STEPS {
            minds::intend(world, me, Intent::Wandering(None));
        } else if !watcher.keeps_track(world, &you)
            && (steps <= STAGE_STEPS || you.is_sensed(world, watcher.pos, &watcher.profile, 0))
        {
            let chance = if mind.intent == Intent::Asleep { rules.asleep } else { rules.awake };
            if mind.side == Side::Ally || world.streams().minds.percent(chance.get()) {
                watcher.look_about(world, &you);
            }
        }
    }
}

/// Works out which of the player's hunters have lost the trail, as things now stand.
pub fn cool_trails(world: &World) {
    let player = world.player();
    let (uid, you) = (world.uid(player), presence(world, player));
    for hunter in world.all_with::<Mind>() {
        if let Some(Mind { intent: Intent::Hunting(quarry, trail), .. }) = world.get(hunter)
            && quarry == uid
        {
            let is_cold = trail.at != you.pos
                && !you.is_tracked(world, world.pos(hunter), &Profile::of(world, hunter));
            minds::intend(world, hunter, Intent::Hunting(quarry, Trail { is_cold, ..trail }));
        }
    }
}

fn presence(world: &World, creature: Entity) -> Presence {
    Presence::of(world, world.pos(creature), &Profile::of(world, creature))
}

impl Watcher {
    /// True if it still senses whoever it hunts or flees.
    fn keeps_track(&self, world: &World, you: &Presence) -> bool {
        let Some((uid, _)) = self.mind.intent.concern() else { return false };
        let is_ally =
            |other| self.mind.side == Side::Ally && relations::are_friends(world, self.me, other);
        let Some(other) = world.creature_of(uid).filter(|&other| !is_ally(other)) else {
            minds::intend(world, self.me, Intent::Wandering(None));
            return false;
        };
        let senses = |it: &Presence| it.is_tracked(world, self.pos, &self.profile);
        let has_it =
            if other == world.player() { senses(you) } else { senses(&presence(world, other)) };
        if has_it {
            let renew =
                if self.mind.intent.quarry().is_some() { intents::hunt } else { intents::flee };
            minds::intend(world, self.me, renew(world, other));
        }
        has_it
    }

    /// Takes up the nearest that it senses and cares about. Sleepers start no feud, and draw none.
    fn look_about(&self, world: &World, you: &Presence) {
        let (player, own, content) =
            (world.player(), Standing::of(world, self.me), world.content());
        let reaction = |other| match own.toward(&Standing::of(world, other), &content) {
            Attitude::Ignore => None,
            attitude => Some((other, attitude)),
        };
        let senses = |it: &Presence| it.is_sensed(world, self.pos, &self.profile, 0);
        let at_you = if senses(you) { reaction(player) } else { None };
        let range = if self.mind.intent == Intent::Asleep {
            0
        } else if at_you.is_some() {
            // Another creature is preferred only if it is nearer than the player.
            (self.pos.steps_to(you.pos) - 1).min(FEUD_STEPS)
        } else {
            FEUD_STEPS
        };
        let near = places::creatures_near(world, self.pos, range);
        let is_awake =
            |&other: &Entity| world.is(other, |mind: &Mind| mind.intent != Intent::Asleep);
        let at_other = near
            .into_iter()
            .map(|(_, other)| other)
            .filter(is_awake)
            .filter_map(reaction)
            .find(|&(other, _)| senses(&presence(world, other)));
        match at_other.or(at_you) {
            Some((threat, Attitude::Flee)) => {
                minds::intend(world, self.me, intents::flee(world, threat))
            }
            Some((quarry, _)) => {
                if quarry == player && self.mind.intent.quarry() != Some(world.uid(player)) {
                    report(world, Event::Noticed(who(world, self.me)));
                }
                self.rouse_pack(world, intents::hunt(world, quarry));
            }
            None => {}
        }
    }

    fn rouse_pack(&self, world: &World, hunt: Intent) {
        let head = self.mind.leader.unwrap_or(world.uid(self.me));
        let ground = world.level().encounter_at(self.mind.post).map(Encounter::bounds);
        for other in world.all_with::<Mind>() {
            let joins = |mind: Mind| {
                let is_pack = world.pos(other).steps_to(self.pos) <= PACK_STEPS
                    && (mind.leader.unwrap_or(world.uid(other)) == head
                        || Profile::of(world, other).kind == self.profile.kind);
                let is_comrade = ground.is_some_and(|ground| ground.contains(mind.post))
                    && relations::are_friends(world, self.me, other);
                !mind.intent.is_engaged()
                    && mind.side == self.mind.side
                    && (is_pack || is_comrade)
                    && !Profile::of(world, other).has(Trait::Peaceful)
            };
            if world.get(other).is_some_and(joins) {
                minds::rouse(world, other, hunt);
            }
        }
        minds::rouse(world, self.me, hunt);
    }
}
