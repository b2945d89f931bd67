//! The powers that are to hand, whether fired, cast, used or thrown.

use crate::base::{Direction, Pos};
use crate::content::{Need, Power, Shape, Trait};
use crate::game::{Command, ItemView, Outfit, Profile, View};
use crate::loot::Letter;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Launcher,
    Spell { index: usize, mana: i32 },
    Art { index: usize, mana: i32, is_magic: bool },
    Used(Letter),
    Thrown(Letter),
    Kicked(Direction),
}

#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub power: &'a Power,
    pub source: Source,
    /// How many times running it could be used.
    pub uses: i64,
}

impl<'a> Means<'a> {
    /// Those that spend only mana or ammunition.
    pub fn renewable(view: &View<'a>, outfit: &Outfit<'a>, mana: i32) -> Vec<Self> {
        let shot = outfit.launcher.map(|(launcher, shots)| Self {
            power: &launcher.power,
            source: Source::Launcher,
            uses: shots.into(),
        });
        let spells = view.spells().into_iter().enumerate().map(|(index, spell)| Self {
            power: &spell.power,
            source: Source::Spell { index, mana: spell.mana.get() },
            uses: mana.checked_div(spell.mana.get()).unwrap_or(99).into(),
        });
        shot.into_iter().chain(spells).filter(|means| means.uses > 0).collect()
    }

    /// Those that are ready.
    pub fn arts(view: &View<'a>) -> Vec<Self> {
        let ready = view.arts().into_iter().enumerate().filter(|(_, art)| art.hindrance.is_none());
        let means = ready.map(|(index, art)| Self {
            power: &art.def.power,
            source: Source::Art { index, mana: art.def.mana.get(), is_magic: art.def.magic },
            uses: 1,
        });
        means.collect()
    }

    /// The lights beside the player that would spill if they were kicked.
    pub fn kicks(view: &View<'a>) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|way| {
            let power = view.terrain(view.position() + way)?.spills.as_ref()?;
            Some(Self { power, source: Source::Kicked(way), uses: 1 })
        })
    }

    pub fn of_item(letter: Letter, item: &ItemView<'a>) -> impl Iterator<Item = Self> {
        let thrown = item
            .kind
            .and_then(|kind| kind.thrown.as_ref())
            .map(|thrown| thrown.forms().when(item.beatitude.unwrap_or_default()));
        let both = [(usage(item), Source::Used(letter)), (thrown, Source::Thrown(letter))];
        both.into_iter().filter_map(|(power, source)| Some(Self { power: power?, source, uses: 1 }))
    }

    pub fn is_art(&self) -> bool {
        matches!(self.source, Source::Art { .. })
    }

    pub fn is_launcher(&self) -> bool {
        self.source == Source::Launcher
    }

    /// Whether it lights its user for a turn.
    pub fn flashes(&self, user: &Profile) -> bool {
        let is_magic =
            matches!(self.source, Source::Spell { .. } | Source::Art { is_magic: true, .. });
        (is_magic || matches!(self.power.shape, Shape::Ray(_))) && !user.has(Trait::Flashless)
    }

    pub fn is_item(&self) -> bool {
        matches!(self.source, Source::Used(_) | Source::Thrown(_))
    }

    pub fn at(&self, cell: Pos) -> Command {
        let aim = if matches!(self.power.need(), Need::Cell(_)) { Some(cell) } else { None };
        match self.source {
            Source::Launcher => Command::Fire(cell),
            Source::Spell { index, .. } => Command::Cast(index, aim),
            Source::Art { index, .. } => Command::Art(index, aim),
            Source::Used(letter) => Command::Use(letter, aim),
            Source::Thrown(letter) => Command::Throw(letter, cell),
            Source::Kicked(way) => Command::Kick(way),
        }
    }
}

/// What using an item is known to do.
pub fn usage<'a>(item: &ItemView<'a>) -> Option<&'a Power> {
    if item.is_spent {
        return None;
    }
    let usage = item.kind?.usage.as_ref()?;
    Some(usage.forms().when(item.beatitude.unwrap_or_default()))
}
