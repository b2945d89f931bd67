//! Short ways into the specs world.
//!
//! specs checks borrows at run time. These accessors copy a component out or lend it to one small
//! closure, so that no borrow is alive when the next rule is called.

use std::sync::Arc;

use specs::shred::{Fetch, FetchMut};
use specs::{Component, Entity, Join, World, WorldExt};

use super::belongings::Burden;
use super::components::{self, Health, Part, Position, Record, Uid};
use super::effects::Queue;
use super::level::{self, Atlas, Level, Occupants};
use super::options::Setup;
use super::profile::Profiles;
use super::run::{Run, Streams};
use super::story::Log;
use crate::base::Pos;
use crate::content::Content;
use crate::loot::ItemKnowledge;

/// The player's entity, which lasts for the whole run.
#[derive(Clone, Copy)]
pub struct Player(pub Entity);

/// A world with its resources and an empty player, and no entities on its level yet.
pub fn assemble(
    content: &Arc<Content>,
    setup: Setup,
    run: Run,
    mut knowledge: ItemKnowledge,
    level: Level,
) -> World {
    let mut world = World::new();
    components::register(&mut world);
    let player = Player(world.entities().create());
    world.insert(player);
    world.insert(Arc::clone(content));
    world.insert(Streams::new(&setup.seed));
    knowledge.deal(content, &setup.seed);
    world.insert(knowledge);
    world.insert(Burden::default());
    world.insert(Profiles::default());
    world.insert(setup);
    world.insert(run);
    world.insert(Atlas::default());
    world.insert(Queue::default());
    world.insert(Log::default());
    level::install(&mut world, level);
    world
}

pub trait Access {
    fn content(&self) -> Fetch<'_, Arc<Content>>;
    fn level(&self) -> Fetch<'_, Level>;
    fn run(&self) -> FetchMut<'_, Run>;
    fn streams(&self) -> FetchMut<'_, Streams>;
    fn player(&self) -> Entity;

    fn get<C: Component + Clone>(&self, entity: Entity) -> Option<C>;
    fn read<C: Component, R>(&self, entity: Entity, look: impl FnOnce(&C) -> R) -> Option<R>;
    fn change<C: Part, R>(&self, entity: Entity, edit: impl FnOnce(&mut C) -> R) -> Option<R>;
    fn put<C: Part>(&self, entity: Entity, component: C);
    fn take<C: Part>(&self, entity: Entity) -> Option<C>;

    /// The entities that have a `C`, oldest first. Rules take their order from this alone.
    fn all_with<C: Component>(&self) -> Vec<Entity>;

    /// Every entity has a position for as long as it exists.
    fn pos(&self, entity: Entity) -> Pos;
    fn is_living(&self, entity: Entity) -> bool;
    fn creature_at(&self, pos: Pos) -> Option<Entity>;
    /// The living creature that has this uid, if it is on this level.
    fn creature_of(&self, uid: Uid) -> Option<Entity>;
    fn uid(&self, entity: Entity) -> Uid;
    /// Open ground with nobody on it.
    fn is_free(&self, pos: Pos) -> bool;

    /// Makes an entity, giving it a uid if it has none yet.
    fn add(&self, record: Record) -> Entity;
    /// Removes an entity at once, and returns what it was.
    fn extract(&self, entity: Entity) -> Record;
}

impl Access for World {
    fn content(&self) -> Fetch<'_, Arc<Content>> {
        self.fetch()
    }

    fn level(&self) -> Fetch<'_, Level> {
        self.fetch()
    }

    fn run(&self) -> FetchMut<'_, Run> {
        self.fetch_mut()
    }

    fn streams(&self) -> FetchMut<'_, Streams> {
        self.fetch_mut()
    }

    fn player(&self) -> Entity {
        self.fetch::<Player>().0
    }

    fn get<C: Component + Clone>(&self, entity: Entity) -> Option<C> {
        self.read(entity, C::clone)
    }

    fn read<C: Component, R>(&self, entity: Entity, look: impl FnOnce(&C) -> R) -> Option<R> {
        self.read_storage().get(entity).map(look)
    }

    fn change<C: Part, R>(&self, entity: Entity, edit: impl FnOnce(&mut C) -> R) -> Option<R> {
        use specs::storage::AccessMut;
        forget_profile::<C>(self, entity);
        self.write_storage::<C>().get_mut(entity).map(|mut component| edit(component.access_mut()))
    }

    fn put<C: Part>(&self, entity: Entity, component: C) {
        forget_profile::<C>(self, entity);
        self.write_storage().insert(entity, component).expect("the entity exists");
    }

    fn take<C: Part>(&self, entity: Entity) -> Option<C> {
        forget_profile::<C>(self, entity);
        self.write_storage().remove(entity)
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

    fn is_living(&self, entity: Entity) -> bool {
        self.read(entity, |health: &Health| health.now > 0) == Some(true)
    }

    fn creature_at(&self, pos: Pos) -> Option<Entity> {
        self.fetch::<Occupants>().at(pos)
    }

    fn creature_of(&self, uid: Uid) -> Option<Entity> {
        self.fetch::<Occupants>().by_uid(uid).filter(|&creature| self.is_living(creature))
    }

    fn uid(&self, entity: Entity) -> Uid {
        self.get(entity).expect("the entity exists")
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.level().is_open(pos) && self.creature_at(pos).is_none()
    }

    fn add(&self, mut record: Record) -> Entity {
        let entity = self.entities().create();
        record.uid.get_or_insert_with(|| self.run().next_uid());
        record.put_on(self, entity);
        level::index(self, entity);
        entity
    }

    fn extract(&self, entity: Entity) -> Record {
        level::unindex(self, entity);
        self.entities().delete(entity).expect("the entity exists");
        Record::take_from(self, entity)
    }
}

fn forget_profile<C: Part>(world: &World, entity: Entity) {
    if C::SHAPES_PROFILE {
        world.fetch_mut::<Profiles>().forget(entity);
    }
}
