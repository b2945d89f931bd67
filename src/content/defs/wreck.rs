//! The ships that may have fallen. A seed draws one for each region.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    CreatureId, FactionId, LevelDef, Palette, PropId, RegionId, Selector, StatusId, Step, TableId,
    TemplateId, TemplateKind, check_dressing,
};
use crate::base::{Id, Seed};
use crate::content::{Check, Checked, Content, check_fields};

pub type WreckId = Id<WreckDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WreckDef {
    pub id: WreckId,
    pub region: RegionId,
    /// As it stands in a sentence: `the Patience`.
    pub name: String,
    /// What the town knows of it, which is enough to plan by.
    pub rumour: String,
    /// Said at its door: what is risked, and what is to be won.
    pub warning: String,
    /// This is said on first coming aboard.
    pub arrival: String,
    /// What this status grants holds for everyone aboard.
    pub hazard: StatusId,
    pub palette: Palette,
    #[serde(default)]
    pub dressing: Vec<Step>,
    /// Most of the hold's rooms.
    pub rooms: Selector,
    /// The room with the prizes and the way out.
    pub bridge: Selector,
    /// An encounter that is dealt only if this ship fell.
    pub camp: Option<TemplateId>,
    /// This takes the place of the region's spawns: aboard always, and round about sometimes.
    pub crew: TableId,
    /// More tables that stand in for others in the same way.
    #[serde(default)]
    pub roles: BTreeMap<TableId, TableId>,
    /// Found beside the way out, unless a room has placed it already.
    pub captain: CreatureId,
    /// Rolled once at its door, as a sample of what is inside.
    pub cargo: TableId,
    pub black_box: BlackBox,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlackBox {
    /// It is put somewhere in the hold, and using it plays the words.
    pub prop: PropId,
    /// How the ship fell.
    pub words: String,
    /// Whoever has heard it can hail this faction with the lamp.
    pub signal: FactionId,
}

impl Content {
    /// Each ship draws a lot of its own, so adding one to the raws changes only the seeds that it wins.
    pub(crate) fn wreck_in(&self, region: &RegionId, seed: &Seed) -> Option<&WreckDef> {
        let wrecks = self.wrecks.iter().filter(|wreck| wreck.region == *region);
        wrecks.max_by_key(|wreck| seed.stream(("wreck", &wreck.id)).peek())
    }

    /// The ship that a level is the hold of, in a run with this seed.
    pub(crate) fn wreck_at(&self, level: &LevelDef, seed: &Seed) -> Option<&WreckDef> {
        level.hold.as_ref().and_then(|_| self.wreck_in(&level.region, seed))
    }

    /// The level that is a ship's hold, whenever that ship falls.
    pub(crate) fn hold_of(&self, wreck: &WreckDef) -> Option<&LevelDef> {
        self.levels.iter().find(|level| level.hold.is_some() && level.region == wreck.region)
    }
}

impl Checked for BlackBox {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; prop, signal);
        let can_be_used = check.content.props.get(&self.prop).is_none_or(|it| it.usage().is_some());
        check.require(can_be_used, "prop", "a black box must be a prop that can be used");
    }
}

impl Checked for WreckDef {
    fn check(&self, check: &mut Check) {
        if check.rules_out(|level| level.region == self.region) {
            return;
        }
        check_fields!(check, self; region, hazard, palette, camp, crew, captain, cargo, black_box);
        check_dressing(check, &self.dressing);
        for (field, selector) in [("rooms", &self.rooms), ("bridge", &self.bridge)] {
            check.at(field, |check| selector.check_kind(check, &[TemplateKind::Room]));
        }
        for (role, own) in &self.roles {
            check.at("roles", |check| {
                check.field(role.to_string(), role);
                check.field(role.to_string(), own);
            });
        }
        let content = check.content;
        let camp = self.camp.as_ref().and_then(|id| content.templates.get(id));
        let is_encounter = camp.is_none_or(|it| it.kind() == Some(TemplateKind::Encounter));
        check.require(is_encounter, "camp", "a camp must be an encounter");
        let hazard = content.statuses.get(&self.hazard);
        let only_grants = hazard.is_none_or(|it| it.each_turn.is_empty() && it.at_end.is_empty());
        check.require(
            only_grants,
            "hazard",
            "a hazard works only by its `grants`; use a trigger on `turn`",
        );
    }
}
