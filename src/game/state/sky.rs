//! The hour and the weather, which follow from the seed and the turn alone.

use super::{Ground, Level, Run};
use crate::base::{Rgb, Seed};
use crate::content::{Content, Handle, Sky, WeatherDef};

const LIGHTNING: Rgb = Rgb::hex(0xdce4ff);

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
    pub fn over(level: &Level, content: &Content, seed: &Seed, run: &Run) -> Self {
        Self(level.region().sky.as_ref().map(|sky| Outlook::of(sky, content, seed, run)))
    }

    /// How far anyone can see.
    pub fn sight(&self) -> i32 {
        self.0.and_then(|outlook| outlook.sight).unwrap_or(i32::from(i16::MAX))
    }

    /// How well fire spreads on this ground.
    pub fn fire_percent(&self, ground: Ground) -> i32 {
        match self.0 {
            Some(outlook) if ground.is_under_sky => outlook.fire_percent,
            _ => 100,
        }
    }
}

impl Outlook {
    fn of(sky: &Sky, content: &Content, seed: &Seed, run: &Run) -> Self {
        let hours = sky.hours.len();
        let (hour, weather) = if run.is_blacked_out {
            (hours - 1, &sky.storm)
        } else {
            let first = seed.stream("hour").between(0, hours as i32 / 2 - 1).unsigned_abs();
            let hour = (first + run.turn / sky.hour_turns.get().unsigned_abs()) as usize % hours;
            let spell = run.turn / sky.weather_turns.get().unsigned_abs();
            let weights = sky
                .weathers
                .iter()
                .map(|id| (id, content.weathers[id].weight.get().unsigned_abs()));
            (hour, seed.stream(("weather", spell)).pick_weighted(weights).unwrap_or(&sky.storm))
        };
        let def = &content.weathers[weather];
        let flashes = def.lightning.get() > 0
            && seed.stream(("lightning", run.turn)).percent(def.lightning.get());
        Self {
            hour,
            weather: content.weathers.handle(weather),
            light: if flashes { LIGHTNING } else { sky.hours[hour].colour.scaled(def.light.get()) },
            sight: if flashes { None } else { def.sight.map(|cells| cells.get()) },
            fire_percent: def.fire.get(),
        }
    }
}
