//! Drawn pieces of level. `docs/templates.md` describes the format.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Footing, Habitat, Legend, LegendCell, LevelDef, RegionId, Role, Weight};
use crate::base::{Direction, Distances, Grid, Id, Pos, Size, Span, Tag, text};
use crate::content::{Check, Checked, Content, check_fields};

pub type TemplateId = Id<TemplateDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TemplateDef {
    pub id: TemplateId,
    #[serde(rename = "type")]
    pub(super) tag: Tag,
    /// A text or REXPaint file in the mod's folder, in place of `rows`.
    file: Option<String>,
    #[serde(default)]
    rows: Vec<String>,
    #[serde(default)]
    legend: Legend,
    pub name: Option<String>,
    pub description: Option<String>,
    #[serde(default)]
    regions: Vec<RegionId>,
    depth: Option<Span<0, 99>>,
    #[serde(default = "Weight::of::<10>")]
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TemplateKind {
    Vault,
    Wreck,
    Section,
    Room,
    Level,
    Sample,
    Encounter,
}

impl TemplateKind {
    const ALL: [Self; 7] = [
        Self::Vault,
        Self::Wreck,
        Self::Section,
        Self::Room,
        Self::Level,
        Self::Sample,
        Self::Encounter,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Vault => "vault",
            Self::Wreck => "wreck",
            Self::Section => "section",
            Self::Room => "room",
            Self::Level => "level",
            Self::Sample => "sample",
            Self::Encounter => "encounter",
        }
    }
}

impl TemplateDef {
    pub const LONGEST_SIDE: i32 = 256;

    pub fn kind(&self) -> Option<TemplateKind> {
        TemplateKind::ALL.into_iter().find(|kind| kind.name() == self.tag.root())
    }

    pub fn suits(&self, level: &LevelDef) -> bool {
        Habitat { regions: &self.regions, depth: self.depth }.includes(level)
    }

    /// The glyphs that it defines for itself.
    pub fn own_legend(&self) -> impl Iterator<Item = &LegendCell> {
        self.legend.0.values()
    }

    /// What each cell stands for. The template must have passed its check.
    pub fn cells<'a>(&'a self, content: &'a Content) -> Grid<&'a LegendCell> {
        self.read(content).expect("the template was checked")
    }

    /// A fault comes with the number of its row.
    pub(super) fn read<'a>(
        &'a self,
        content: &'a Content,
    ) -> Result<Grid<&'a LegendCell>, (usize, String)> {
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        let size = Size::checked(width as i32, self.rows.len() as i32)
            .filter(|size| size.width.max(size.height) <= Self::LONGEST_SIDE)
            .ok_or((0, format!("a template has 1 to {} rows and columns", Self::LONGEST_SIDE)))?;
        let mut cells = Vec::with_capacity(size.area() as usize);
        for (y, row) in self.rows.iter().enumerate() {
            for (x, glyph) in row.chars().enumerate() {
                let cell = self.legend.0.get(&glyph).or_else(|| content.standard_glyph(glyph));
                let unknown = || {
                    format!(
                        "unknown glyph `{glyph}` in row {}, column {}; add it to `legend`",
                        y + 1,
                        x + 1
                    )
                };
                cells.push(cell.ok_or_else(|| (y, unknown()))?);
            }
            if cells.len() != (y + 1) * width {
                let length = row.chars().count();
                return Err((
                    y,
                    format!("ragged rows: row {} is {length} wide, and row 1 is {width}", y + 1),
                ));
            }
        }
        Ok(Grid::from_cells(size, cells).expect("every row is as wide as the first"))
    }

    fn check_layout(
        &self,
        content: &Content,
        cells: &Grid<&LegendCell>,
    ) -> Result<(), (usize, String)> {
        let doors: Vec<Pos> =
            cells.iter().filter(|(_, cell)| cell.is_mouth()).map(|(pos, _)| pos).collect();
        let fault = |pos: Pos, what: &str| {
            Err((
                pos.y as usize,
                format!("the entrance or exit in row {}, column {} {what}", pos.y + 1, pos.x + 1),
            ))
        };
        if let Some(&inland) = doors.iter().find(|&&door| !is_on_edge(cells, door)) {
            return fault(inland, "is not on an edge");
        }
        match self.kind() {
            Some(TemplateKind::Room) => {
                let first = *doors
                    .first()
                    .ok_or((0, "a room needs an entrance `E` or an exit `X`".into()))?;
                let is_walkable =
                    |pos: Pos| cells[pos].footing(content).is_some_and(Footing::is_passable);
                let walk =
                    Distances::flood(cells.size(), [first], &Direction::CARDINAL, is_walkable);
                match doors.iter().find(|&&door| walk.at(door).is_none()) {
                    Some(&door) => {
                        fault(door, "is not joined to the first by harmless 4-way steps")
                    }
                    None => Ok(()),
                }
            }
            Some(TemplateKind::Level)
                if !cells.values().iter().any(|cell| cell.role == Role::Start) =>
            {
                Err((0, "a level needs a start, `@`".into()))
            }
            Some(TemplateKind::Encounter) => {
                let goals = cells.values().iter().filter(|cell| cell.role == Role::Goal).count();
                if goals != 1 {
                    Err((0, "an encounter needs one `>`, to mark what it guards".into()))
                } else if self.description.is_none() {
                    Err((0, "an encounter needs a `name` and a `description`".into()))
                } else {
                    Ok(())
                }
            }
            _ => Ok(()),
        }
    }
}

/// Whether there is nothing but void between a cell and the outside.
fn is_on_edge(cells: &Grid<&LegendCell>, from: Pos) -> bool {
    Direction::CARDINAL.into_iter().any(|way| {
        from.ray(from + way, 0).map_while(|pos| cells.get(pos)).all(|cell| cell.role == Role::Void)
    })
}

impl Checked for TemplateDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; legend, regions);
        let is_named = self.name.is_some() || self.description.is_none();
        check.require(is_named, "description", "a `description` needs a `name`");
        if self.kind().is_none() {
            let kinds = text::listed(&TemplateKind::ALL.map(|kind| format!("`{}`", kind.name())));
            check.at("type", |check| check.error(format!("the kinds of template are {kinds}")));
        }
        let content = check.content;
        let result = self.read(content).and_then(|cells| self.check_layout(content, &cells));
        match (result, &self.file) {
            (Ok(()), _) => {}
            (Err((_, cause)), Some(file)) => {
                check.require(false, "file", &format!("{file}: {cause}"))
            }
            (Err((row, cause)), None) => {
                check.at("rows", |check| check.at(row, |check| check.error(cause)))
            }
        }
    }
}
