//! Statuses begin and end.

use specs::{Entity, World};

use super::Cause;
use crate::base::Dice;
use crate::content::{StatusDef, StatusId, Trait};
use crate::game::components::{Status, Statuses};
use crate::game::elements::water;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, combat};

/// The end of a status that is no longer than this goes untold.
const BRIEF_TURNS: i32 = 3;

/// A second dose does not add up: the longer one holds.
pub fn inflict(world: &World, creature: Entity, id: StatusId, turns: Dice, cause: &Cause) {
    let content = world.content();
    let (def, profile) = (&content.statuses[&id], Profile::of(world, creature));
    let is_immune = (def.mental
        && (profile.has(Trait::Mindless) || profile.has(Trait::ClearHeaded)))
        || def.kind.is_some_and(|kind| profile.is_immune(kind))
        || (def.ends_in_water && water::is_wading(world, creature));
    if is_immune {
        if cause.is_personal(world, creature) {
            tell(world, Event::Unaffected(creature, &def.name));
        }
        return;
    }
    let mut turns = cause.roll(world, turns);
    if def.harmful {
        turns = combat::scaled(turns, profile.susceptibility()).max(1);
    }
    let is_new = world.change(creature, |Statuses(all)| {
        let earlier = all.iter().position(|status| status.id == id).map(|index| all.remove(index));
        let turns = turns.max(earlier.as_ref().map_or(0, |status| status.turns));
        all.push(Status {
            id,
            turns,
            blame: cause.blame.clone(),
            is_quiet: cause.is_quiet || turns <= BRIEF_TURNS,
        });
        earlier.is_none()
    });
    if is_new == Some(true) && !cause.is_quiet {
        tell(world, Event::StatusBegan { creature, status: def });
    }
    if def.harmful {
        ai::provoke(world, creature, cause.actor);
    }
}

pub fn end_statuses(world: &World, creature: Entity, ends: impl Fn(&Status, &StatusDef) -> bool) {
    if world.read(creature, |Statuses(all)| all.is_empty()) != Some(false) {
        return;
    }
    let content = world.content();
    let ended = world.change(creature, |Statuses(all)| {
        all.extract_if(.., |status| ends(status, &content.statuses[&status.id])).collect::<Vec<_>>()
    });
    for Status { id, .. } in ended.into_iter().flatten().filter(|status| !status.is_quiet) {
        tell(world, Event::StatusEnded { creature, status: &content.statuses[&id] });
    }
}
