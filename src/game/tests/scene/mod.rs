//! A game made from a drawing.
//!
//! `#` wall, `.` floor, `+` and `'` doors, `"` tall fronds, `*` a brazier, `>` stairs down and `@`
//! the player: a plain human with 100 health, no gear and 10 in everything. `d` is a training dummy.
//! `:` is a chasm, `~` deep water, `^` embers, `=` a red door and `?` a secret one.
//! `%` is shallow water, `;` moss, `&` a greencap and `|` a bulkhead.
//! Any other letter is a creature, from the scene's own cast or else the usual one. All start out hunting.

mod arranging;
mod inspecting;
mod playing;

pub use inspecting::{Who, You};

use std::sync::Arc;

use lazy_static::lazy_static;

use crate::base::{Grid, Seed, Size};
use crate::content::Content;
use crate::game::ops::WorldWrite;
use crate::game::ops::spawn;
use crate::game::query::intents;
use crate::game::state::Level;
use crate::game::state::WorldRead;
use crate::game::state::{Health, Intent};
use crate::game::{Game, Options, start, turn};
use crate::mapgen::{Exit, Plan};

pub const PROPS: &str = r##"{
  "classes": [{ "id": "plain", "name": "plain", "description": "" }],
  "creatures": [{
    "id": "dummy", "name": "dummy", "description": "", "glyph": "d", "colour": "#ffffff",
    "level": 0, "health": 1000, "grants": { "stats": { "speed": -12, "healing": -100 } }
  }]
}"##;

/// Many creatures share a glyph. A letter that is not here is the mod's creature with that glyph.
const USUAL_CAST: [(char, &str); 19] = [
    ('d', "dummy"),
    ('r', "bilge_rat"),
    ('c', "anvil_crab"),
    ('m', "lamp_moth"),
    ('w', "wrecker"),
    ('j', "brine_jelly"),
    ('A', "angler"),
    ('h', "pale_hound"),
    ('f', "filch"),
    ('p', "puffball"),
    ('B', "brood_sac"),
    ('S', "shade"),
    ('V', "noose_vine"),
    ('R', "delver_ram"),
    ('g', "tinker"),
    ('G', "ghoul"),
    ('T', "sentry"),
    ('a', "delver_archer"),
    ('M', "emperor_moth"),
];

pub const ASLEEP: Intent = Intent::Asleep;
pub const IDLE: Intent = Intent::Wandering(None);

lazy_static! {
    static ref CONTENT: Arc<Content> = Content::with_json(&[PROPS]);
}

pub struct Scene {
    pub game: Game,
}

pub fn scene(drawing: &str) -> Scene {
    Scene::new(&CONTENT, drawing)
}

/// With more raws on top.
pub fn modded_scene(raws: &str, drawing: &str) -> Scene {
    Scene::new(&Content::with_json(&[PROPS, raws]), drawing)
}

/// With `X` as this creature.
pub fn starring(id: &str, drawing: &str) -> Scene {
    cast(&[('X', id)], drawing)
}

pub fn cast(parts: &[(char, &str)], drawing: &str) -> Scene {
    Scene::staged(&CONTENT, ("plain", "human"), parts, drawing)
}

/// With a player of this class and ancestry.
pub fn played_by(class: &str, ancestry: &str, drawing: &str) -> Scene {
    Scene::staged(&CONTENT, (class, ancestry), &[], drawing)
}

/// One row of a drawing, with walls all round it.
pub fn row(inside: &str) -> String {
    let wall = "#".repeat(inside.len() + 2);
    format!("{wall} #{inside}# {wall}")
}

impl Scene {
    pub fn new(content: &Arc<Content>, drawing: &str) -> Self {
        Self::staged(content, ("plain", "human"), &[], drawing)
    }

    pub fn staged(
        content: &Arc<Content>,
        (class, ancestry): (&str, &str),
        parts: &[(char, &str)],
        drawing: &str,
    ) -> Self {
        let rows: Vec<&str> = drawing.split_whitespace().collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let glyphs = Grid::from_cells(size, rows.concat().chars().collect()).unwrap();
        let find = |wanted| glyphs.iter().find(|&(_, &glyph)| glyph == wanted).map(|(pos, _)| pos);
        let terrain = Grid::from_fn(size, |pos| {
            let name = match glyphs[pos] {
                '#' => "delve_wall",
                '+' => "door",
                '\'' => "open_door",
                '"' => "fronds",
                '*' => "brazier",
                ':' => "chasm",
                '~' => "deep_water",
                '^' => "embers",
                '=' => "red_door",
                '?' => "secret_door",
                '>' => "stairs_down",
                '%' => "shallows",
                ';' => "moss",
                '&' => "greencap",
                '|' => "hull_wall",
                _ => "delve_floor",
            };
            content.terrains.handle(&name.parse().unwrap())
        });
        let stairs = find('>').map(|at| Exit {
            at,
            to: "depth_02".parse().ok(),
            needs: None,
            is_guarded: false,
        });
        let start = find('@').unwrap();
        let plan = Plan { exits: stairs.into_iter().collect(), start, ..Plan::bare(terrain) };
        let options = Options {
            class: Some(class.into()),
            ancestry: Some(ancestry.into()),
            depth: Some(1),
            ..Options::new(Seed::from(1))
        };
        let (setup, level) = options.resolve(content).unwrap();
        let world = start::on_plan(content, setup, Level::planned(content, &level.id, &plan), plan);
        world.put(world.player(), Health::full(100));
        for (at, &glyph) in glyphs.iter().filter(|(_, glyph)| glyph.is_alphabetic()) {
            let part = parts
                .iter()
                .chain(&USUAL_CAST)
                .find(|part| part.0 == glyph)
                .map(|part| content.creatures.find(part.1).unwrap());
            let def = part.or_else(|| {
                content
                    .creatures
                    .iter()
                    .find(|def| def.glyph.0 == glyph && def.description.is_empty())
            });
            spawn::creature(&world, &def.unwrap().id, at, intents::hunt(&world, world.player()));
        }
        turn::look_around(&world);
        Self { game: Game { content: Arc::clone(content), world } }
    }
}
