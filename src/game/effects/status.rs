//! Statuses begin.

use specs::{Entity, World};

use super::roll;
use crate::base::Dice;
use crate::content::StatusId;
use crate::game::ops::{WorldWrite, minds, report};
use crate::game::query::{Surroundings, combat, harm, who};
use crate::game::state::{Cause, Event, Means, Profile, Status, Statuses, WorldRead};

/// The end of a status that is no longer than this goes untold.
const BRIEF_TURNS: i32 = 3;

/// A second dose does not add up: the longer one holds.
pub fn inflict(world: &World, creature: Entity, id: StatusId, turns: Dice, cause: &Cause) {
    let content = world.content();
    let (def, profile) = (&content.statuses[&id], Profile::of(world, creature));
    if harm::is_immune_to_status(&Surroundings::real(world), creature, def) {
        // The player's triggers come with every blow or turn, and would say so as often.
        let is_routine = cause.blame.means == Means::Body && creature != world.player();
        if cause.is_personal(world, creature) && !is_routine {
            report(world, Event::Unaffected(who(world, creature), Some(id)));
        }
        return;
    }
    let is_imposed =
        def.mental && def.harmful && cause.actor.is_some_and(|actor| actor != creature);
    if is_imposed && world.streams().effects.percent(profile.mental_resistance()) {
        report(world, Event::Resisted(who(world, creature), id));
        return minds::provoke(world, creature, cause.actor);
    }
    let mut turns = roll(world, turns, cause);
    // A price is agreed beforehand, so it is the same for the wise.
    if def.harmful && !def.is_price {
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
        report(
            world,
            Event::StatusBegan { creature: who(world, creature), status: def.id.clone() },
        );
    }
    if def.harmful {
        minds::provoke(world, creature, cause.actor);
    }
}
