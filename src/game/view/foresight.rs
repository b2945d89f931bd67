//! What the character can tell of what is to come.

use super::{View, facts};
use crate::base::Pos;
use crate::content::EffectDef;
use crate::game::query::Surroundings;
use crate::game::query::forecast::{self, Forecast};
use crate::game::query::harm::{self, Hazard};
use crate::game::query::threats::{self, Threat};
use crate::game::state::{Command, Refusal, WorldRead};

impl View<'_> {
    /// What a command would do, or why it would be refused, if nothing unknown steps in.
    pub(crate) fn forecast(&self, command: Command) -> Result<Forecast, Refusal> {
        forecast::forecast(Surroundings::known(self.world), command)
    }

    /// The first thing that a forecast would find wrong with standing on a cell, however far off.
    pub(crate) fn hazard(&self, pos: Pos) -> Option<Hazard> {
        harm::hazards(&Surroundings::known(self.world), self.world.player(), pos).into_iter().next()
    }

    /// The cells that an announced ability or a lit charge will hit.
    pub(crate) fn threatened(&self) -> Vec<Pos> {
        threats::marked(self.world)
    }

    /// The places that it is unwise to walk through.
    pub(crate) fn threats(&self) -> Vec<Threat> {
        threats::standing(self.world)
    }

    pub(crate) fn is_overlooked(&self, pos: Pos) -> bool {
        threats::is_overlooked(self.world, pos)
    }

    /// `2d4 damage and held for 5 turns`.
    pub(crate) fn describe(&self, effects: &[EffectDef]) -> String {
        facts::effects(self.content, effects)
    }
}
