//! A whole level in one pane. Where it does not fit, each cell stands for a block, and shows the most notable thing in it.

use super::shading;
use crate::base::{Pos, Rect, Rgb, Size};
use crate::game::View;
use crate::ui::{Canvas, Cell, theme};

const FLOOR: Rgb = Rgb::hex(0x1c2332);
const UNEXPLORED: Rgb = Rgb::hex(0xd8b060);

pub struct Overview {
    /// The part of the level that is known.
    known: Rect,
    pub block: Size,
    area: Rect,
}

impl Overview {
    pub fn new(view: &View, pane: Rect) -> Self {
        let cells = Rect::of(view.size()).cells().filter(|&pos| view.terrain(pos).is_some());
        let known = cells.fold(Rect::around(view.position(), 0), |so_far, pos| {
            so_far.spanning(Rect::around(pos, 0))
        });
        let over = |length: i32, room: i32| (length + room - 1) / room;
        let block = Size::new(over(known.width, pane.width), over(known.height, pane.height));
        Self {
            known,
            block,
            area: pane.centred(Size::new(
                over(known.width, block.width),
                over(known.height, block.height),
            )),
        }
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.known.contains(pos)
    }

    pub fn to_screen(&self, pos: Pos) -> Pos {
        self.area.corner().offset(
            (pos.x - self.known.left) / self.block.width,
            (pos.y - self.known.top) / self.block.height,
        )
    }

    /// The cell that is shown there.
    pub fn to_level(&self, view: &View, on_screen: Pos) -> Option<Pos> {
        self.area.contains(on_screen).then_some(())?;
        let corner = self.known.corner().offset(
            (on_screen.x - self.area.left) * self.block.width,
            (on_screen.y - self.area.top) * self.block.height,
        );
        let block = Rect::new(corner.x, corner.y, self.block.width, self.block.height);
        block.cells().filter_map(|pos| Some((look(view, pos)?.0, pos))).max().map(|(_, pos)| pos)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        for on_screen in self.area.cells() {
            if let Some((_, cell)) = self.to_level(view, on_screen).and_then(|pos| look(view, pos))
            {
                canvas.put(on_screen, cell);
            }
        }
        let creatures =
            view.creatures().into_iter().rev().map(|it| (it.at, it.def.glyph.0, it.def.colour));
        for (pos, glyph, colour) in creatures
            .chain([(view.position(), '@', Rgb::WHITE)])
            .filter(|thing| self.holds(thing.0))
        {
            canvas.put(self.to_screen(pos), super::standing_on(theme::SELECTION, glyph, colour));
        }
    }
}

/// How notable a known cell is, and how it is drawn.
fn look(view: &View, pos: Pos) -> Option<(u8, Cell)> {
    let terrain = view.terrain(pos)?;
    let thing = |rank, glyph, colour| (rank, super::standing_on(FLOOR, glyph, colour));
    let is_edge = || pos.neighbours().iter().any(|&near| view.terrain(near).is_none());
    Some(match view.pile(pos).last() {
        _ if terrain.is_landmark && !terrain.is_door() => {
            thing(7, terrain.glyphs[0].0, terrain.colour)
        }
        Some(item) => thing(6, item.glyph, item.colour),
        None if let Some(prop) = view.prop(pos) => thing(5, prop.glyph.0, prop.colour),
        None if terrain.is_door() && terrain.solid => thing(4, '+', terrain.colour),
        None if view.can_cross(pos) && is_edge() => thing(3, '…', UNEXPLORED),
        None if view.can_cross(pos) => (
            1,
            Cell {
                glyph: '·',
                colour: shading::remembered_item(terrain.colour),
                background: shading::remembered(terrain.background),
            },
        ),
        // Indoors it is the passages that must not vanish, and outdoors the walls.
        None if terrain.opaque => (
            2 * u8::from(view.sky().is_some()),
            Cell {
                glyph: '#',
                colour: shading::remembered_item(terrain.colour).scaled(70),
                background: theme::VOID,
            },
        ),
        None => (
            0,
            Cell {
                glyph: terrain.glyphs[0].0,
                colour: shading::remembered_item(terrain.colour),
                background: theme::VOID,
            },
        ),
    })
}
