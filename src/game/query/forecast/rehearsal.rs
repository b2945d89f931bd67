//! The forecast's counterpart of the effects queue.

use std::collections::VecDeque;

use specs::Entity;

use super::{Consequences, Harm, HarmSource};
use crate::base::Pos;
use crate::content::{Damage, DamageType, EffectDef, PropTrigger, Trait};
use crate::game::query::harm::{self, Impact};
use crate::game::query::{Surroundings, aim, profile, relations, spread};
use crate::game::state::WorldRead;

/// A mod's traps could throw a creature to and fro for ever.
const MOST_EFFECTS: usize = 5_000;

pub struct Rehearsal<'a> {
    pub near: Surroundings<'a>,
    pub consequences: Consequences,
    waiting: VecDeque<Pending>,
    /// The cells whose props have gone off, and are gone.
    spent_props: Vec<Pos>,
    /// The cells whose gas has burnt.
    burnt: Vec<Pos>,
    /// The hazards that the player stands in before the action.
    endured: Vec<String>,
}

struct Pending {
    effect: EffectDef,
    cell: Pos,
    creature: Option<Entity>,
    source: HarmSource,
    /// Where a blast or a trap pushes from. The player's own effects have none.
    origin: Option<Pos>,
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
                harms: Vec::new(),
            },
            waiting: VecDeque::new(),
            spent_props: Vec::new(),
            burnt: Vec::new(),
            endured: hazards.into_iter().map(|hazard| hazard.name).collect(),
        }
    }

    pub fn finish(mut self) -> Consequences {
        self.consequences.end = self.near.pos(self.player());
        self.consequences
    }

    fn player(&self) -> Entity {
        self.near.world.player()
    }

    /// The player's own effects, on a cell.
    pub fn emit(&mut self, effects: &[EffectDef], cell: Pos) {
        self.touch(cell);
        self.queue(effects, cell, &HarmSource::Command, None);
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

    pub fn blow(&mut self, cell: Pos) {
        for attack in profile::attacks(self.near.world, self.player()) {
            self.emit(&[EffectDef::Damage(Damage { dice: attack.dice, kind: attack.kind })], cell);
            // A plain blow strikes only the creature, and not the props under it.
            if attack.kind == DamageType::Physical
                && let Some(Pending { effect, creature: Some(victim), .. }) =
                    self.waiting.pop_back()
            {
                self.note(victim, &HarmSource::Command, &effect);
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
            self.queue(&effects, pos, &HarmSource::SetOff(name), Some(pos));
        }
        if self.near.is_burning(pos) {
            let source = HarmSource::SetOff("fire".into());
            self.queue(&content.rules().fire.effects, pos, &source, Some(pos));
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
                self.queue(&works.effects, cell, &HarmSource::SetOff(prop.name.clone()), Some(at));
            }
        }
    }

    fn queue(
        &mut self,
        effects: &[EffectDef],
        cell: Pos,
        source: &HarmSource,
        origin: Option<Pos>,
    ) {
        let creature = self.near.creature_at(cell);
        for effect in effects {
            let (effect, source) = (effect.clone(), source.clone());
            self.waiting.push_back(Pending { effect, cell, creature, source, origin });
        }
    }

    pub fn drain(&mut self) {
        for _ in 0..MOST_EFFECTS {
            let Some(pending) = self.waiting.pop_front() else { break };
            self.resolve(&pending);
        }
    }

    /// The counterpart of `effects::resolve`. It follows only what moves a creature, or spreads.
    fn resolve(&mut self, pending: &Pending) {
        use EffectDef::*;
        let Pending { effect, cell, source, origin, .. } = pending;
        let victim = pending.creature.filter(|&creature| self.near.pos(creature).is_some());
        if let Some(victim) = victim {
            self.note(victim, source, effect);
        }
        let player = self.player();
        let is_own = origin.is_none();
        let from = origin.or(self.near.pos(player));
        match effect {
            Damage(_) | Shot(_) => self.spread_damage(effect, *cell, victim),
            Flames(_) => self.light_gas(*cell),
            Dig => self.set_off(*cell, &PropTrigger::Dig),
            Blink if is_own && self.near.is_free(*cell) => self.send(player, *cell),
            Recoil(distance) if is_own => {
                if let Some(end) = spread::recoil(&self.near, player, *cell, distance.get()) {
                    self.send(player, end);
                }
            }
            Push(distance) => {
                if let (Some(victim), Some(from)) = (victim, from) {
                    self.push(victim, from, distance.get(), is_own);
                }
            }
            Pull => {
                if let (Some(victim), Some(to)) = (victim, from)
                    && let Some(end) = spread::pull(&self.near, victim, to)
                {
                    self.send(victim, end);
                }
            }
            Swap => {
                if let Some(victim) = victim
                    && is_own
                {
                    self.swap(victim);
                }
            }
            Strike => {
                if let Some(at) = victim.and_then(|victim| self.near.pos(victim))
                    && is_own
                    && victim != Some(player)
                {
                    self.blow(at);
                }
            }
            Vanish if victim == Some(player) => {}
            Teleport | Fall | Vanish => {
                if let Some(victim) = victim {
                    self.near.suppose_moved(victim, None);
                }
            }
            Blink | Recoil(_) | Heal(_) | Mana(_) | Learn(_) | Nourish(_) | Status { .. } => {}
            Cure | Train(_) | Teach(_) | Calm | Tame | Split | Gear { .. } | Steal => {}
            Map | Dowse | Blackout | Noise(_) | Summon(_) | Ally(_) => {}
            Gas(_) | Cover(_) | Prop(_) | Snuff(_) | Kindle(_) | Seal(_) => {}
        }
    }

    fn push(&mut self, victim: Entity, from: Pos, distance: i32, is_own: bool) {
        let Some(at) = self.near.pos(victim) else { return };
        if at == from && !is_own {
            // A trap underfoot throws it any way at all.
            self.near.suppose_moved(victim, None);
        } else if let Some(end) = spread::push(&self.near, victim, from.past(at), distance) {
            self.send(victim, end);
        }
    }

    fn spread_damage(&mut self, effect: &EffectDef, cell: Pos, victim: Option<Entity>) {
        let Some(damage) = effect.damage() else { return };
        match damage.kind {
            DamageType::Fire => self.light_gas(cell),
            DamageType::Shock => {
                for pos in spread::shock(&self.near, cell) {
                    let wader = self.near.creature_at(pos).filter(|&it| self.near.is_wading(it));
                    match wader {
                        Some(wader) if Some(wader) != victim => {
                            self.touch(pos);
                            self.note(wader, &HarmSource::Water, &EffectDef::Damage(damage));
                        }
                        _ => self.cover(pos),
                    }
                }
            }
            DamageType::Poison => return,
            DamageType::Cold | DamageType::Physical | DamageType::Magic => {}
        }
        self.set_off(cell, &PropTrigger::Harm);
    }

    fn light_gas(&mut self, cell: Pos) {
        let Some(gas) = self.near.gas(cell) else { return };
        if self.burnt.contains(&cell) {
            return;
        }
        let (effects, source) = (gas.burns.clone(), HarmSource::SetOff(gas.name.clone()));
        for pos in spread::blast(&self.near, cell) {
            self.burnt.push(pos);
            self.touch(pos);
            self.queue(&effects, pos, &source, Some(cell));
        }
    }

    fn cover(&mut self, cell: Pos) {
        if !self.consequences.cells.contains(&cell) {
            self.consequences.cells.push(cell);
        }
    }

    /// The cell is acted on, and so is whoever is there.
    fn touch(&mut self, cell: Pos) {
        self.cover(cell);
        if let Some(creature) = self.near.creature_at(cell) {
            let stands_at = self.near.world.pos(creature);
            if !self.consequences.struck.contains(&stands_at) {
                self.consequences.struck.push(stands_at);
            }
        }
    }

    /// Adds one effect to the harm that its source does the victim, if it is a harm.
    fn note(&mut self, victim: Entity, source: &HarmSource, effect: &EffectDef) {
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
