//! What is worth picking up, and going on through the level.

use super::memory::Memory;
use super::situation::Situation;
use super::uses::{self, on_self};
use super::{gear, means, training, upkeep};
use crate::auto::bots::voyage::Wishes;
use crate::base::Pos;
use crate::content::{EffectDef, GearChange};
use crate::game::{Command, ItemView};

/// Turns of waiting for a fire or a gas to clear, after which it is walked through.
pub const LONGEST_HOLD_UP: u32 = 20;

/// A side level is more dangerous than its depth, and is entered only with this many ways to heal or escape.
const SIDE_LEVEL_REMEDIES: u32 = 5;

fn is_wanted(s: &Situation, item: &ItemView) -> bool {
    let is_light = || s.profile().load + item.weight <= s.profile().capacity;
    let can_identify = || {
        let identifies = |effect: &EffectDef| {
            matches!(effect, EffectDef::Gear { change: GearChange::Identify, .. })
        };
        s.pack()
            .iter()
            .filter_map(|(_, held)| means::usage(held))
            .any(|power| power.effects.iter().any(identifies))
    };
    if item.is_key || item.is_fateful() {
        return true;
    }
    if item.is_discarded {
        return false;
    }
    match item.slot {
        None => {
            let may_heal = means::usage(item).is_none_or(|power| uses::healing(on_self(power)) > 0);
            is_light() || upkeep::food_in(item) > 0 || (may_heal && item.weight < 5)
        }
        Some(_) if item.kind.is_none() => is_light(),
        Some(_) => {
            // Gear that is nearly as good bare may be better once its affixes are known.
            let bar = if item.quality.is_none() && can_identify() { -10 } else { 0 };
            gear::gain(s, item, false).is_some_and(|gain| gain > bar)
                || (is_light() && gear::is_spare(s, item, false))
        }
    }
}

pub fn pick_up(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let wanted = s.view.pile(s.here).iter().position(|item| is_wanted(s, item));
    memory.level.finds.retain(|&find| find != s.here);
    if s.is_pressed() && !memory.is_truce(s) {
        return None;
    }
    wanted.map(Command::PickUp)
}

fn dares_side_level(s: &Situation, memory: &Memory) -> bool {
    let is_prepared = memory.flights == 0 && memory.remedies >= SIDE_LEVEL_REMEDIES;
    if (!is_prepared && memory.ships.is_empty())
        || !s.view.exits().iter().any(|exit| exit.is_optional)
    {
        return false;
    }
    match s.view.ships().iter().find(|ship| ship.depth == s.view.depth()) {
        Some(ship) if memory.ships.contains(&ship.def.id) => true,
        // Not every ship tempts every player.
        Some(ship) => is_prepared && training::leaning(s, &ship.def.name, 0..=100) >= 50,
        None => is_prepared,
    }
}

pub fn go_on(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_stalled = memory.is_stalled(s);
    let is_going_in_circles = memory.is_going_in_circles(s);
    let dares_side_levels = dares_side_level(s, memory);
    let view = s.view;
    let notes = &mut memory.level;
    let sights: Vec<Pos> = view.piles().chain(view.attractions()).collect();
    if sights != notes.judged {
        let has_prize = |&pos: &Pos| {
            if notes.judged.contains(&pos) {
                notes.finds.contains(&pos)
            } else {
                view.pile(pos).iter().any(|item| is_wanted(s, item))
            }
        };
        notes.finds = view.piles().filter(has_prize).chain(view.attractions()).collect();
        notes.judged = sights;
    }
    let is_in_lair = |pos: Pos| {
        notes.lairs.iter().any(|&(at, reach)| {
            at.steps_to(pos) <= reach && at.steps_to(pos) <= at.steps_to(s.here)
        })
    };
    let is_in_reach = |pos: Pos| s.menaces().any(|foe| foe.seen.at.steps_to(pos) <= 1);
    let wishes = Wishes {
        finds: &notes.finds,
        is_shunned: &|pos| {
            !is_going_in_circles
                && (s.is_dangerous(pos)
                    || is_in_lair(pos)
                    || is_in_reach(pos)
                    || notes.light.is_watched(pos))
        },
        is_hurried: upkeep::is_famished(s) || is_stalled,
        dares_side_levels,
    };
    let command = memory.voyage.next(view, &wishes)?;
    // What is rooted, or will not change places, cannot be squeezed past, friend or not.
    let is_refused = memory.refused.contains(&command);
    if let Command::Move(way) = command
        && s.bystanders.iter().any(|it| it.at == s.here + way && (it.is_rooted || is_refused))
    {
        return Some(Command::Attack(way));
    }
    let is_held_up = matches!(command, Command::Move(way) if s.is_dangerous(s.here + way));
    notes.held_up = if is_held_up { notes.held_up + 1 } else { 0 };
    Some(if is_held_up && notes.held_up <= LONGEST_HOLD_UP { Command::Wait } else { command })
}
