//! What a creature knows as it chooses, and the steps that are open to it.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{Content, CreatureDef, DamageType, Footing, Trait};
use crate::game::ops::{WorldWrite, minds};
use crate::game::query::places;
use crate::game::state::{
    Action, Gait, Health, Intent, Light, Lights, Mind, Profile, Routes, Side, WorldRead,
};

/// Further than this, a straight way is too seldom clear to be worth testing.
const STRAIGHT_STEPS: i32 = 10;

pub struct Situation<'a> {
    pub world: &'a World,
    pub content: &'a Content,
    pub me: Entity,
    pub def: &'a CreatureDef,
    pub profile: Profile,
    pub mind: Mind,
    pub pos: Pos,
    /// Where whoever it hunts or flees truly is, which it may not know.
    pub foe: Option<Pos>,
    /// That cell, if it does know.
    pub known_foe: Option<Pos>,
}

impl<'a> Situation<'a> {
    pub fn of(world: &'a World, content: &'a Content, me: Entity) -> Option<Self> {
        let mind: Mind = world.get(me)?;
        let profile = Profile::of(world, me);
        let (mut foe, mut known_foe) = (None, None);
        if let Some((uid, believed)) = mind.intent.concern()
            && let Some(other) = world.creature_of(uid)
        {
            // Another creature may have taken its step since this one last looked. The player has not.
            let (at, slack) = (world.pos(other), i32::from(other != world.player()));
            (foe, known_foe) = (Some(at), (at.steps_to(believed) <= slack).then_some(at));
        }
        Some(Self {
            world,
            content,
            me,
            def: &content.creatures[profile.kind?],
            profile,
            mind,
            pos: world.pos(me),
            foe,
            known_foe,
        })
    }

    pub fn chance(&self, percent: i32) -> bool {
        self.world.streams().minds.percent(percent)
    }

    pub fn intend(&self, intent: Intent) {
        minds::intend(self.world, self.me, intent);
    }

    pub fn is_hurt(&self) -> bool {
        self.world.is(self.me, |health: &Health| health.now < self.profile.most_health)
    }

    pub fn brightness(&self, pos: Pos) -> i32 {
        self.world.fetch::<Lights>().at(pos).brightness()
    }

    /// Whether it fears a fire or a gas on that cell.
    pub fn fears_air(&self, pos: Pos) -> bool {
        let (level, has) = (self.world.level(), |wanted| self.profile.has(wanted));
        let burns = level.air.fires.contains_key(&pos)
            && !self.profile.is_immune(DamageType::Fire)
            && !has(Trait::SeeksLight);
        burns
            || (!has(Trait::Mindless)
                && level
                    .air
                    .cloud(pos)
                    .is_some_and(|cloud| self.content.gases[&cloud.gas].is_noxious()))
    }

    /// Every creature knows where the traps are, but in a chase only an ally, or one that opens doors, avoids them.
    fn fears_trap(&self, pos: Pos) -> bool {
        let is_careful = self.profile.has(Trait::OpensDoors)
            || self.mind.side == Side::Ally
            || !self.mind.intent.is_engaged();
        is_careful
            && !self.profile.has(Trait::Hovers)
            && places::prop_at(self.world, pos, |_, def| def.is_trap()).is_some()
    }

    /// The step onto a neighbouring cell, or the opening of its door, if it would take that.
    pub fn enter(&self, pos: Pos) -> Option<Action> {
        let ground = self.world.level().ground(pos);
        let is_too_bright = || self.brightness(pos) >= Light::LIT.max(self.brightness(self.pos));
        let is_barred = self.profile.has(Trait::Rooted)
            || !Gait::of(&self.profile).crosses(ground)
            || self.world.creature_at(pos).is_some()
            || (self.fears_air(pos) && !self.fears_air(self.pos))
            || (self.profile.has(Trait::ShunsLight) && is_too_bright())
            || self.fears_trap(pos);
        match ground.footing {
            _ if is_barred => None,
            Footing::Door => Some(Action::Open(pos)),
            _ => self.pos.direction_to(pos).map(Action::Step),
        }
    }

    /// The best neighbour that it would enter, of those that `rank` gives a rank. Lower is better.
    pub fn best_step<R: Ord>(&self, rank: impl Fn(Pos) -> Option<R>) -> Option<Action> {
        let mut ranked = self.pos.neighbours().map(|pos| rank(pos).map(|rank| (rank, pos)));
        ranked.sort();
        ranked.into_iter().flatten().find_map(|(_, pos)| self.enter(pos))
    }

    /// A step nearer, or if those are taken, a step round whoever is in the way.
    pub fn step_toward(&self, goal: Pos) -> Option<Action> {
        if self.profile.has(Trait::Rooted) || goal == self.pos {
            return None;
        }
        self.step_straight(goal).or_else(|| {
            let route = self.world.fetch_mut::<Routes>().bearings(
                &self.world.level(),
                self.pos,
                goal,
                Gait::of(&self.profile),
            );
            // From harmful ground, which no route crosses, any step onto one will do.
            let here = route.here.unwrap_or(u16::MAX);
            self.best_step(|pos| {
                let (_, steps) = route.around().find(|&(near, _)| near == pos)?;
                (steps < here || (steps == here && here > 1))
                    .then_some((steps, pos.squared_distance(goal)))
            })
        })
    }

    fn step_straight(&self, goal: Pos) -> Option<Action> {
        let steps = self.pos.steps_to(goal);
        if steps > STRAIGHT_STEPS {
            return None;
        }
        let (level, gait) = (self.world.level(), Gait::of(&self.profile));
        let is_clear = self
            .pos
            .ray(goal, 0)
            .take(steps as usize - 1)
            .all(|pos| gait.crosses(level.ground(pos)));
        if is_clear { self.enter(self.pos.ray(goal, 0).next()?) } else { None }
    }

    pub fn step_away(&self, threat: Pos) -> Option<Action> {
        let route = self.world.fetch_mut::<Routes>().bearings(
            &self.world.level(),
            self.pos,
            threat,
            Gait::of(&self.profile),
        );
        let here = route.here?;
        self.best_step(|pos| {
            route.around().find(|&(near, steps)| near == pos && steps > here)?;
            Some((-self.elbow_room(pos), -pos.squared_distance(threat)))
        })
    }

    pub fn elbow_room(&self, pos: Pos) -> i32 {
        let level = self.world.level();
        pos.neighbours().iter().map(|&near| i32::from(level.is_open(near))).sum()
    }
}
