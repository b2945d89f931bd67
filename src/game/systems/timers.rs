//! The counts that go up or down by themselves each turn. None of them is a part of a profile.

use std::sync::Arc;

use specs::{Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::content::{Content, Stat};
use crate::game::state::{
    Energy, Health, Intent, Mana, Mind, Position, Profile, Prop, Run, Statuses, Uid,
};

/// Counts the turn, and gives everyone energy at their speed.
pub struct Clock;

impl<'a> System<'a> for Clock {
    type SystemData = (WriteExpect<'a, Run>, ReadStorage<'a, Profile>, WriteStorage<'a, Energy>);

    fn run(&mut self, (mut run, profiles, mut energies): Self::SystemData) {
        run.turn += 1;
        for (profile, Energy(energy)) in (&profiles, &mut energies).join() {
            *energy += profile.speed();
        }
    }
}

/// Counts down each status but a price, which `upkeep::pay_prices` does. `upkeep::run_statuses` acts on the result.
pub struct StatusTimers;

impl<'a> System<'a> for StatusTimers {
    type SystemData = (ReadExpect<'a, Arc<Content>>, WriteStorage<'a, Statuses>);

    fn run(&mut self, (content, mut statuses): Self::SystemData) {
        for status in (&mut statuses).join().flat_map(|Statuses(all)| all) {
            if !content.statuses[&status.id].is_price {
                status.turns -= 1;
            }
        }
    }
}

/// Counts down each prop that lasts only so long. `upkeep::run_props` acts on the result.
pub struct PropTimers;

impl<'a> System<'a> for PropTimers {
    type SystemData = WriteStorage<'a, Prop>;

    fn run(&mut self, mut props: Self::SystemData) {
        for turns in (&mut props).join().filter_map(|prop| prop.turns_left.as_mut()) {
            *turns -= 1;
        }
    }
}

/// Light that has been drunk goes all at once, when its time is up.
pub struct Fading;

impl<'a> System<'a> for Fading {
    type SystemData = WriteStorage<'a, Mana>;

    fn run(&mut self, mut manas: Self::SystemData) {
        for mana in (&mut manas).join() {
            mana.fades_in = (mana.fades_in - 1).max(0);
            if mana.fades_in == 0 {
                mana.now = 0;
            }
        }
    }
}

/// Wounds close at a rate that goes with the size of the bar: slowly in a fight, and quickly out of one.
pub struct Healing;

/// A hunter and its quarry are in a fight while they are within this many steps.
const FIGHT_STEPS: i32 = 10;

impl<'a> System<'a> for Healing {
    type SystemData = (
        ReadExpect<'a, Arc<Content>>,
        ReadStorage<'a, Uid>,
        ReadStorage<'a, Position>,
        ReadStorage<'a, Mind>,
        ReadStorage<'a, Profile>,
        WriteStorage<'a, Health>,
    );

    fn run(&mut self, (content, uids, positions, minds, profiles, mut healths): Self::SystemData) {
        let mut fighters: Vec<Uid> = Vec::new();
        for (&uid, Position(at), mind) in (&uids, &positions, &minds).join() {
            if let Intent::Hunting(quarry, trail) = mind.intent
                && at.steps_to(trail.at) <= FIGHT_STEPS
            {
                fighters.extend([uid, quarry]);
            }
        }
        let rules = content.rules();
        // Progress is counted so that a point is the same amount of it at either rate.
        let (slow, quick) =
            (i64::from(rules.healing_turns.get()), i64::from(rules.resting_turns.get()));
        let per_point = 100 * slow;
        for (uid, profile, health) in (&uids, &profiles, &mut healths).join() {
            if health.now <= 0 || health.now == profile.most_health {
                continue;
            }
            let percent = if profile.can_heal() { 100 + profile.stat(Stat::Healing) } else { 0 };
            let gain = i64::from(profile.most_health) * i64::from(percent);
            health.mending +=
                if fighters.contains(uid) { gain } else { gain.max(gain * slow / quick) };
            let points = (health.mending / per_point).min(profile.most_health.into()) as i32;
            health.now = profile.most_health.min(health.now + points);
            health.mending =
                if health.now < profile.most_health { health.mending % per_point } else { 0 };
        }
    }
}
