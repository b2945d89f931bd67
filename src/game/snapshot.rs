//! The whole game as plain data: what a save holds, and what the digest covers.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use specs::World;

use super::assemble::assemble;
use super::kit;
use super::ops::{WorldWrite, belongings, lighting};
use super::state::{Atlas, LevelRecord, Log, Outcome, Record, Run, Setup, Streams, WorldRead};
use crate::base::Digest;
use crate::content::{Check, Checked, Content, Depth, Slot, check_fields};
use crate::game::ops::advancement;
use crate::loot::{Context, Item, ItemKnowledge, Source};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    setup: Setup,
    run: Run,
    streams: Streams,
    #[serde(rename = "lore")]
    knowledge: ItemKnowledge,
    player: Record,
    level: LevelRecord,
    frozen: Vec<LevelRecord>,
    log: Log,
}

impl Snapshot {
    pub(super) fn of(world: &World) -> Self {
        Self {
            setup: Setup::clone(&world.fetch()),
            run: Run::clone(&world.fetch()),
            streams: Streams::clone(&world.fetch()),
            knowledge: ItemKnowledge::clone(&world.fetch()),
            player: Record::copy_of(world, world.player()),
            level: LevelRecord::of(world),
            frozen: world.fetch::<Atlas>().records().cloned().collect(),
            log: Log::clone(&world.fetch()),
        }
    }

    pub(super) fn restore(self, content: &Arc<Content>) -> Result<World, String> {
        Check::first_error(content, &self)?;
        let (level, memory, entities) = self.level.thaw(content);
        let mut world = assemble(content, self.setup, self.run, self.knowledge, level, memory);
        world.insert(self.streams);
        world.insert(self.log);
        for record in self.frozen {
            world.fetch_mut::<Atlas>().store(record);
        }
        world.fill(world.player(), self.player);
        for record in entities {
            world.add(record);
        }
        issue_missing_lamp(&world);
        belongings::weigh(&world);
        advancement::reconcile_with_raws(&world);
        lighting::refresh(&world);
        Ok(world)
    }
}

/// Only for saves from before a class's kit held a lamp.
fn issue_missing_lamp(world: &World) {
    let (content, setup) = (world.content(), world.fetch::<Setup>());
    let items = content.classes[&setup.class].kit.iter().map(|id| &content.items[id]);
    let mut lamps = items.filter(|def| def.equip.as_ref().is_some_and(|it| it.slot == Slot::Lamp));
    if kit::worn(world, Slot::Lamp).is_none()
        && let Some(def) = lamps.next()
    {
        let context = Context::new(&content, Source::Kit, Depth::default(), 0);
        kit::issue(world, Item::issued(&content, def, &context, &mut setup.seed.stream("lamp")));
    }
}

impl Checked for Snapshot {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; knowledge, player, level, frozen, run, log);
        check_fields!(check, self.setup; class, ancestry, omens);

        let is_alive = self.player.health.is_some_and(|health| health.now > 0);
        let is_whole = self.player.character.is_some()
            && self.level.holds(&self.player)
            && (is_alive || self.run.outcome != Outcome::Playing);
        check.require(is_whole, "player", "the player is missing");
    }
}

pub fn digest(world: &World) -> Digest {
    let Setup { seed, class, ancestry, is_practice, is_short, omens, name: _ } =
        &*world.fetch::<Setup>();
    Digest::of(&(
        (seed, class, ancestry, is_practice, is_short, omens),
        &*world.fetch::<Run>(),
        &*world.fetch::<Streams>(),
        &world.fetch::<ItemKnowledge>().progress,
        Record::copy_of(world, world.player()),
        LevelRecord::of(world),
        world.fetch::<Atlas>().digests(),
    ))
}
