//! The end of a run, and what it is remembered by.

use super::View;
use crate::base::{Pos, text};
use crate::content::{Content, EndingDef, FeatDef, ItemId};
use crate::game::query::{endings, quarrels};
use crate::game::state::{Blame, Culprit, Means, Outcome};
use crate::loot::Acquaintance;

impl<'a> View<'a> {
    /// The ending that was had.
    pub(crate) fn ending(&self) -> Option<&'a EndingDef> {
        Some(&self.content.endings[self.run.ending.as_ref()?])
    }

    /// Where the wait at the last exit is, once it has begun, and the turns that are left of it.
    pub(crate) fn vigil(&self) -> Option<(Pos, u32)> {
        endings::vigil(self.world)
    }

    /// What taking the exit underfoot would begin.
    pub(crate) fn ending_here(&self) -> Option<&'a EndingDef> {
        endings::ending_at(self.world, self.content, self.position())
    }

    pub(crate) fn feats(&self) -> Vec<&'a FeatDef> {
        if self.setup.is_practice {
            return Vec::new();
        }
        self.content
            .feats
            .iter()
            .filter(|feat| endings::meets_requirements(self.world, &feat.needs))
            .collect()
    }

    /// The kinds that have been learnt, and those that are in the pack under their own names.
    pub(crate) fn items_known(&self) -> Vec<ItemId> {
        let learnt = self.knowledge.progress.iter().filter(|(_, how)| **how == Acquaintance::Known);
        let carried = self.pack().into_iter().filter_map(|(_, item)| Some(item.kind?.id.clone()));
        learnt.map(|(id, _)| id.clone()).chain(carried).collect()
    }

    /// What came of the things that a winner did, a sentence for each.
    pub(crate) fn epilogue(&self) -> Vec<String> {
        if self.run.outcome != Outcome::Won {
            return Vec::new();
        }
        let content = self.content;
        let mut all: Vec<String> =
            quarrels::winners(self.world, content).iter().map(|it| it.epilogue.clone()).collect();
        for (id, bargain) in &self.run.bargains {
            if let Some(party) = bargain.promised
                && bargain.winner != Some(party)
            {
                let claim = content.quarrels[id].side(party);
                let faction = text::capitalized(&content.factions[&claim.faction].with_article());
                all.push(format!(
                    "{faction} still tell of someone who promised to {}.",
                    claim.asks
                ));
            }
        }
        let names = |is_heard: bool| -> Vec<String> {
            self.ships()
                .iter()
                .filter(|it| it.is_heard == is_heard)
                .map(|it| it.def.name.clone())
                .collect()
        };
        let spared =
            endings::spared(self.world, content).iter().map(|it| it.with_article()).collect();
        let lists = [
            ("You know how", names(true), "came down"),
            ("Nobody ever learns how", names(false), "came down"),
            ("You left", spared, "alive"),
        ];
        for (before, list, after) in lists {
            if !list.is_empty() {
                all.push(format!("{before} {} {after}.", text::listed(&list)));
            }
        }
        all
    }
}

/// How the character died, as the start of a sentence.
pub(super) fn epitaph(blame: &Blame, content: &Content) -> String {
    let means = blame.means.name(content);
    match (&blame.culprit, &blame.means) {
        (Culprit::Creature(id), how) => {
            let who = content.creatures[id].with_article();
            match how {
                Means::Body => format!("Killed by {who}"),
                Means::Terrain(_) => format!("Sent into the {means} by {who}"),
                _ => format!("Killed by {who}'s {means}"),
            }
        }
        (_, Means::Burst(id)) => {
            format!("Killed by the death of {}", content.creatures[id].with_article())
        }
        (_, Means::Body | Means::Hunger) => format!("Died of {means}"),
        (_, Means::Terrain(_)) => format!("Killed by the {means}"),
        (Culprit::Player, Means::Prop(_)) => {
            format!("Killed by {} that they set off", text::with_article(means))
        }
        (Culprit::Player, _) => format!("Killed by their own {means}"),
        (Culprit::Nobody, Means::Gas(_) | Means::Fire) => format!("Killed by {means}"),
        (Culprit::Nobody, _) => format!("Killed by {}", text::with_article(means)),
    }
}
