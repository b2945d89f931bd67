//! A game made from a drawing.
//!
//! `#` wall, `.` floor, `+` and `'` doors, `"` tall fronds, `*` a brazier, `>` stairs down and `@`
//! the player: a plain human with 100 health, no gear and 10 in everything. `d` is a training dummy.
//! `:` is a chasm, `~` deep water, `^` embers, `=` a red door and `?` a secret one.
//! Any other letter is the creature with that glyph. All start out hunting.

use std::sync::Arc;

use lazy_static::lazy_static;
use specs::Entity;

use crate::base::{Direction, Grid, Pos, Seed, Size};
use crate::content::{Beatitude, Content, Quality};
use crate::game::components::{Health, Intent, Mind, Species, Statuses};
use crate::game::level::Level;
use crate::game::world::Access;
use crate::game::{Command, Game, Options, Refusal, View, ai, belongings, spawn, start, turn};
use crate::loot::{Acquaintance, Affix, Inventory, Item, Letter, Lore};
use crate::mapgen::{Exit, Plan};

pub const PROPS: &str = r##"{
  "classes": [{ "id": "plain", "name": "plain", "description": "" }],
  "creatures": [{
    "id": "dummy", "name": "dummy", "description": "", "glyph": "d", "colour": "#ffffff",
    "level": 0, "health": 1000, "grants": { "stats": { "speed": -12, "healing": -100 } }
  }]
}"##;

pub const ASLEEP: Intent = Intent::Asleep;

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

