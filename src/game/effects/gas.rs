//! Gas spreads, drifts, thins, and may explode.

use specs::World;

use crate::base::{Direction, Pos, Within};
use crate::content::Puff;
use crate::game::ops::{WorldWrite, minds, queue, report, report_alteration, report_flash};
use crate::game::query::{Eyes, Surroundings, spread};
use crate::game::state::{
    Cause, Cloud, Culprit, Event, Level, Means, Setup, Target, Trace, WorldRead,
};

/// A cell gives no neighbour less than this, which is what stops a cloud from growing for ever.
const LEAST_SHARE: i32 = 3;
/// The chance, each turn, that a cell which has stopped spreading moves with the draught.
const DRIFT_PERCENT: i32 = 20;
const DRAUGHT_TURNS: u32 = 150;
const BLAST_NOISE: i32 = 12;

pub fn release(world: &World, cell: Pos, puff: &Puff, culprit: &Culprit) {
    let cloud = Cloud {
        gas: puff.id.clone(),
        amount: Within::clamped(puff.amount.get()),
        culprit: culprit.clone(),
    };
    if world.level().is_open(cell) {
        pour(&mut world.level_mut(), cell, cloud);
        report_alteration(world, cell);
    }
}

/// Two gases do not mix: the denser stays.
fn pour(level: &mut Level, cell: Pos, mut cloud: Cloud) {
    match level.air.cloud(cell) {
        Some(old) if old.gas == cloud.gas => {
            cloud.amount = Within::clamped(cloud.amount.get() + old.amount.get())
        }
        Some(old) if old.amount >= cloud.amount => return,
        _ => {}
    }
    level.set_cloud(cell, Some(cloud));
}

/// If the gas on this cell burns, the whole cloud goes at once.
pub fn set_off(world: &World, cell: Pos, culprit: &Culprit) {
    let Some(id) = world.level().air.cloud(cell).map(|cloud| cloud.gas.clone()) else { return };
    let hits = spread::blast(&Surroundings::real(world), cell);
    if hits.is_empty() {
        return;
    }
    for &pos in &hits {
        world.level_mut().set_cloud(pos, None);
    }
    let content = world.content();
    let gas = &content.gases[&id];
    let trace = Trace::new(Vec::new(), hits);
    let cause = Cause::aloud(culprit.by(Means::Gas(id))).from(cell);
    let is_seen = trace.hits.iter().any(|&pos| Eyes::of(world).sees(pos));
    report(world, Event::Exploded { gas: gas.id.clone(), is_seen });
    report_flash(world, cell, &trace, content.rules().fire.light.colour);
    minds::noise(world, cell, BLAST_NOISE);
    for pos in trace.hits {
        queue::emit(world, &gas.burns, Target::Cell(pos), &cause);
    }
}

/// Gas moves, is breathed, and fades.
pub fn drift(world: &World) {
    let cells: Vec<Pos> = world.level().air.clouds().keys().copied().collect();
    if cells.is_empty() {
        return;
    }
    let spell = (world.level().id.clone(), world.run().turn / DRAUGHT_TURNS);
    let draught = world.fetch::<Setup>().seed.stream(("draught", spell)).one_of(Direction::ALL);
    // All that moves is lifted first, so that nothing moves twice in a turn.
    let moving: Vec<(Pos, Cloud)> =
        cells.into_iter().flat_map(|cell| thin(world, cell, draught)).collect();
    for (cell, cloud) in moving {
        pour(&mut world.level_mut(), cell, cloud);
    }

    let content = world.content();
    let breathing =
        |(&cell, cloud): (&Pos, &Cloud)| Some((world.creature_at(cell)?, cloud.clone()));
    let breathers: Vec<_> = world.level().air.clouds().iter().filter_map(breathing).collect();
    for (creature, Cloud { gas, culprit, .. }) in breathers {
        queue::emit(
            world,
            &content.gases[&gas].breathed,
            Target::Creature(creature),
            &Cause::aloud(culprit.by(Means::Gas(gas))),
        );
    }
}

/// Thins one cell, and returns the gas that leaves it.
fn thin(world: &World, cell: Pos, draught: Direction) -> Vec<(Pos, Cloud)> {
    let (mut level, mut streams) = (world.level_mut(), world.streams());
    let Some(cloud) = level.air.cloud(cell).cloned() else { return Vec::new() };
    let fades = streams.air.between(1, world.content().gases[&cloud.gas].lingers.get()) == 1;
    let mut amount = if level.is_open(cell) { cloud.amount.get() - i32::from(fades) } else { 0 };
    let is_thinner = |pos: &Pos| {
        level.is_open(*pos)
            && level.air.cloud(*pos).is_none_or(|other| 2 * other.amount.get() < amount)
    };
    // Most gas is too thin to share, and can only drift.
    let mut outlets =
        if amount >= 2 * LEAST_SHARE { cell.neighbours().to_vec() } else { Vec::new() };
    outlets.push(cell + draught);
    outlets.retain(is_thinner);
    let mut share = amount / (outlets.len() as i32 + 1);
    if share < LEAST_SHARE {
        let drifts =
            outlets.last() == Some(&(cell + draught)) && streams.air.percent(DRIFT_PERCENT);
        outlets = if drifts { vec![cell + draught] } else { Vec::new() };
        share = amount;
    }
    amount -= share * outlets.len() as i32;
    let part = |amount| Cloud { amount: Within::clamped(amount), ..cloud.clone() };
    if amount != cloud.amount.get() || amount == 0 {
        level.set_cloud(cell, (amount > 0).then(|| part(amount)));
    }
    outlets.into_iter().map(|outlet| (outlet, part(share))).collect()
}
