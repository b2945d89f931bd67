//! A rectangle of values: terrain, light, distance or noise alike.

use std::ops::{Index, IndexMut};

use super::{Pos, Rect, Size};

/// Indexing outside the grid is a bug and panics; use [`Grid::get`] where it can happen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area() as usize] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area() as usize);
        cells.extend(Rect::of(size).cells().map(value));
        Self { size, cells }
    }

    /// Returns `None` unless there is exactly one value for each cell, in reading order.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        if cells.len() == size.area() as usize { Some(Self { size, cells }) } else { None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1) as usize)
    }

    pub fn bounds(&self) -> Rect {
        Rect::of(self.size)
    }

    #[inline]
    fn index_of(&self, pos: Pos) -> Option<usize> {
        // A negative coordinate becomes a very large one, so one comparison tests both ends.
        let inside =
            (pos.x as u32) < self.size.width as u32 && (pos.y as u32) < self.size.height as u32;
        if inside { Some((pos.y * self.size.width + pos.x) as usize) } else { None }
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.index_of(pos).map(|index| &self.cells[index])
    }

    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.index_of(pos).map(|index| &mut self.cells[index])
    }

    /// The cell that `pos` comes to if the edges join up, and whether it had to wrap.
    pub fn wrapping(&self, pos: Pos) -> (&T, bool) {
        let inside =
            Pos::new(pos.x.rem_euclid(self.size.width), pos.y.rem_euclid(self.size.height));
        (&self[inside], inside != pos)
    }

    pub fn turned(&self, Symmetry(bits): Symmetry) -> Self
    where
        T: Clone,
    {
        let Size { width, height } = self.size;
        let [transposes, flips_x, flips_y] = [1, 2, 4].map(|bit| bits & bit != 0);
        Self::from_fn(if transposes { Size::new(height, width) } else { self.size }, |pos| {
            let (x, y) = if transposes { (pos.y, pos.x) } else { (pos.x, pos.y) };
            self[Pos::new(
                if flips_x { width - 1 - x } else { x },
                if flips_y { height - 1 - y } else { y },
            )]
            .clone()
        })
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.bounds().cells().zip(&self.cells)
    }
}

/// One of the eight ways to rotate and mirror a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(2), Self(4), Self(6), Self(1), Self(3), Self(5), Self(7)];
    /// The symmetries that leave the width and height as they are.
    pub const MIRRORS: [Self; 4] = [Self(0), Self(2), Self(4), Self(6)];
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the cell is inside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the cell is inside the grid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn access_outside_is_refused_rather_than_wrapped() {
        let grid = Grid::from_fn(Size::new(3, 2), |pos| pos);
        assert_eq!(grid.get(Pos::new(2, 1)), Some(&Pos::new(2, 1)));
        for outside in [[3, 0], [-1, 1], [0, 2], [i32::MIN, i32::MAX]] {
            assert_eq!(grid.get(outside.into()), None);
        }
        assert_eq!(grid.wrapping(Pos::new(-1, 2)), (&Pos::new(2, 0), true));
        assert_eq!(grid.wrapping(Pos::new(1, 1)), (&Pos::new(1, 1), false));
    }

    #[test]
    fn the_eight_symmetries_all_differ() {
        let grid = Grid::from_cells(Size::new(3, 2), "abcdef".chars().collect()).unwrap();
        let turned = Symmetry::ALL.map(|way| grid.turned(way).values().iter().collect::<String>());
        assert_eq!(
            turned,
            ["abcdef", "cbafed", "defabc", "fedcba", "adbecf", "cfbead", "daebfc", "fcebda"]
        );
    }
}
