//! Breadth-first distances, which serve for routes and for reachability.

use super::{Direction, Grid, Pos, Size};

const UNREACHED: u32 = u32::MAX;

/// The number of steps from each cell to the nearest of some sources.
#[derive(Clone, Debug)]
pub struct Distances {
    steps: Grid<u32>,
}

impl Distances {
    /// Spreads from `sources`, which need not be passable themselves.
    pub fn flood(
        size: Size,
        sources: impl IntoIterator<Item = Pos>,
        directions: &[Direction],
        is_passable: impl Fn(Pos) -> bool,
    ) -> Self {
        let mut steps = Grid::filled(size, UNREACHED);
        let mut reached = Vec::new();
        for source in sources {
            if let Some(cell) = steps.get_mut(source) {
                *cell = 0;
                reached.push(source);
            }
        }
        let mut next = 0;
        while let Some(&pos) = reached.get(next) {
            next += 1;
            let further = steps[pos] + 1;
            for &direction in directions {
                let neighbour = pos + direction;
                if steps.get(neighbour) == Some(&UNREACHED) && is_passable(neighbour) {
                    steps[neighbour] = further;
                    reached.push(neighbour);
                }
            }
        }
        Self { steps }
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        self.steps.get(pos).copied().filter(|&steps| steps != UNREACHED)
    }

    /// The neighbours of `from` that are nearer to a source, straight steps first.
    pub fn downhill(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let here = self.at(from).unwrap_or(UNREACHED);
        from.neighbours().into_iter().filter(move |&pos| self.at(pos).is_some_and(|n| n < here))
    }

    /// A shortest 4-way path from `from` to a source, both included; empty if there is none.
    pub fn path(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let first = if self.at(from).is_some() { Some(from) } else { None };
        std::iter::successors(first, |&pos| {
            pos.sides()
                .into_iter()
                .find(|&side| self.at(side).is_some_and(|n| Some(n) < self.at(pos)))
        })
    }

    /// Every cell that was reached, in reading order, with its distance.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.steps.iter().map(|(pos, &steps)| (pos, steps)).filter(|&(_, n)| n != UNREACHED)
    }
}

/// The regions of cells that pass a test and are joined by 4-way steps.
pub struct Areas {
    pub cells: Vec<Vec<Pos>>,
}

impl Areas {
    pub fn find(size: Size, belongs: impl Fn(Pos) -> bool) -> Self {
        let mut is_counted = Grid::filled(size, false);
        let mut cells = Vec::new();
        for start in is_counted.bounds().cells() {
            if is_counted[start] || !belongs(start) {
                continue;
            }
            let mut area = vec![start];
            let mut next = 0;
            is_counted[start] = true;
            while let Some(&pos) = area.get(next) {
                next += 1;
                for side in pos.sides() {
                    if is_counted.get(side) == Some(&false) && belongs(side) {
                        is_counted[side] = true;
                        area.push(side);
                    }
                }
            }
            cells.push(area);
        }
        Self { cells }
    }

    /// The cells of every area but the largest.
    pub fn outliers(mut self) -> impl Iterator<Item = Pos> {
        self.cells.sort_by_key(Vec::len);
        self.cells.pop();
        self.cells.into_iter().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_go_around_walls() {
        let rows = [".#.", ".#.", "..#"];
        let is_open = |pos: Pos| rows[pos.y as usize].as_bytes()[pos.x as usize] == b'.';
        let flood = |ways| Distances::flood(Size::new(3, 3), [Pos::new(0, 0)], ways, is_open);
        assert_eq!(flood(&Direction::ALL).at(Pos::new(0, 0)), Some(0));
        assert_eq!(flood(&Direction::ALL).at(Pos::new(2, 0)), Some(4));
        assert_eq!(flood(&Direction::CARDINAL).at(Pos::new(2, 0)), None);
    }
}
