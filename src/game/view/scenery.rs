//! All that the map shows, as plain data. It can be drawn without the rules or the raws, so a film
//! can keep it. Films last for good: add fields with a default, and rename or remove none.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CreatureView, Demeanour, View};
use crate::base::{Grid, Pos, Rgb, Size, Within};
use crate::content::{Footing, Glyph, Terrain, TerrainDef, WallStyle};
use crate::game::state::Light;

#[derive(Clone, Default)]
pub struct Scenery {
    pub backdrop: Backdrop,
    pub surfaces: Vec<Surface>,
    /// Each known cell's place in `surfaces`.
    pub ground: Grid<Option<u16>>,
    /// The light on each cell that is in view.
    pub light: Grid<Option<Light>>,
    /// Where a foe would notice the character.
    pub watched: BTreeSet<Pos>,
    /// A later one hides an earlier one on the same cell.
    pub things: Vec<Remembered>,
    pub moment: Moment,
}

/// What stays the same for as long as the character is on one level.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Backdrop {
    pub size: Size,
    pub depth: i32,
    /// This decides how the colours stray from cell to cell.
    pub grain: u64,
    pub has_sky: bool,
}

/// What may change with every command.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Moment {
    pub turn: u32,
    pub hero: Pos,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lamp: Option<(Pos, Rgb)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rain: Option<Glyph>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fire: Option<(Rgb, Vec<Pos>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clouds: Vec<Cloud>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threatened: Vec<Pos>,
    /// Nearest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<Figure>,
}

/// How a terrain looks.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Surface {
    pub name: String,
    pub description: String,
    pub glyphs: Vec<Glyph>,
    pub colour: Rgb,
    pub background: Rgb,
    pub grain: [Within<0, 64>; 3],
    pub joins: Option<WallStyle>,
    pub is_landmark: bool,
    pub shines: bool,
    pub solid: bool,
    pub opaque: bool,
    pub water: bool,
    pub sheltered: bool,
    pub is_plain: bool,
    pub is_passable: bool,
    pub is_harmful: bool,
    pub is_drop: bool,
    pub is_door: bool,
    pub is_locked: bool,
}

/// A prop, or the top item of a pile.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    pub at: Pos,
    pub name: String,
    pub glyph: Glyph,
    pub colour: Rgb,
    pub is_item: bool,
}

/// All that is in view of one gas.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cloud {
    pub name: String,
    pub colour: Rgb,
    pub opaque: bool,
    pub thin: Vec<Pos>,
    pub thick: Vec<Pos>,
}

/// A creature as the map shows it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Figure {
    pub at: Pos,
    pub glyph: Glyph,
    pub colour: Rgb,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub halo: Option<Halo>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halo {
    MayNotice,
    Ally,
    Mind,
}

impl Surface {
    pub fn of(def: &TerrainDef) -> Self {
        Self {
            name: def.name.clone(),
            description: def.description.clone(),
            glyphs: def.glyphs.clone(),
            colour: def.colour,
            background: def.background,
            grain: def.grain,
            joins: def.joins,
            is_landmark: def.is_landmark,
            shines: def.light.is_some(),
            solid: def.solid,
            opaque: def.opaque,
            water: def.water,
            sheltered: def.sheltered,
            is_plain: def.is_plain(),
            is_passable: matches!(def.footing(), Footing::Open | Footing::Door),
            is_harmful: !def.on_enter.is_empty(),
            is_drop: def.is_drop(),
            is_door: def.is_door(),
            is_locked: def.footing() == Footing::Locked,
        }
    }

    /// Whether the line of a wall runs into it.
    pub fn is_part_of_wall(&self) -> bool {
        (self.solid && self.opaque) || self.is_door
    }

    pub fn is_exit(&self) -> bool {
        self.is_landmark && !self.is_door
    }
}

