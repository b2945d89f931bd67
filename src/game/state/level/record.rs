//! A level as plain data. A frozen level and a saved one are the same record.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use specs::World;

use crate::base::{Grid, Pos, Rect, Rgb, Size};
use crate::content::{
    Check, Checked, Content, CreatureId, LevelId, Terrain, TerrainId, WreckId, check_fields,
};
use crate::game::state::{
    Cloud, Fire, FloorItem, Level, Memory, Position, Prop, Recall, Record, Side, Species, Uid,
    WorldRead,
};
use crate::loot::Inventory;
use crate::mapgen::{Encounter, Exit, NamedRoom};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelRecord {
    pub id: LevelId,
    start: Pos,
    exits: Vec<Exit>,
    haunts: Vec<Pos>,
    rooms: Vec<NamedRoom>,
    #[serde(default)]
    encounters: Vec<Encounter>,
    #[serde(default)]
    pub wreck: Option<WreckId>,
    /// For a frozen level, the turn on which the player left it.
    #[serde(default)]
    pub left_on: u32,
    size: Size,
    terrain: Runs<TerrainId>,
    /// What each cell is remembered as, and whether it was seen or only mapped.
    memory: Runs<Option<(TerrainId, bool)>>,
    piles: Vec<(Pos, Vec<FloorItem>)>,
    props: Vec<(Pos, Prop)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    foes: Vec<(Pos, CreatureId)>,
    fires: Vec<(Pos, Fire)>,
    clouds: Vec<(Pos, Cloud)>,
    afterglow: Vec<(Pos, Rgb)>,
    entities: Vec<Record>,
}

impl LevelRecord {
    /// The current level and everything on it but the player.
    pub fn of(world: &World) -> Self {
        let (level, content) = (world.level(), world.content());
        let memory = world.memory();
        let name = |terrain: Terrain| content.terrains[terrain].id.clone();
        let (all, player) = (world.all_with::<Uid>(), world.player());
        let others = all.into_iter().filter(|&entity| entity != player);
        Self {
            id: level.id.clone(),
            start: level.start,
            exits: level.exits.clone(),
            haunts: level.haunts.clone(),
            rooms: level.rooms.clone(),
            encounters: level.encounters.clone(),
            wreck: level.wreck.clone(),
            left_on: 0,
            size: level.size(),
            terrain: Runs::of(level.terrain(), name),
            memory: Runs::of(&memory.cells, |cell| cell.map(|c| (name(c.terrain), c.was_seen))),
            piles: memory.piles.clone().into_iter().collect(),
            props: memory.props.clone().into_iter().collect(),
            foes: memory.foes.clone().into_iter().collect(),
            fires: level.air.fires.clone().into_iter().collect(),
            clouds: level.air.clouds.clone().into_iter().collect(),
            afterglow: level.air.afterglow.clone(),
            entities: Record::copies_of(world, others),
        }
    }

    /// The record must have been checked against `content`.
    pub fn thaw(self, content: &Arc<Content>) -> (Level, Memory, Vec<Record>) {
        let handle = |id: &TerrainId| content.terrains.handle(id);
        let cells = self.memory.expand(self.size, |cell| {
            cell.as_ref().map(|(id, was_seen)| Recall { terrain: handle(id), was_seen: *was_seen })
        });
        let mut level = Level::bare(content, self.id, self.terrain.expand(self.size, handle));
        let mut memory = Memory::of_cells(cells);
        memory.piles.extend(self.piles);
        memory.props.extend(self.props);
        memory.foes.extend(self.foes);
        level.start = self.start;
        level.exits = self.exits;
        level.haunts = self.haunts;
        level.rooms = self.rooms;
        level.encounters = self.encounters;
        level.wreck = self.wreck;
        level.air.fires.extend(self.fires);
        level.air.afterglow = self.afterglow;
        for (pos, cloud) in self.clouds {
            level.set_cloud(pos, Some(cloud));
        }
        let mut entities = self.entities;
        for entity in &mut entities {
            cut_to_size(entity, content);
        }
        (level, memory, entities)
    }

    /// The exits that the player has found, and what each looks like.
    pub fn known_exits(&self) -> impl Iterator<Item = (&Exit, &TerrainId)> {
        self.exits
            .iter()
            .filter_map(|exit| Some((exit, &self.memory.at(self.size, exit.at)?.as_ref()?.0)))
    }

    pub fn known_piles(&self) -> &[(Pos, Vec<FloorItem>)] {
        &self.piles
    }

    pub fn known_props(&self) -> &[(Pos, Prop)] {
        &self.props
    }

    /// The stock of each shop that the player has stood in.
    pub fn known_stock(&self) -> impl Iterator<Item = (Pos, &Inventory)> {
        let visited = self
            .entities
            .iter()
            .filter(|entity| entity.prop.as_ref().is_some_and(|prop| prop.is_inspected));
        visited.filter_map(|shop| Some((shop.position?.0, shop.inventory.as_ref()?)))
    }

