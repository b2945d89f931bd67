//! Who attacks whom: ancestry decides first, and then faction.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{Content, Trait};
use crate::game::state::{Mind, Profile, Side, WorldRead};

/// What one creature does on noticing another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attitude {
    Attack,
    Ignore,
    Flee,
}

/// All that a reaction depends on. An ally is judged by the player's profile.
#[derive(Clone, Copy)]
pub struct Standing {
    side: Side,
    profile: Profile,
}

impl Standing {
    pub fn of(world: &World, creature: Entity) -> Self {
        let side = world.read(creature, |mind: &Mind| mind.side).unwrap_or(Side::Ally);
        Self {
            side,
            profile: Profile::of(world, if side == Side::Ally { world.player() } else { creature }),
        }
    }

    pub fn toward(&self, other: &Self, content: &Content) -> Attitude {
        let is_foe = |foe| if foe { Attitude::Attack } else { Attitude::Ignore };
        match (self.side, other.side) {
            (Side::Ally, Side::Ally) => return Attitude::Ignore,
            (Side::Ally, _) => return is_foe(other.toward(self, content) == Attitude::Attack),
            _ if self.profile.has(Trait::Berserk) => return Attitude::Attack,
            _ => {}
        }
        let by_nature = match (self.profile.faction, other.profile.faction) {
            _ if self.is_at_peace() || other.is_at_peace() => Attitude::Ignore,
            _ if self.side == Side::Friend && other.side == Side::Ally => Attitude::Ignore,
            _ if self.is_kin_to(other, content) => Attitude::Ignore,
            (None, _) => is_foe(other.side == Side::Ally),
            (Some(own), Some(theirs)) => {
                let (own, theirs) = (&content.factions[own], &content.factions[theirs].id);
                if own.flees.contains(theirs) {
                    Attitude::Flee
                } else {
                    is_foe(own.attacks.contains(theirs))
                }
            }
            (Some(_), None) => Attitude::Ignore,
        };
        let bears_grudge = self.side == Side::Wronged && other.side == Side::Ally;
        if by_nature == Attitude::Ignore { is_foe(bears_grudge) } else { by_nature }
    }

    fn is_at_peace(&self) -> bool {
        self.profile.has(Trait::Peaceful) && self.side != Side::Wronged
    }

    fn is_kin_to(&self, other: &Self, content: &Content) -> bool {
        let both = self.profile.ancestry.zip(other.profile.ancestry);
        both.is_some_and(|(own, theirs)| {
            content.ancestries[own].is_kin_to(&content.ancestries[theirs])
        })
    }

    /// Whether the two fight on one side.
    pub fn is_with(&self, other: &Self) -> bool {
        let is_ally = [self, other].map(|standing| standing.side == Side::Ally);
        let are_sane = !self.profile.has(Trait::Berserk) && !other.profile.has(Trait::Berserk);
        is_ally == [true; 2]
            || (is_ally == [false; 2] && are_sane && self.profile.faction == other.profile.faction)
    }
}

pub fn reaction(world: &World, creature: Entity, other: Entity) -> Attitude {
    Standing::of(world, creature).toward(&Standing::of(world, other), &world.content())
}

pub fn are_friends(world: &World, one: Entity, other: Entity) -> bool {
    Standing::of(world, one).is_with(&Standing::of(world, other))
}

/// Whether either of the two would attack or flee the other.
pub fn are_at_odds(world: &World, one: Entity, other: Entity) -> bool {
    let (one, other, content) =
        (Standing::of(world, one), Standing::of(world, other), world.content());
    one.toward(&other, &content) != Attitude::Ignore
        || other.toward(&one, &content) != Attitude::Ignore
}

pub fn is_foe_at(world: &World, creature: Entity, cell: Pos) -> bool {
    world.creature_at(cell).is_some_and(|other| are_at_odds(world, creature, other))
}