impl Figure {
    fn of(creature: &CreatureView) -> Self {
        let halo = if creature.may_notice {
            Some(Halo::MayNotice)
        } else if creature.demeanour == Demeanour::Ally {
            Some(Halo::Ally)
        } else if !creature.is_seen {
            Some(Halo::Mind)
        } else {
            None
        };
        Self { at: creature.at, glyph: creature.def.glyph, colour: creature.def.colour, halo }
    }
}

impl Scenery {
    pub fn surface(&self, pos: Pos) -> Option<&Surface> {
        self.surfaces.get(usize::from((*self.ground.get(pos)?)?))
    }

    /// `None` if the cell is not in view.
    pub fn light_on(&self, pos: Pos) -> Option<Light> {
        *self.light.get(pos)?
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        self.light_on(pos).is_some_and(|light| light.brightness() >= Light::LIT)
    }

    pub fn thing(&self, pos: Pos) -> Option<&Remembered> {
        self.things.iter().rfind(|thing| thing.at == pos)
    }
}

impl View<'_> {
    pub(crate) fn scenery(&self) -> Scenery {
        let mut kinds: Vec<Terrain> = Vec::new();
        let mut place_of = |terrain: Terrain| {
            let place = kinds.iter().position(|&kind| kind == terrain).unwrap_or(kinds.len());
            if place == kinds.len() {
                kinds.push(terrain);
            }
            place as u16
        };
        let size = self.size();
        let ground = Grid::from_fn(size, |pos| Some(place_of(self.memory.cells[pos]?.terrain)));
        let mut light = Grid::filled(size, None);
        for &pos in self.eyes.cells_in_line().iter().filter(|&&pos| ground[pos].is_some()) {
            light[pos] = self.eyes.light_on(pos);
        }
        Scenery {
            backdrop: Backdrop {
                size,
                depth: self.depth(),
                grain: self.grain(),
                has_sky: self.sky().is_some(),
            },
            surfaces: kinds.iter().map(|&kind| Surface::of(&self.content.terrains[kind])).collect(),
            ground,
            light,
            watched: self.watched(),
            things: self.remembered_things(),
            moment: self.moment(),
        }
    }

    fn remembered_things(&self) -> Vec<Remembered> {
        let props = self.props().into_iter().map(|(at, def)| Remembered {
            at,
            name: def.name.clone(),
            glyph: def.glyph,
            colour: def.colour,
            is_item: false,
        });
        let top_item = |at| {
            let item = self.pile(at).pop()?;
            let (glyph, colour) = (Glyph(item.glyph), item.colour);
            Some(Remembered { at, name: item.label, glyph, colour, is_item: true })
        };
        props.chain(self.piles().filter_map(top_item)).collect()
    }

    fn moment(&self) -> Moment {
        let fires: Vec<Pos> = self.fires().collect();
        Moment {
            turn: self.turn(),
            hero: self.position(),
            lamp: self.lamp_at().map(|at| (at, self.lamp_colour())),
            rain: self.sky().and_then(|(_, weather)| weather.glyph),
            fire: if fires.is_empty() { None } else { Some((self.fire_look().0, fires)) },
            clouds: self.clouds_by_gas(),
            threatened: self.threatened(),
            figures: self.creatures().iter().map(Figure::of).collect(),
        }
    }

    fn clouds_by_gas(&self) -> Vec<Cloud> {
        let mut clouds: Vec<Cloud> = Vec::new();
        for (pos, gas, is_thick) in self.clouds() {
            let place = clouds.iter().position(|it| it.name == gas.name).unwrap_or(clouds.len());
            if place == clouds.len() {
                let (name, colour, opaque) = (gas.name.clone(), gas.colour, gas.opaque);
                clouds.push(Cloud { name, colour, opaque, thin: Vec::new(), thick: Vec::new() });
            }
            let cloud = &mut clouds[place];
            if is_thick { cloud.thick.push(pos) } else { cloud.thin.push(pos) }
        }
        clouds
    }
}
