//! The counts that go up or down by themselves each turn. None of them is a part of a profile.

use std::sync::Arc;

use specs::{Join, ReadExpect, ReadStorage, System, WriteExpect, WriteStorage};

use crate::content::{Content, Stat, Trait};
use crate::game::state::{Energy, Health, Mana, Profile, Prop, Run, Statuses};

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

/// Counts down each status. `upkeep::run_statuses` acts on the result.
pub struct StatusTimers;

impl<'a> System<'a> for StatusTimers {
    type SystemData = WriteStorage<'a, Statuses>;

    fn run(&mut self, mut statuses: Self::SystemData) {
        for status in (&mut statuses).join().flat_map(|Statuses(all)| all) {
            status.turns -= 1;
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

/// Wounds close and mana returns, at a rate that goes with the size of the bar.
pub struct Healing;

impl<'a> System<'a> for Healing {
    type SystemData = (
        ReadExpect<'a, Arc<Content>>,
        ReadStorage<'a, Profile>,
        WriteStorage<'a, Health>,
        WriteStorage<'a, Mana>,
    );

    fn run(&mut self, (content, profiles, mut healths, mut manas): Self::SystemData) {
        let per_point = 100 * i64::from(content.rules().healing_turns.get());
        let refill = |now: &mut i32, progress: &mut i64, most: i32, percent: i32| {
            *progress += i64::from(most) * i64::from(percent.max(0));
            *now = most.min(*now + (*progress / per_point) as i32);
            *progress = if *now < most { *progress % per_point } else { 0 };
        };
        for (profile, health) in (&profiles, &mut healths).join() {
            if health.now > 0 && health.now != profile.most_health {
                let rate = if profile.has(Trait::NoHealing) {
                    0
                } else {
                    100 + profile.stat(Stat::Healing)
                };
                refill(&mut health.now, &mut health.mending, profile.most_health, rate);
            }
        }
        for (profile, mana) in (&profiles, &mut manas).join() {
            let rate = if profile.has(Trait::NoHealing) { 0 } else { 100 };
            refill(&mut mana.now, &mut mana.mending, profile.most_mana(), rate);
        }
    }
}
