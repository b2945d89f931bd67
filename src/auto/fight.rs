//! One key's worth of fighting.

use super::Stop;
use super::paths;
use crate::base::Pos;
use crate::game::{Attitude, Command, CreatureView, Demeanour, View};

/// One shot or blow at the nearest foe, or at the one on a given cell, or one step toward it.
pub fn fight(view: &View, only: Option<Pos>) -> Result<Command, Stop> {
    let (mut foes, here) = (view.foes(), view.position());
    foes.retain(|foe| only.is_none_or(|cell| cell == foe.at));
    if view.threatened().contains(&here) {
        return Err(Stop::Threatened);
    }
    // A timid creature that is cornered bars the way and strikes back, so with no foe about it will do.
    let is_cornered =
        |it: &CreatureView| it.attitude == Attitude::Flee && it.at.steps_to(here) == 1;
    if foes.is_empty() {
        foes.extend(view.creatures().into_iter().filter(is_cornered));
    }
    let adjacent = foes.iter().filter(|foe| foe.at.steps_to(here) == 1);
    let weakest = adjacent.min_by_key(|foe| (foe.demeanour != Demeanour::Hunting, foe.health));
    if let Some(foe) = weakest.into_iter().chain(&foes).find(|foe| has_clear_shot(view, foe)) {
        return Ok(Command::Fire(foe.at));
    }
    let cells: Vec<Pos> = foes.iter().map(|foe| foe.at).collect();
    let goals = weakest.map_or(cells.clone(), |foe| vec![foe.at]);
    let way = paths::step_toward(view, goals.clone(), &cells)
        .or_else(|| paths::venture_toward(view, goals, &cells))
        .filter(|&way| cells.contains(&(here + way)) || view.can_cross(here + way))
        .ok_or(if cells.is_empty() { Stop::NoFoe } else { Stop::OutOfReach })?;
    match view.hazard(here + way).filter(|_| !cells.contains(&(here + way))) {
        Some(hazard) => Err(Stop::InTheWay(hazard.name.into(), way)),
        None => Ok(Command::Move(way)),
    }
}

/// Whether a shot would reach it and could hurt it, and hit neither the shooter nor anyone who is no foe.
fn has_clear_shot(view: &View, foe: &CreatureView) -> bool {
    view.launcher()
        .filter(|launcher| launcher.shots > 0 && !view.shrugs_off(foe, launcher.effects))
        .is_some_and(|launcher| {
            let hits = view.trace(launcher.shape, foe.at).hits;
            let is_spared = |other: &CreatureView| other.is_foe() || !hits.contains(&other.at);
            hits.contains(&foe.at)
                && !hits.contains(&view.position())
                && view.creatures().iter().all(is_spared)
        })
}
