//! Experience and levels.

use specs::World;

use crate::content::{Rules, SkillDef, SkillId};
use crate::game::components::{Character, Health};
use crate::game::effects;
use crate::game::options::Setup;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;

const HIGHEST_LEVEL: i32 = 99;

world_system! {
    /// Turns experience into levels.
    Advancement = advance
}

pub fn earn(world: &World, experience: i32) {
    if experience == 0 {
        return;
    }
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
        gain_level(world);
    }
}

pub fn gain_level(world: &World) {
    let (content, player, setup) = (world.content(), world.player(), world.fetch::<Setup>());
    let before = Profile::of(world, player);
    let (level, roll) =
        (before.level + 1, content.rules().health_per_level.roll(&mut world.streams().character));
    let has_extra = content.ancestries[&setup.ancestry]
        .extra_choice_every
        .is_some_and(|every| level % every.get() == 0);
    world.change(player, |character: &mut Character| {
        character.level = level;
        character.choices += 1 + u32::from(has_extra);
    });
    world.change(player, |health: &mut Health| health.base += roll.max(1));
    let gained = Profile::of(world, player).most_health - before.most_health;
    world.change(player, |health: &mut Health| health.now += gained.max(0));
    tell(world, Event::GainedLevel(level));
    for lesson in
        content.classes[&setup.class].spells.iter().filter(|lesson| lesson.level.get() == level)
    {
        effects::learn(world, player, &lesson.spell);
    }
}

pub fn can_train(character: &Character, skill: &SkillDef) -> bool {
    character.choices > 0 && character.rank(&skill.id) < skill.ranks.len()
}

/// Spends a choice on a skill, if there is one to spend and a rank to gain.
pub fn train(world: &World, id: &SkillId) {
    let skill = &world.content().skills[id];
    let rank = world.change(world.player(), |character: &mut Character| {
        let rank = can_train(character, skill).then(|| character.rank(id) + 1)?;
        character.choices -= 1;
        character.skills.insert(id.clone(), rank);
        Some(rank)
    });
    rank.flatten().into_iter().for_each(|rank| tell(world, Event::Skilled { skill, rank }));
}
