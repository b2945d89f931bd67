//! Whether the conditions of a trigger, an art or an effect hold.

use specs::Entity;

use super::Surroundings;
use crate::base::Pos;
use crate::content::{Condition, EffectDef, Feature, State};
use crate::game::state::{Health, WorldRead};

/// A cell, and whoever is on it.
#[derive(Clone, Copy)]
pub struct Participant {
    pub cell: Pos,
    pub creature: Option<Entity>,
}

impl Participant {
    /// `None` if a forecast has sent it off the map.
    pub fn of(near: &Surroundings, creature: Entity) -> Option<Self> {
        Some(Self { cell: near.pos(creature)?, creature: Some(creature) })
    }

    pub fn at(near: &Surroundings, cell: Pos) -> Self {
        Self { cell, creature: near.creature_at(cell) }
    }
}

/// No state holds for an owner or a target that is absent.
#[derive(Clone, Copy)]
pub struct Participants {
    pub owner: Option<Participant>,
    pub other: Option<Participant>,
}

impl Participants {
    pub fn meet(self, near: &Surroundings, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(near, condition))
    }

    fn holds(self, near: &Surroundings, condition: &Condition) -> bool {
        match condition {
            Condition::Owner(state) => {
                self.owner.is_some_and(|it| is_in(near, it, state, self.other))
            }
            Condition::Other(state) => {
                self.other.is_some_and(|it| is_in(near, it, state, self.owner))
            }
            Condition::Not(inner) => !self.holds(near, inner),
        }
    }
}

fn is_in(
    near: &Surroundings,
    participant: Participant,
    state: &State,
    opposite: Option<Participant>,
) -> bool {
    let Participant { cell, creature } = participant;
    match state {
        State::Lit => near.is_lit(cell),
        State::Status(id) => creature.is_some_and(|it| near.has_status(it, id)),
        State::Trait(wanted) => creature.is_some_and(|it| near.profile(it).has(*wanted)),
        State::Wounded => creature.is_some_and(|it| {
            near.world.is(it, |health: &Health| health.now <= near.profile(it).most_health / 2)
        }),
        State::Adjacent => opposite.is_some_and(|it| it.cell.steps_to(cell) == 1),
        State::Cornered => opposite.is_some_and(|it| {
            it.cell != cell && !cell.ray(it.cell.past(cell), 0).take(1).all(|pos| near.is_free(pos))
        }),
        State::Beside(feature) => {
            let around = cell.neighbours().into_iter().chain([cell]);
            around.filter_map(|pos| near.terrain(pos)).any(|terrain| match feature {
                Feature::Water => terrain.water,
                Feature::Fuel => terrain.fuel.is_some(),
                Feature::Wall => terrain.solid,
            })
        }
    }
}

/// The effects that a list comes to on a cell, with each `if` decided, and the cell that each lands on.
pub fn decide<'a>(
    near: &Surroundings,
    effects: &'a [EffectDef],
    owner: Option<Entity>,
    cell: Pos,
) -> Vec<(Pos, &'a EffectDef)> {
    let mut decided = Vec::new();
    for effect in effects {
        let EffectDef::If(branch) = effect else {
            decided.push((cell, effect));
            continue;
        };
        let user = owner.and_then(|owner| Participant::of(near, owner));
        if (Participants { owner: user, other: Some(Participant::at(near, cell)) })
            .meet(near, &branch.when)
        {
            decided.extend(decide(near, &branch.then, owner, cell));
            if let Some(user) = user {
                decided.extend(decide(near, &branch.own, owner, user.cell));
            }
        } else {
            decided.extend(decide(near, &branch.otherwise, owner, cell));
        }
    }
    decided
}
