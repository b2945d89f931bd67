//! What levels cost, and what can be learnt.

use crate::content::{Rules, SkillDef};
use crate::game::state::Character;

pub fn experience_for_next(rules: &Rules, level: i32) -> i32 {
    rules.experience.first_step.get() + rules.experience.step_growth.get() * (level - 1)
}

pub fn can_train(character: &Character, skill: &SkillDef) -> bool {
    character.choices > 0 && character.rank(&skill.id) < skill.ranks.len()
}
