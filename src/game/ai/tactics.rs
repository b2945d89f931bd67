//! Each tactic looks at a creature's situation, and offers an action or passes.

use specs::{Entity, World};

use super::routes;
use crate::base::Pos;
use crate::content::{Aim, CreatureDef, Footing, Trait};
use crate::game::actions::Action;
use crate::game::components::{Health, Intent, Mind, Prop};
use crate::game::profile::Profile;
use crate::game::systems::Sight;
use crate::game::world::Access;
use crate::game::{aim, level};

/// A skirmisher backs away from anything nearer than this.
const COMFORTABLE_RANGE: i32 = 4;
const LURE_RADIUS: i32 = 12;

pub struct Situation<'a> {
    pub world: &'a World,
    pub me: Entity,
    pub def: &'a CreatureDef,
    pub profile: Profile,
    pub mind: Mind,
    pub pos: Pos,
    /// Where the player truly is. A tactic may act on it only if it [`Situation::has_quarry`].
    pub quarry: Pos,
}

pub fn lie_still(s: &Situation) -> Option<Action> {
    (s.mind.intent == Intent::Asleep || s.profile.has(Trait::Helpless)).then_some(Action::Wait)
}

pub fn stumble(s: &Situation) -> Option<Action> {
    let stumbles = (s.profile.has(Trait::Confused) && s.chance(50))
        || (s.profile.has(Trait::Erratic) && s.chance(33));
    stumbles.then_some(Action::Stumble)
}

/// A cornered creature passes, and so turns to fight.
pub fn flee(s: &Situation) -> Option<Action> {
    let Intent::Hunting { at, .. } = s.mind.intent else { return None };
    if !super::is_fleeing(s.world, s.me, &s.profile) {
        return None;
    }
    s.lose_patience();
    s.step_away(at).or_else(|| (s.pos.steps_to(s.quarry) > 1).then_some(Action::Wait))
}

pub fn seek_light(s: &Situation) -> Option<Action> {
    if !s.profile.has(Trait::SeeksLight) {
        return None;
    }
    let content = s.world.content();
    let shines = |prop: &Prop| content.props[&prop.id].light.is_some();
    let lure = (s.world.all_with::<Prop>().into_iter())
        .filter(|&prop| s.world.read(prop, shines) == Some(true))
        .map(|prop| s.world.pos(prop))
        .find(|&lure| lure.is_within(LURE_RADIUS, s.pos))?;
    s.step_toward(lure).or(Some(Action::Wait))
}

pub fn use_ability(s: &Situation) -> Option<Action> {
    if s.mind.cooldown > 0 || !s.has_quarry() {
        return None;
    }
    let obstacle = |pos| level::obstacle(s.world, pos);
    let usable: Vec<(usize, Pos)> = (s.def.abilities.iter().enumerate())
        .filter_map(|(index, ability)| {
            let shape = ability.power.shape;
            let reaches =
                |&target: &Pos| aim::trace(shape, s.pos, target, &obstacle).hits.contains(&target);
            let target = match ability.aim {
                Aim::Foe if s.pos.steps_to(s.quarry) == 1 && !s.def.attacks.is_empty() => None,
                Aim::Foe => Some(s.quarry).filter(reaches),
                Aim::Own => Some(s.pos).filter(|&pos| s.world.fetch::<Sight>().has_line(pos)),
                Aim::HurtAlly => s.hurt_allies().find(reaches),
            };
            target.map(|target| (index, target))
        })
        .collect();
    let chosen = s.world.streams().minds.pick(&usable).copied();
    chosen.map(|(index, target)| Action::Ability(index, target))
}

/// Only half the time, so that it can be run down.
pub fn keep_range(s: &Situation) -> Option<Action> {
    let distance = s.pos.steps_to(s.quarry);
    if !s.profile.has(Trait::KeepsRange) || !s.has_quarry() || distance > COMFORTABLE_RANGE {
        return None;
    }
    let retreat = (distance < COMFORTABLE_RANGE && s.chance(50)).then(|| s.step_away(s.quarry));
    let can_shoot_soon = distance > 1 && s.mind.cooldown > 0;
    retreat.flatten().or(can_shoot_soon.then_some(Action::Wait))
}

