//! What each effect comes to in a rehearsal.

use specs::Entity;

use super::HarmSource;
use super::rehearsal::{Pending, Rehearsal, Sender};
use crate::base::Pos;
use crate::content::{DamageType, EffectDef, PropTrigger, Trait, TriggerEvent};
use crate::game::query::{harm, intents, spread};
use crate::game::state::{Surprise, WorldRead};

impl Rehearsal<'_> {
    /// The counterpart of `effects::resolve`. It follows only what moves a creature, or spreads.
    pub(super) fn resolve(&mut self, pending: &Pending) {
        use EffectDef::*;
        let Pending { effect, cell, source, sender, .. } = pending;
        let player = self.player();
        let victim = pending.creature.filter(|&creature| self.near.pos(creature).is_some());
        if let Some(victim) = victim {
            // What the player's own gear costs is known, and is not asked about with every blow.
            if *sender != Sender::Trigger || victim != player {
                self.note(victim, source, effect);
            }
            self.land(pending, victim);
        }
        let (is_own, from) = match sender {
            Sender::Place(origin) => (false, Some(*origin)),
            Sender::Power | Sender::Blow(_) | Sender::Trigger => (true, self.near.pos(player)),
        };
        match effect {
            // A plain blow strikes only the creature, and not the props under it.
            Damage(harm)
                if matches!(sender, Sender::Blow(_)) && harm.kind == DamageType::Physical => {}
            Damage(_) | Shot(_) => self.spread_damage(effect, *cell, victim),
            Flames(_) => self.light_gas(*cell),
            Dig => self.set_off(*cell, &PropTrigger::Dig),
            Blink if is_own && self.near.is_free(*cell) => self.send(player, *cell),
            Rush if is_own => {
                if let Some(end) = spread::rush(&self.near, player, *cell) {
                    self.send(player, end);
                }
            }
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
                    self.blow_first(at);
                }
            }
            Vanish if victim == Some(player) => {}
            Teleport | Fall | Vanish => {
                if let Some(victim) = victim {
                    self.near.suppose_moved(victim, None);
                }
            }
            Blink
            | Rush
            | Recoil(_)
            | Heal(_)
            | Mana(_)
            | Learn(_)
            | Nourish(_)
            | Status { .. } => {}
            Cure | Train(_) | Teach(_) | Calm | Tame | Split | Gear { .. } | Steal => {}
            Map | Dowse | Blackout | Noise(_) | Summon(_) | Ally(_) => {}
            Gas(_) | Cover(_) | Prop(_) | Snuff(_) | Kindle(_) | Seal(_) => {}
            End(_) | Ready | If(_) => {}
        }
        if matches!(effect, Push(_) | Pull) && is_own && victim.is_some_and(|it| it != player) {
            self.trigger(TriggerEvent::Shove, victim);
        }
    }

    /// Records that an effect reaches a creature, and runs the player's triggers for that.
    fn land(&mut self, Pending { effect, sender, .. }: &Pending, victim: Entity) {
        let (world, profile) = (self.near.world, self.near.profile(victim));
        match (sender, effect) {
            (Sender::Blow(_), _) => {
                self.consequences.dealt.push((world.pos(victim), EffectDef::Strike))
            }
            // It is counted when its blow lands.
            (_, EffectDef::Strike) => {}
            _ => self.consequences.dealt.push((world.pos(victim), effect.clone())),
        }
        match (sender, effect) {
            (_, EffectDef::Status { id, .. }) => {
                let status = &self.near.content().statuses[id];
                if !harm::is_immune_to_status(&self.near, victim, status) {
                    self.near.suppose_status(victim, id.clone(), true);
                }
            }
            (_, EffectDef::End(id)) => self.near.suppose_status(victim, id.clone(), false),
            (Sender::Place(_), _) => {}
            (Sender::Blow(_), _) | (_, EffectDef::Shot(_)) => {
                let is_fresh = !self.roused.contains(&victim) || profile.has(Trait::Helpless);
                let is_ambush =
                    matches!(sender, Sender::Blow(Surprise::Ambush | Surprise::Cornered))
                        || (is_fresh && intents::is_unaware(world, victim, &profile));
                self.trigger(TriggerEvent::Hit, Some(victim));
                if is_ambush {
                    self.trigger(TriggerEvent::Ambush, Some(victim));
                }
            }
            (Sender::Power, EffectDef::Damage(_)) if self.is_magic && victim != self.player() => {
                self.trigger(TriggerEvent::SpellHit, Some(victim));
            }
            _ => {}
        }
        if effect.damage().is_some() {
            self.roused.push(victim);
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
            self.queue(&effects, pos, &source, Sender::Place(cell));
        }
    }
}
