//! How a creature is referred to, given what the player can see.

use std::fmt;

use specs::{Entity, World};

use crate::base::text;
use crate::game::components::Species;
use crate::game::systems::Eyes;
use crate::game::world::Access;

#[derive(PartialEq)]
pub enum Noun {
    You,
    Seen(String),
    Unseen,
}

impl Noun {
    pub fn of(world: &World, creature: Entity) -> Self {
        match world.get(creature) {
            None => Self::You,
            Some(Species(id)) if Eyes::of(world).sees(world.pos(creature)) => {
                Self::Seen(world.content().creatures[&id].name.clone())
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
            Self::Seen(name) => write!(f, "the {name}"),
            Self::Unseen => f.write_str("something"),
        }
    }
}
