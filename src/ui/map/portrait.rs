//! A whole planned level as a designer sees it: with nothing hidden, and nowhere quite dark.

use super::{shading, walls};
use crate::base::{Grid, Pos, Rgb};
use crate::content::Content;
use crate::game::{CellView, Light};
use crate::mapgen::Plan;
use crate::ui::{Cell, Display, theme};

const WORK_LIGHT: i32 = 30;

pub fn portrait(
    content: &Content,
    plan: &Plan,
    lights: &Grid<Light>,
    display: Display,
) -> Grid<Cell> {
    let def = |pos| plan.terrain.get(pos).map(|&terrain| &content.terrains[terrain]);
    let is_exposed = Grid::from_fn(plan.terrain.size(), |pos: Pos| {
        pos.neighbours()
            .into_iter()
            .chain([pos])
            .any(|near| def(near).is_some_and(|def| !def.is_part_of_wall()))
    });
    let known = |pos| def(pos).filter(|_| is_exposed[pos]);
    let mut cells = Grid::from_fn(plan.terrain.size(), |pos| {
        known(pos).map_or(Cell::blank(theme::VOID), |terrain| {
            let light = Some(Light(
                lights[pos].0.map(|channel| channel + WORK_LIGHT * (100 - channel.min(100)) / 100),
            ));
            let joined = terrain.joins.map(|style| walls::glyph(style, pos, known));
            shading::terrain(CellView { terrain, light }, pos, joined, display)
        })
    });
    let items = plan.items.iter().map(|find| (find.at, content.items[&find.item.id].look(content)));
    let props = plan.props.iter().map(|prop| (prop.at, &content.props[&prop.id]));
    let items = props.map(|(at, def)| (at, (def.glyph.0, def.colour))).chain(items);
    let creatures = plan.creatures.iter().map(|spawn| (spawn.at, &content.creatures[&spawn.id]));
    let start = (plan.start != Pos::default()).then_some((plan.start, ('@', Rgb::WHITE)));
    for (at, (glyph, colour)) in
        items.chain(creatures.map(|(at, def)| (at, (def.glyph.0, def.colour)))).chain(start)
    {
        cells[at] = super::standing_on(cells[at].background, glyph, colour);
    }
    cells
}