impl Scene {
    pub fn new(content: &Arc<Content>, drawing: &str) -> Self {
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
                _ => "delve_floor",
            };
            content.terrains.handle(&name.parse().unwrap())
        });
        let stairs = find('>').map(|at| Exit { at, to: "depth_02".parse().ok(), needs: None });
        let start = find('@').unwrap();
        let plan = Plan { exits: stairs.into_iter().collect(), start, ..Plan::bare(terrain) };
        let options =
            Options { class: Some("plain".into()), depth: Some(1), ..Options::new(Seed::from(1)) };
        let (setup, level) = options.resolve(content).unwrap();
        let world = start::on_plan(content, setup, Level::planned(content, &level.id, &plan), plan);
        world.put(world.player(), Health::full(100));
        for (at, &glyph) in glyphs.iter().filter(|(_, glyph)| glyph.is_alphabetic()) {
            let is_dummy = |id: &str| (id == "dummy") == (glyph == 'd');
            let def =
                content.creatures.iter().find(|c| c.glyph.0 == glyph && is_dummy(c.id.as_str()));
            spawn::creature(&world, &def.unwrap().id, at, ai::hunt(&world, start));
        }
        turn::look_around(&world);
        Self { game: Game { content: Arc::clone(content), world } }
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn try_to(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.apply(command)
    }

    #[track_caller]
    pub fn apply(&mut self, command: Command) -> &mut Self {
        self.try_to(command).unwrap();
        self
    }

    #[track_caller]
    pub fn step(&mut self, direction: Direction) -> &mut Self {
        self.apply(Command::Move(direction))
    }

    /// Stops early if the player dies.
    pub fn wait(&mut self, turns: u32) -> &mut Self {
        _ = (0..turns).try_for_each(|_| self.try_to(Command::Wait));
        self
    }

    /// Common, uncursed and known, in kind as well.
    pub fn item(&self, id: &str) -> Item {
        let def = self.game.content.items.find(id).unwrap();
        self.game.world.fetch_mut::<Lore>().advance(def, Acquaintance::Known);
        Item::issued(&self.game.content, def, &Arc::default(), &mut Seed::from(1).stream("test"))
    }

    /// As it would be found, but with this beatitude and these affixes.
    pub fn unknown(&self, id: &str, beatitude: Beatitude, affixes: &[&str]) -> Item {
        let (content, mut stream) = (&self.game.content, Seed::from(1).stream("test"));
        let quality = Quality::ALL[affixes.len()];
        let item = Item::of_quality(
            content,
            content.items.find(id).unwrap(),
            quality,
            &Arc::default(),
            &mut stream,
        );
        let affixes = affixes
            .iter()
            .map(|id| Affix::roll(content.affixes.find(id).unwrap(), false, &mut stream));
        Item { beatitude, affixes: affixes.collect(), ..item }
    }

    pub fn hold(&mut self, item: Item) -> Letter {
        let letter = belongings::stow(&self.game.world, self.player(), item.into());
        turn::look_around(&self.game.world);
        letter.unwrap()
    }

    pub fn give(&mut self, id: &str) -> Letter {
        self.hold(self.item(id))
    }

    pub fn lay(&mut self, id: &str, at: Pos) -> &mut Self {
        self.lay_item(self.item(id), at)
    }

    pub fn lay_item(&mut self, item: Item, at: Pos) -> &mut Self {
        spawn::stack(&self.game.world, item.into(), at);
        turn::look_around(&self.game.world);
        self
    }

    pub fn place(&mut self, prop: &str, at: Pos) -> &mut Self {
        spawn::prop(&self.game.world, prop.parse().unwrap(), at);
        turn::look_around(&self.game.world);
        self
    }

    pub fn earn(&mut self, coins: u64) -> &mut Self {
        self.game.world.change(self.player(), |pack: &mut Inventory| pack.earn(coins));
        self
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.game.content)
    }

    pub fn lore(&self) -> specs::shred::FetchMut<'_, Lore> {
        self.game.world.fetch_mut()
    }

    pub fn labels(&self) -> Vec<String> {
        self.view().pack().into_iter().map(|(_, item)| item.label + item.mark).collect()
    }

    pub fn equip(&mut self, id: &str) -> &mut Self {
        let letter = self.give(id);
        self.apply(Command::Equip(letter))
    }

    pub fn use_item(&mut self, id: &str) -> &mut Self {
        let letter = self.give(id);
        self.apply(Command::Use(letter, None))
    }

    pub fn aim(&mut self, id: &str, x: i32, y: i32) -> &mut Self {
        let letter = self.give(id);
        let (cell, is_thrown) =
            (Pos::new(x, y), self.game.content.items.find(id).unwrap().usage.is_none());
        self.apply(if is_thrown {
            Command::Throw(letter, cell)
        } else {
            Command::Use(letter, Some(cell))
        })
    }

    pub fn set_all(&mut self, intent: Intent) -> &mut Self {
        for creature in self.game.world.all_with::<Mind>() {
            self.game.world.put(creature, Mind { intent, cooldown: 0 });
        }
        self
    }

    pub fn set_health(&mut self, entity: Entity, now: i32) -> &mut Self {
        self.game.world.change(entity, |health: &mut Health| health.now = now);
        self
    }

    pub fn player(&self) -> Entity {
        self.game.world.player()
    }

    /// In reading order of the drawing, and then of arrival.
    pub fn all(&self, id: &str) -> Vec<Entity> {
        let world = &self.game.world;
        let is_wanted = |&e: &Entity| world.read(e, |Species(kind)| kind.as_str() == id).unwrap();
        world.all_with::<Species>().into_iter().filter(is_wanted).collect()
    }

    #[track_caller]
    pub fn the(&self, id: &str) -> Entity {
        self.all(id)[0]
    }

    pub fn pos(&self, entity: Entity) -> [i32; 2] {
        self.game.world.pos(entity).into()
    }

    pub fn wounds(&self, entity: Entity) -> i32 {
        self.game.world.get::<Health>(entity).map(|health| health.base - health.now).unwrap()
    }

    pub fn intent(&self, entity: Entity) -> Intent {
        self.game.world.get::<Mind>(entity).unwrap().intent
    }

    pub fn is(&self, entity: Entity, status: &str) -> bool {
        let Statuses(all) = self.game.world.get(entity).unwrap();
        all.iter().any(|held| held.id.as_str() == status)
    }

    /// Waits for something, and fails if it does not come.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        let came = (0..300).any(|_| has_happened(self) || has_happened(self.wait(1)));
        assert!(came, "it never happened:\n{}", self.log());
        self
    }

    pub fn log(&self) -> String {
        self.view().messages().map(|message| message.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// One row of the map: `o` for a cell in view, `-` for a remembered one, `?` for an unknown.
    pub fn sight(&self, y: i32) -> String {
        let view = self.view();
        let mark =
            |x| view.cell(Pos::new(x, y)).map_or('?', |cell| cell.light.map_or('-', |_| 'o'));
        (0..view.size().width).map(mark).collect()
    }
}
