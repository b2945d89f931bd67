//! The lamp and the lights before a fight and after it. `manoeuvres` has those in one.

use std::collections::BTreeSet;

use super::attacking::is_target;
use super::foe::Foe;
use super::memory::Memory;
use super::situation::Situation;
use super::stance::{Lamp, Stance};
use super::training::Style;
use super::{Tactic, guardians};
use crate::auto::bots::route::Route;
use crate::base::Pos;
use crate::game::{Command, Demeanour};

/// The lamp stays as a foe would have it for this long after that foe was last seen.
const MEMORY_TURNS: u32 = 10;
/// It stays shut for this long after the threshold of an encounter.
const APPROACH_TURNS: u32 = 30;
/// How long it waits in the dark for a hunter that has gone out of sight.
const AMBUSH_TURNS: u32 = 4;
/// About how far a fixed light reaches.
const LIGHT_STEPS: i32 = 4;
/// About how far off a drink is noticed.
const FLASH_STEPS: i32 = 5;
const BECKONING_STEPS: i32 = 7;
const MOST_BECKONING: u32 = 6;
/// Below this peril, a fight is not worth a light.
const TRIFLE: i64 = 12;

#[derive(Default)]
pub struct LightNotes {
    shut_until: u32,
    open_until: u32,
    encounters_met: usize,
    /// The commands spent on arranging the light in this fight.
    pub manoeuvres: u32,
    /// The steps taken out of the dark toward a foe, in this fight.
    pub sallies: u32,
    /// The commands spent on being noticed, since the last fight.
    beckoning: u32,
    menaced_on: u32,
    /// The last hunter in view was too far off to have been killed.
    has_lost_hunter: bool,
    /// The cells on which someone was seen to be keeping watch, since the last fight.
    watched: BTreeSet<Pos>,
}

impl LightNotes {
    pub fn observe(&mut self, s: &Situation, is_hurt: bool) {
        let turn = s.view.turn();
        if s.is_menaced() {
            self.menaced_on = turn;
            self.beckoning = 0;
            self.has_lost_hunter = s.menaces().any(|foe| foe.steps > 1 && !foe.seen.is_rooted);
            self.watched.clear();
        } else if is_hurt && !s.hero.is_lit && s.ailing() == 0 && !s.is_foul(s.here) {
            // Whatever did that needs no light, so it may as well be seen.
            self.open_until = turn + MEMORY_TURNS;
        } else if is_hurt {
            self.shut_until = turn + MEMORY_TURNS;
        } else if turn > self.menaced_on + MEMORY_TURNS {
            (self.manoeuvres, self.sallies) = (0, 0);
        }
        let met = s.view.encounters().count();
        if std::mem::replace(&mut self.encounters_met, met) < met {
            self.shut_until = turn + APPROACH_TURNS;
        }
        let would_see = |foe: &Foe| foe.needs_eyes() && !foe.fears_light() && foe.steps <= 10;
        for foe in &s.foes {
            if foe.fears_light() && foe.steps <= 6 && !s.foes.iter().any(would_see) {
                self.open_until = turn + MEMORY_TURNS;
            } else if foe.needs_eyes() {
                self.shut_until = self.shut_until.max(turn + MEMORY_TURNS);
            }
        }
        let is_unseen = self.wants_dark(s) && !s.hero.is_lamp_open;
        let mut watchers = s.foes.iter().filter(|foe| foe.seen.is_on_watch).peekable();
        if watchers.peek().is_some() && (is_unseen || watchers.all(|foe| !foe.needs_eyes())) {
            self.watched.extend(s.view.watched());
        }
    }

    pub fn is_watched(&self, pos: Pos) -> bool {
        self.watched.contains(&pos)
    }

    fn wants_dark(&self, s: &Situation) -> bool {
        s.values_the_dark() && s.view.turn() >= self.open_until
    }
}

/// A caster drinks when there is a fight to spend it on, and a gunner when it would hide the gun's flash.
pub fn drink(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let (mana, most) = s.hero.mana;
    let is_about_to_ambush = !s.is_menaced() && s.foes.iter().any(|foe| is_target(s, memory, foe));
    let has_a_use =
        is_about_to_ambush || (s.menaces().any(|foe| foe.steps <= 8) && s.peril >= TRIFLE);
    if !has_a_use {
        return None;
    }
    let is_thirsty = match Style::of(s) {
        Style::Spells => 4 * mana < most,
        Style::Shots => !s.is_pressed() && s.would_run_dark(),
        Style::Blows => false,
    };
    if is_thirsty { s.view.drinkable().map(Command::Drink) } else { None }
}

