//! Short ways to change the specs world, which keep what is derived from it up to date.

use specs::shred::FetchMut;
use specs::{Entity, World, WorldExt};

use crate::content::Modifier;
use crate::game::query::profile;
use crate::game::state::{
    Glows, Health, KnownProfile, Level, Memory, Occupants, Part, Profile, Record, Run, Streams,
    WorldRead,
};
use crate::loot::{Inventory, Known, Lens};

pub trait WorldWrite {
    fn level_mut(&self) -> FetchMut<'_, Level>;
    fn memory_mut(&self) -> FetchMut<'_, Memory>;
    fn run_mut(&self) -> FetchMut<'_, Run>;
    fn streams(&self) -> FetchMut<'_, Streams>;

    /// `None`, and no change, if the entity has no `C`.
    fn change<C: Part, R>(&self, entity: Entity, edit: impl FnOnce(&mut C) -> R) -> Option<R>;
    fn put<C: Part>(&self, entity: Entity, component: C);
    /// For a caller who knows that the new component grants just what the old one did.
    fn put_keeping_profile<C: Part>(&self, entity: Entity, component: C);
    fn take<C: Part>(&self, entity: Entity) -> Option<C>;

    /// Makes an entity, giving it a uid if it has none yet.
    fn add(&self, record: Record) -> Entity;
    /// Gives an empty entity its parts, and its place on the level.
    fn fill(&self, entity: Entity, record: Record);
    /// Removes an entity at once, and returns what it was.
    fn extract(&self, entity: Entity) -> Record;
}

impl WorldWrite for World {
    fn level_mut(&self) -> FetchMut<'_, Level> {
        self.fetch_mut()
    }

    fn memory_mut(&self) -> FetchMut<'_, Memory> {
        self.fetch_mut()
    }

    fn run_mut(&self) -> FetchMut<'_, Run> {
        self.fetch_mut()
    }

    fn streams(&self) -> FetchMut<'_, Streams> {
        self.fetch_mut()
    }

    fn change<C: Part, R>(&self, entity: Entity, edit: impl FnOnce(&mut C) -> R) -> Option<R> {
        use specs::storage::AccessMut;
        let result = edit(self.write_storage::<C>().get_mut(entity)?.access_mut());
        if C::SHAPES_PROFILE {
            refresh_profile(self, entity);
        }
        Some(result)
    }

    fn put<C: Part>(&self, entity: Entity, component: C) {
        self.put_keeping_profile(entity, component);
        if C::SHAPES_PROFILE {
            refresh_profile(self, entity);
        }
    }

    fn put_keeping_profile<C: Part>(&self, entity: Entity, component: C) {
        self.write_storage().insert(entity, component).expect("the entity exists");
    }

    fn take<C: Part>(&self, entity: Entity) -> Option<C> {
        let taken = self.write_storage().remove(entity);
        if C::SHAPES_PROFILE {
            refresh_profile(self, entity);
        }
        taken
    }

    fn add(&self, record: Record) -> Entity {
        let entity = self.entities().create();
        self.fill(entity, record);
        entity
    }

    fn fill(&self, entity: Entity, mut record: Record) {
        record.uid.get_or_insert_with(|| self.run_mut().next_uid());
        record.put_on(self, entity);
        refresh_profile(self, entity);
        self.fetch_mut::<Occupants>().index(self, entity);
    }

    fn extract(&self, entity: Entity) -> Record {
        self.fetch_mut::<Occupants>().unindex(self, entity);
        self.write_storage::<Profile>().remove(entity);
        self.write_storage::<Glows>().remove(entity);
        self.entities().delete(entity).expect("the entity exists");
        Record::take_from(self, entity)
    }
}

/// Only creatures have one. A shop has a pack, but no health.
pub(super) fn refresh_profile(world: &World, entity: Entity) {
    if world.get::<Health>(entity).is_none() {
        return;
    }
    let truth = profile::sum(world, entity, Lens::Truth);
    world.write_storage().insert(entity, truth).expect("the entity exists");
    if entity == world.player() {
        let is_all_known =
            |pack: &Inventory| pack.all_worn().all(|held| held.item().known == Known::ALL);
        let known = if world.is(entity, is_all_known) {
            truth
        } else {
            profile::sum(world, entity, Lens::Knowledge)
        };
        *world.fetch_mut() = KnownProfile(known);
    }

    let mut glows = Vec::new();
    if truth.shines {
        profile::each_modifier(world, &world.content(), entity, Lens::Truth, |modifier| {
            if let Modifier::Light(glow) = modifier {
                glows.push(glow);
            }
        });
    }
    world.write_storage().insert(entity, Glows(glows)).expect("the entity exists");
}
