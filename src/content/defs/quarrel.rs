//! Two sides that want opposite things done to one piece of ground.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    CreatureId, EffectDef, FactionId, Gives, LegendCell, PropId, PropTrigger, TableId, TemplateDef,
    TemplateId, TemplateKind, TerrainId, Trait,
};
use crate::base::Id;
use crate::content::{Check, Checked, Content, check_fields};

pub type QuarrelId = Id<QuarrelDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuarrelDef {
    pub id: QuarrelId,
    /// The encounter that holds both envoys, and what they quarrel over. It gives the quarrel its name.
    pub ground: TemplateId,
    pub sides: [QuarrelSide; 2],
}

/// One of the two sides of a quarrel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    First,
    Second,
}

impl Party {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn rival(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// What one side wants, and what it gives for that.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuarrelSide {
    /// Bumping this creature opens the talk.
    pub envoy: CreatureId,
    /// Winning the quarrel for them makes friends of this faction, for the rest of the run.
    pub faction: FactionId,
    /// What the envoy says.
    pub plea: String,
    /// What the player would promise, as it follows "promise to": `douse the lanterns`.
    pub asks: String,
    /// This side has won when none of this is left on the ground.
    pub gone: Objective,
    /// What is paid, in words.
    pub offer: String,
    /// These land on a player who had promised.
    pub pays: Vec<EffectDef>,
    /// This is said when they win.
    pub thanks: String,
    /// Who comes to help at the end.
    pub sends: TableId,
    /// A sentence for the end of a won run.
    pub epilogue: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Objective {
    Terrain(TerrainId),
    Prop(PropId),
    /// A creature can wander, and so counts anywhere on the level.
    Creature(CreatureId),
}

impl QuarrelDef {
    pub fn side(&self, party: Party) -> &QuarrelSide {
        &self.sides[party as usize]
    }
}

impl Content {
    pub(crate) fn quarrel_on(&self, ground: &TemplateDef) -> Option<&QuarrelDef> {
        self.quarrels.iter().find(|quarrel| quarrel.ground == ground.id)
    }
}

impl Objective {
    /// Whether a cell of a template is sure to hold it.
    fn is_in(&self, cell: &LegendCell, content: &Content) -> bool {
        let is_certain = cell.chance.get() == 100;
        match self {
            Self::Terrain(id) => cell.terrain.as_ref() == Some(id),
            Self::Creature(id) => is_certain && cell.creature.as_ref() == Some(id),
            Self::Prop(id) => {
                let table = cell.table.as_ref().and_then(|table| content.drop_tables.get(table));
                let is_it = |gives: &Gives| matches!(gives, Gives::Prop(prop) if prop == id);
                let always_gives = table.is_some_and(|table| {
                    table.no_pick.get() == 0
                        && table.entries.iter().all(|entry| is_it(&entry.gives))
                });
                is_certain && always_gives
            }
        }
    }

    /// Whether the ordinary rules give anyone a way to be rid of it.
    fn can_be_done(&self, content: &Content) -> bool {
        match self {
            Self::Terrain(id) => content.terrains.get(id).is_none_or(|it| {
                let ways = [
                    &it.snuffs_to,
                    &it.kindles_to,
                    &it.kicks_to,
                    &it.opens_to,
                    &it.closes_to,
                    &it.tramples_to,
                ];
                it.fuel.is_some() || ways.iter().any(|way| way.is_some())
            }),
            Self::Prop(id) => content.props.get(id).is_none_or(|it| {
                let mut once = it.works.iter().filter(|works| !works.repeats);
                once.any(|works| {
                    matches!(works.on, PropTrigger::Use(_) | PropTrigger::Harm | PropTrigger::Step)
                })
            }),
            Self::Creature(_) => true,
        }
    }
}

impl Checked for Objective {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Terrain(id) => check.field("terrain", id),
            Self::Prop(id) => check.field("prop", id),
            Self::Creature(id) => check.field("creature", id),
        }
        if !self.can_be_done(check.content) {
            check.error("nothing that a player can always do would be rid of this");
        }
    }
}

impl Checked for QuarrelDef {
    fn check(&self, check: &mut Check) {
        let content = check.content;
        let ground = content.templates.get(&self.ground);
        if check.rules_out(|level| ground.is_some_and(|it| it.suits(level))) {
            return;
        }
        // Naming the ground does not bring it into play.
        if !check.is_tracing() {
            check_fields!(check, self; ground);
        }
        let is_encounter = ground.is_none_or(|it| it.kind() == Some(TemplateKind::Encounter));
        check.require(is_encounter, "ground", "the ground must be an encounter");
        let cells = ground.and_then(|it| it.read(content).ok());
        for (index, claim) in self.sides.iter().enumerate() {
            let cells = cells.as_ref().map(|cells| cells.values());
            check.at("sides", |check| check.at(index, |check| claim.check_on(check, cells)));
        }
        let [first, second] = &self.sides;
        let are_two = first.envoy != second.envoy && first.faction != second.faction;
        check.require(are_two, "sides", "the sides need different envoys and different factions");
    }
}

impl QuarrelSide {
    /// `ground` is `None` if the template has a fault of its own.
    fn check_on(&self, check: &mut Check, ground: Option<&[&LegendCell]>) {
        check_fields!(check, self; envoy, faction, gone, pays, sends);
        let content = check.content;
        let will_talk = content.creatures.get(&self.envoy).is_none_or(|envoy| {
            envoy.grants.traits.contains(&Trait::Peaceful)
                && envoy.faction.as_ref() == Some(&self.faction)
        });
        check.require(will_talk, "envoy", "an envoy must be `peaceful`, and of its side's faction");
        let Some(ground) = ground else { return };
        let holds =
            |objective: &Objective| ground.iter().any(|cell| objective.is_in(cell, content));
        check.require(
            holds(&Objective::Creature(self.envoy.clone())),
            "envoy",
            "the ground is not sure to hold this",
        );
        check.require(holds(&self.gone), "gone", "the ground is not sure to hold this");
    }
}
