//! A whole level in one pane.
//!
//! A level that fits is drawn cell for cell, with the glyphs of the main map. Most levels are about
//! twice as tall as the window, and dropping every other row would merge rooms and lose corridors.
//! So such a level is drawn as pixels, two to a character, with half-blocks. Where even the pixels
//! are too few, each one shows the most notable of the cells that it covers.

use super::{shading, standing_on, walls};
use crate::base::{Direction, Pos, Rect, Rgb, Size};
use crate::game::{Light, Scenery, Surface};
use crate::ui::{Canvas, Cell, Display, theme};

/// The whole level is shown in the same light, so that only the terrain makes a difference.
const EVEN_LIGHT: Light = Light([80; 3]);
const FRONTIER: Rgb = Rgb::hex(0xffe890);
/// Exits are highlighted, because they are what a map is most often read for.
const BEHIND_EXIT: Rgb = Rgb::hex(0x801878);

pub struct Overview {
    /// The part of the level that is known.
    known: Rect,
    /// The size that `known` is reduced to.
    pixels: Size,
    /// This is 1 if the level fits as it is, and otherwise 2.
    pixels_per_row: i32,
    /// Where it is drawn.
    area: Rect,
}

/// What a pixel shows. A later kind hides an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Rock,
    /// Something that blocks the way but not the view, such as a tree.
    Obstacle,
    Chasm,
    Water,
    Floor,
    /// Underground the passages must not vanish, but in the open it is the walls that give the shape.
    OutdoorWall,
    Hazard,
    Door,
    /// Open ground beside a cell that has not been seen.
    Frontier,
}

#[derive(Clone, Copy)]
struct Pixel<'a> {
    ground: Ground,
    terrain: &'a Surface,
}

/// Something that takes a whole character. One with a higher `rank` hides one with a lower.
struct Marker {
    rank: u8,
    cell: Cell,
}

impl Overview {
    pub fn new(scenery: &Scenery, pane: Rect) -> Self {
        let mut known = Rect::around(scenery.moment.hero, 0);
        for pos in
            Rect::of(scenery.backdrop.size).cells().filter(|&pos| scenery.surface(pos).is_some())
        {
            known = known.spanning(Rect::around(pos, 0));
        }
        let pixels_per_row = if pane.size().holds(known.size()) { 1 } else { 2 };
        let pixels =
            Size::new(known.width.min(pane.width), known.height.min(pane.height * pixels_per_row));
        let rows = divide_up(pixels.height, pixels_per_row);
        Self { known, pixels, pixels_per_row, area: pane.centred(Size::new(pixels.width, rows)) }
    }

    fn is_reduced(&self) -> bool {
        self.pixels_per_row > 1
    }

    fn to_screen(&self, pos: Pos) -> Pos {
        let x = (pos.x - self.known.left) * self.pixels.width / self.known.width;
        let y = (pos.y - self.known.top) * self.pixels.height / self.known.height;
        self.area.corner().offset(x, y / self.pixels_per_row)
    }

    /// The cells of the level that a run of pixels in one column covers.
    fn cells_under(&self, x: i32, y: i32, count: i32) -> Rect {
        let column = |x| divide_up(x * self.known.width, self.pixels.width);
        let row = |y| divide_up(y * self.known.height, self.pixels.height);
        Rect::new(
            self.known.left + column(x),
            self.known.top + row(y),
            column(x + 1) - column(x),
            row(y + count) - row(y),
        )
    }

    /// The cells of the level that a character covers.
    fn block(&self, on_screen: Pos) -> Rect {
        let row = on_screen.y - self.area.top;
        self.cells_under(
            on_screen.x - self.area.left,
            row * self.pixels_per_row,
            self.pixels_per_row,
        )
    }

    /// The known cell that a character stands for: its marker's, or else one that can be walked to.
    pub fn to_level(&self, scenery: &Scenery, on_screen: Pos) -> Option<Pos> {
        if !self.area.contains(on_screen) {
            return None;
        }
        let known = self.block(on_screen).cells().filter(|&pos| scenery.surface(pos).is_some());
        known.max_by_key(|&pos| {
            (marker(scenery, pos).map(|marker| marker.rank), is_passable(scenery, pos))
        })
    }

