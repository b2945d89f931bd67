//! Wave function collapse, with tiles that overlap by one cell and must agree there.

use crate::base::{Direction, Grid, Pos, Rect, Size, Stream, Symmetry};
use crate::content::{Selector, Terrain};
use crate::mapgen::stamp::{self, Stamp};
use crate::mapgen::{Draft, Flaw};

const TILE: Size = Size::new(5, 5);
const STRIDE: i32 = TILE.width - 1;

/// A set of tiles, one bit each. If a source has more than fit, its rarest are left out.
type TileSet = u128;

/// With a sample, builds in its style over the open ground. Without, rebuilds the whole level
/// out of pieces of itself.
pub fn collapse(draft: &mut Draft, sample: Option<&Selector>) -> Result<(), Flaw> {
    let source = match sample {
        None => draft.plan.terrain.clone(),
        Some(selector) => {
            let cells =
                Stamp::new(draft.content, stamp::choose(draft, selector)?, Symmetry::ALL[0]).cells;
            Grid::from_fn(cells.size(), |pos| {
                stamp::terrain_of(draft, cells[pos]).unwrap_or(draft.floor)
            })
        }
    };
    let tiles = Tiles::learn(&source).ok_or("a sample must be at least 5x5")?;
    let size = draft.size();
    let chosen = tiles
        .solve(Size::new(size.width / STRIDE + 1, size.height / STRIDE + 1), &mut draft.layout);
    for pos in draft.cells_where(|pos| sample.is_none() || draft.is_passable(pos)) {
        let tile = &tiles.shapes[chosen[Pos::new(pos.x / STRIDE, pos.y / STRIDE)]].0;
        draft.set(pos, tile[Pos::new(pos.x % STRIDE, pos.y % STRIDE)]);
    }
    Ok(())
}

struct Tiles {
    /// Each with the number of times that it was seen.
    shapes: Vec<(Grid<Terrain>, u32)>,
    /// For each tile, those that may lie to its north, east, south and west.
    neighbours: Vec<[TileSet; 4]>,
}

impl Tiles {
    fn learn(source: &Grid<Terrain>) -> Option<Self> {
        const MOST_PIECES: usize = 256;
        let Size { width, height } = source.size();
        let all = Rect::new(0, 0, (width - 1) / STRIDE, (height - 1) / STRIDE);
        let corners =
            all.cells().step_by((all.size().area() as usize).div_ceil(MOST_PIECES).max(1));
        let pieces = corners.map(|corner| {
            Grid::from_fn(TILE, |pos| source[pos.offset(corner.x * STRIDE, corner.y * STRIDE)])
        });
        let mut shapes: Vec<(Grid<Terrain>, u32)> = Vec::new();
        let mut places = std::collections::BTreeMap::new();
        for shape in pieces.flat_map(|piece| Symmetry::ALL.map(|way| piece.turned(way))) {
            let place = *places.entry(shape.values().to_vec()).or_insert(shapes.len());
            if place == shapes.len() {
                shapes.push((shape, 0));
            }
            shapes[place].1 += 1;
        }
        if shapes.is_empty() {
            return None;
        }
        shapes.sort_by_key(|&(_, seen)| std::cmp::Reverse(seen));
        shapes.truncate(TileSet::BITS as usize);

        let edge = |shape: &Grid<Terrain>, side: usize| -> [Terrain; 5] {
            std::array::from_fn(|n| {
                let n = n as i32;
                let on_each_side =
                    [Pos::new(n, 0), Pos::new(STRIDE, n), Pos::new(n, STRIDE), Pos::new(0, n)];
                shape[on_each_side[side]]
            })
        };
        let edges: Vec<[_; 4]> =
            shapes.iter().map(|(shape, _)| std::array::from_fn(|side| edge(shape, side))).collect();
        let agreeing = |own: &[[Terrain; 5]; 4], side: usize| {
            edges
                .iter()
                .enumerate()
                .filter(|(_, other)| other[(side + 2) % 4] == own[side])
                .map(|(n, _)| 1 << n)
                .sum()
        };
        let neighbours =
            edges.iter().map(|own| std::array::from_fn(|side| agreeing(own, side))).collect();
        Some(Self { shapes, neighbours })
    }

    /// Collapses the cells in reading order. A constraint that would leave a cell with no tile is
    /// dropped, so it always ends; the odd seam passes for ruin.
    ///
    /// Common tiles are favoured only a little, or plain rock would crowd out the rest.
    fn solve(&self, size: Size, stream: &mut Stream) -> Grid<usize> {
        let mut wave =
            Grid::filled(size, TileSet::MAX >> (TileSet::BITS as usize - self.shapes.len()));
        Grid::from_fn(size, |pos| {
            let chosen = stream
                .pick_weighted(members(wave[pos]).map(|n| (n, self.shapes[n].1.ilog2() + 1)))
                .unwrap_or(0);
            wave[pos] = 1 << chosen;
            let mut changed = vec![pos];
            while let Some(from) = changed.pop() {
                for (side, to) in Direction::CARDINAL.map(|way| from + way).into_iter().enumerate()
                {
                    let allowed =
                        members(wave[from]).fold(0, |set, n| set | self.neighbours[n][side]);
                    let Some(set) = wave.get_mut(to) else { continue };
                    let narrowed = *set & allowed;
                    if narrowed != 0 && narrowed != *set {
                        *set = narrowed;
                        changed.push(to);
                    }
                }
            }
            chosen
        })
    }
}

fn members(set: TileSet) -> impl Iterator<Item = usize> + Clone {
    let without_lowest = |&rest: &TileSet| Some(rest & rest.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;
    use crate::content::Content;

    #[test]
    fn neighbouring_tiles_agree_along_their_shared_edge() {
        let content = Content::embedded();
        let [wall, floor] =
            ["delve_wall", "delve_floor"].map(|id| content.terrains.handle(&id.parse().unwrap()));
        let rows = [
            ".............",
            ".............",
            "..#########..",
            "..#...#...#..",
            "..#...#...#..",
            "..#...#...#..",
            "..#########..",
            ".............",
            ".............",
        ];
        let source = Grid::from_fn(Size::new(13, 9), |pos| {
            if rows[pos.y as usize].as_bytes()[pos.x as usize] == b'#' { wall } else { floor }
        });
        let tiles = Tiles::learn(&source).unwrap();
        let chosen = tiles.solve(Size::new(12, 8), &mut Seed::from(1).stream("test"));
        assert!(chosen.values().iter().collect::<std::collections::BTreeSet<_>>().len() > 4);
        for (pos, &tile) in chosen.iter() {
            let cell = |tile: usize, x, y| tiles.shapes[tile].0[Pos::new(x, y)];
            assert!(chosen.get(pos.offset(1, 0)).is_none_or(|&east| (0..5).all(|n| cell(
                tile, 4, n
            ) == cell(
                east, 0, n
            ))));
            assert!(chosen.get(pos.offset(0, 1)).is_none_or(|&south| (0..5).all(|n| cell(
                tile, n, 4
            ) == cell(
                south, n, 0
            ))));
        }
    }
}
