//! Arranging for them to be lit, and for the player not to be.

use std::collections::BTreeSet;

use super::Tactic;
use super::attacking::{HARD_FIGHT, is_target};
use super::foe::Foe;
use super::means::Means;
use super::memory::Memory;
use super::odds::POINT;
use super::situation::Situation;
use super::training::Style;
use super::uses;
use crate::auto::bots::route::Route;
use crate::base::Pos;
use crate::content::{LampShape, Trait, TriggerEvent};
use crate::game::Command;

/// The lamp stays as a foe would have it for this long after that foe was last seen.
const MEMORY_TURNS: u32 = 10;
/// It stays shut for this long after the threshold of an encounter.
const APPROACH_TURNS: u32 = 30;
/// How long it waits in the dark for a hunter.
const AMBUSH_TURNS: u32 = 10;
/// Setting the lamp down takes a turn, after which a hunter can be led through its light.
const STEPS_TO_SET_LAMP: i32 = 3;
/// About how far a fixed light reaches.
const LIGHT_STEPS: i32 = 4;
const STEPS_TO_COVER: i32 = 4;
/// After this many in one fight, it fights where it stands.
const MOST_MANOEUVRES: u32 = 10;
/// Below this peril, a fight is not worth arranging.
const TRIFLE: i64 = 12;

#[derive(Default)]
pub struct LightNotes {
    shut_until: u32,
    open_until: u32,
    encounters_met: usize,
    /// Where the hunter that is being waited for was last seen, and the turn on which the wait began.
    ambush: Option<(Pos, u32)>,
    /// The commands spent on finding cover in this fight.
    manoeuvres: u32,
    menaced_on: u32,
    /// The lit cells on which someone was seen to be keeping watch, since the last fight.
    watched: BTreeSet<Pos>,
}

impl LightNotes {
    pub fn observe(&mut self, s: &Situation, is_hurt: bool) {
        let turn = s.view.turn();
        if s.is_menaced() {
            self.menaced_on = turn;
            self.watched.clear();
        } else if is_hurt && !s.hero.is_lit && s.ailing() == 0 && !s.is_foul(s.here) {
            // Whatever did that needs no light, so it may as well be seen.
            self.open_until = turn + MEMORY_TURNS;
        } else if is_hurt {
            self.shut_until = turn + MEMORY_TURNS;
        } else if turn > self.menaced_on + MEMORY_TURNS {
            self.manoeuvres = 0;
        }
        let met = s.view.encounters().count();
        if std::mem::replace(&mut self.encounters_met, met) < met {
            self.shut_until = turn + APPROACH_TURNS;
        }
        for foe in &s.foes {
            if foe.fears_light() && foe.steps <= 6 {
                self.open_until = turn + MEMORY_TURNS;
            } else if foe.needs_eyes() {
                self.shut_until = self.shut_until.max(turn + MEMORY_TURNS);
            }
        }
        if self.wants_dark(s)
            && !s.hero.is_lamp_open
            && s.foes.iter().any(|foe| foe.seen.is_on_watch)
        {
            self.watched.extend(s.view.watched().into_iter().filter(|&pos| s.view.is_lit(pos)));
        }
        self.ambush.take_if(|(_, since)| turn > *since + 2 * AMBUSH_TURNS);
    }

    pub fn is_watched(&self, pos: Pos) -> bool {
        self.watched.contains(&pos)
    }

    fn can_manoeuvre(&self, s: &Situation) -> bool {
        self.wants_dark(s) && s.view.dark_cover() > 0 && self.manoeuvres < MOST_MANOEUVRES
    }

    fn wants_dark(&self, s: &Situation) -> bool {
        s.values_the_dark() && s.view.turn() >= self.open_until
    }
}

/// A caster drinks when there is a fight to spend it on.
pub fn drink(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let (mana, most) = s.hero.mana;
    let is_about_to_ambush = !s.is_menaced() && s.foes.iter().any(|foe| is_target(s, memory, foe));
    let has_a_use =
        is_about_to_ambush || (s.menaces().any(|foe| foe.steps <= 8) && s.peril >= TRIFLE);
    if !has_a_use || 4 * mana >= most || Style::of(s) != Style::Spells {
        return None;
    }
    s.view.drinkable().map(Command::Drink)
}

