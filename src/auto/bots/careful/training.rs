//! How the character fights, and so which skills to raise.

use super::gear::Prowess;
use super::memory::Memory;
use super::situation::Situation;
use crate::content::{Grants, Stat};
use crate::game::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Blows,
    Shots,
    Spells,
}

impl Style {
    pub fn of(s: &Situation) -> Self {
        let Prowess { blow, shot, spell, .. } = Prowess::of(s, s.outfit());
        let is_schooled = !s.hero.class.spells.is_empty();
        if spell > 0 && is_schooled {
            Self::Spells
        } else if shot > blow {
            Self::Shots
        } else {
            Self::Blows
        }
    }

    fn stat(self) -> Stat {
        match self {
            Self::Blows => Stat::Melee,
            Self::Shots => Stat::Aim,
            Self::Spells => Stat::Potency,
        }
    }
}

/// Its own style and defence by turns, with stealth a few ranks behind.
pub fn train(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.hero.choices == 0 {
        return None;
    }
    let style = Style::of(s);
    let lag = |ranks: &[Grants]| {
        let raises = |stat| ranks.first().is_some_and(|grants| grants.stats.contains_key(&stat));
        [(style.stat(), 0), (Stat::Defence, 0), (Stat::Stealth, 4), (Stat::Melee, 6)]
            .into_iter()
            .find(|&(stat, _)| raises(stat))
            .map_or(99, |(_, lag)| lag)
    };
    let skills = s.view.skills().into_iter().enumerate().filter(|(_, skill)| skill.can_rise);
    skills
        .min_by_key(|(_, skill)| skill.rank + lag(skill.ranks))
        .map(|(index, _)| Command::Train(index))
}
