//! The tactics that choose an ability, announce it, and let it go.

use specs::Entity;

use super::situation::Situation;
use crate::base::{Pos, Rect};
use crate::content::{Ability, Aim, EffectDef, Shape, StatusId};
use crate::game::ops::WorldWrite;
use crate::game::query::{Obstacle, aim, lights, places, relations};
use crate::game::state::{Action, Health, Profile, Side, Statuses, Trace, WorldRead};

/// A hurt ally is one at this share of its health, or less.
const HURT_PERCENT: i64 = 66;
/// A summoner calls no more while it has this many friends within as many steps.
const RETINUE: i32 = 5;
/// Nor after this many calls in all, so that no fight is endless.
const MOST_SUMMONS: u8 = 3;

pub fn follow_through(s: &Situation) -> Option<Action> {
    let wind_up = s.mind.wind_up?;
    Some(if s.world.run().actions > wind_up.since {
        Action::Ability(wind_up.ability, wind_up.target)
    } else {
        Action::Wait
    })
}

pub fn use_ability(s: &Situation) -> Option<Action> {
    if s.mind.cooldown > 0 {
        return None;
    }
    let foe = s.known_foe?;
    let ready = s.def.abilities.iter().enumerate().filter(|(_, ability)| {
        is_down_to(s, s.me, ability.below.get().into()) && !is_barred(s, ability)
    });
    let usable: Vec<(usize, Pos)> =
        ready.filter_map(|(index, ability)| Some((index, target(s, ability, foe)?))).collect();
    if usable.is_empty() {
        return None;
    }
    let &(index, target) = s.world.streams().minds.pick(&usable)?;
    Some(if s.def.abilities[index].warning.is_some() {
        Action::WindUp(index, target)
    } else {
        Action::Ability(index, target)
    })
}

fn is_barred(s: &Situation, ability: &Ability) -> bool {
    let has = |id: &StatusId| s.world.is(s.me, |Statuses(all)| all.iter().any(|it| it.id == *id));
    ability.unless.as_ref().is_some_and(has)
        || (ability.power.summons() && s.mind.summons >= MOST_SUMMONS)
}

fn is_down_to(s: &Situation, creature: Entity, percent: i64) -> bool {
    let most = i64::from(Profile::of(s.world, creature).most_health);
    percent == 100
        || s.world
            .get::<Health>(creature)
            .is_some_and(|health| i64::from(health.now) * 100 <= most * percent)
}

fn target(s: &Situation, ability: &Ability, foe: Pos) -> Option<Pos> {
    let shape = ability.power.shape;
    let range = shape.reach();
    let trace =
        |target: Pos| aim::trace(shape, s.pos, target, &|pos| places::obstacle(s.world, pos));
    let is_friend = |&pos: &Pos| {
        s.world.creature_at(pos).is_some_and(|other| relations::are_friends(s.world, s.me, other))
    };
    let would_matter = |&target: &Pos| !is_needless(s, ability, target);
    match ability.aim {
        Aim::Foe if s.pos.steps_to(foe) > range => None,
        Aim::Foe
            if s.pos.steps_to(foe) == 1
                && !s.def.attacks.is_empty()
                && ability.warning.is_none() =>
        {
            None
        }
        Aim::Foe if !would_matter(&foe) => None,
        Aim::Foe => {
            let is_sound = |&aim: &Pos| {
                let Trace { path, hits, .. } = trace(aim);
                // A spot stops short of a creature, and beside it is near enough. Creatures do not plan for bounces.
                let reaches = hits
                    .iter()
                    .chain(&path)
                    .any(|hit| hit.steps_to(foe) <= i32::from(shape.is_placed()));
                let is_rash = (s.mind.side == Side::Ally && hits.iter().any(is_friend))
                    || (matches!(shape, Shape::Burst { .. }) && hits.contains(&s.pos));
                reaches
                    && !is_rash
                    && (ability.warning.is_none() || leaves_a_way_out(shape, s.pos, aim, foe))
            };
            let mut aims = vec![foe];
            // An announced burst may fall a cell short, so that it leaves a way out.
            if ability.warning.is_some() && matches!(shape, Shape::Burst { .. }) {
                let is_nearer = |near: &Pos| near.steps_to(s.pos) < foe.steps_to(s.pos);
                aims.extend(foe.neighbours().into_iter().filter(is_nearer));
            }
            aims.into_iter().find(is_sound)
        }
        Aim::Anywhere => Some(foe),
        Aim::Own => {
            if would_matter(&s.pos) && s.world.level().has_line(s.pos, foe) {
                Some(s.pos)
            } else {
                None
            }
        }
        Aim::Ally | Aim::HurtAlly => {
            let worst = if ability.aim == Aim::Ally { 100 } else { HURT_PERCENT };
            let near = places::creatures_near(s.world, s.pos, range).into_iter();
            let needy = near.filter(|(pos, ally)| is_friend(pos) && is_down_to(s, *ally, worst));
            needy
                .map(|(pos, _)| pos)
                .filter(would_matter)
                .find(|&pos| trace(pos).hits.contains(&pos))
        }
    }
}

/// What is announced can be dodged in one step, on open ground.
fn leaves_a_way_out(shape: Shape, from: Pos, aim: Pos, foe: Pos) -> bool {
    let hits = aim::trace(shape, from, aim, &|_| Obstacle::None).hits;
    foe.neighbours().iter().any(|near| *near != from && !hits.contains(near))
}

/// Whether it works lights where there are none, summons into a crowd, or gives only statuses that whoever is there has already.
fn is_needless(s: &Situation, ability: &Ability, target: Pos) -> bool {
    if let [EffectDef::Snuff(radius) | EffectDef::Kindle(radius)] = ability.power.effects[..] {
        let is_snuff = matches!(ability.power.effects[0], EffectDef::Snuff(_));
        let would_switch = if is_snuff { lights::can_snuff } else { lights::can_kindle };
        let mut near = Rect::around(target, radius.get()).cells();
        return !near.any(|pos| target.is_within(radius.get(), pos) && would_switch(s.world, pos));
    }
    if ability.power.summons() {
        let near = places::creatures_near(s.world, s.pos, RETINUE).into_iter();
        return near.filter(|&(_, other)| relations::are_friends(s.world, s.me, other)).count()
            >= RETINUE as usize;
    }
    let has_all = |Statuses(held): &Statuses| {
        let is_held = |effect: &EffectDef| matches!(effect, EffectDef::Status { id, .. } if held.iter().any(|status| status.id == *id));
        ability.power.effects.iter().all(is_held)
    };
    s.world.creature_at(target).is_some_and(|creature| s.world.is(creature, has_all))
}
