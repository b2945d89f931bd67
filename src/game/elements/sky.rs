//! The hour and the weather, which follow from the seed and the turn alone.

use specs::World;

use crate::base::Rgb;
use crate::content::{Content, Handle, Sky, WeatherDef};
use crate::game::level::Ground;
use crate::game::options::Setup;
use crate::game::story::{Event, tell};
use crate::game::systems::world_system;
use crate::game::world::Access;

const LIGHTNING: Rgb = Rgb::hex(0xdce4ff);

world_system! {
    /// Tells of each new hour and each change in the weather.
    Skywatch = announce
}

/// The sky over the current level, if it has one.
#[derive(Default)]
pub struct SkyState(pub Option<Outlook>);

#[derive(Clone, Copy)]
pub struct Outlook {
    /// Its place in the region's list.
    pub hour: usize,
    pub weather: Handle<WeatherDef>,
    pub light: Rgb,
    sight: Option<i32>,
    fire_percent: i32,
}

impl SkyState {
    pub fn now(world: &World) -> Self {
        let turn = world.run().turn;
        Self(world.level().region().sky.as_ref().map(|sky| Outlook::on(world, sky, turn)))
    }

    /// How far anyone can see.
    pub fn sight(&self) -> i32 {
        self.0.and_then(|outlook| outlook.sight).unwrap_or(i32::from(i16::MAX))
    }

    pub fn fire_percent(&self, ground: Ground) -> i32 {
        self.0.filter(|_| ground.is_under_sky).map_or(100, |outlook| outlook.fire_percent)
    }
}

impl Outlook {
    fn on(world: &World, sky: &Sky, turn: u32) -> Self {
        let (content, setup, hours) = (world.content(), world.fetch::<Setup>(), sky.hours.len());
        let (hour, weather) = if world.run().is_blacked_out {
            (hours - 1, &sky.storm)
        } else {
            let first = setup.seed.stream("hour").between(0, hours as i32 / 2 - 1).unsigned_abs();
            let spell = turn / sky.weather_turns.get().unsigned_abs();
            let weights = sky
                .weathers
                .iter()
                .map(|id| (id, content.weathers[id].weight.get().unsigned_abs()));
            let weather = setup.seed.stream(("weather", spell)).pick_weighted(weights);
            (
                (first + turn / sky.hour_turns.get().unsigned_abs()) as usize % hours,
                weather.unwrap_or(&sky.storm),
            )
        };
        let def = &content.weathers[weather];
        let flashes = def.lightning.get() > 0
            && setup.seed.stream(("lightning", turn)).percent(def.lightning.get());
        Self {
            hour,
            weather: content.weathers.handle(weather),
            light: if flashes { LIGHTNING } else { sky.hours[hour].colour.scaled(def.light.get()) },
            sight: def.sight.map(|cells| cells.get()).filter(|_| !flashes),
            fire_percent: def.fire.get(),
        }
    }
}

/// Runs before the light catches up, so `Heavens` still holds the last turn's sky.
fn announce(world: &World) {
    let (Some(before), SkyState(Some(now))) = (world.fetch::<SkyState>().0, SkyState::now(world))
    else {
        return;
    };
    let content: &Content = &world.content();
    let region = &content.regions[&content.levels[&world.level().id].region];
    let hour = region
        .sky
        .as_ref()
        .and_then(|sky| sky.hours[now.hour].begins.as_ref())
        .filter(|_| now.hour != before.hour);
    let weather = (now.weather != before.weather).then_some(&content.weathers[now.weather].begins);
    hour.into_iter().chain(weather).for_each(|words| tell(world, Event::Narrated(words)));
}
