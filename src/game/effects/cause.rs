//! Where an effect comes from.

use specs::{Entity, World};

use crate::base::{Dice, Pos};
use crate::game::blame::{Blame, Culprit, Means};
use crate::game::combat;
use crate::game::profile::Profile;
use crate::game::world::Access;
use crate::loot::Letter;

#[derive(Clone)]
pub struct Cause {
    pub blame: Blame,
    pub(super) actor: Option<Entity>,
    /// The cell that a cause with no actor pushes from.
    origin: Option<Pos>,
    /// Whether the effect still happens if its actor is dead by then.
    pub(super) outlives_actor: bool,
    /// It comes every turn, so only the harm that it does the player is told.
    pub(super) is_quiet: bool,
    /// Scales damage, healing and duration, in percent.
    potency: i32,
    /// The item that its actor chose for it to work on.
    pub(super) chosen: Option<Letter>,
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
            potency: 100,
            chosen: None,
        }
    }

    pub fn quiet(blame: Blame) -> Self {
        Self { is_quiet: true, ..Self::aloud(blame) }
    }

    pub fn by(world: &World, actor: Entity) -> Self {
        Self { actor: Some(actor), ..Self::aloud(Culprit::of(world, actor).by(Means::Body)) }
    }

    /// An item or a spell, which works as well as its user's potency.
    pub fn wielding(world: &World, user: Entity, means: Means) -> Self {
        let potency = Profile::of(world, user).potency();
        Self { actor: Some(user), potency, ..Self::aloud(Culprit::of(world, user).by(means)) }
    }

    pub fn choosing(self, chosen: Option<Letter>) -> Self {
        Self { chosen, ..self }
    }

    pub fn from(self, origin: Pos) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub(super) fn origin(&self, world: &World) -> Option<Pos> {
        self.origin.or_else(|| self.actor.map(|actor| world.pos(actor)))
    }

    pub(super) fn living_actor(&self, world: &World) -> Option<Entity> {
        self.actor.filter(|&actor| world.is_living(actor))
    }

    /// Whether it is worth saying that it did nothing. Ground and gas would say so every turn.
    pub(super) fn is_personal(&self, world: &World, victim: Entity) -> bool {
        self.actor.is_some_and(|actor| [actor, victim].contains(&world.player()))
    }

    pub(super) fn still_holds(&self, world: &World) -> bool {
        self.outlives_actor || self.actor.is_none_or(|actor| world.is_living(actor))
    }

    pub(super) fn roll(&self, world: &World, dice: Dice) -> i32 {
        let rolled = dice.roll(&mut world.streams().effects);
        combat::scaled(rolled, self.potency).max(rolled.min(1))
    }
}
