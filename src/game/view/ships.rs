//! The ships that fell, and the quarrels that have been come upon.

use super::{Fact, View};
use crate::base::{Pos, text};
use crate::content::{
    FactionId, Objective, OmenDef, Party, QuarrelDef, QuarrelSide, StatusDef, WreckDef,
};
use crate::game::query::{quarrels, ships};
use crate::game::state::Atlas;

pub struct ShipView<'a> {
    pub def: &'a WreckDef,
    /// The depth of its door.
    pub depth: i32,
    pub is_boarded: bool,
    pub is_heard: bool,
}

/// What an envoy asks.
pub struct Plea<'a> {
    pub speaker: &'a str,
    pub claim: &'a QuarrelSide,
    /// What a promise would bring, good and bad.
    pub terms: Vec<Fact>,
}

/// A promise that is still to be kept on this level.
pub struct Task {
    /// The cells that hold what is to be got rid of, as far as they are known.
    pub known: Vec<Pos>,
    /// How many truly remain, seen or not. The player is taken to have been told.
    pub left: usize,
}

impl<'a> View<'a> {
    /// Those that have a hold in this run, shallowest first.
    pub(crate) fn ships(&self) -> Vec<ShipView<'a>> {
        let mut all = Vec::new();
        for level in self.content.levels_with(&self.content.levels[&self.level.id]) {
            if let Some(def) = ships::wreck_at(self.world, self.content, &level.id) {
                all.push(ShipView {
                    def,
                    depth: level.depth.get(),
                    is_boarded: self.level.id == level.id
                        || self.world.fetch::<Atlas>().contains(&level.id),
                    is_heard: self.run.boxes.contains(&def.id),
                });
            }
        }
        all
    }

    /// What holds for everyone on this level.
    pub(crate) fn ships_hazard(&self) -> Option<&'a StatusDef> {
        Some(&self.content.statuses[&self.content.wrecks[self.level.wreck.as_ref()?].hazard])
    }

    /// Whether opening the lamp would make a foe that is in view stand down.
    pub(crate) fn can_hail(&self) -> bool {
        !self.run.boxes.is_empty()
            && self.foes().iter().any(|foe| ships::can_be_hailed(self.world, foe.entity))
    }

    pub(crate) fn omens(&self) -> Vec<&'a OmenDef> {
        self.setup.omens.iter().map(|id| &self.content.omens[id]).collect()
    }

    /// What whoever is seen on a cell asks, if a promise could be given.
    pub(crate) fn plea_at(&self, pos: Pos) -> Option<Plea<'a>> {
        if quarrels::open(self.world, self.content).is_empty() {
            return None;
        }
        let envoy = self.creatures().into_iter().find(|it| it.at == pos)?;
        let (quarrel, party) = quarrels::plea_of(self.world, self.content, envoy.entity)?;
        Some(Plea {
            speaker: &envoy.def.name,
            claim: quarrel.side(party),
            terms: self.terms(quarrel, party),
        })
    }

    fn terms(&self, quarrel: &QuarrelDef, party: Party) -> Vec<Fact> {
        let (own, rival) = (quarrel.side(party), quarrel.side(party.rival()));
        let friends = self.content.factions[&own.faction].with_article();
        let foe = self.content.creatures[&rival.envoy].with_article();
        vec![
            Fact::new(
                "at once",
                format!("{friends} on this level stand down, and {foe} turns on you"),
            ),
            Fact::new(
                "if kept",
                format!("{}; peace with {friends}; their help at the end", own.offer),
            ),
            Fact::new("rivals ask", format!("that you {}", rival.asks)),
        ]
    }

    pub(crate) fn task(&self) -> Option<Task> {
        let (claim, ground) = quarrels::open(self.world, self.content).into_iter().find_map(
            |(quarrel, ground)| {
                Some((quarrel.side(quarrels::promised(self.world, quarrel)?), ground))
            },
        )?;
        let known = match &claim.gone {
            Objective::Terrain(id) => ground
                .cells()
                .filter(|&pos| self.terrain(pos).is_some_and(|it| it.id == *id))
                .collect(),
            Objective::Prop(id) => ground
                .cells()
                .filter(|&pos| self.prop(pos).is_some_and(|it| it.id == *id))
                .collect(),
            Objective::Creature(id) => {
                self.creatures().iter().filter(|it| it.def.id == *id).map(|it| it.at).collect()
            }
        };
        Some(Task { known, left: quarrels::remaining(self.world, &claim.gone, ground).len() })
    }

    /// The promises that are still to be kept, the friends that have been made, and the signals that are known.
    pub(crate) fn standing(&self) -> Vec<Fact> {
        let content = self.content;
        let mut all = Vec::new();
        for (id, bargain) in &self.run.bargains {
            if let (Some(party), None) = (bargain.promised, bargain.winner) {
                all.push(Fact::new(
                    "promised",
                    format!("to {}", content.quarrels[id].side(party).asks),
                ));
            }
        }
        let name = |faction: &FactionId| content.factions[faction].with_article();
        let friends: Vec<String> =
            quarrels::winners(self.world, content).iter().map(|it| name(&it.faction)).collect();
        if !friends.is_empty() {
            all.push(Fact::new("friends", text::listed(&friends)));
        }
        for wreck in &self.run.boxes {
            let faction = name(&content.wrecks[wreck].black_box.signal);
            all.push(Fact::new(
                "signal",
                format!(
                    "open your lamp at {faction}, before they have fought, and they stand down"
                ),
            ));
        }
        all
    }
}
