//! The character's state, and what is in view, as data. The sidebar draws it, a touch screen picks
//! from it, and a film keeps it: add fields with a default, and rename or remove none.

use serde::{Deserialize, Serialize};

use crate::base::{Pos, Rgb, text};
use crate::game::{CreatureView, Demeanour, HeroView, ItemView, View};
use crate::ui::widgets::Line;
use crate::ui::{Button, Key, Verb, theme};

#[derive(Clone, Default)]
pub struct Dashboard {
    pub gauges: Vec<Gauge>,
    /// Foes first.
    pub creatures: Vec<Listing>,
    /// Items, props and exits, nearest first.
    pub nearby: Vec<Gauge>,
}

/// One row.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub topic: Topic,
    pub left: Line,
    /// The same thing said in fewer and fewer letters, of which the first that fits is drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right: Vec<Line>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bar: Option<Bar>,
}

/// A part, its whole, and its colour.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bar(pub (i32, i32), pub Rgb);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Name,
    Health,
    Mana,
    Level,
    Clock,
    Gear,
    Lamp,
    Place,
    Time,
    /// Hunger, a status, a promise: whatever comes and goes.
    Condition,
    Cell(Pos),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub at: Pos,
    pub name: Line,
    /// Only for a foe or an ally.
    pub health: Option<Bar>,
    /// The newest first.
    pub statuses: Vec<String>,
    /// What it is about, as a word, and as a mark for when there is no room for the word.
    pub state: (String, String),
    pub colour: Rgb,
}

impl Topic {
    /// What a click on its row stands for.
    pub fn key(self) -> Key {
        match self {
            Self::Name | Self::Health => Verb::Character.into(),
            Self::Mana => Verb::Cast.into(),
            Self::Level => Verb::Skills.into(),
            Self::Gear => Verb::Pack.into(),
            Self::Lamp => Verb::Shutter.into(),
            Self::Place => Verb::Map.into(),
            Self::Clock | Self::Time | Self::Condition => Verb::Status.into(),
            Self::Cell(pos) => Button::Listed(pos).into(),
        }
    }
}

impl Gauge {
    fn new(topic: Topic, left: Line) -> Self {
        Self { topic, left, right: Vec::new(), bar: None }
    }

    fn beside(mut self, words: impl AsRef<str>, colour: Rgb) -> Self {
        self.right.push(Line::of(words, colour));
        self
    }

    fn over(self, share: (i32, i32), colour: Rgb) -> Self {
        Self { bar: Some(Bar(share, colour)), ..self }
    }
}

impl Dashboard {
    pub fn of(view: &View) -> Self {
        let hero = view.hero();
        let mut creatures = view.creatures();
        creatures.sort_by_key(|creature| (!creature.is_foe(), !creature.is_seen));
        Self {
            gauges: [body(view, &hero), situation(view, &hero), conditions(view, &hero)].concat(),
            creatures: creatures.iter().map(Listing::of).collect(),
            nearby: nearby(view),
        }
    }
}

fn body(view: &View, hero: &HeroView) -> Vec<Gauge> {
    let role = if view.setup().is_practice { "practice" } else { &hero.class.name };
    let name = Line::of(view.setup().name.to_string(), theme::BRIGHT);
    let is_low = hero.health * 3 <= hero.most_health;
    let health = Line::of(format!(" HP {}/{}", hero.health, hero.most_health), theme::BRIGHT);
    let mut gauges = vec![
        Gauge::new(Topic::Name, name).beside(role, theme::DIM),
        Gauge::new(Topic::Health, health)
            .beside(if is_low { "LOW! " } else { "" }, theme::WARNING)
            .over(
                (hero.health, hero.most_health),
                if is_low { theme::LOW_HEALTH } else { theme::HEALTH },
            ),
    ];
    if view.uses_mana() || hero.mana.0 > 0 {
        let mana = Line::of(format!(" Mana {}/{}", hero.mana.0, hero.mana.1), theme::BRIGHT);
        let fading =
            if hero.mana.0 > 0 { format!("for {} ", hero.mana_turns) } else { String::new() };
        gauges.push(
            Gauge::new(Topic::Mana, mana).beside(fading, theme::TEXT).over(hero.mana, theme::MANA),
        );
    }
    let level = Gauge::new(Topic::Level, Line::of(format!(" Level {}", hero.level), theme::TEXT))
        .over(hero.experience, theme::EXPERIENCE);
    let progress = i64::from(hero.experience.0) * 100 / i64::from(hero.experience.1);
    gauges.push(if hero.choices > 0 {
        level.beside("+ skill ", theme::GOOD)
    } else {
        level.beside(format!("{progress}% "), theme::TEXT)
    });
    gauges
}

