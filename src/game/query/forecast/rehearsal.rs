//! The forecast's counterpart of the effects queue.

use std::collections::VecDeque;

use specs::Entity;

use super::{Consequences, Harm, HarmSource};
use crate::base::Pos;
use crate::content::{Damage, EffectDef, PropTrigger, Trait, TriggerEvent};
use crate::game::query::harm::{self, Impact};
use crate::game::query::{Surroundings, aim, conditions, profile, relations, triggers};
use crate::game::state::{Surprise, Target, WorldRead};

/// A mod's traps could throw a creature to and fro for ever.
const MOST_EFFECTS: usize = 5_000;

pub struct Rehearsal<'a> {
    pub near: Surroundings<'a>,
    pub consequences: Consequences,
    waiting: VecDeque<Pending>,
    /// The cells whose props have gone off, and are gone.
    spent_props: Vec<Pos>,
    /// The cells whose gas has burnt.
    pub(super) burnt: Vec<Pos>,
    /// Whoever has been hurt, and so can be surprised no longer.
    pub(super) roused: Vec<Entity>,
    /// Whether the power that is let loose is a spell.
    pub is_magic: bool,
    /// The hazards that the player stands in before the action.
    endured: Vec<String>,
}

pub(super) struct Pending {
    pub effect: EffectDef,
    pub cell: Pos,
    pub creature: Option<Entity>,
    pub source: HarmSource,
    pub sender: Sender,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sender {
    /// The player's spell, art, shot, item or kick.
    Power,
    Blow(Surprise),
    /// One of the player's triggers.
    Trigger,
    /// A blast, a trap or the ground, and the cell that it pushes from.
    Place(Pos),
}

impl<'a> Rehearsal<'a> {
    pub fn new(near: Surroundings<'a>) -> Self {
        let player = near.world.player();
        let hazards = harm::hazards(&near, player, near.world.pos(player));
        Self {
            near,
            consequences: Consequences {
                path: Vec::new(),
                cells: Vec::new(),
                struck: Vec::new(),
                end: None,
                dealt: Vec::new(),
                harms: Vec::new(),
            },
            waiting: VecDeque::new(),
            spent_props: Vec::new(),
            burnt: Vec::new(),
            roused: Vec::new(),
            is_magic: false,
            endured: hazards.into_iter().map(|hazard| hazard.name).collect(),
        }
    }

    pub fn finish(mut self) -> Consequences {
        self.consequences.end = self.near.pos(self.player());
        self.consequences
    }

    pub(super) fn player(&self) -> Entity {
        self.near.world.player()
    }

    /// The player's own effects, on a cell.
    pub fn emit(&mut self, effects: &[EffectDef], cell: Pos) {
        self.touch(cell);
        self.queue(effects, cell, &HarmSource::Command, Sender::Power);
    }

    /// Whatever an untried item does, it is no kindness to try it on a friend.
    pub fn emit_unknown(&mut self, cell: Pos) {
        self.touch(cell);
        if let Some(victim) = self.near.creature_at(cell)
            && victim != self.player()
        {
            self.note_hazard(victim, HarmSource::Command, Vec::new());
        }
    }

    pub fn blow(&mut self, cell: Pos, surprise: Surprise) {
        self.touch(cell);
        for attack in profile::attacks(self.near.world, self.player()) {
            let damage = EffectDef::Damage(Damage { dice: attack.dice, kind: attack.kind });
            self.queue(&[damage], cell, &HarmSource::Command, Sender::Blow(surprise));
        }
    }

    /// The counterpart of `queue::emit_blows_first`.
    pub(super) fn blow_first(&mut self, cell: Pos) {
        let before = self.waiting.len();
        self.blow(cell, Surprise::None);
        self.waiting.rotate_left(before);
    }

    /// The counterpart of `ops::triggers`, for those of the player's that leave nothing to chance.
    pub fn trigger(&mut self, event: TriggerEvent, other: Option<Entity>) {
        let (player, content) = (self.player(), self.near.world.content());
        for due in triggers::due(&self.near, &content, player, event, other) {
            let cells: Vec<Pos> = match due.target {
                _ if due.chance < 100 => Vec::new(),
                Target::Cell(cell) => vec![cell],
                Target::Creature(creature) => self.near.pos(creature).into_iter().collect(),
                Target::Area { centre, radius } => {
                    let obstacle = |pos| self.near.obstacle(pos);
                    let disc = aim::disc(centre, radius, &obstacle);
                    disc.filter(|&pos| pos != centre && !triggers::spares(&self.near, player, pos))
                        .collect()
                }
            };
            for cell in cells {
                self.queue(&due.trigger.effects, cell, &HarmSource::Command, Sender::Trigger);
            }
        }
    }

    pub fn swap(&mut self, other: Entity) {
        let player = self.player();
        if let (Some(here), Some(there)) = (self.near.pos(player), self.near.pos(other))
            && other != player
        {
            self.near.suppose_moved(other, Some(here));
            self.send(player, there);
            self.send(other, here);
        }
    }

    pub fn send(&mut self, creature: Entity, to: Pos) {
        self.near.suppose_moved(creature, Some(to));
        for hazard in harm::hazards(&self.near, creature, to) {
            let is_trap = self.near.props(to).iter().any(|prop| prop.name == hazard.name);
            if !is_trap && self.is_in(creature, &hazard.name) {
                self.note_hazard(creature, HarmSource::Endured(hazard.name), hazard.effects);
            } else if !is_trap || !self.spent_props.contains(&to) {
                self.note_hazard(creature, HarmSource::Entered(hazard.name), hazard.effects);
            }
        }
        self.suffer_ground(creature, to);
        if !self.near.profile(creature).has(Trait::Hovers) {
            self.set_off(to, &PropTrigger::Step);
        }
    }