    /// Where a cursor on `from` is after it has moved by one character.
    pub fn step(&self, scenery: &Scenery, from: Pos, way: Direction) -> Pos {
        let next = self.to_screen(from) + way;
        if !self.area.contains(next) {
            return from;
        }
        self.to_level(scenery, next).unwrap_or(self.block(next).corner())
    }

    pub fn draw(&self, canvas: &mut Canvas, scenery: &Scenery, display: Display) {
        for on_screen in self.area.cells() {
            let mut cell = if self.is_reduced() {
                self.two_pixels(scenery, on_screen, display)
            } else {
                full_size(scenery, self.block(on_screen).corner(), display)
            };
            if let Some(pos) = self.to_level(scenery, on_screen)
                && let Some(marker) = marker(scenery, pos)
            {
                cell = marker.cell;
            }
            canvas.put(on_screen, cell);
        }
        // The nearest creature is drawn last, so that it is the one that shows.
        for creature in scenery.moment.figures.iter().rev().filter(|it| self.known.contains(it.at))
        {
            let cell = standing_on(theme::PANEL, creature.glyph.0, creature.colour);
            canvas.put(self.to_screen(creature.at), cell);
        }
        canvas.put(
            self.to_screen(scenery.moment.hero),
            standing_on(theme::SELECTION, '@', Rgb::WHITE),
        );
    }

    pub fn draw_cursor(&self, canvas: &mut Canvas, at: Pos) {
        canvas.recolour(self.to_screen(at), |cell| {
            // Without colour, a reversed block or space could not be told from the ground around it.
            let glyph =
                if matches!(cell.glyph, '▀' | '▄' | '█' | ' ') { 'X' } else { cell.glyph };
            Cell { glyph, colour: theme::VOID, background: theme::KEY }
        });
    }

    fn two_pixels(&self, scenery: &Scenery, on_screen: Pos, display: Display) -> Cell {
        let (x, y) = (on_screen.x - self.area.left, 2 * (on_screen.y - self.area.top));
        let [upper, lower] = [y, y + 1].map(|y| {
            let cells = self.cells_under(x, y, 1).cells();
            cells.filter_map(|pos| Pixel::of(scenery, pos)).max_by_key(|pixel| pixel.ground)
        });
        if display.is_flat() || display.is_ascii {
            in_one_colour(upper, lower, display)
        } else {
            in_two_colours(upper, lower)
        }
    }
}

fn divide_up(number: i32, divisor: i32) -> i32 {
    (number + divisor - 1) / divisor
}

fn marker(scenery: &Scenery, pos: Pos) -> Option<Marker> {
    let terrain = scenery.surface(pos)?;
    let (rank, cell) = if terrain.is_exit() {
        (3, standing_on(BEHIND_EXIT, terrain.glyphs[0].0, Rgb::WHITE))
    } else if terrain.is_locked {
        (2, standing_on(theme::PANEL, terrain.glyphs[0].0, terrain.colour))
    } else {
        let thing = scenery.thing(pos)?;
        (u8::from(thing.is_item), standing_on(theme::PANEL, thing.glyph.0, thing.colour))
    };
    Some(Marker { rank, cell })
}

fn is_passable(scenery: &Scenery, pos: Pos) -> bool {
    scenery.surface(pos).is_some_and(|surface| surface.is_passable)
}

fn is_frontier(scenery: &Scenery, pos: Pos) -> bool {
    let is_unseen = |near: Pos| {
        Rect::of(scenery.backdrop.size).contains(near) && scenery.surface(near).is_none()
    };
    is_passable(scenery, pos) && pos.neighbours().into_iter().any(is_unseen)
}

fn full_size(scenery: &Scenery, pos: Pos, display: Display) -> Cell {
    let Some(terrain) = scenery.surface(pos) else { return Cell::blank(theme::VOID) };
    let joined = terrain.joins.map(|style| walls::glyph(style, pos, |near| scenery.surface(near)));
    let cell = shading::terrain(
        shading::Spot { terrain, light: Some(EVEN_LIGHT) },
        pos,
        0,
        joined,
        display,
    );
    if is_frontier(scenery, pos) { Cell { colour: FRONTIER, ..cell } } else { cell }
}

