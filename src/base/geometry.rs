//! Cells, directions and rectangles. The origin is top left, and `y` grows downward.
//!
//! bracket-lib tests the rectangles. Its distances are floats, which the rules may not use, and its
//! Bresenham line neither rounds to the nearest cell nor leans, so those are written here.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use bracket_lib::geometry as bracket;
use serde::{Deserialize, Serialize};

/// A cell of a level, counted from its top left corner.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "Written", into = "[i32; 2]")]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// Moves needed over open ground, where a diagonal counts as one.
    pub(crate) fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub(crate) fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` is in the disc of this radius. Half a cell is added, which rounds it off.
    pub(crate) fn is_within(self, radius: i32, other: Self) -> bool {
        self.squared_distance(other) <= radius * (radius + 1)
    }

    /// The cells strictly between two, on each of several lines: the straightest, and then those that
    /// lean, so that whatever can be seen can nearly always be reached by one.
    pub(crate) fn lines_to(
        self,
        other: Self,
    ) -> impl Iterator<Item = (i32, impl Iterator<Item = Self>)> {
        let between = (self.steps_to(other) - 1).max(0) as usize;
        [0, -2, 2, -4, 4].into_iter().map(move |lean| (lean, self.ray(other, lean).take(between)))
    }

    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 8] {
        std::array::from_fn(|index| self + Direction::ALL[index])
    }

    pub(crate) fn sides(self) -> [Self; 4] {
        Direction::CARDINAL.map(|direction| self + direction)
    }

    /// The cell that is as far beyond `through` as this one is before it.
    pub(crate) fn past(self, through: Self) -> Self {
        through.offset(through.x - self.x, through.y - self.y)
    }

    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        let delta = ((other.x - self.x).signum(), (other.y - self.y).signum());
        Direction::ALL.into_iter().find(|direction| direction.delta() == delta)
    }

    /// The nearest of the eight points of the compass. From a cell to itself, that is north.
    pub(crate) fn bearing_to(self, other: Self) -> Direction {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let unless_slight =
            |own: i32, other: i32| if 5 * own.abs() < 2 * other.abs() { 0 } else { own };
        let toward = self.offset(unless_slight(dx, dy), unless_slight(dy, dx));
        self.direction_to(toward).unwrap_or(Direction::North)
    }

    /// The cells after this one on the endless line through `target`; none if the two are equal.
    ///
    /// `lean` shifts the line sideways by that many tenths of a cell, up to 4 either way.
    pub(crate) fn ray(self, target: Self, lean: i32) -> impl Iterator<Item = Self> {
        let length = self.steps_to(target);
        let along = move |delta: i32, step: i32| {
            delta.signum() * ((10 * delta.abs() * step + (5 + lean) * length) / (10 * length))
        };
        let steps = if length == 0 { 0..0 } else { 1..i32::MAX };
        steps.map(move |step| {
            self.offset(along(target.x - self.x, step), along(target.y - self.y, step))
        })
    }
}

impl Add<Direction> for Pos {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

/// A little off any level is allowed, but not so far that a distance could overflow.
#[derive(Deserialize)]
struct Written([super::Within<-4_096, 4_096>; 2]);

impl From<Written> for Pos {
    fn from(Written([x, y]): Written) -> Self {
        Self::new(x.get(), y.get())
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

/// One of the eight ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the points of the compass")]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    pub(crate) const CARDINAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Cardinals come first, so that a tie between steps goes to the straight one.
    pub(crate) const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::NorthEast => "northeast",
            Self::East => "east",
            Self::SouthEast => "southeast",
            Self::South => "south",
            Self::SouthWest => "southwest",
            Self::West => "west",
            Self::NorthWest => "northwest",
        }
    }

    pub(crate) const fn delta(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
            Self::NorthEast => (1, -1),
            Self::SouthEast => (1, 1),
            Self::SouthWest => (-1, 1),
            Self::NorthWest => (-1, -1),
        }
    }
}

/// A width and height in cells, written `80x24`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const LONGEST_SIDE: i32 = 2049;

    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Returns `None` for sides that are too short or too long, as those from outside may be.
    pub fn checked(width: i32, height: i32) -> Option<Self> {
        let fits = [width, height].iter().all(|side| (1..=Self::LONGEST_SIDE).contains(side));
        if fits { Some(Self { width, height }) } else { None }
    }

    pub fn area(self) -> i32 {
        self.width * self.height
    }

    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |part: &str| part.trim().parse().ok();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Self::checked(side(width)?, side(height)?))
            .ok_or_else(|| {
                format!("a size is written like 80x24, each side 1 to {}", Self::LONGEST_SIDE)
            })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

super::text::written_as_string!(Size);

/// A block of cells. `right` and `bottom` are its last column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    pub const fn of(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }

    pub const fn around(centre: Pos, radius: i32) -> Self {
        Self::new(centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1)
    }

    pub fn centred_on(centre: Pos, size: Size) -> Self {
        Self::around(centre, 0).centred(size)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn right(self) -> i32 {
        self.left + self.width - 1
    }

    pub fn bottom(self) -> i32 {
        self.top + self.height - 1
    }

    pub fn corner(self) -> Pos {
        Pos::new(self.left, self.top)
    }

    pub fn centre(self) -> Pos {
        Pos::new(self.left + self.width / 2, self.top + self.height / 2)
    }

    /// Larger by `margin` on every side, or smaller when it is negative.
    pub fn grown(self, margin: i32) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self::new(self.left - margin, self.top - margin, width, height)
    }

    /// A rectangle of `size` with the same middle as this one.
    pub fn centred(self, size: Size) -> Self {
        let left = self.left + (self.width - size.width) / 2;
        Self::new(left, self.top + (self.height - size.height) / 2, size.width, size.height)
    }

    /// Where the corner of a rectangle of `size` may be, for it to lie within this one.
    pub fn corners_for(self, size: Size) -> Self {
        Self { width: self.width + 1 - size.width, height: self.height + 1 - size.height, ..self }
    }

    pub fn contains(self, pos: Pos) -> bool {
        // `point_in_rect` takes the far corner to be just outside the rectangle.
        bracket::Rect::with_size(self.left, self.top, self.width, self.height)
            .point_in_rect(bracket::Point::new(pos.x, pos.y))
    }

    /// The smallest rectangle that holds both.
    pub fn spanning(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(left, top, right + 1 - left, bottom + 1 - top)
    }

    /// The outermost cells.
    pub fn rim(self) -> impl Iterator<Item = Pos> {
        let across = (self.left..=self.right())
            .flat_map(move |x| [self.top, self.bottom()].map(|y| Pos::new(x, y)));
        across.chain(
            (self.top + 1..self.bottom())
                .flat_map(move |y| [self.left, self.right()].map(|x| Pos::new(x, y))),
        )
    }

    /// The part of this rectangle that is inside `other`.
    pub fn clipped(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(left, top, (right + 1 - left).max(0), (bottom + 1 - top).max(0))
    }

    /// How far a cell is toward the rim of the ellipse that fills this: 0 at the middle, 1,000 on it.
    pub fn oval_distance(self, pos: Pos) -> i32 {
        let axis = |at: i32, start: i32, length: i32| {
            i64::from(2 * (at - start) + 1 - length) * 1_000 / i64::from(length)
        };
        (axis(pos.x, self.left, self.width).pow(2) + axis(pos.y, self.top, self.height).pow(2))
            .isqrt() as i32
    }

    pub fn overlaps(self, other: Self) -> bool {
        // `intersect` takes the far corner to be inside the rectangle.
        let corners = |rect: Self| {
            bracket::Rect::with_exact(rect.left, rect.top, rect.right(), rect.bottom())
        };
        corners(self).intersect(&corners(other))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.top..=self.bottom())
            .flat_map(move |y| (self.left..=self.right()).map(move |x| Pos::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_ray_walks_through_its_target(x in -30..30, y in -30..30, lean in -4..=4) {
            let (from, to) = (Pos::new(3, -2), Pos::new(x, y));
            let mut walked = vec![from];
            walked.extend(from.ray(to, lean).take(from.steps_to(to) as usize));
            prop_assert_eq!(walked.last(), Some(&to));
            prop_assert!(walked.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1));
        }
    }

    #[test]
    fn a_rectangle_ends_at_its_last_row_and_column() {
        let rect = Rect::new(-1, 2, 3, 2);
        for pos in rect.grown(2).cells() {
            let is_inside = rect.cells().any(|cell| cell == pos);
            assert_eq!(rect.contains(pos), is_inside, "{pos:?}");
            assert_eq!(rect.overlaps(Rect::around(pos, 0)), is_inside, "{pos:?}");
        }
    }

    #[test]
    fn sizes_are_read_as_people_type_them() {
        assert_eq!("80X24".parse(), Ok(Size::new(80, 24)));
        for bad in ["80", "0x5", "-3x4", "80x24x2", "99999x2"] {
            assert!(bad.parse::<Size>().is_err(), "{bad}");
        }
    }
}
