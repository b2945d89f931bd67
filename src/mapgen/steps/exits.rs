//! Chooses the start, and puts the exits far from it.

use crate::base::Pos;
use crate::content::ExitDef;
use crate::mapgen::{Draft, Exit, Flaw};

const HAUNTS: usize = 8;

pub fn place(draft: &mut Draft) -> Result<(), Flaw> {
    let mut sites = draft.cells_where(|pos| is_in_the_open(draft, pos));
    let start = draft.layout.take(&mut sites).ok_or("there is no open floor to start on")?;
    draft.plan.start = start;
    if let Some(entrance) = &draft.level.entrance {
        add(draft, start, entrance);
    }
    for exit in &draft.level.exits {
        let at = far_site(draft).ok_or("there is no open floor for an exit")?;
        add(draft, at, exit);
    }
    draft.plan.haunts = (0..HAUNTS).filter_map(|_| draft.layout.take(&mut sites)).collect();
    Ok(())
}

/// An open cell among the farthest from the start and from every exit so far.
pub fn far_site(draft: &mut Draft) -> Option<Pos> {
    let plan = &draft.plan;
    let walk = draft.walk_from(plan.exits.iter().map(|exit| exit.at).chain([plan.start]));
    let mut sites: Vec<(Pos, u32)> =
        walk.reached().filter(|&(pos, steps)| steps > 0 && is_in_the_open(draft, pos)).collect();
    let farthest = sites.iter().map(|&(_, steps)| steps).max()?;
    sites.retain(|&(_, steps)| steps * 4 >= farthest * 3);
    draft.layout.pick(&sites).map(|&(pos, _)| pos)
}

fn is_in_the_open(draft: &Draft, pos: Pos) -> bool {
    let is_clear = |near: &Pos| draft.def(*near).is_some_and(|def| !def.solid && !def.opaque);
    draft.is(pos, draft.floor) && pos.neighbours().iter().all(is_clear)
}

fn add(draft: &mut Draft, at: Pos, exit: &ExitDef) {
    draft.set(at, draft.content.terrains.handle(&exit.terrain));
    draft.plan.exits.push(Exit { at, to: exit.to.clone(), needs: exit.needs.clone() });
}
