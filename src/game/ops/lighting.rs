//! Bringing the light and the player's lines of sight up to date. Rules may do this at any moment,
//! since it changes nothing that is saved.

use std::sync::Arc;

use specs::{Join, ReadExpect, ReadStorage, RunNow, System, World, WriteExpect};

use crate::base::{Grid, Pos, Rgb, Within};
use crate::content::{Content, Glow, LevelId};
use crate::game::query::lights;
use crate::game::state::{
    FloorItem, Glows, Lamp, Level, Light, LightSource, Lights, Player, Position, Profile, Prop,
    Run, Setup, Sight, SkyState, Spread,
};
use crate::loot::Inventory;
use crate::mapgen::Plan;

pub fn refresh(world: &World) {
    Lighting.run_now(world);
    LineOfSight.run_now(world);
}

/// Gathers everything that shines, and has the light map take in what has changed.
pub struct Lighting;

impl<'a> System<'a> for Lighting {
    type SystemData = (
        ReadExpect<'a, Arc<Content>>,
        ReadExpect<'a, Setup>,
        ReadExpect<'a, Run>,
        ShiningData<'a>,
        WriteExpect<'a, Level>,
        WriteExpect<'a, SkyState>,
        WriteExpect<'a, Lights>,
    );

    fn run(
        &mut self,
        (content, setup, run, shining, mut level, mut sky, mut lights): Self::SystemData,
    ) {
        let mut changes = std::mem::take(&mut level.changes.to_light);
        changes.sort();
        changes.dedup();
        *sky = SkyState::over(&level, &content, &setup.seed, &run);
        let (sources, lures) = gather(&content, &level, shining);
        lights.update(
            &level,
            sources,
            &changes,
            run.is_blacked_out,
            sky.0.map(|outlook| outlook.light),
        );
        lights.lures = lures;
    }
}

type ShiningData<'a> = (
    ReadStorage<'a, Position>,
    ReadStorage<'a, Profile>,
    ReadStorage<'a, Lamp>,
    ReadStorage<'a, Glows>,
    ReadStorage<'a, Inventory>,
    ReadStorage<'a, FloorItem>,
    ReadStorage<'a, Prop>,
);

/// Every source but the terrain and the sky, and the cells of the fires, flares and set-down lamp.
fn gather(
    content: &Content,
    level: &Level,
    (positions, profiles, lamps, glows, packs, floor_items, props): ShiningData,
) -> (Vec<LightSource>, Vec<Pos>) {
    let rules = content.rules();
    let mut lures: Vec<Pos> = level.air.fires.keys().copied().collect();
    let mut round: Vec<(Pos, Glow)> = lures.iter().map(|&pos| (pos, rules.fire.light)).collect();
    for &(at, colour) in &level.air.afterglow {
        round.push((at, flash(colour)));
    }
    let mut sources = Vec::new();
    for (&Position(at), lamp, profile) in (&positions, &lamps, &profiles).join() {
        if let Some(source) = lights::lamp_light(rules, at, lamp, profile) {
            sources.push(source);
            lures.extend(lamp.lies_at);
        }
    }
    for (&Position(at), Glows(own), pack) in (&positions, &glows, &packs).join() {
        let carried = pack.iter().filter_map(|held| content.items[&held.item().id].light);
        round.extend(own.iter().copied().chain(carried).map(|glow| (at, glow)));
    }
    for (&Position(at), item) in (&positions, &floor_items).join() {
        if let Some(glow) = content.items[&item.stack.top().id].light {
            round.push((at, glow));
        }
    }
    for (&Position(at), prop) in (&positions, &props).join() {
        if let Some(glow) = content.props[&prop.id].light {
            round.push((at, glow));
            if prop.turns_left.is_some() {
                lures.push(at);
            }
        }
    }
    sources.extend(round.into_iter().map(|(at, glow)| (at, glow, Spread::ROUND)));
    (sources, lures)
}

/// A flash has the same brightness in every colour, since the rules depend on whether it lights its maker.
fn flash(colour: Rgb) -> Glow {
    let peak = colour.0.into_iter().max().map_or(1, |peak| i32::from(peak).max(1));
    Glow { colour, radius: Within::of::<2>(), power: Within::clamped(45 * 255 / peak) }
}

/// Casts the player's lines of sight again, if they may have changed.
pub struct LineOfSight;

impl<'a> System<'a> for LineOfSight {
    type SystemData = (
        ReadExpect<'a, Level>,
        ReadExpect<'a, Player>,
        ReadStorage<'a, Position>,
        WriteExpect<'a, Sight>,
    );

    fn run(&mut self, (level, player, positions, mut sight): Self::SystemData) {
        if let Some(&Position(origin)) = positions.get(player.0) {
            sight.update(&level, origin);
        }
    }
}

/// A planned level's own light, as if it could be seen from every side at once.
pub fn light_of_plan(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Grid<Light> {
    let level = Level::planned(content, id, plan);
    let mut lights = Lights::new(level.size());
    let hours = level.region().sky.iter().flat_map(|sky| &sky.hours);
    let noon = hours.map(|hour| hour.colour).max_by_key(|colour| colour.luma());
    lights.update(&level, Vec::new(), &[], false, noon);
    Grid::from_fn(level.size(), |pos| {
        if !level.is_opaque(pos) {
            return lights.at(pos);
        }
        let faces = pos.neighbours().into_iter().chain([pos]).map(|near| lights.at(near));
        faces.max_by_key(|light| light.brightness()).unwrap_or_default()
    })
}