/// Before an ambush, puts out the light that it would be seen by, or would have to strike from.
pub fn darken_the_approach(s: &Situation, memory: &mut Memory) -> Option<Command> {
    if s.is_menaced()
        || s.hero.is_lamp_open
        || !memory.level.light.wants_dark(s)
        || s.profile().shines
    {
        return None;
    }
    let foe = s.foes.iter().find(|foe| is_target(s, memory, foe))?;
    // Drinking shows for a turn.
    if s.foes.iter().any(|foe| foe.steps <= FLASH_STEPS && foe.seen.demeanour != Demeanour::Asleep)
    {
        return None;
    }
    let light = s.view.drinkable()?;
    let is_shot = foe.wear > foe.blow;
    let is_in_the_way = if is_shot {
        s.hero.is_lit && !memory.has_just_shot()
    } else {
        let is_dark = |pos: &Pos| s.is_safe(*pos) && !s.view.is_lit(*pos);
        light.steps_to(foe.seen.at) <= LIGHT_STEPS && !foe.seen.at.neighbours().iter().any(is_dark)
    };
    if is_in_the_way { Some(Command::Drink(light)) } else { None }
}

/// A hunter that has gone out of sight is still coming, and is best met where the light was arranged.
pub fn lie_in_wait(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let notes = &memory.level.light;
    let is_waiting = notes.manoeuvres > 0 && s.view.turn() <= notes.menaced_on + AMBUSH_TURNS;
    let is_safe = !s.hero.is_lit && !s.is_menaced() && !memory.was_hurt_within(0, s);
    if is_waiting && is_safe && notes.has_lost_hunter { Some(Command::Wait) } else { None }
}

/// Shut near whatever hunts by eye, and while resting. Otherwise open, to see traps and the way.
pub fn work_the_shutter(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let notes = &memory.level.light;
    if s.view.lamp_at().is_some() || (s.is_menaced() && s.may(Tactic::Light)) {
        return None;
    }
    let is_about_to_rest = memory.is_resting || s.health_percent() < 75;
    let should_be_shut =
        notes.wants_dark(s) && (s.view.turn() < notes.shut_until || is_about_to_rest);
    if s.hero.is_lamp_open == should_be_shut { Some(Command::Shutter) } else { None }
}

pub fn fetch_lamp(s: &Situation, memory: &mut Memory) -> Option<Command> {
    if guardians::is_luring(memory) { None } else { go_to_lamp(s) }
}

pub fn go_to_lamp(s: &Situation) -> Option<Command> {
    let lamp = s.view.lamp_at()?;
    if lamp == s.here {
        return Some(Command::SetLamp);
    }
    Route::find(
        s.view,
        Route::ANY_LENGTH,
        |pos| s.is_safe(pos),
        |pos| pos == lamp && s.is_safe(pos),
    )?
    .first_step(s.view)
}

/// Shows the lamp to a group that stands in the light, so that it comes out into the dark.
pub fn beckon(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_ready = !s.is_menaced() && s.view.lamp_at().is_none() && s.view.dark_cover() > 0;
    if !is_ready
        || !memory.level.light.wants_dark(s)
        || !Stance::present(s).with_lamp(Lamp::Shut).is_dark(s)
    {
        return None;
    }
    let foe = s.foes.iter().find(|foe| is_target(s, memory, foe))?;
    let group = || s.foes.iter().filter(|other| other.seen.at.steps_to(foe.seen.at) <= LIGHT_STEPS);
    let would_come = |foe: &Foe| foe.seen.demeanour == Demeanour::Wandering && foe.needs_eyes();
    let is_dark = |pos: &Pos| s.is_safe(*pos) && !s.view.is_lit_without(*pos, &[s.here]);
    let can_be_ambushed = foe.wear > foe.blow || foe.seen.at.neighbours().iter().any(is_dark);
    let notes = &mut memory.level.light;
    if can_be_ambushed
        || foe.steps > BECKONING_STEPS
        || !group().any(would_come)
        || notes.beckoning >= MOST_BECKONING
    {
        return None;
    }
    notes.beckoning += 1;
    Some(if s.hero.is_lamp_open { Command::Wait } else { Command::Shutter })
}
