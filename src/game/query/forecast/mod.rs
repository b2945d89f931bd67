//! What a command would do, going by what the player knows.
//!
//! Every warning, the aiming cursor, Tab, travel and the bots ask this, and none of them guesses at
//! the rules. It has the command interpreted as the game would, and then rehearses the action: it
//! walks the effects in the order of the real queue, with the rules' own code for lines, pushes,
//! shocks and blasts, but notes what would happen where the game would make it happen.
//!
//! It rolls no dice. So every blow is taken to land and to leave its victim standing, and of the
//! triggers, only the player's own that are certain are counted. It ends with the action: what
//! creatures do next is not in it.

mod rehearsal;
mod resolving;

use specs::Entity;

use super::powers::{self, Release};
use super::{Surroundings, harm, interpret_in, melee, profile, relations};
use crate::base::{Direction, Pos};
use crate::content::{ArtDef, EffectDef, Footing, PropTrigger, Trait, TriggerEvent};
use crate::game::query::aim;
use crate::game::state::{Action, Command, Refusal, WorldRead};
use crate::loot::{Held, Inventory, Letter};
use rehearsal::Rehearsal;

pub struct Forecast {
    /// What the command comes to. A move, for one, may be a step, a blow or the opening of a door.
    pub action: Action,
    pub consequences: Consequences,
}

/// What follows from an action.
#[derive(Debug)]
pub struct Consequences {
    /// The cells that something flies through.
    pub path: Vec<Pos>,
    /// The cells that it acts on, with those that water or a blast carries it to.
    pub cells: Vec<Pos>,
    /// Where each creature that it acts on stands now. The player may be one.
    pub struck: Vec<Pos>,
    /// Where the player will be, or `None` if that is on another level or up to chance.
    pub end: Option<Pos>,
    /// Each effect that lands on anyone, with where they stand now. A blow is a `Strike`.
    pub dealt: Vec<(Pos, EffectDef)>,
    /// To the player, and to anyone who is no foe.
    pub harms: Vec<Harm>,
}

