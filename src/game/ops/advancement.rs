//! Experience and levels.

use specs::{Entity, World};

use super::{WorldWrite, report};
use crate::content::{SkillId, SpellId, TalentId};
use crate::game::query::skills;
use crate::game::state::{Character, Event, Health, Profile, Setup, WorldRead};

const HIGHEST_LEVEL: i32 = 99;

pub fn earn(world: &World, experience: i32) {
    if experience == 0 {
        return;
    }
    let percent = world.content().levels[&world.level().id].experience.get();
    let experience = experience.saturating_mul(percent) / 100;
    world.change(world.player(), |character: &mut Character| {
        character.experience = character.experience.saturating_add(experience);
    });
}

/// Turns the experience that has been earned into levels.
pub fn advance(world: &World) {
    let (content, player) = (world.content(), world.player());
    while let Some((level, experience)) =
        world.read(player, |own: &Character| (own.level, own.experience))
    {
        let cost = skills::experience_for_next(content.rules(), level);
        if experience < cost || level >= HIGHEST_LEVEL || !world.is_living(player) {
            return;
        }
        world.change(player, |character: &mut Character| character.experience -= cost);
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
    report(world, Event::GainedLevel(level));
    for lesson in
        content.classes[&setup.class].spells.iter().filter(|lesson| lesson.level.get() == level)
    {
        learn_spell(world, player, &lesson.spell);
    }
}

/// Spends a choice on a skill, if there is one to spend and a rank to gain.
pub fn train(world: &World, id: &SkillId) {
    let skill = &world.content().skills[id];
    let Some(mut character) = world.get::<Character>(world.player()) else { return };
    if skills::can_train(&character, skill) {
        let rank = character.rank(id) + 1;
        character.choices -= 1;
        character.skills.insert(id.clone(), rank);
        world.put(world.player(), character);
        report(world, Event::Skilled { skill: id.clone(), rank });
    }
}

pub fn take_talent(world: &World, id: &TalentId) {
    world.change(world.player(), |character: &mut Character| {
        character.choices -= 1;
        character.talents.push(id.clone());
    });
    report(world, Event::TookTalent(id.clone()));
}

/// Teaches the class's spells up to the character's level, and gives a choice for each rank that a
/// skill does not have. That gives a new character its first choices, and fits a loaded one to changed raws.
pub fn reconcile_with_raws(world: &World) {
    let content = world.content();
    let class = &content.classes[&world.fetch::<Setup>().class];
    world.change(world.player(), |character: &mut Character| {
        for lesson in &class.spells {
            if lesson.level.get() <= character.level && !character.spells.contains(&lesson.spell) {
                character.spells.push(lesson.spell.clone());
            }
        }
        for (skill, ranks) in &mut character.skills {
            let kept = content.skills[skill].ranks.len().min(*ranks);
            character.choices += (*ranks - kept).min(HIGHEST_LEVEL as usize) as u32;
            *ranks = kept;
        }
    });
}

pub fn learn_spell(world: &World, creature: Entity, spell: &SpellId) {
    if world.is(creature, |character: &Character| !character.spells.contains(spell)) {
        world.change(creature, |character: &mut Character| character.spells.push(spell.clone()));
        report(world, Event::LearntSpell(spell.clone()));
    }
}
