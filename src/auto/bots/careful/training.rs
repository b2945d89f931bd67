//! How the character fights, and so which talents to take.

use std::ops::RangeInclusive;

use super::gear::Prowess;
use super::memory::Memory;
use super::situation::Situation;
use super::{Tactic, worth};
use crate::game::{Command, Outfit, SkillView, TalentView};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Blows,
    Shots,
    Spells,
}

impl Style {
    pub fn of(s: &Situation) -> Self {
        Self::in_outfit(s, s.outfit())
    }

    pub fn in_outfit(s: &Situation, outfit: &Outfit) -> Self {
        let Prowess { blow, shot, spell, .. } = Prowess::of(s, outfit);
        let is_schooled = !s.hero.class.spells.is_empty();
        if spell > 0 && is_schooled {
            Self::Spells
        } else if shot > blow {
            Self::Shots
        } else {
            Self::Blows
        }
    }
}

/// The open talent that is worth most, by what it does and by this run's leaning.
pub fn train(s: &Situation, memory: &mut Memory) -> Option<Command> {
    if s.hero.choices == 0 {
        return None;
    }
    let (style, skills) = (Style::of(s), s.view.skills());
    let mut best = None;
    for skill in &skills {
        for (index, talent) in skill.rows.iter().enumerate().filter(|(_, talent)| talent.is_open())
        {
            let goal = memory
                .goals
                .iter()
                .rev()
                .position(|id| talent.def.is_some_and(|def| def.id == *id));
            let heirs = skill.rows[index + 1..].iter().take_while(|heir| heir.depth > talent.depth);
            let promise = heirs.map(|heir| appeal(s, style, skill, heir)).max().unwrap_or(0);
            let rank = (goal, appeal(s, style, skill, talent) + promise / 3);
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, talent.command));
            }
        }
    }
    best.map(|(_, command)| command)
}

fn appeal(s: &Situation, style: Style, skill: &SkillView, talent: &TalentView) -> i32 {
    /// A new art is worth about as much as a good trigger.
    const ART: i32 = 14;
    /// A talent that grows from others is likelier to fit with them, by this much for each.
    const BUILT_ON: i32 = 4;
    let parts = talent.grants.modifiers().chain(skill.def.per_talent.modifiers());
    let own: i32 = parts.map(|part| worth::of(s, style, part)).sum();
    let art = if talent.art.is_some() && s.may(Tactic::Arts) { ART } else { 0 };

    let worth = own + art + BUILT_ON * talent.depth as i32;
    worth * leaning(s, &skill.def.name, 30..=200) * leaning(s, &talent.name, 10..=190)
}

/// How much this run's player happens to like something, in percent. It is the same all through a run.
pub fn leaning(s: &Situation, name: &str, range: RangeInclusive<i32>) -> i32 {
    s.view.setup().seed.stream(("leaning", name)).between(*range.start(), *range.end())
}
