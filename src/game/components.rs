//! Every component, and the one list from which registering, freezing and saving all follow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specs::{Component, DenseVecStorage, Entity, World, WorldExt};

use super::run::Blame;
use super::world::Access;
use crate::base::{Pos, Stream};
use crate::content::{Attribute, Check, Checked, CreatureId, PropId, StatusId, check_fields};
use crate::loot::{Inventory, Stack};
use crate::mapgen::PrizeGroup;

macro_rules! components {
    ($($field:ident: $type:ty,)*) => {
        $(impl Component for $type {
            type Storage = DenseVecStorage<Self>;
        })*

        pub fn register(world: &mut World) {
            $(world.register::<$type>();)*
        }

        /// An entity outside the ECS: about to be made, on a frozen level, or in a save.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Record {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)*
        }

        impl Record {
            pub fn copy_of(world: &World, entity: Entity) -> Self {
                Self { $($field: world.get(entity),)* }
            }

            pub(super) fn take_from(world: &World, entity: Entity) -> Self {
                Self { $($field: world.take(entity),)* }
            }

            pub(super) fn put_on(self, world: &World, entity: Entity) {
                $(if let Some(component) = self.$field {
                    world.put(entity, component);
                })*
            }
        }

        impl Checked for Record {
            fn check(&self, check: &mut Check) {
                check_fields!(check, self; $($field),*);
            }
        }
    };
}

components! {
    uid: Uid,
    position: Position,
    species: Species,
    character: Character,
    health: Health,
    energy: Energy,
    mind: Mind,
    statuses: Statuses,
    inventory: Inventory,
    nutrition: Nutrition,
    lamp: Lamp,
    spoils: Spoils,
    loose: Loose,
    prop: Prop,
}

/// Never reused, unlike specs's own indices, so it gives entities a lasting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mind {
    pub intent: Intent,
    /// Actions until it can use an ability again.
    pub cooldown: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Asleep,
    Wandering(Option<Pos>),
    /// Making for where it last knew the player to be.
    Hunting {
        at: Pos,
        patience: i32,
    },
}

impl Intent {
    pub fn is_hunting(self) -> bool {
        matches!(self, Self::Hunting { .. })
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statuses(pub Vec<Status>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Status {
    pub id: StatusId,
    pub turns: i32,
    pub blame: Blame,
    /// It comes and goes too often to be worth a message.
    pub is_quiet: bool,
}

/// Turns of food.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Nutrition(pub i32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lamp {
    pub is_open: bool,
}

/// The stream that a creature's or a chest's loot is rolled from. Summons have none, and drop nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spoils(pub Stream);

/// An item on the floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loose {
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
}

impl Checked for Uid {}
impl Checked for Position {}
impl Checked for Character {}
impl Checked for Health {}
impl Checked for Energy {}
impl Checked for Mind {}
impl Checked for Nutrition {}
impl Checked for Lamp {}
impl Checked for Spoils {}

impl Checked for Species {
    fn check(&self, check: &mut Check) {
        self.0.check(check);
    }
}

impl Checked for Statuses {
    fn check(&self, check: &mut Check) {
        for status in &self.0 {
            check_fields!(check, status; id, blame);
        }
    }
}

impl Checked for Loose {
    fn check(&self, check: &mut Check) {
        self.stack.check(check);
    }
}

impl Checked for Prop {
    fn check(&self, check: &mut Check) {
        self.id.check(check);
    }
}
