//! Asking how a scene stands.

use std::sync::Arc;

use specs::Entity;

use super::Scene;
use crate::base::Pos;
use crate::content::Content;
use crate::game::View;
use crate::game::state::{FloorItem, Health, Intent, Mind, Species, Statuses, WorldRead};
use crate::loot::ItemKnowledge;

/// Someone in a scene: [`You`], the first creature with an id, or an entity.
pub trait Who {
    fn find(self, scene: &Scene) -> Entity;
}

pub struct You;

impl Who for You {
    fn find(self, scene: &Scene) -> Entity {
        scene.player()
    }
}

impl Who for &str {
    fn find(self, scene: &Scene) -> Entity {
        scene.the(self)
    }
}

impl Who for Entity {
    fn find(self, _: &Scene) -> Entity {
        self
    }
}

impl Scene {
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.game.content)
    }

    pub fn knowledge(&self) -> specs::shred::FetchMut<'_, ItemKnowledge> {
        self.game.world.fetch_mut()
    }

    pub fn labels(&self) -> Vec<String> {
        self.view().pack().into_iter().map(|(_, item)| item.label + item.mark).collect()
    }

    pub fn player(&self) -> Entity {
        self.game.world.player()
    }

    /// In reading order of the drawing, and then of arrival.
    pub fn all(&self, id: &str) -> Vec<Entity> {
        let world = &self.game.world;
        let is_wanted = |&e: &Entity| world.read(e, |Species(kind)| kind.as_str() == id).unwrap();
        world.all_with::<Species>().into_iter().filter(is_wanted).collect()
    }

    #[track_caller]
    pub fn the(&self, id: &str) -> Entity {
        self.all(id)[0]
    }

    pub fn pos(&self, who: impl Who) -> [i32; 2] {
        let entity = who.find(self);
        self.game.world.pos(entity).into()
    }

    pub fn wounds(&self, who: impl Who) -> i32 {
        let entity = who.find(self);
        self.game.world.get::<Health>(entity).map(|health| health.base - health.now).unwrap()
    }

    pub fn intent(&self, who: impl Who) -> Intent {
        let entity = who.find(self);
        self.game.world.get::<Mind>(entity).unwrap().intent
    }

    pub fn is(&self, who: impl Who, status: &str) -> bool {
        let entity = who.find(self);
        let Statuses(all) = self.game.world.get(entity).unwrap();
        all.iter().any(|held| held.id.as_str() == status)
    }

    pub fn is_hunted_by(&self, who: impl Who) -> bool {
        let entity = who.find(self);
        self.intent(entity).quarry() == Some(self.game.world.uid(self.player()))
    }

    /// Where the first item of this kind lies.
    pub fn lying(&self, id: &str) -> Option<[i32; 2]> {
        let world = &self.game.world;
        let is_wanted = |item: &FloorItem| item.stack.top().id.as_str() == id;
        let item = world.all_with::<FloorItem>().into_iter().find(|&it| world.is(it, is_wanted))?;
        Some(world.pos(item).into())
    }

    pub fn terrain(&self, x: i32, y: i32) -> String {
        self.game.world.level().def(Pos::new(x, y)).unwrap().id.to_string()
    }

    /// One row of the level: `^` for fire, a gas's initial, and `.` for clear air.
    pub fn air(&self, y: i32) -> String {
        let level = self.game.world.level();
        let gas = |pos| level.air.cloud(pos).and_then(|cloud| cloud.gas.as_str().chars().next());
        let mark =
            |pos| if level.air.fires.contains_key(&pos) { '^' } else { gas(pos).unwrap_or('.') };
        (0..level.size().width).map(|x| mark(Pos::new(x, y))).collect()
    }

    pub fn log(&self) -> String {
        self.view().messages().map(|message| message.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// One row of the map: `o` for a cell in view, `-` for a remembered one, `?` for an unknown.
    pub fn sight(&self, y: i32) -> String {
        let view = self.view();
        let mark =
            |x| view.cell(Pos::new(x, y)).map_or('?', |cell| cell.light.map_or('-', |_| 'o'));
        (0..view.size().width).map(mark).collect()
    }
}