    /// Ground, fire and gas act again on a player who has not left them. Traps do not.
    pub fn stay_if_unmoved(&mut self) {
        let (player, here) = (self.player(), self.near.world.pos(self.player()));
        if self.near.pos(player) != Some(here) {
            return;
        }
        for hazard in harm::hazards(&self.near, player, here) {
            if self.near.props(here).iter().any(|prop| prop.name == hazard.name) {
                continue;
            }
            let is_endured = self.is_in(player, &hazard.name);
            let source = if is_endured { HarmSource::Endured } else { HarmSource::Entered };
            self.note_hazard(player, source(hazard.name), hazard.effects);
        }
        self.suffer_ground(player, here);
        self.drain();
    }

    /// Whether it is the player, and was in a hazard of this name before the action.
    pub fn is_in(&self, creature: Entity, hazard: &str) -> bool {
        creature == self.player() && self.endured.iter().any(|name| name == hazard)
    }

    fn suffer_ground(&mut self, creature: Entity, pos: Pos) {
        let content = self.near.world.content();
        if let Some(terrain) = self.near.terrain(pos)
            && harm::hurts(terrain, &self.near.profile(creature))
        {
            let (effects, name) = (terrain.on_enter.clone(), terrain.name.clone());
            self.queue(&effects, pos, &HarmSource::SetOff(name), Sender::Place(pos));
        }
        if self.near.is_burning(pos) {
            let source = HarmSource::SetOff(harm::FIRE.into());
            self.queue(&content.rules().fire.effects, pos, &source, Sender::Place(pos));
        }
    }

    pub fn set_off(&mut self, at: Pos, on: &PropTrigger) {
        if self.spent_props.contains(&at) {
            return;
        }
        let content = self.near.world.content();
        let ids: Vec<_> = self.near.props(at).iter().map(|prop| prop.id.clone()).collect();
        for prop in ids.iter().map(|id| &content.props[id]) {
            let Some(works) = prop.mechanism(on) else { continue };
            if !works.repeats {
                self.spent_props.push(at);
            }
            let obstacle = |pos| self.near.obstacle(pos);
            let disc: Vec<Pos> = aim::disc(at, works.radius.get(), &obstacle).collect();
            for cell in disc {
                self.touch(cell);
                self.queue(
                    &works.effects,
                    cell,
                    &HarmSource::SetOff(prop.name.clone()),
                    Sender::Place(at),
                );
            }
        }
    }

    pub(super) fn queue(
        &mut self,
        effects: &[EffectDef],
        cell: Pos,
        source: &HarmSource,
        sender: Sender,
    ) {
        let owner = if let Sender::Place(_) = sender { None } else { Some(self.player()) };
        for (cell, effect) in conditions::decide(&self.near, effects, owner, cell) {
            if self.waiting.len() == MOST_EFFECTS {
                return;
            }
            let (effect, source, creature) =
                (effect.clone(), source.clone(), self.near.creature_at(cell));
            self.waiting.push_back(Pending { effect, cell, creature, source, sender });
        }
    }

    pub fn drain(&mut self) {
        for _ in 0..MOST_EFFECTS {
            let Some(pending) = self.waiting.pop_front() else { break };
            self.resolve(&pending);
        }
    }

    pub(super) fn cover(&mut self, cell: Pos) {
        if !self.consequences.cells.contains(&cell) {
            self.consequences.cells.push(cell);
        }
    }

    /// The cell is acted on, and so is whoever is there.
    pub(super) fn touch(&mut self, cell: Pos) {
        self.cover(cell);
        if let Some(creature) = self.near.creature_at(cell) {
            let stands_at = self.near.world.pos(creature);
            if !self.consequences.struck.contains(&stands_at) {
                self.consequences.struck.push(stands_at);
            }
        }
    }

    /// Adds one effect to the harm that its source does the victim, if it is a harm.
    pub(super) fn note(&mut self, victim: Entity, source: &HarmSource, effect: &EffectDef) {
        if harm::impact(&self.near, effect, victim) != Impact::Harm {
            return;
        }
        let at = self.near.world.pos(victim);
        let effect = harm::as_it_happens(&self.near, effect);
        for harm in self.consequences.harms.iter_mut().filter(|harm| harm.victim == at) {
            match (&harm.source, source) {
                // All its effects were noted as the victim came onto it.
                (
                    HarmSource::Entered(hazard) | HarmSource::Endured(hazard),
                    HarmSource::SetOff(name),
                ) if hazard == name => {
                    return;
                }
                // Water brings one shock, however many of its cells are hit.
                (HarmSource::Water, HarmSource::Water) => return,
                (earlier, _) if earlier == source => return harm.effects.push(effect),
                _ => {}
            }
        }
        self.note_hazard(victim, source.clone(), vec![effect]);
    }

    pub fn note_hazard(&mut self, victim: Entity, source: HarmSource, effects: Vec<EffectDef>) {
        let world = self.near.world;
        if !relations::are_at_odds(world, victim, self.player()) {
            self.consequences.harms.push(Harm { victim: world.pos(victim), source, effects });
        }
    }
}
