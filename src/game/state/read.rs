//! Short ways to read the specs world. `ops::WorldWrite` has those that change it.
//!
//! specs checks borrows at run time. These accessors copy a component out or lend it to one small
//! closure, so that no borrow is alive when the next rule is called.

use std::sync::Arc;

use specs::shred::Fetch;
use specs::{Component, Entity, Join, World, WorldExt};

use super::{Health, Level, Lights, Memory, Occupants, Outcome, Position, Profile, Run, Uid};
use crate::base::Pos;
use crate::content::Content;

/// The player's entity, which lasts for the whole run.
#[derive(Clone, Copy)]
pub struct Player(pub Entity);

pub trait WorldRead {
    fn content(&self) -> Fetch<'_, Arc<Content>>;
    fn level(&self) -> Fetch<'_, Level>;
    fn memory(&self) -> Fetch<'_, Memory>;
    fn run(&self) -> Fetch<'_, Run>;
    fn player(&self) -> Entity;
    fn is_playing(&self) -> bool;

    fn get<C: Component + Clone>(&self, entity: Entity) -> Option<C>;
    fn read<C: Component, R>(&self, entity: Entity, look: impl FnOnce(&C) -> R) -> Option<R>;
    /// Whether the entity has a `C`, and it passes the test.
    fn is<C: Component>(&self, entity: Entity, test: impl FnOnce(&C) -> bool) -> bool;

    /// The entities that have a `C`, oldest first. Rules take their order from this alone.
    fn all_with<C: Component>(&self) -> Vec<Entity>;

    /// Every entity has a position for as long as it exists.
    fn pos(&self, entity: Entity) -> Pos;
    fn uid(&self, entity: Entity) -> Uid;
    fn is_living(&self, entity: Entity) -> bool;
    /// The light map is brought up to date only between turns, but a creature's own light goes with it at once.
    fn is_lit(&self, creature: Entity) -> bool;
    fn creature_at(&self, pos: Pos) -> Option<Entity>;
    /// The living creature that has this uid, if it is on this level.
    fn creature_of(&self, uid: Uid) -> Option<Entity>;
    /// Open ground with nobody on it.
    fn is_free(&self, pos: Pos) -> bool;
}

impl WorldRead for World {
    fn content(&self) -> Fetch<'_, Arc<Content>> {
        self.fetch()
    }

    fn level(&self) -> Fetch<'_, Level> {
        self.fetch()
    }

    fn memory(&self) -> Fetch<'_, Memory> {
        self.fetch()
    }

    fn run(&self) -> Fetch<'_, Run> {
        self.fetch()
    }

    fn player(&self) -> Entity {
        self.fetch::<Player>().0
    }

    fn is_playing(&self) -> bool {
        self.run().outcome == Outcome::Playing
    }

    fn get<C: Component + Clone>(&self, entity: Entity) -> Option<C> {
        self.read(entity, C::clone)
    }

    fn read<C: Component, R>(&self, entity: Entity, look: impl FnOnce(&C) -> R) -> Option<R> {
        self.read_storage().get(entity).map(look)
    }

    fn is<C: Component>(&self, entity: Entity, test: impl FnOnce(&C) -> bool) -> bool {
        self.read(entity, test) == Some(true)
    }

    fn all_with<C: Component>(&self) -> Vec<Entity> {
        let (uids, wanted) = (self.read_storage::<Uid>(), self.read_storage::<C>());
        let mut found: Vec<_> =
            (&uids, &self.entities(), &wanted).join().map(|(&uid, e, _)| (uid, e)).collect();
        found.sort();
        found.into_iter().map(|(_, entity)| entity).collect()
    }

    fn pos(&self, entity: Entity) -> Pos {
        self.get::<Position>(entity).expect("the entity exists").0
    }

    fn uid(&self, entity: Entity) -> Uid {
        self.get(entity).expect("the entity exists")
    }

    fn is_living(&self, entity: Entity) -> bool {
        self.is(entity, |health: &Health| health.now > 0)
    }

    fn is_lit(&self, creature: Entity) -> bool {
        self.is(creature, |profile: &Profile| profile.shines)
            || self.fetch::<Lights>().is_lit(self.pos(creature))
    }

    fn creature_at(&self, pos: Pos) -> Option<Entity> {
        self.fetch::<Occupants>().at(pos)
    }

    fn creature_of(&self, uid: Uid) -> Option<Entity> {
        self.fetch::<Occupants>().by_uid(uid).filter(|&creature| self.is_living(creature))
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.level().is_open(pos) && self.creature_at(pos).is_none()
    }
}
