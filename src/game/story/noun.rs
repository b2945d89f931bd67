//! How a creature is referred to, given what the player can see.

use std::fmt;

use specs::{Entity, World};

use crate::base::text;
use crate::game::components::{Mind, Side, Species};
use crate::game::senses::{self, Perception};
use crate::game::systems::Eyes;
use crate::game::world::Access;

#[derive(PartialEq)]
pub enum Noun {
    You,
    /// With its article.
    Seen(String),
    Unseen,
}

impl Noun {
    pub fn of(world: &World, creature: Entity) -> Self {
        match world.get(creature) {
            None => Self::You,
            Some(Species(id))
                if senses::perceive(world, &Eyes::of(world), creature)
                    == Some(Perception::Seen) =>
            {
                let is_ally =
                    world.read(creature, |mind: &Mind| mind.side == Side::Ally) == Some(true);
                Self::Seen(format!(
                    "{} {}",
                    if is_ally { "your" } else { "the" },
                    world.content().creatures[&id].name
                ))
            }
            Some(_) => Self::Unseen,
        }
    }

    /// `None` if the player cannot see it.
    pub fn if_seen(self) -> Option<Self> {
        (self != Self::Unseen).then_some(self)
    }

    /// The start of a sentence: `You bite`, `The rat bites`.
    pub fn does(&self, verb: &str) -> String {
        let verb = if *self == Self::You { verb.to_owned() } else { text::third_person(verb) };
        format!("{} {verb}", text::capitalized(&self.to_string()))
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => f.write_str("you"),
            Self::Seen(name) => f.write_str(name),
            Self::Unseen => f.write_str("something"),
        }
    }
}
