//! Statuses begin and end.

use specs::{Entity, World};

use super::Cause;
use crate::base::Dice;
use crate::content::{Resistance, StatusDef, StatusId, Trait};
use crate::game::components::{Status, Statuses};
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, combat};

/// A second dose does not add up: the longer one holds.
pub fn inflict(world: &World, creature: Entity, id: StatusId, turns: Dice, cause: &Cause) {
    let content = world.content();
    let (def, profile) = (&content.statuses[&id], Profile::of(world, creature));
    let is_immune = (def.mental
        && (profile.has(Trait::Mindless) || profile.has(Trait::ClearHeaded)))
        || def.kind.is_some_and(|kind| profile.resistance(kind) == Some(Resistance::Immune));
    if is_immune {
        return tell(world, Event::Unaffected(creature));
    }
    let mut turns = cause.roll(world, turns);
    if def.harmful {
        turns = combat::scaled(turns, profile.susceptibility()).max(1);
        ai::provoke(world, creature, cause.actor);
    }
    let is_new = world.change(creature, |Statuses(all)| {
        let earlier = all.iter().position(|status| status.id == id).map(|index| all.remove(index));
        let turns = turns.max(earlier.as_ref().map_or(0, |status| status.turns));
        all.push(Status { id, turns, blame: cause.blame.clone(), is_quiet: cause.is_quiet });
        earlier.is_none()
    });
    if is_new == Some(true) && !cause.is_quiet {
        tell(world, Event::StatusBegan { creature, status: def });
    }
}

pub fn end_statuses(world: &World, creature: Entity, ends: impl Fn(&Status, &StatusDef) -> bool) {
    let content = world.content();
    let ended = world.change(creature, |Statuses(all)| {
        all.extract_if(.., |status| ends(status, &content.statuses[&status.id])).collect::<Vec<_>>()
    });
    for Status { id, .. } in ended.into_iter().flatten().filter(|status| !status.is_quiet) {
        tell(world, Event::StatusEnded { creature, status: &content.statuses[&id] });
    }
}