    /// The kinds of those who were left alive there, and are not on the player's side.
    pub fn left_alive(&self) -> impl Iterator<Item = &CreatureId> {
        let strangers = self.entities.iter().filter(|entity| {
            entity.mind.is_some_and(|mind| mind.side != Side::Ally)
                && entity.health.is_some_and(|health| health.now > 0)
        });
        strangers.filter_map(|entity| Some(&entity.species.as_ref()?.0))
    }

    pub fn holds(&self, entity: &Record) -> bool {
        let is_on_level = |pos| Rect::of(self.size).contains(pos);
        entity.position.is_some_and(|Position(pos)| is_on_level(pos))
            && entity.lamp.and_then(|lamp| lamp.lies_at).is_none_or(is_on_level)
    }
}

/// The raws may have changed since a creature was saved. It is never tougher than its kind now is.
fn cut_to_size(creature: &mut Record, content: &Content) {
    let (Some(Species(id)), Some(health)) = (&creature.species, &mut creature.health) else {
        return;
    };
    let most = content.creatures[id].health.get();
    if health.base > most {
        let share = i64::from(health.now) * i64::from(most) / i64::from(health.base);
        health.now = (share as i32).max(health.now.min(1));
        health.base = most;
    }
}

impl Checked for LevelRecord {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; id, exits, wreck, entities);
        for encounter in &self.encounters {
            encounter.quarrel.check(check);
        }
        self.terrain.palette.check(check);
        for (id, _) in self.memory.palette.iter().flatten() {
            id.check(check);
        }
        for (_, pile) in &self.piles {
            pile.check(check);
        }
        for (_, prop) in &self.props {
            prop.check(check);
        }
        for (_, kind) in &self.foes {
            kind.check(check);
        }
        for (_, fire) in &self.fires {
            fire.culprit.check(check);
        }
        for (_, cloud) in &self.clouds {
            cloud.check(check);
        }
        let air = (self.fires.iter().map(|fire| fire.0))
            .chain(self.clouds.iter().map(|cloud| cloud.0))
            .chain(self.afterglow.iter().map(|glow| glow.0));
        let mut places = self
            .exits
            .iter()
            .map(|exit| exit.at)
            .chain([self.start])
            .chain(self.haunts.iter().copied())
            .chain(air)
            .chain(self.piles.iter().map(|pile| pile.0))
            .chain(self.props.iter().map(|prop| prop.0))
            .chain(self.foes.iter().map(|foe| foe.0));
        let is_whole = self.terrain.fills(self.size)
            && self.memory.fills(self.size)
            && self
                .encounters
                .iter()
                .all(|it| it.bounds().clipped(Rect::of(self.size)) == it.bounds())
            && places.all(|pos| Rect::of(self.size).contains(pos))
            && self.entities.iter().all(|entity| self.holds(entity) && entity.character.is_none());
        check.require(is_whole, "terrain", "a level does not fit its own size");
    }
}

/// A grid as runs of equal cells, each an index into a palette and a length.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Runs<T> {
    palette: Vec<T>,
    runs: Vec<(usize, u32)>,
}

impl<T> Runs<T> {
    fn of<C: Copy + PartialEq>(grid: &Grid<C>, name: impl Fn(C) -> T) -> Self {
        let mut distinct: Vec<C> = Vec::new();
        let mut index_of = |cell: C| {
            distinct.iter().position(|&known| known == cell).unwrap_or_else(|| {
                distinct.push(cell);
                distinct.len() - 1
            })
        };
        let runs = grid.values().chunk_by(|a, b| a == b);
        let runs = runs.map(|run| (index_of(run[0]), run.len() as u32)).collect();
        Self { palette: distinct.into_iter().map(name).collect(), runs }
    }

    fn at(&self, size: Size, pos: Pos) -> Option<&T> {
        let mut left = i64::from(pos.y * size.width + pos.x);
        let run = self.runs.iter().find(|&&(_, length)| {
            left -= i64::from(length);
            left < 0
        })?;
        self.palette.get(run.0)
    }

    fn fills(&self, size: Size) -> bool {
        self.runs.iter().all(|&(index, _)| index < self.palette.len())
            && self.runs.iter().map(|&(_, length)| i64::from(length)).sum::<i64>()
                == i64::from(size.area())
    }

    fn expand<C: Copy>(&self, size: Size, resolve: impl Fn(&T) -> C) -> Grid<C> {
        let palette: Vec<C> = self.palette.iter().map(resolve).collect();
        let cells = (self.runs.iter())
            .flat_map(|&(index, length)| std::iter::repeat_n(palette[index], length as usize));
        Grid::from_cells(size, cells.collect()).expect("checked runs fill their grid")
    }
}
