//! What levels cost, and what can be learnt.

use crate::content::{ClassId, Content, Rules, SkillDef, TalentDef};
use crate::game::state::Character;

pub fn experience_for_next(rules: &Rules, level: i32) -> i32 {
    rules.experience.first_step.get() + rules.experience.step_growth.get() * (level - 1)
}

pub fn can_train(character: &Character, skill: &SkillDef) -> bool {
    character.choices > 0 && character.rank(&skill.id) < skill.ranks.len()
}

/// Where a character stands with one talent of its own tree.
#[derive(Clone, Copy, Debug)]
pub enum Access<'a> {
    Taken,
    /// It can be taken, as soon as there is a choice to spend.
    Open,
    /// What it grows from has yet to be taken.
    Later,
    /// This talent has been taken, and excludes it or what it grows from.
    RuledOut(&'a TalentDef),
}

pub fn access<'a>(content: &'a Content, character: &Character, talent: &TalentDef) -> Access<'a> {
    if character.talents.contains(&talent.id) {
        return Access::Taken;
    }
    let mut taken = character.talents.iter().map(|id| &content.talents[id]);
    if let Some(rival) = taken.find(|it| it.clashes_with(talent)) {
        return Access::RuledOut(rival);
    }
    match talent.after.as_ref().map(|id| access(content, character, &content.talents[id])) {
        None | Some(Access::Taken) => Access::Open,
        Some(Access::Open | Access::Later) => Access::Later,
        Some(ruled_out) => ruled_out,
    }
}

pub fn can_take(content: &Content, character: &Character, talent: &TalentDef) -> bool {
    character.choices > 0 && matches!(access(content, character, talent), Access::Open)
}

/// Whether it has a choice, and anything left to spend that on.
pub fn can_choose(content: &Content, character: &Character, class: &ClassId) -> bool {
    let is_open = |talent: &TalentDef| talent.is_for(class) && can_take(content, character, talent);
    character.choices > 0
        && (content.talents.iter().any(is_open)
            || content.skills.iter().any(|skill| can_train(character, skill)))
}
