//! Where an effect comes from.

use specs::{Entity, World};

use super::{Blame, Culprit, Means, Profile, WorldRead};
use crate::base::{Dice, Pos, Stream};
use crate::loot::Letter;

#[derive(Clone)]
pub struct Cause {
    pub blame: Blame,
    pub actor: Option<Entity>,
    /// The cell that a cause with no actor pushes from.
    origin: Option<Pos>,
    /// Whether the effect still happens if its actor is dead by then.
    pub outlives_actor: bool,
    /// It comes every turn, so only the harm that it does the player is told.
    pub is_quiet: bool,
    /// Its actor was unlit as it acted, before any flash of its own.
    pub is_from_dark: bool,
    /// It is a spell, or an art that works as one.
    pub is_magic: bool,
    /// Scales damage, healing and duration, in percent.
    potency: i32,
    /// The item that its actor chose for it to work on.
    pub chosen: Option<Letter>,
}

impl Cause {
    /// A cause with no body, such as a fire or a trap.
    pub fn aloud(blame: Blame) -> Self {
        Self {
            blame,
            actor: None,
            origin: None,
            outlives_actor: false,
            is_quiet: false,
            is_from_dark: false,
            is_magic: false,
            potency: 100,
            chosen: None,
        }
    }

    pub fn quiet(blame: Blame) -> Self {
        Self { is_quiet: true, ..Self::aloud(blame) }
    }

    pub fn by(world: &World, actor: Entity) -> Self {
        let is_from_dark = !world.is_lit(actor);
        Self {
            actor: Some(actor),
            is_from_dark,
            ..Self::aloud(Culprit::of(world, actor).by(Means::Body))
        }
    }

    /// An item or a spell, which works as well as its user's potency.
    pub fn wielding(world: &World, user: Entity, means: Means) -> Self {
        let potency = Profile::of(world, user).potency();
        Self { blame: Culprit::of(world, user).by(means), potency, ..Self::by(world, user) }
    }

    pub fn casting(world: &World, user: Entity, means: Means) -> Self {
        Self { is_magic: true, ..Self::wielding(world, user, means) }
    }

    pub fn choosing(self, chosen: Option<Letter>) -> Self {
        Self { chosen, ..self }
    }

    pub fn from(self, origin: Pos) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub fn origin(&self, world: &World) -> Option<Pos> {
        self.origin.or_else(|| self.actor.map(|actor| world.pos(actor)))
    }

    pub fn living_actor(&self, world: &World) -> Option<Entity> {
        self.actor.filter(|&actor| world.is_living(actor))
    }

    /// Whether it is worth saying that it did nothing. Ground and gas would say so every turn.
    pub fn is_personal(&self, world: &World, victim: Entity) -> bool {
        self.actor.is_some_and(|actor| [actor, victim].contains(&world.player()))
    }

    pub fn still_holds(&self, world: &World) -> bool {
        self.outlives_actor || self.actor.is_none_or(|actor| world.is_living(actor))
    }

    /// A roll of damage, healing or duration, at this cause's potency.
    pub fn roll(&self, dice: Dice, stream: &mut Stream) -> i32 {
        let rolled = dice.roll(stream);
        let scaled = (i64::from(rolled) * i64::from(self.potency) / 100).clamp(0, 100_000_000);
        (scaled as i32).max(rolled.min(1))
    }
}
