//! Experience and levels.

use specs::World;

use crate::content::Rules;
use crate::game::components::{Character, Health};
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;

const HIGHEST_LEVEL: i32 = 99;

world_system! {
    /// Turns experience into levels.
    Advancement = advance
}

pub fn earn(world: &World, experience: i32) {
    world.change(world.player(), |character: &mut Character| {
        character.experience = character.experience.saturating_add(experience);
    });
}

pub fn experience_for_next(rules: &Rules, level: i32) -> i32 {
    rules.experience.first_step.get() + rules.experience.step_growth.get() * (level - 1)
}

fn advance(world: &World) {
    let (content, player) = (world.content(), world.player());
    let pay = |character: &mut Character| {
        let cost = experience_for_next(content.rules(), character.level);
        let can_pay = character.experience >= cost && character.level < HIGHEST_LEVEL;
        character.experience -= if can_pay { cost } else { 0 };
        can_pay
    };
    while world.is_living(player) && world.change(player, pay) == Some(true) {
        let level = gain_level(world);
        tell(world, Event::GainedLevel(level));
    }
}

/// Returns the new level.
pub fn gain_level(world: &World) -> i32 {
    let player = world.player();
    let before = Profile::of(world, player).most_health;
    let roll = world.content().rules().health_per_level.roll(&mut world.streams().character);
    world.change(player, |character: &mut Character| character.level += 1);
    world.change(player, |health: &mut Health| health.base += roll.max(1));
    let after = Profile::of(world, player);
    world.change(player, |health: &mut Health| health.now += (after.most_health - before).max(0));
    after.level
}
