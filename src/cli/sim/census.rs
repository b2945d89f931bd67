//! Which of the game's creatures, items, spells, arts, talents and props have come into play.

use std::collections::BTreeSet;

use crate::content::{ArtId, Content, CreatureId, ItemId, PropId, SpellId, TalentId};
use crate::game::{Command, Game, View};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Met(CreatureId),
    Used(ItemId),
    Cast(SpellId),
    Art(ArtId),
    Taken(TalentId),
    /// It was in a tree that the character could see.
    Offered(TalentId),
    Operated(PropId),
}

#[derive(Default)]
pub struct Census(BTreeSet<Usage>);

impl Census {
    /// The kit that is worn from the start is in use without a command.
    pub fn at_start(view: &View) -> Self {
        let worn = view.pack().into_iter().filter_map(|(_, item)| item.worn.and(item.kind));
        Self(worn.map(|kind| Usage::Used(kind.id.clone())).collect())
    }

    /// What a command would bring into play.
    pub fn usage(game: &Game, command: Command) -> Option<Usage> {
        use Command::*;
        match command {
            Equip(item) | Use(item, _) | UseOn(item, _) | Throw(item, _) | Socket(_, item) => {
                game.true_kind(item).map(Usage::Used)
            }
            Cast(index, _) => {
                game.view().spells().get(index).map(|spell| Usage::Cast(spell.id.clone()))
            }
            Art(index, _) => {
                game.view().arts().get(index).map(|art| Usage::Art(art.def.id.clone()))
            }
            Operate => game.view().usable().map(|(_, prop)| Usage::Operated(prop.id.clone())),
            _ => None,
        }
    }

    pub fn add(&mut self, usage: Usage) {
        self.0.insert(usage);
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn note_meetings(&mut self, view: &View) {
        self.0.extend(view.codex().into_iter().map(|kind| Usage::Met(kind.id.clone())));
        self.0.extend(view.talents().into_iter().map(|talent| Usage::Taken(talent.id.clone())));
        for talent in view.skills().iter().flat_map(|skill| &skill.rows).filter_map(|row| row.def) {
            self.0.insert(Usage::Offered(talent.id.clone()));
        }
    }

    /// Under each heading, the names of what never came into play.
    pub fn never_used<'a>(&self, content: &'a Content) -> [(&'static str, Vec<&'a str>); 6] {
        let missing = |all: &mut dyn Iterator<Item = (Usage, &'a String)>| {
            all.filter(|(usage, _)| !self.0.contains(usage))
                .map(|(_, name)| name.as_str())
                .collect()
        };
        let items = content.items.iter().filter(|it| {
            it.equip.is_some() || it.usage.is_some() || it.thrown.is_some() || !it.fits.is_empty()
        });
        let offered =
            content.talents.iter().filter(|it| self.0.contains(&Usage::Offered(it.id.clone())));
        let props = content.props.iter().filter(|it| it.usage().is_some());
        [
            (
                "Creatures never met",
                missing(
                    &mut content.creatures.iter().map(|it| (Usage::Met(it.id.clone()), &it.name)),
                ),
            ),
            (
                "Items never used",
                missing(&mut items.map(|it| (Usage::Used(it.id.clone()), &it.name))),
            ),
            (
                "Spells never cast",
                missing(
                    &mut content.spells.iter().map(|it| (Usage::Cast(it.id.clone()), &it.name)),
                ),
            ),
            (
                "Arts never used",
                missing(&mut content.arts.iter().map(|it| (Usage::Art(it.id.clone()), &it.name))),
            ),
            (
                "Talents never taken",
                missing(&mut offered.map(|it| (Usage::Taken(it.id.clone()), &it.name))),
            ),
            (
                "Props never used",
                missing(&mut props.map(|it| (Usage::Operated(it.id.clone()), &it.name))),
            ),
        ]
    }
}