fn situation(view: &View, hero: &HeroView) -> Vec<Gauge> {
    let name = |item: ItemView| {
        Line::of(
            text::capitalized(item.kind.map_or(&item.label, |kind| &kind.name)),
            theme::of_quality(item.quality),
        )
    };
    let weapon = view.weapon().map_or(Line::of("unarmed", theme::TEXT), name);
    let armour = format!("AC {}{}", hero.armour_class, view.doubt());
    let mut gauges = vec![clock(view), Gauge::new(Topic::Gear, weapon).beside(armour, theme::TEXT)];
    if let Some(launcher) = view.launcher() {
        let colour = if launcher.shots == 0 { theme::BAD } else { theme::TEXT };
        let ammo = Line::of(text::capitalized(&launcher.ammo), colour);
        gauges.push(Gauge::new(Topic::Gear, ammo).beside(launcher.shots.to_string(), colour));
    }
    gauges.push(lamp(view, hero));
    let place = text::capitalized(view.place_name().trim_start_matches("the "));
    gauges.push(
        Gauge::new(Topic::Place, Line::of(place, view.region().colour))
            .beside(format!("Depth {}", view.depth()), theme::TEXT)
            .beside(format!("D{}", view.depth()), theme::TEXT),
    );
    if let Some((hour, weather)) = view.sky() {
        let hour = Line::of(text::capitalized(hour), theme::STORY);
        gauges.push(Gauge::new(Topic::Time, hour).beside(&weather.name, theme::STORY));
    }
    let turn = Line::of(format!("Turn {}", view.turn()), theme::DIM);
    gauges.push(Gauge::new(Topic::Time, turn).beside(format!("${}", hero.coins), theme::KEY));
    gauges
}

fn clock(view: &View) -> Gauge {
    let clock = view.clock();
    let colour = if clock.is_low { theme::WARNING } else { theme::TEXT };
    let left = Line::of(format!(" {} {}", text::capitalized(clock.name), clock.turns.0), colour);
    let gauge = Gauge::new(Topic::Clock, left).over(clock.turns, theme::CLOCK);
    match clock.pack_in {
        Some(turns) => gauge
            .beside(format!("pack in {turns} "), theme::BAD)
            .beside(format!("pack {turns}"), theme::BAD)
            .beside(format!("{turns}!"), theme::BAD),
        None => gauge,
    }
}

fn lamp(view: &View, hero: &HeroView) -> Gauge {
    let lamp = match (hero.is_lamp_open, hero.is_lit) {
        (_, true) if view.lamp_at().is_some() => Line::of("Down, lit", theme::KEY),
        (_, false) if view.lamp_at().is_some() => Line::of("Lamp down", theme::STORY),
        (true, true) if hero.is_lamp_out => Line::of("Out, lit", theme::BAD),
        (true, false) if hero.is_lamp_out => Line::of("Lamp out", theme::BAD),
        (true, false) => Line::of("Open, unlit", theme::STORY),
        (true, true) => Line::of("Lamp open", theme::KEY),
        (false, true) => Line::of("Shut, lit", theme::KEY),
        (false, false) => Line::of("Lamp shut", theme::STORY),
    };
    let (how, range) = view.exposure();
    let range = format!("{range}{}", view.doubt());
    Gauge::new(Topic::Lamp, lamp)
        .beside(format!("{how} at {range}"), theme::DIM)
        .beside(format!("{how} {range}"), theme::DIM)
        .beside(format!("at {range}"), theme::DIM)
}

