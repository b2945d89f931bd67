//! Every component, and the one list from which registering, freezing and saving all follow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specs::{Component, DenseVecStorage, Entity, World, WorldExt};

use super::{Blame, Culprit, Mind, WorldRead};
use crate::base::{Direction, Pos, Stream};
use crate::content::{
    ArtId, Attribute, Check, CreatureId, PropId, SkillId, SpellId, StatusId, TalentId, check_fields,
};
use crate::loot::{Inventory, Stack};
use crate::mapgen::PrizeGroup;

pub trait Part: Component {
    /// Whether its owner's `Profile` must be worked out again when it changes.
    const SHAPES_PROFILE: bool;
}

const SHAPING: bool = true;
const PLAIN: bool = false;

macro_rules! components {
    ($($(#[$saved_as:meta])* $field:ident: $type:ty = $shapes_profile:expr,)*) => {
        $(impl Component for $type {
            type Storage = DenseVecStorage<Self>;
        })*

        $(impl Part for $type {
            const SHAPES_PROFILE: bool = $shapes_profile;
        })*

        /// An entity outside the ECS: about to be made, on a frozen level, or in a save.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        #[serde(default, remote = "Self")]
        pub struct Record {
            $($(#[$saved_as])* #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)*
        }

        impl Record {
            /// Gives a world a storage for each component.
            pub fn register(world: &mut World) {
                $(world.register::<$type>();)*
            }

            pub fn copy_of(world: &World, entity: Entity) -> Self {
                Self { $($field: world.get(entity),)* }
            }

            /// Much quicker than one by one, since each storage is fetched once.
            pub fn copies_of(world: &World, entities: impl Iterator<Item = Entity>) -> Vec<Self> {
                $(let $field = world.read_storage::<$type>();)*
                entities.map(|entity| Self { $($field: $field.get(entity).cloned(),)* }).collect()
            }

            /// Only for `ops`, which keeps the indexes and profiles in step.
            pub fn take_from(world: &World, entity: Entity) -> Self {
                Self { $($field: world.write_storage().remove(entity),)* }
            }

            /// Only for `ops`, likewise.
            pub fn put_on(self, world: &World, entity: Entity) {
                $(if let Some(component) = self.$field {
                    world.write_storage().insert(entity, component).expect("the entity exists");
                })*
            }

            pub(super) fn check_parts(&self, check: &mut Check) {
                check_fields!(check, self; $($field),*);
            }
        }
    };
}

components! {
    uid: Uid = PLAIN,
    position: Position = PLAIN,
    species: Species = SHAPING,
    character: Character = SHAPING,
    health: Health = SHAPING,
    mana: Mana = PLAIN,
    energy: Energy = PLAIN,
    mind: Mind = PLAIN,
    statuses: Statuses = SHAPING,
    inventory: Inventory = SHAPING,
    nutrition: Nutrition = SHAPING,
    lamp: Lamp = PLAIN,
    #[serde(rename = "spoils")]
    loot_rng: LootRng = PLAIN,
    #[serde(rename = "loose")]
    floor_item: FloorItem = PLAIN,
    prop: Prop = PLAIN,
}

/// Never reused, unlike specs's own indices, so it gives entities a lasting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Uid(pub u64);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Position(pub Pos);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Species(pub CreatureId);

/// What the player has in place of a species.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character {
    pub attributes: BTreeMap<Attribute, i32>,
    pub level: i32,
    /// Earned since the last level was gained.
    pub experience: i32,
    pub skills: BTreeMap<SkillId, usize>,
    /// In the order in which they were taken.
    #[serde(default)]
    pub talents: Vec<TalentId>,
    /// The turn on which each art that has been used is ready again.
    #[serde(default)]
    pub ready_on: BTreeMap<ArtId, u32>,
    /// Talents or ranks that are earned, and not yet chosen.
    pub choices: u32,
    /// In the order in which they were learnt.
    pub spells: Vec<SpellId>,
}

impl Character {
    pub fn rank(&self, skill: &SkillId) -> usize {
        self.skills.get(skill).copied().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health {
    pub now: i32,
    /// The maximum, before constitution is counted.
    pub base: i32,
    /// Progress toward the next point healed by time.
    pub mending: i64,
}

impl Health {
    pub fn full(base: i32) -> Self {
        Self { now: base, base, mending: 0 }
    }
}

/// Light that has been drunk.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Mana {
    pub now: i32,
    /// The turns until all of it is gone.
    pub fades_in: i32,
}

/// Gained each turn at the owner's speed, and spent on acting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Energy(pub i32);

impl Energy {
    /// Also the normal speed, so that an ordinary creature acts once a turn.
    pub const PER_ACTION: i32 = 12;

    pub fn is_ready(self) -> bool {
        self.0 >= Self::PER_ACTION
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statuses(pub Vec<Status>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Status {
    pub id: StatusId,
    pub turns: i32,
    pub blame: Blame,
    /// Its end is not worth a message.
    pub is_quiet: bool,
}

/// Turns of food.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Nutrition(pub i32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lamp {
    pub is_open: bool,
    /// Where it has been set down, if it is not in hand.
    #[serde(default)]
    pub lies_at: Option<Pos>,
    /// Where its owner last stepped or aimed, which matters to a shaped lens.
    #[serde(default)]
    pub facing: Option<Direction>,
}

/// The stream that a creature's or a chest's loot is rolled from. Summons have none, and drop nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LootRng(pub Stream);

/// An item on the floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FloorItem {
    pub stack: Stack,
    pub prize: Option<PrizeGroup>,
    /// The player has stood on it, and so has had the chance to take it.
    pub is_inspected: bool,
    /// The player dropped it, and so does not want it back unasked.
    pub is_discarded: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prop {
    pub id: PropId,
    pub turns_left: Option<i32>,
    /// The player has stood on it.
    pub is_inspected: bool,
    pub is_hidden: bool,
    /// Whoever left it there.
    pub culprit: Culprit,
}