#[derive(Debug)]
pub struct Harm {
    /// Where the victim stands now.
    pub victim: Pos,
    pub source: HarmSource,
    /// Empty if they are not known, as with an untried wand.
    pub effects: Vec<EffectDef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HarmSource {
    /// The blow or the power itself.
    Command,
    /// Water that carries a shock.
    Water,
    /// A prop or a cloud that is set off, by its name.
    SetOff(String),
    /// Ground, a trap, fire or gas that the victim comes into, by its name.
    Entered(String),
    /// The same, but the victim is in the like already.
    Endured(String),
    /// Ground that a confused step might stray onto.
    Risked(String),
}

impl Consequences {
    /// The harms that the command itself brings about.
    pub fn new_harms(&self) -> impl Iterator<Item = &Harm> {
        self.harms.iter().filter(|harm| !matches!(harm.source, HarmSource::Endured(_)))
    }
}

pub fn forecast(near: Surroundings, command: Command) -> Result<Forecast, Refusal> {
    let action = interpret_in(&near, command)?;
    let player = near.world.player();
    let profile = near.profile(player);
    let mut rehearsal = Rehearsal::new(near);
    begin(&mut rehearsal, &action);
    rehearsal.drain();
    match action {
        Action::Travel(..) | Action::Escape => rehearsal.near.suppose_moved(player, None),
        Action::Train(_) | Action::Talent(_) => {}
        _ => rehearsal.stay_if_unmoved(),
    }
    if matches!(command, Command::Move(_))
        && profile.has(Trait::Confused)
        && !profile.has(Trait::Helpless)
    {
        stumble(&mut rehearsal);
    }
    Ok(Forecast { action, consequences: rehearsal.finish() })
}

/// The counterpart of `actions::perform`.
fn begin(rehearsal: &mut Rehearsal, action: &Action) {
    let world = rehearsal.near.world;
    let (player, content) = (world.player(), world.content());
    let here = world.pos(player);
    match *action {
        // A struggle is taken to succeed, as a blow is taken to land.
        Action::Step(way) | Action::Struggle(way) => step(rehearsal, way),
        Action::Attack(cell) => {
            let near = &rehearsal.near;
            let is_foe_at = |cell| is_foe_at(near, cell);
            let is_open = |cell| near.is_open(cell);
            let profile = near.profile(player);
            for (cell, surprise) in
                melee::blows_of_attack(&profile, here, cell, &is_foe_at, &is_open)
            {
                rehearsal.blow(cell, surprise);
            }
        }
        Action::Pass(other) => rehearsal.swap(other),
        Action::Kick(cell) if rehearsal.near.creature_at(cell).is_some() => {
            rehearsal.emit(&content.rules().kick.creature, cell);
        }
        Action::Kick(cell) => kick(rehearsal, cell),
        Action::Operate(_) => {
            let verbs = rehearsal.near.props(here).into_iter().find_map(|prop| prop.usage());
            if let Some(verb) = verbs.map(|(verb, _)| verb.to_owned()) {
                rehearsal.set_off(here, &PropTrigger::Use(verb));
            }
        }
        Action::Use { .. } | Action::Fire(..) => release(rehearsal, action),
        Action::Cast(..) => {
            rehearsal.is_magic = true;
            release(rehearsal, action);
        }
        Action::Art(ref art, _) => use_art(rehearsal, action, &content.arts[art]),
        Action::Transfer { from, .. } => refit(&mut rehearsal.near, from, Fitting::Off),
        Action::Throw(letter, _) => {
            refit(&mut rehearsal.near, letter, Fitting::Off);
            release(rehearsal, action);
        }
        Action::Equip(letter) => refit(&mut rehearsal.near, letter, Fitting::On),
        Action::Unequip(letter) | Action::Drop(letter, _) => {
            refit(&mut rehearsal.near, letter, Fitting::Off)
        }
        // These harm nobody, and move nobody about the level.
        Action::Wait | Action::Drink(_) => {}
        Action::Shutter | Action::SetLamp | Action::Snuff(_) | Action::Kindle(_) => {}
        Action::Train(_) | Action::Talent(_) | Action::Recognise(_) => {}
        Action::Open(_) | Action::Unlock(..) | Action::Close(_) => {}
        Action::PickUp(_) | Action::Buy { .. } | Action::Socket { .. } | Action::Pry(..) => {}
        Action::Travel(..) | Action::BeginVigil | Action::Escape | Action::Promise(..) => {}
        // No command comes to these.
        Action::Stumble | Action::Ability(..) | Action::WindUp(..) => {}
    }
    if let Some(event) = action.trigger_event() {
        rehearsal.trigger(event, None);
    }
}

fn is_foe_at(near: &Surroundings, cell: Pos) -> bool {
    let is_foe = |other: Entity| relations::are_at_odds(near.world, near.world.player(), other);
    near.creature_at(cell).is_some_and(is_foe)
}

fn step(rehearsal: &mut Rehearsal, way: Direction) {
    let player = rehearsal.near.world.player();
    let from = rehearsal.near.world.pos(player);
    rehearsal.send(player, from + way);
    let near = &rehearsal.near;
    let is_foe_at = |cell| is_foe_at(near, cell);
    for (cell, surprise) in melee::blows_of_step(&near.profile(player), from, way, &is_foe_at) {
        rehearsal.blow(cell, surprise);
    }
    rehearsal.trigger(TriggerEvent::Step, None);
}

fn kick(rehearsal: &mut Rehearsal, cell: Pos) {
    let world = rehearsal.near.world;
    let content = world.content();
    let beyond = world.pos(world.player()).past(cell);
    let terrain = rehearsal.near.terrain(cell).map(|terrain| &content.terrains[&terrain.id]);
    if let Some(power) = terrain.and_then(|terrain| terrain.spills.as_ref()) {
        let trace = aim::trace(power.shape, cell, beyond, &|pos| rehearsal.near.obstacle(pos));
        for hit in trace.hits {
            rehearsal.emit(&power.effects, hit);
        }
    } else if terrain.is_some_and(|terrain| terrain.kicks_to.is_some()) {
        // It is taken to give way, as a blow is taken to land.
        rehearsal.emit(&content.rules().kick.door, beyond);
    } else {
        rehearsal.set_off(cell, &PropTrigger::Harm);
    }
}

fn release(rehearsal: &mut Rehearsal, action: &Action) {
    let Some(release) = Release::of(&rehearsal.near, action) else { return };
    let trace = release.trace(&rehearsal.near);
    if release.lands
        && let Some(cell) = powers::touchdown(&rehearsal.near, &trace.path)
    {
        rehearsal.set_off(cell, &PropTrigger::Step);
    }
    for &cell in &trace.hits {
        match &release.effects {
            Some(effects) => rehearsal.emit(effects, cell),
            None => rehearsal.emit_unknown(cell),
        }
    }
    let from = rehearsal.near.world.pos(rehearsal.near.world.player());
    let user = Some(rehearsal.near.profile(rehearsal.near.world.player()));
    rehearsal.near.suppose_flash(powers::flash(
        release.shape,
        rehearsal.is_magic,
        user,
        from,
        &trace,
    ));
    for &cell in trace.after_bounce() {
        if let Some(other) = rehearsal.near.creature_at(cell)
            && cell != from
        {
            rehearsal.trigger(TriggerEvent::Bounce, Some(other));
        }
    }
    rehearsal.consequences.path = trace.path;
}

fn use_art(rehearsal: &mut Rehearsal, action: &Action, art: &ArtDef) {
    rehearsal.is_magic = art.magic;
    release(rehearsal, action);
    rehearsal.trigger(TriggerEvent::Cast, None);
    rehearsal.drain();
    if let Some(then) = &art.then
        && let Some(here) = rehearsal.near.pos(rehearsal.near.world.player())
    {
        for cell in powers::trace(&rehearsal.near, then.shape, here, here).hits {
            rehearsal.emit(&then.effects, cell);
        }
    }
}

#[derive(PartialEq)]
enum Fitting {
    On,
    Off,
}

/// Gear matters here because it may be all that holds the player up.
fn refit(near: &mut Surroundings, letter: Letter, fitting: Fitting) {
    let (world, player) = (near.world, near.world.player());
    let pack: Inventory = world.get(player).unwrap_or_default();
    let Some(changed) = pack.get(letter) else { return };
    let mut gear: Vec<&Held> = pack.all_worn().filter(|held| held.letter != letter).collect();
    if fitting == Fitting::On {
        for rival in pack.displaced_by(changed.item(), near.content()) {
            gear.retain(|held| held.letter != rival.letter);
        }
        gear.push(changed);
    }
    let profile = profile::wearing(world, player, gear.into_iter().map(Held::item), near.lens());
    near.suppose_refitted(profile);
}

/// A confused step may go to any neighbouring cell.
fn stumble(rehearsal: &mut Rehearsal) {
    let player = rehearsal.near.world.player();
    for cell in rehearsal.near.world.pos(player).neighbours() {
        if rehearsal.near.footing(cell) == Footing::Harmful
            && let Some(hazard) = harm::hazards(&rehearsal.near, player, cell).into_iter().next()
            && !rehearsal.is_in(player, &hazard.name)
        {
            rehearsal.note_hazard(player, HarmSource::Risked(hazard.name), hazard.effects);
        }
    }
    rehearsal.near.suppose_moved(player, None);
}
