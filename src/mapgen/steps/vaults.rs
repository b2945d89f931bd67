//! Vaults, wrecks and sections: templates set into a level that is already there.

use super::connect;
use crate::base::{Direction, Pos, Rect, Symmetry};
use crate::content::{Count, Selector, Step, TemplateDef, TemplateKind};
use crate::mapgen::draft::Protection;
use crate::mapgen::stamp::Stamp;
use crate::mapgen::{Draft, Flaw};

/// Sites that are compared for each template.
const SITES: usize = 12;
const TRIES: usize = 600;
/// Nothing is put this near to an encounter, so that one fight does not run into the next.
const APART: i32 = 3;

pub fn place<'a>(
    draft: &mut Draft<'a>,
    from: &Selector,
    count: Count,
    is_required: bool,
) -> Result<(), Flaw> {
    let mut suitable = from.choices(draft.content, draft.level);
    // A lone choice is one of a kind, however large or small the map.
    let wanted =
        if suitable.len() == 1 { count.roll(&mut draft.layout).min(1) } else { draft.roll(count) };
    if !is_required {
        keep_those_dealt_here(draft, from, &mut suitable);
        suitable.retain(|(def, _)| from.names(def) || draft.company.can_cast(def));
    }
    let mut placed = 0;
    if let Some(asked) =
        draft.request.template.take_if(|it| it.kind() != Some(TemplateKind::Encounter))
    {
        place_one(draft, asked).ok_or(format!("there is no room for `{}`", asked.id))?;
        if is_required && suitable.iter().any(|(def, _)| def.id == asked.id) {
            placed += 1;
        }
    }
    for _ in 0..2 * wanted {
        let unused = suitable
            .iter()
            .copied()
            .filter(|(def, _)| !draft.vaults.iter().any(|used| used.id == def.id));
        if placed >= wanted {
            break;
        }
        let Some(def) = draft.layout.pick_weighted(unused) else { break };
        if place_one(draft, def).is_some() {
            placed += 1;
        }
    }
    if !draft.vaults.is_empty() {
        connect::connect(draft, 0);
    }
    if is_required && placed < wanted {
        return Err(format!("there is no room for `{from}`").into());
    }
    Ok(())
}

/// Each vault is dealt, from the seed alone, to one of the levels of the main way that could hold
/// it. So a run never meets one twice, whichever level is built first.
fn keep_those_dealt_here(draft: &Draft, from: &Selector, vaults: &mut Vec<(&TemplateDef, u32)>) {
    let content = draft.content;
    let draws_from_here =
        |step: &Step| matches!(step, Step::Vaults { from: own, .. } if own == from);
    let mut levels = content.levels_with(draft.level);
    levels.retain(|level| {
        let mut steps = level.chains.iter().flat_map(|it| &content.chains[&it.chain].steps);
        !level.branch && steps.any(draws_from_here)
    });
    if levels.iter().any(|level| level.id == draft.level.id) {
        vaults.retain(|(def, _)| {
            let homes: Vec<_> = levels.iter().filter(|level| def.suits(level)).collect();
            let home = draft.seed.stream(("vault", &def.id)).pick(&homes);
            from.names(def)
                || def.kind() != Some(TemplateKind::Vault)
                || home.is_some_and(|home| home.id == draft.level.id)
        });
    }
}

/// Returns where the template was put, or `None` if there is no room for it.
pub fn place_one<'a>(draft: &mut Draft<'a>, def: &'a TemplateDef) -> Option<Rect> {
    // Cells are tall, so a long template looks wrong on end, and is turned less often than mirrored.
    let symmetry = if draft.layout.percent(50) {
        draft.layout.one_of(Symmetry::MIRRORS)
    } else {
        draft.layout.one_of(Symmetry::ALL)
    };
    let stamp = Stamp::new(draft.content, def, symmetry);
    // An encounter is meant to be in the way, walls or no walls.
    let is_enclosed = stamp.cells.values().iter().any(|cell| cell.is_mouth())
        && def.kind() != Some(TemplateKind::Encounter);
    let mut sites: Vec<(usize, Pos)> = Vec::new();
    for _ in 0..TRIES {
        let corner = random_corner(draft, &stamp)?;
        if let Some(covered) = open_cells_covered(draft, &stamp, corner) {
            sites.push((covered, corner));
        }
        if sites.len() == SITES {
            break;
        }
    }
    let &(_, corner) = if is_enclosed { sites.iter().min() } else { sites.iter().max() }?;
    stamp.apply(draft, corner, if is_enclosed { Protection::Sealed } else { Protection::Reserved });
    let protections = &draft.protections;
    for room in draft.rooms.iter_mut().filter(|room| room.bounds.overlaps(stamp.bounds_at(corner)))
    {
        room.cells.retain(|&pos| protections[pos] < Protection::Reserved);
    }
    draft.rooms.retain(|room| !room.cells.is_empty());
    draft.vaults.push(def);
    Some(stamp.bounds_at(corner))
}

/// There is always a cell to spare all round, so that a way can be dug to every entrance.
fn random_corner(draft: &mut Draft, stamp: &Stamp) -> Option<Pos> {
    let space = draft.interior().grown(-1);
    let size = stamp.cells.size();
    if !space.size().holds(size) {
        return None;
    }
    let corners = space.corners_for(size);
    let corner = draft.layout.cell_in(corners);
    Some(match (stamp.def.kind(), draft.layout.one_of(Direction::CARDINAL)) {
        (Some(TemplateKind::Section), Direction::North) => Pos { y: corners.top, ..corner },
        (Some(TemplateKind::Section), Direction::South) => Pos { y: corners.bottom(), ..corner },
        (Some(TemplateKind::Section), Direction::West) => Pos { x: corners.left, ..corner },
        (Some(TemplateKind::Section), _) => Pos { x: corners.right(), ..corner },
        _ => corner,
    })
}

/// `None` if the template may not go there. A wreck lies wholly on open ground under the sky.
fn open_cells_covered(draft: &Draft, stamp: &Stamp, corner: Pos) -> Option<usize> {
    let is_wreck = stamp.def.kind() == Some(TemplateKind::Wreck);
    let is_outdoors = |pos| draft.def(pos).is_some_and(|def| def.is_passable() && !def.sheltered);
    let bounds = stamp.bounds_at(corner);
    let is_allowed = (!is_wreck || stamp.placed(corner).all(|(pos, _)| is_outdoors(pos)))
        && draft.plan.encounters.iter().all(|other| !other.bounds().grown(APART).overlaps(bounds))
        && bounds.grown(1).cells().all(|pos| draft.is_editable(pos));
    if !is_allowed {
        return None;
    }
    Some(stamp.placed(corner).filter(|&(pos, _)| draft.is_passable(pos)).count())
}
