//! What a run has done, and which ending that comes to.

use specs::World;

use super::{places, quarrels};
use crate::base::Pos;
use crate::content::{Content, CreatureDef, EndingDef, RunRequirements};
use crate::game::state::{Atlas, Mind, Outcome, Setup, Side, Species, WorldRead};

/// The ending that the exit on a cell would give now.
pub fn ending_at<'a>(world: &World, content: &'a Content, exit: Pos) -> Option<&'a EndingDef> {
    let level = world.level();
    let terrain = level.def(exit)?;
    let here = content.endings.iter().filter(|ending| ending.at == terrain.id);
    here.filter(|ending| meets_requirements(world, &ending.needs))
        .max_by_key(|ending| ending.points)
}

/// The turns that are left of a wait that has begun on this level, and where it is.
pub fn vigil(world: &World) -> Option<(Pos, u32)> {
    let run = world.run();
    let vigil = run.vigil.as_ref().filter(|vigil| vigil.level == world.level().id)?;
    Some((vigil.at, vigil.ready_on.saturating_sub(run.turn)))
}

pub fn meets_requirements(world: &World, needs: &RunRequirements) -> bool {
    let (run, setup, content) = (world.run(), world.fetch::<Setup>(), world.content());
    let counts = [
        (run.boxes.len(), needs.boxes),
        (quarrels::winners(world, &content).len(), needs.quarrels),
        (friends_alive(world), needs.friends),
        (spared(world, &content).len(), needs.spared),
        (setup.omens.len(), needs.omens),
    ];
    let limits = [(run.kills, needs.most_kills), (run.turn, needs.most_turns)];
    (!needs.full_win || (run.outcome == Outcome::Won && !setup.is_short))
        && counts.iter().all(|(count, least)| *count >= least.get() as usize)
        && limits
            .iter()
            .all(|(count, most)| most.is_none_or(|most| *count <= most.get().unsigned_abs()))
}

fn friends_alive(world: &World) -> usize {
    let run = world.run();
    let came = run.vigil.as_ref().map_or(&[][..], |vigil| &vigil.friends);
    let mut all = world.all_with::<Mind>();
    all.retain(|&it| {
        came.contains(&world.uid(it)) && world.is(it, |mind: &Mind| mind.side == Side::Ally)
    });
    all.len()
}

/// The guardians that have been met and are still alive, weakest first.
pub fn spared<'a>(world: &World, content: &'a Content) -> Vec<&'a CreatureDef> {
    let atlas = world.fetch::<Atlas>();
    let elsewhere = atlas.records().flat_map(|record| record.left_alive().cloned());
    let here =
        places::guardians(world).into_iter().filter_map(|it| world.get(it)).map(|Species(id)| id);
    let mut all: Vec<&CreatureDef> =
        elsewhere.chain(here).map(|id| &content.creatures[&id]).collect();
    all.retain(|def| def.is_guardian() && world.run().met.contains(&def.id));
    all.sort_by_key(|def| (def.level, &def.id));
    all.dedup_by_key(|def| &def.id);
    all
}
