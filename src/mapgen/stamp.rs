//! Copying a template onto a draft.

use super::draft::Protection;
use super::{Draft, Flaw, NamedRoom, PrizeGroup};
use crate::base::{Grid, Pos, Rect, Symmetry};
use crate::content::{Content, Footing, LegendCell, Role, Selector, TemplateDef, Terrain};
use crate::loot::{Drop, Item};

/// A template, turned one way.
#[derive(Clone)]
pub struct Stamp<'a> {
    pub def: &'a TemplateDef,
    pub cells: Grid<&'a LegendCell>,
}

impl<'a> Stamp<'a> {
    pub fn new(content: &'a Content, def: &'a TemplateDef, symmetry: Symmetry) -> Self {
        Self { def, cells: def.cells(content).turned(symmetry) }
    }

    pub fn bounds_at(&self, corner: Pos) -> Rect {
        Rect { left: corner.x, top: corner.y, ..self.cells.bounds() }
    }

    /// Every cell that is not void, where it would land.
    pub fn placed(&self, corner: Pos) -> impl Iterator<Item = (Pos, &'a LegendCell)> {
        let solid =
            self.cells.iter().filter(|(_, cell)| cell.role != Role::Void || cell.terrain.is_some());
        solid.map(move |(pos, &cell)| (pos.offset(corner.x, corner.y), cell))
    }

    /// Writes over whatever is there, and returns the cells that can be stood on.
    pub fn apply(&self, draft: &mut Draft, corner: Pos, protection: Protection) -> Vec<Pos> {
        let mut inside = Vec::new();
        let mut things = Vec::new();
        for (pos, cell) in self.placed(corner) {
            draft.plan.terrain[pos] = terrain_of(draft, cell).unwrap_or(draft.floor);
            // A mouth belongs to the level outside, which must find a way to it.
            draft.protections[pos] =
                if cell.is_mouth() { protection.min(Protection::Reserved) } else { protection };
            match cell.role {
                Role::Start => draft.start = Some(pos),
                Role::Goal => draft.goals.push(pos),
                Role::KeySpot => draft.key_spots.push(pos),
                _ => things.push((pos, cell)),
            }
            draft.taken[pos] = matches!(cell.role, Role::Start | Role::Goal | Role::KeySpot);
            if !cell.is_mouth() && matches!(draft.footing(pos), Footing::Open | Footing::Harmful) {
                inside.push(pos);
            }
        }
        for (pos, cell) in things {
            furnish(draft, pos, cell, PrizeGroup(corner));
        }
        if let (Some(name), Some(words)) = (&self.def.name, &self.def.description) {
            let name = name.clone();
            let greeting = words.clone();
            let description = words.clone();
            draft.plan.rooms.push(NamedRoom {
                name,
                greeting,
                description,
                cells: inside.clone(),
                is_entered: false,
            });
        }
        inside
    }
}

/// `None` for void.
pub fn terrain_of(draft: &Draft, cell: &LegendCell) -> Option<Terrain> {
    cell.terrain.as_ref().or(draft.palette.terrain(cell.role)).map(|id| draft.handle(id))
}

/// The templates that a selector names and that suit the level, with their weights. Never empty.
pub fn choices<'a>(
    draft: &Draft<'a>,
    selector: &Selector,
) -> Result<Vec<(&'a TemplateDef, u32)>, Flaw> {
    let choices = selector.choices(draft.content, draft.level);
    if choices.is_empty() {
        return Err(format!("no `{selector}` template suits this level").into());
    }
    Ok(choices)
}

pub fn choose<'a>(draft: &mut Draft<'a>, selector: &Selector) -> Result<&'a TemplateDef, Flaw> {
    let choices = choices(draft, selector)?;
    Ok(draft.layout.pick_weighted(choices.into_iter()).expect("each choice has weight"))
}

fn furnish(draft: &mut Draft, pos: Pos, cell: &LegendCell, group: PrizeGroup) {
    let content = draft.content;
    let is_bare = cell.item.is_none() && cell.creature.is_none() && cell.table.is_none();
    if is_bare || !draft.loot.percent(cell.chance.get()) {
        return;
    }
    let mut drops = match &cell.table {
        Some(table) => draft.roll_table(table),
        None => Vec::new(),
    };
    if let Some(id) = &cell.item {
        drops.push(Drop::Item(Item::found(
            content,
            &content.items[id],
            &draft.context,
            &mut draft.loot,
        )));
    }
    if let Some(id) = &cell.creature {
        drops.push(Drop::Creature(id.clone()));
    }
    let mut has_creature = false;
    for drop in drops {
        match drop {
            Drop::Item(item) => draft.put_item(pos, item, cell.prize.then_some(group)),
            // A cell holds one creature, however many a table gives.
            Drop::Creature(_) if has_creature => {}
            Drop::Creature(id) => {
                has_creature = true;
                draft.put_creature(pos, &id, cell.asleep);
            }
            Drop::Prop(id) => draft.put_prop(pos, id),
        }
    }
}
