//! Walls drawn as lines, from what is known of their eight neighbours.

use crate::base::{Direction, Pos};
use crate::content::WallStyle;
use crate::game::Surface;

/// A wall joins a neighbour only along an edge that known open ground runs beside. So thick rock
/// shows no lattice, and a line never points toward a room that has not been seen.
pub fn glyph<'a>(style: WallStyle, pos: Pos, known: impl Fn(Pos) -> Option<&'a Surface>) -> char {
    let is_open = |pos| known(pos).is_some_and(|terrain| !terrain.is_part_of_wall());
    let joins = |direction: Direction| {
        let (dx, dy) = direction.delta();
        let next = pos + direction;
        let is_flanked = |p: Pos| is_open(p.offset(dy, dx)) || is_open(p.offset(-dy, -dx));
        // A wall that runs into the unknown is drawn as going on.
        !is_open(next) && (is_flanked(pos) || (known(next).is_some() && is_flanked(next)))
    };
    let mask =
        (0..).zip(Direction::CARDINAL).map(|(bit, way)| usize::from(joins(way)) << bit).sum();
    // Indexed by north = 1, east = 2, south = 4, west = 8.
    let glyphs = match style {
        WallStyle::Round => "○│─╰││╭├─╯─┴╮┤┬┼",
        WallStyle::Thin => "□│─└││┌├─┘─┴┐┤┬┼",
        WallStyle::Double => "■║═╚║║╔╠═╝═╩╗╣╦╬",
        WallStyle::Heavy => "■┃━┗┃┃┏┣━┛━┻┓┫┳╋",
    };
    glyphs.chars().nth(mask).unwrap_or('#')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    /// `?` is a cell that is not known.
    fn drawn(rows: &[&str]) -> Vec<String> {
        let content = Content::embedded();
        let at = |pos: Pos| rows.get(pos.y as usize)?.chars().nth(pos.x as usize);
        let [wall, door, floor] = ["delve_wall", "door", "delve_floor"]
            .map(|id| Surface::of(content.terrains.find(id).unwrap()));
        let known = |pos| match at(pos)? {
            '#' => Some(&wall),
            '+' => Some(&door),
            '.' => Some(&floor),
            _ => None,
        };
        let cell = |pos, c| if c == '#' { glyph(WallStyle::Thin, pos, known) } else { c };
        let row = |(y, row): (i32, &&str)| {
            (0..).zip(row.chars()).map(|(x, c)| cell(Pos::new(x, y), c)).collect()
        };
        (0..).zip(rows).map(row).collect()
    }

    #[test]
    fn a_thick_wall_is_two_lines_and_not_a_lattice() {
        assert_eq!(
            drawn(&["########", "#..##..#", "#..##..+", "########"]),
            ["┌──┐┌──┐", "│..││..│", "│..││..+", "└──┘└──┘"]
        );
    }

    #[test]
    fn a_junction_shows_only_once_the_room_beyond_is_known() {
        assert_eq!(drawn(&["#####", "#.#??", "#####"])[0].chars().nth(2), Some('┐'));
        assert_eq!(drawn(&["#####", "#.#.#", "#####"])[0].chars().nth(2), Some('┬'));
    }
}
