//! Which of the game's creatures, items, spells, skills and props have come into play.

use std::collections::BTreeSet;

use crate::content::{Content, CreatureId, ItemId, PropId, SpellId};
use crate::game::{Command, Game, View};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EffectKind {
    Met(CreatureId),
    Used(ItemId),
    Cast(SpellId),
    Trained(String),
    Operated(PropId),
}

#[derive(Default)]
pub struct Census(BTreeSet<EffectKind>);

impl Census {
    /// The kit that is worn from the start is in use without a command.
    pub fn at_start(view: &View) -> Self {
        let worn = view.pack().into_iter().filter_map(|(_, item)| item.worn.and(item.kind));
        Self(worn.map(|kind| EffectKind::Used(kind.id.clone())).collect())
    }

    /// What a command would bring into play.
    pub fn deed(game: &Game, command: Command) -> Option<EffectKind> {
        use Command::*;
        match command {
            Equip(item) | Use(item, _) | UseOn(item, _) | Throw(item, _) | Socket(_, item) => {
                game.true_kind(item).map(EffectKind::Used)
            }
            Cast(index, _) => {
                game.view().spells().get(index).map(|spell| EffectKind::Cast(spell.id.clone()))
            }
            Train(index) => {
                game.view().skills().get(index).map(|skill| EffectKind::Trained(skill.name.into()))
            }
            Operate => game.view().usable().map(|(_, prop)| EffectKind::Operated(prop.id.clone())),
            _ => None,
        }
    }

    pub fn extend(&mut self, deeds: impl IntoIterator<Item = EffectKind>) {
        self.0.extend(deeds);
    }

    pub fn merge(&mut self, other: Self) {
        self.extend(other.0);
    }

    pub fn note_meetings(&mut self, view: &View) {
        self.extend(view.codex().into_iter().map(|kind| EffectKind::Met(kind.id.clone())));
    }

    /// Under each heading, the names of what never came into play.
    pub fn absentees<'a>(&self, content: &'a Content) -> [(&'static str, Vec<&'a str>); 5] {
        let missing = |all: &mut dyn Iterator<Item = (EffectKind, &'a String)>| {
            all.filter(|(deed, _)| !self.0.contains(deed)).map(|(_, name)| name.as_str()).collect()
        };
        let items = content.items.iter().filter(|it| {
            it.equip.is_some() || it.usage.is_some() || it.thrown.is_some() || !it.fits.is_empty()
        });
        let props = content.props.iter().filter(|it| it.usage().is_some());
        [
            (
                "Creatures never met",
                missing(
                    &mut content
                        .creatures
                        .iter()
                        .map(|it| (EffectKind::Met(it.id.clone()), &it.name)),
                ),
            ),
            (
                "Items never used",
                missing(&mut items.map(|it| (EffectKind::Used(it.id.clone()), &it.name))),
            ),
            (
                "Spells never cast",
                missing(
                    &mut content
                        .spells
                        .iter()
                        .map(|it| (EffectKind::Cast(it.id.clone()), &it.name)),
                ),
            ),
            (
                "Skills never raised",
                missing(
                    &mut content
                        .skills
                        .iter()
                        .map(|it| (EffectKind::Trained(it.name.clone()), &it.name)),
                ),
            ),
            (
                "Props never used",
                missing(&mut props.map(|it| (EffectKind::Operated(it.id.clone()), &it.name))),
            ),
        ]
    }
}