pub fn attack_adjacent(s: &Situation) -> Option<Action> {
    let can_strike = s.mind.intent.is_hunting() && !s.def.attacks.is_empty();
    let is_in_reach = s.pos.steps_to(s.quarry) == 1
        || (s.profile.has(Trait::Reach)
            && s.pos
                .direction_to(s.quarry)
                .is_some_and(|way| s.pos + way + way == s.quarry && s.world.is_free(s.pos + way)));
    (can_strike && is_in_reach).then_some(Action::Attack(s.quarry))
}

/// Goes to where the player was last known to be, and casts about there.
pub fn chase(s: &Situation) -> Option<Action> {
    let Intent::Hunting { at, .. } = s.mind.intent else { return None };
    s.lose_patience();
    let searching = if s.has_quarry() { Action::Wait } else { Action::Stumble };
    s.step_toward(at).or(Some(searching))
}

pub fn wander(s: &Situation) -> Option<Action> {
    let Intent::Wandering(goal) = s.mind.intent else { return None };
    let step = goal.and_then(|goal| s.step_toward(goal));
    if step.is_none() && s.chance(20) {
        let next = s.world.streams().minds.pick(&s.world.level().haunts).copied();
        s.intend(Intent::Wandering(next));
    }
    step
}

impl Situation<'_> {
    fn has_quarry(&self) -> bool {
        matches!(self.mind.intent, Intent::Hunting { at, .. } if at == self.quarry)
    }

    fn chance(&self, percent: i32) -> bool {
        self.world.streams().minds.percent(percent)
    }

    fn intend(&self, intent: Intent) {
        self.world.change(self.me, |mind: &mut Mind| mind.intent = intent);
    }

    /// Noticing renews it for as long as the player is sensed.
    fn lose_patience(&self) {
        self.intend(match self.mind.intent {
            Intent::Hunting { at, patience: left @ 1.. } => {
                Intent::Hunting { at, patience: left - 1 }
            }
            _ => Intent::Wandering(None),
        });
    }

    fn hurt_allies(&self) -> impl Iterator<Item = Pos> {
        let world = self.world;
        let is_hurt = move |&ally: &Entity| {
            ally != self.me && world.get::<Health>(ally).is_some_and(|h| h.now * 3 <= h.base * 2)
        };
        world.all_with::<Mind>().into_iter().filter(is_hurt).map(|ally| world.pos(ally))
    }

    /// A step nearer, or if those are taken, a step round whoever is in the way.
    fn step_toward(&self, goal: Pos) -> Option<Action> {
        if self.profile.has(Trait::Rooted) {
            return None;
        }
        let route = routes::toward(self.world, goal, self.profile.has(Trait::OpensDoors));
        // From harmful ground, which no route crosses, any step onto one will do.
        let here = Some(route.at(self.pos).unwrap_or(u32::MAX)).filter(|&steps| steps > 0)?;
        (self.pos.neighbours().into_iter())
            .filter(|&pos| self.world.creature_at(pos).is_none())
            .filter_map(|pos| Some((route.at(pos)?, pos.squared_distance(goal), pos)))
            .filter(|&(steps, ..)| steps < here || (steps == here && here > 1))
            .min()
            .and_then(|(.., pos)| self.enter(pos))
    }

    fn step_away(&self, threat: Pos) -> Option<Action> {
        if self.profile.has(Trait::Rooted) {
            return None;
        }
        let route = routes::toward(self.world, threat, self.profile.has(Trait::OpensDoors));
        let here = route.at(self.pos)?;
        let elbow_room =
            |pos: Pos| pos.neighbours().iter().filter(|&&p| route.at(p).is_some()).count();
        (self.pos.neighbours().into_iter())
            .filter(|&pos| self.world.creature_at(pos).is_none())
            .filter(|&pos| route.at(pos).is_some_and(|steps| steps > here))
            .max_by_key(|&pos| (elbow_room(pos), pos.squared_distance(threat)))
            .and_then(|pos| self.enter(pos))
    }

    fn enter(&self, pos: Pos) -> Option<Action> {
        match self.world.level().footing(pos) {
            Footing::Open => self.pos.direction_to(pos).map(Action::Step),
            Footing::Door => self.profile.has(Trait::OpensDoors).then_some(Action::Open(pos)),
            _ => None,
        }
    }
}
