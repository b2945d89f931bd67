//! Smoke, traps and lures: the things to throw that change a fight without hurting anyone.

use super::attacking::{HARD_FIGHT, guards_something};
use super::foe::Foe;
use super::means::Means;
use super::memory::Memory;
use super::odds::{self, Harm};
use super::situation::Situation;
use crate::base::{Pos, Rect};
use crate::content::{EffectDef, Shape, Trait};
use crate::game::{Command, Consequences};

/// From this peril on, a fight is better broken off.
const LOST_FIGHT: i64 = 120;
/// A lure lands at least this far from the player and from whoever it is meant for.
const LURE_STEPS: i32 = 5;

/// Breaks off a fight that is being lost, where the smoke would cover most of the danger.
pub fn throw_smoke(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.peril < LOST_FIGHT {
        return None;
    }
    let is_smoke = |effect: &EffectDef| {
        let EffectDef::Gas(puff) = effect else { return false };
        let gas = s.view.gas_kind(&puff.id);
        gas.opaque && !gas.is_noxious()
    };
    let means = first_with(s, is_smoke)?;
    let whole: Harm = s.menaces().map(Foe::toll).sum();
    for aim in s.menaces().map(|foe| foe.seen.at) {
        let Some(then) = harmless(s, means.at(aim)) else { continue };
        let is_blinded = |foe: &&Foe| foe.needs_eyes() && then.struck.contains(&foe.seen.at);
        if 3 * s.menaces().filter(is_blinded).map(Foe::toll).sum::<Harm>() >= 2 * whole {
            return Some(means.at(aim));
        }
    }
    None
}

/// Lays a trap in the way of a hunter that will not look down.
pub fn lay_trap(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.peril < HARD_FIGHT / 2 || s.is_pressed() {
        return None;
    }
    let would_tread = |foe: &&Foe| {
        let is_heedless = !foe.profile.has(Trait::Hovers) && !foe.profile.has(Trait::OpensDoors);
        is_heedless && !foe.shoots && !foe.seen.is_rooted && foe.steps <= 6
    };
    let foe = s.menaces().find(would_tread)?;
    let aim = s.here.ray(foe.seen.at, 0).nth(1)?;
    if s.view.prop(aim).is_some() {
        return None;
    }
    let is_trap = |effect: &EffectDef| matches!(effect, EffectDef::Prop(id) if s.view.prop_kind(id).is_trap());
    let command = first_with(s, is_trap)?.at(aim);
    let then = harmless(s, command)?;
    if then.cells.contains(&aim) && !then.cells.contains(&s.here) { Some(command) } else { None }
}

/// Draws off guards who would cost too much to fight, with a noise somewhere else.
pub fn throw_lure(s: &Situation, memory: &mut Memory) -> Option<Command> {
    if s.is_menaced() {
        return None;
    }
    let is_guard = |foe: &&Foe| {
        foe.seen.is_on_watch && !foe.seen.is_rooted && guards_something(s, memory, foe)
    };
    let guards: Vec<&Foe> = s.foes.iter().filter(is_guard).collect();
    let post = guards.first()?.seen.at;
    if memory.level.has_thrown_lure
        || guards.iter().map(|foe| foe.toll()).sum::<Harm>() < odds::share(s.health(), 100)
    {
        return None;
    }
    let is_lure = |means: &Means| {
        matches!(means.power.shape, Shape::Spot(_))
            && matches!(means.power.effects[..], [EffectDef::Prop(_), EffectDef::Noise(_)])
    };
    let means = s.all_means().into_iter().find(is_lure)?;
    let is_aside = |&pos: &Pos| {
        pos.steps_to(post) >= LURE_STEPS && pos.steps_to(s.here) >= LURE_STEPS && s.is_free(pos)
    };
    let lands = |&pos: &Pos| harmless(s, means.at(pos)).is_some_and(|it| it.cells.contains(&pos));
    let aim = Rect::around(post, LURE_STEPS + 2).cells().filter(is_aside).find(lands)?;
    memory.level.has_thrown_lure = true;
    Some(means.at(aim))
}

/// The cheapest thing to aim that has such an effect.
fn first_with<'a>(s: &Situation<'a>, test: impl Fn(&EffectDef) -> bool) -> Option<Means<'a>> {
    let serves = |means: &Means| {
        means.power.shape.range().is_some() && means.power.effects.iter().any(&test)
    };
    s.all_means().into_iter().find(serves)
}

/// What a command would do, unless it would be refused, or hurt the player or a friend.
fn harmless(s: &Situation, command: Command) -> Option<Consequences> {
    let then = s.view.forecast(command).ok()?.consequences;
    if then.new_harms().next().is_none() { Some(then) } else { None }
}