impl<'a> Pixel<'a> {
    fn of(scenery: &'a Scenery, pos: Pos) -> Option<Self> {
        let terrain = scenery.surface(pos)?;
        let ground = if is_frontier(scenery, pos) {
            Ground::Frontier
        } else if terrain.is_door {
            Ground::Door
        } else if terrain.is_part_of_wall() {
            if scenery.backdrop.has_sky { Ground::OutdoorWall } else { Ground::Rock }
        } else if terrain.water {
            Ground::Water
        } else if terrain.solid {
            Ground::Obstacle
        } else if terrain.is_drop {
            Ground::Chasm
        } else if terrain.is_harmful {
            Ground::Hazard
        } else {
            Ground::Floor
        };
        Some(Self { ground, terrain })
    }

    /// The terrain gives the hue, and the kind of ground the lightness, so that any region's shapes stand out alike.
    fn shade(self) -> Rgb {
        let Surface { colour, background, .. } = *self.terrain;
        let with_luma = |luma: i32| {
            let hue = background.mixed(colour, 30);
            hue.scaled(100 * luma / hue.luma().max(1))
        };
        match self.ground {
            Ground::Rock => with_luma(30),
            Ground::Obstacle => with_luma(58),
            Ground::Chasm => Rgb::hex(0x40205c),
            Ground::Water => background.mixed(colour, 40),
            Ground::Floor => with_luma(104),
            Ground::OutdoorWall => with_luma(170),
            Ground::Hazard => Rgb::hex(0xc84838),
            Ground::Door => Rgb::hex(0xd08838),
            Ground::Frontier => FRONTIER,
        }
    }
}

fn in_two_colours(upper: Option<Pixel>, lower: Option<Pixel>) -> Cell {
    let [upper, lower] = [upper, lower].map(|pixel| pixel.map_or(theme::VOID, Pixel::shade));
    // The lighter half is the glyph, because the palettes take a dark glyph on a light ground for a highlight.
    if upper == theme::VOID && lower == theme::VOID {
        Cell::blank(theme::VOID)
    } else if upper == lower {
        Cell { glyph: '█', colour: upper, background: lower }
    } else if upper.luma() >= lower.luma() {
        Cell { glyph: '▀', colour: upper, background: lower }
    } else {
        Cell { glyph: '▄', colour: lower, background: upper }
    }
}

/// Without backgrounds or without blocks, a character has one colour, so its glyph must give the shape.
/// Ground that can be walked on is filled, walls are left empty, and water and chasms have glyphs of their own.
fn in_one_colour(upper: Option<Pixel>, lower: Option<Pixel>, display: Display) -> Cell {
    let [upper, lower] = [upper, lower].map(|pixel| match pixel {
        None | Some(Pixel { ground: Ground::OutdoorWall, .. }) => Ground::Rock,
        Some(pixel) => pixel.ground,
    });
    let [upper_half, lower_half, both] =
        if display.is_ascii { ['\'', '.', ':'] } else { ['▀', '▄', '█'] };
    let filled = match (upper >= Ground::Floor, lower >= Ground::Floor) {
        (true, true) => both,
        (true, false) => upper_half,
        (false, true) => lower_half,
        (false, false) => ' ',
    };
    // A block is all ink, so it is dimmer than the dots that stand in for it.
    let floor = Rgb::hex(if display.is_ascii { 0xa8a8a8 } else { 0x606060 });
    let (glyph, colour) = match upper.max(lower) {
        Ground::Rock | Ground::Obstacle | Ground::OutdoorWall => (' ', floor),
        Ground::Chasm => (if display.is_ascii { 'v' } else { '░' }, Rgb::hex(0xb060d0)),
        Ground::Water => ('≈', Rgb::hex(0x4c70f0)),
        Ground::Floor => (filled, floor),
        Ground::Hazard => ('*', theme::BAD),
        Ground::Door => ('+', Rgb::hex(0xe8b070)),
        Ground::Frontier => (filled, FRONTIER),
    };
    Cell { glyph, colour, background: theme::VOID }
}