fn conditions(view: &View, hero: &HeroView) -> Vec<Gauge> {
    let named = |name: &str, colour| {
        Gauge::new(Topic::Condition, Line::of(text::capitalized(name), colour))
    };
    let mut gauges = Vec::new();
    // A meal lasts so long that food is worth a row only once it is running out.
    if hero.hunger.urgent || hero.nutrition.0 * 3 < hero.nutrition.1 {
        let colour = if hero.hunger.urgent { theme::WARNING } else { theme::TEXT };
        gauges.push(named(&hero.hunger.name, colour));
    }
    if let Some(grade) = hero.overload {
        gauges.push(named(grade, theme::BAD));
    }
    if let Some(hazard) = view.ships_hazard() {
        gauges.push(named(&hazard.name, theme::WARNING).beside("aboard", theme::DIM));
    }
    if let Some(task) = view.task() {
        gauges.push(
            named("promise", theme::STORY).beside(format!("{} left", task.left), theme::STORY),
        );
    }
    match view.vigil() {
        Some((_, 0)) => gauges.push(named("ready", theme::GOOD)),
        Some((_, turns)) => {
            gauges.push(named("hold out", theme::WARNING).beside(turns.to_string(), theme::WARNING))
        }
        None => {}
    }
    let boons: Vec<&str> = hero.passing_boons.iter().map(|boon| boon.name.as_str()).collect();
    for (status, turns) in hero.statuses.iter().filter(|(it, _)| !boons.contains(&it.name.as_str()))
    {
        let colour = if status.harmful { theme::BAD } else { theme::GOOD };
        gauges.push(named(&status.name, colour).beside(turns.to_string(), colour));
    }
    if !boons.is_empty() {
        gauges.push(named(&boons.join(", "), theme::DIM));
    }
    gauges
}

fn nearby(view: &View) -> Vec<Gauge> {
    let mut things: Vec<(Pos, Line, Line)> = Vec::new();
    for pos in view.piles().filter(|&pos| view.sees(pos)) {
        let mark = |item: &ItemView| Line::of(item.mark, theme::of_quality(item.quality));
        things.extend(
            view.pile(pos).iter().map(|item| (pos, Line::of_unmarked_item(item), mark(item))),
        );
    }
    for (pos, prop) in view.props() {
        if view.sees(pos) && (prop.lasts.is_none() || !prop.works.is_empty()) {
            things.push((pos, Line::of_prop(prop), Line::default()));
        }
    }
    for exit in view.exits().iter().filter(|exit| view.sees(exit.at)) {
        if let Some(terrain) = view.terrain(exit.at) {
            let name = Line::of_terrain(terrain);
            let mark = Line::of(if exit.is_barred { "barred" } else { "" }, theme::BAD);
            things.push((exit.at, name, mark));
        }
    }
    things.sort_by_key(|(pos, ..)| pos.squared_distance(view.position()));
    let gauge =
        |(pos, name, mark)| Gauge { right: vec![mark], ..Gauge::new(Topic::Cell(pos), name) };
    things.into_iter().map(gauge).collect()
}

impl Listing {
    fn of(creature: &CreatureView) -> Self {
        let share = (creature.health, creature.most_health);
        let health = if creature.is_foe() {
            Some(Bar(share, theme::LOW_HEALTH.scaled(60)))
        } else if creature.demeanour == Demeanour::Ally {
            Some(Bar(share, theme::HEALTH.scaled(60)))
        } else {
            None
        };
        let sense = if creature.is_seen { None } else { Some("mind") };
        let statuses = creature.statuses.iter().rev().map(|(status, _)| status.name.as_str());
        let statuses = sense.into_iter().chain(creature.cover_word()).chain(statuses);
        let (word, mark, colour) = state_of(creature);
        Self {
            at: creature.at,
            name: Line::of_thing(creature.def.glyph.0, creature.def.colour, &creature.def.name),
            health,
            statuses: statuses.map(String::from).collect(),
            state: (word.into(), mark.into()),
            colour,
        }
    }
}

fn state_of(creature: &CreatureView) -> (&'static str, &'static str, Rgb) {
    if creature.wind_up.is_some() {
        return ("winding up", "!!", theme::BAD);
    }
    if creature.may_notice && creature.demeanour == Demeanour::Asleep {
        return ("may wake", "z!", theme::KEY);
    }
    if creature.may_notice {
        return ("may notice", "?!", theme::KEY);
    }
    if creature.has_lost_you {
        return ("lost you", "!?", theme::KEY);
    }
    let (mark, colour) = match creature.demeanour {
        Demeanour::Asleep => ("z", theme::STORY),
        Demeanour::Wandering | Demeanour::Waiting | Demeanour::Searching => ("?", theme::TEXT),
        Demeanour::Hunting => ("!", theme::WARNING),
        Demeanour::Fighting => ("x", theme::TEXT),
        Demeanour::Fleeing => ("~", theme::GOOD),
        Demeanour::Peaceful => ("=", theme::DIM),
        Demeanour::Ally => ("+", theme::GOOD),
    };
    (creature.demeanour.name(), mark, colour)
}
