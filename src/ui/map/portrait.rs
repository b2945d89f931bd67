//! A whole planned level as a designer sees it: with nothing hidden, and nowhere quite dark.

use super::{shading, walls};
use crate::base::{Grid, Pos, Rgb};
use crate::content::Content;
use crate::game::{Light, Surface};
use crate::mapgen::Plan;
use crate::ui::{Cell, Display, theme};

const WORK_LIGHT: i32 = 30;

pub fn portrait(
    content: &Content,
    plan: &Plan,
    lights: &Grid<Light>,
    display: Display,
) -> Grid<Cell> {
    let surfaces =
        Grid::from_fn(plan.terrain.size(), |pos| Surface::of(&content.terrains[plan.terrain[pos]]));
    let def = |pos| surfaces.get(pos);
    let is_exposed = Grid::from_fn(plan.terrain.size(), |pos: Pos| {
        pos.neighbours()
            .into_iter()
            .chain([pos])
            .any(|near| def(near).is_some_and(|def| !def.is_part_of_wall()))
    });
    let known = |pos| {
        let terrain = def(pos)?;
        is_exposed[pos].then_some(terrain)
    };
    let mut cells = Grid::from_fn(plan.terrain.size(), |pos| {
        known(pos).map_or(Cell::blank(theme::VOID), |terrain| {
            let light = Some(Light(
                lights[pos].0.map(|channel| channel + WORK_LIGHT * (100 - channel.min(100)) / 100),
            ));
            let joined = terrain.joins.map(|style| walls::glyph(style, pos, known));
            shading::terrain(shading::Spot { terrain, light }, pos, 0, joined, display)
        })
    });
    let mut place = |at: Pos, glyph: char, colour: Rgb| {
        cells[at] = super::standing_on(cells[at].background, glyph, colour);
    };
    for prop in &plan.props {
        let def = &content.props[&prop.id];
        place(prop.at, def.glyph.0, def.colour);
    }
    for find in &plan.items {
        let (glyph, colour) = content.items[&find.item.id].look(content);
        place(find.at, glyph, colour);
    }
    for spawn in &plan.creatures {
        let def = &content.creatures[&spawn.id];
        place(spawn.at, def.glyph.0, def.colour);
    }
    // A plan that is still being built has no start yet.
    if plan.start != Pos::default() {
        place(plan.start, '@', Rgb::WHITE);
    }
    cells
}