/// From the dark, makes the foes of a hard fight shine.
pub fn light_them_up(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_worth_it = s.view.dark_cover() > 0 && s.peril >= HARD_FIGHT;
    if !is_worth_it || s.hero.is_lit || !memory.level.light.wants_dark(s) {
        return None;
    }
    let is_unlit = |foe: &&Foe| foe.needs_eyes() && !foe.profile.shines && foe.seen.your_cover == 0;
    let foe = s.menaces().filter(is_unlit).max_by_key(|foe| foe.toll())?;
    let spares_you = |command| {
        s.view.forecast(command).is_ok_and(|forecast| {
            let struck = forecast.consequences.struck;
            struck.contains(&foe.seen.at)
                && !struck.contains(&s.here)
                && s.bystanders.iter().all(|it| !struck.contains(&it.at))
        })
    };
    let limns = |means: &Means| uses::limns(s.view, &means.power.effects);
    let means = s.all_means().into_iter().filter(limns);
    means.map(|means| means.at(foe.seen.at)).find(|&command| spares_you(command))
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

/// Against foes that shine by themselves, any dark cell is cover. It steps to one, or else puts out
/// the light that it stands in.
pub fn leave_the_light(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_own_doing = s.hero.is_lamp_open || memory.has_just_shot() || s.profile().shines;
    let notes = &mut memory.level.light;
    if !s.hero.is_lit || is_own_doing || !notes.can_manoeuvre(s) || s.peril < TRIFLE {
        return None;
    }
    // It has to cross whatever light there is to reach a shooter, and can only put that out.
    let is_exposed =
        |foe: &&Foe| foe.needs_eyes() && foe.shines_alone() && (foe.steps <= 5 || foe.shoots);
    let foe = s.menaces().find(is_exposed)?;
    if foe.steps == 1 && s.menaces().count() == 1 && foe.staying_power() <= POINT {
        return None;
    }
    let is_dark = |pos: Pos| {
        s.is_safe(pos)
            && s.view.sees(pos)
            && !s.view.is_lit(pos)
            && (!foe.shoots || pos.steps_to(foe.seen.at) <= 1)
    };
    // A foe that has to follow does not strike, so giving ground costs nothing unless it is faster.
    let is_free_to_go = s.menaces().all(|foe| !foe.shoots && foe.can_be_outpaced(s.profile()));
    let longest = if is_free_to_go { STEPS_TO_COVER } else { 1 };
    let step = Route::find(s.view, longest, |pos| s.is_safe(pos), is_dark)
        .and_then(|it| it.first_step(s.view));
    let command = match step {
        Some(step) if !s.suffers(Trait::Rooted) => step,
        _ => Command::Drink(s.view.drinkable()?),
    };
    notes.manoeuvres += 1;
    Some(command)
}

/// Waits for a hunter on a dark cell that can best be reached from lit ones. With no such cell at
/// hand, it makes one by setting the lamp down.
pub fn take_cover(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_busy = (memory.was_hurt_within(0, s) && !s.is_pressed())
        || s.menaces().any(|foe| foe.shoots || foe.seen.your_cover > 0 && foe.steps == 1);
    let notes = &mut memory.level.light;
    if is_busy || !notes.can_manoeuvre(s) || s.suffers(Trait::Rooted) {
        return None;
    }
    let comes =
        |foe: &&Foe| foe.needs_eyes() && !foe.profile.shines && !foe.shoots && !foe.seen.is_rooted;
    let hunter = s.menaces().find(comes);
    if let Some(hunter) = hunter
        && (s.peril >= TRIFLE || notes.ambush.is_some())
    {
        let since = notes.ambush.map_or(s.view.turn(), |(_, since)| since);
        notes.ambush = Some((hunter.seen.at, since));
    }
    let (foe, since) = notes.ambush?;
    if s.view.turn() > since + AMBUSH_TURNS {
        return None;
    }
    let beside: Vec<&Foe> = s.menaces().filter(|foe| foe.steps == 1).collect();
    // Whoever fights from afar has better things to do with the wait.
    let can_shoot = hunter.is_some_and(|hunter| hunter.wear > hunter.blow);
    if is_cover(s, s.here, foe) {
        return if beside.is_empty() && !can_shoot { Some(Command::Wait) } else { None };
    }
    // A foe that has to follow does not strike, so giving ground costs nothing unless it is faster.
    let is_free_to_go =
        |foe: &&Foe| foe.can_be_outpaced(s.profile()) && foe.staying_power() > POINT;
    if !beside.iter().all(is_free_to_go) || (can_shoot && !s.is_pressed()) {
        return None;
    }
    let is_clear = |pos: Pos| {
        s.is_safe(pos)
            && Some(pos) != s.view.lamp_at()
            && s.menaces().all(|foe| {
                foe.seen.at.steps_to(pos) > 1 || (s.view.is_lit(foe.seen.at) && !s.view.is_lit(pos))
            })
    };
    let is_goal = |pos| is_clear(pos) && is_cover(s, pos, foe);
    if let Some(route) = Route::find(s.view, STEPS_TO_COVER, is_clear, is_goal) {
        notes.manoeuvres += 1;
        return route.first_step(s.view);
    }
    let has_time =
        s.view.lamp_at().is_none() && hunter.is_some_and(|it| it.steps >= STEPS_TO_SET_LAMP);
    let is_dark_but_for_lamp = s.hero.is_lamp_open || !s.hero.is_lit;
    if has_time && is_dark_but_for_lamp { Some(Command::SetLamp) } else { None }
}

/// Whether a cell is dark, and the cell from which a foe would first reach it is lit.
fn is_cover(s: &Situation, pos: Pos, foe: Pos) -> bool {
    let is_open = |near: &Pos| s.view.terrain(*near).is_some_and(|terrain| !terrain.solid);
    let approach =
        pos.neighbours().into_iter().filter(is_open).min_by_key(|near| near.squared_distance(foe));
    s.view.sees(pos) && !s.view.is_lit(pos) && approach.is_some_and(|near| s.view.is_lit(near))
}

/// Shut near whatever hunts by eye, and while resting. Otherwise open, to see traps and the way.
pub fn work_the_shutter(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let notes = &memory.level.light;
    if s.view.lamp_at().is_some() {
        return None;
    }
    let is_about_to_rest = memory.is_resting || s.health_percent() < 75;
    let should_be_shut = notes.wants_dark(s)
        && (s.view.turn() < notes.shut_until || is_about_to_rest)
        && !is_lamp_a_weapon(s);
    if s.hero.is_lamp_open != should_be_shut {
        return None;
    }
    // Under attack, the turn is worth spending only if it changes the fight.
    let changes_it = |foe: &Foe| {
        if should_be_shut {
            foe.needs_eyes() && (foe.shines_alone() || foe.steps > 2)
        } else {
            foe.fears_light()
                || foe.seen.its_cover > 0
                || (is_lamp_a_weapon(s) && foe.staying_power() > 3 * POINT)
        }
    };
    let is_pressed = s.menaces().any(|foe| foe.worst > 0) && !s.menaces().any(changes_it);
    if is_pressed && s.may(Tactic::Light) { None } else { Some(Command::Shutter) }
}

/// Whether a lens makes the open lamp worth more than the dark, against those who are hunting.
fn is_lamp_a_weapon(s: &Situation) -> bool {
    let you = s.profile();
    // What a lens does is little beside the cover that the open lamp would cost.
    let is_no_worse = |foe: &Foe| {
        !foe.needs_eyes() || (foe.steps == 1 && !foe.profile.shines && foe.seen.your_cover == 0)
    };
    s.is_menaced()
        && (you.lamp.shape == Some(LampShape::Ring)
            || (you.has_trigger(TriggerEvent::Shine) && s.menaces().all(is_no_worse)))
}

pub fn fetch_lamp(s: &Situation, _: &mut Memory) -> Option<Command> {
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
