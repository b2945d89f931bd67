//! Chooses the start, and puts the exits far from it.

use crate::base::{Areas, Pos, Span};
use crate::content::{ExitDef, Footing, Side};
use crate::mapgen::{Draft, Exit, Flaw};

const HAUNTS: usize = 8;

/// A start that a template has marked is kept.
pub fn start(draft: &mut Draft, side: Side) -> Result<(), Flaw> {
    let start = match draft.start {
        Some(marked) => marked,
        None => {
            let main = Areas::find(draft.size(), |pos| draft.is_passable(pos))
                .cells
                .into_iter()
                .max_by_key(Vec::len);
            let mut sites = main.unwrap_or_default();
            sites.retain(|&pos| is_in_the_open(draft, pos) && !draft.is_near_encounter(pos));
            let tries: Vec<Pos> = (0..12).filter_map(|_| draft.layout.take(&mut sites)).collect();
            let centre = draft.interior().centre();
            let company = |pos: Pos| {
                draft.plan.creatures.iter().filter(|spawn| spawn.at.steps_to(pos) < 9).count()
            };
            let misfit = |pos: Pos| match side {
                Side::Any => draft.goals.first().map_or(0, |goal| -goal.steps_to(pos)),
                Side::Left => pos.x,
                Side::Right => -pos.x,
                Side::Centre => pos.squared_distance(centre),
            };
            tries
                .into_iter()
                .min_by_key(|&pos| (company(pos), misfit(pos)))
                .ok_or("there is no open floor to start on")?
        }
    };
    draft.start = Some(start);
    draft.plan.start = start;
    draft.taken[start] = true;
    Ok(())
}

/// Exits take the sites that templates have marked for them first.
pub fn place(draft: &mut Draft) -> Result<(), Flaw> {
    let level = draft.level;
    if let Some(entrance) = &level.entrance {
        add(draft, draft.plan.start, entrance);
    }
    for exit in &level.exits {
        let site = match exit.within {
            Some(steps) => near_site(draft, steps),
            None => draft.goals.pop().or_else(|| far_site(draft)),
        };
        add(draft, site.ok_or("there is no place for an exit")?, exit);
    }
    let index = draft.onward_index();
    if let Some(onward) = draft.plan.exits.get_mut(index) {
        onward.is_guarded = level.bar.is_some();
    }
    draft.plan.haunts = (0..HAUNTS).filter_map(|_| draft.sample(Draft::is_site)).collect();
    Ok(())
}

/// An open cell among the farthest from the start and from every exit so far.
fn far_site(draft: &mut Draft) -> Option<Pos> {
    let plan = &draft.plan;
    let from_start = draft.walk_from([plan.start]);
    let from_all = draft.walk_from(plan.arrivals());
    let mut sites: Vec<(Pos, u32)> = from_all
        .reached()
        .filter(|&(pos, _)| from_start.at(pos).is_some() && is_in_the_open(draft, pos))
        .collect();
    let farthest = sites.iter().map(|&(_, steps)| steps).max()?;
    sites.retain(|&(_, steps)| steps * 4 >= farthest * 3);
    draft.layout.pick(&sites).map(|&(pos, _)| pos)
}

/// Out of doors, and as deep in a nook of the rock as can be found.
fn near_site(draft: &mut Draft, steps: Span<1, 1_000>) -> Option<Pos> {
    let walk = draft.walk_from([draft.plan.start]);
    let is_outdoors =
        |pos| draft.is_site(pos) && draft.def(pos).is_some_and(|def| !def.sheltered && !def.wet);
    let sites = walk
        .reached()
        .filter(|&(pos, n)| steps.contains(n as i32) && is_outdoors(pos))
        .map(|(pos, _)| pos);
    let walls = |pos: &Pos| {
        pos.neighbours()
            .iter()
            .filter(|&&near| draft.plan.terrain.get(near) == Some(&draft.wall))
            .count()
    };
    sites.max_by_key(|pos| walls(pos).min(5))
}

/// Room to fight, though a maze may have to make do with a junction.
fn is_in_the_open(draft: &Draft, pos: Pos) -> bool {
    let open_around =
        || pos.neighbours().iter().filter(|&&near| draft.footing(near) == Footing::Open).count();
    draft.is_site(pos)
        && draft.def(pos).is_some_and(|def| !def.wet && def.light.is_none())
        && open_around() >= 5
}

fn add(draft: &mut Draft, at: Pos, exit: &ExitDef) {
    draft.plan.terrain[at] = draft.handle(&exit.terrain);
    draft.taken[at] = true;
    draft.plan.exits.push(Exit {
        at,
        to: exit.to.clone(),
        needs: exit.needs.clone(),
        is_guarded: false,
    });
}
