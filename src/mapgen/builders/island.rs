//! The island's first two stages: a height field, and the bands of terrain that follow from it.

use crate::base::{Areas, Direction, Distances, Grid, Pos, Rect, Size, Stream};
use crate::content::IslandDef;
use crate::mapgen::{Draft, Flaw};

const RELIEF: i32 = 1_000;

pub fn raise(draft: &mut Draft, def: &IslandDef) -> Result<(), Flaw> {
    let size = draft.size();
    let bounds = draft.plan.terrain.bounds();
    let field = diamond_square(size.width.max(size.height), def.roughness.get(), &mut draft.layout);
    // A dome under the noise makes it an island. Rows are sampled twice as far apart, as cells are tall.
    let stretch = if size.width > size.height * 3 / 2 { 2 } else { 1 };
    let moat: i32 = def.sea.iter().map(|band| band.extent.get()).sum();
    if !bounds.grown(-moat).size().holds(Size::new(1, 1)) {
        return Err("the bands of sea leave no room for land".into());
    }
    let features = coastal_features(def, bounds.grown(-moat), &mut draft.layout);
    let heights = Grid::from_fn(size, |pos| {
        let dome =
            RELIEF * 2 - bounds.grown(-moat / 2).oval_distance(pos).min(1_250).pow(3) / 290_000;
        if bounds.grown(-moat).contains(pos) {
            dome + field.wrapping(Pos::new(pos.x, pos.y * stretch)).0
                + features.iter().map(|it| it.rise_at(pos)).sum::<i32>()
        } else {
            i32::MIN
        }
    });

    // Bands are shares of the map rather than heights, so every seed has as much of each.
    let mut ranked = heights.values().to_vec();
    let total = ranked.len();
    let mut above = def.land.iter().map(|band| band.extent.get()).sum::<i32>();
    let floors: Vec<i32> = (def.land.iter())
        .map(|band| {
            let rank = total * (100 - above.min(100)) as usize / 100;
            above -= band.extent.get();
            *ranked.select_nth_unstable(rank).1
        })
        .collect();
    let mut is_land = Grid::from_fn(size, |pos| heights[pos] > floors[0]);
    let islets: Vec<Pos> = Areas::find(size, |pos| is_land[pos]).outliers().collect();
    for pos in islets {
        is_land[pos] = false;
    }

    let shore = is_land.iter().filter(|&(_, &is_land)| is_land).map(|(pos, _)| pos);
    let offshore = Distances::flood(size, shore, &Direction::CARDINAL, |_| true);
    let [land, sea] = [&def.land, &def.sea]
        .map(|bands| bands.iter().map(|band| draft.handle(&band.terrain)).collect::<Vec<_>>());
    draft.plan.terrain = Grid::from_fn(size, |pos| {
        if is_land[pos] {
            return land[floors.iter().filter(|&&floor| heights[pos] > floor).count() - 1];
        }
        let mut beyond = offshore.at(pos).map_or(i32::MAX, |steps| steps as i32);
        let mut passed = 0;
        for band in &def.sea {
            beyond -= band.extent.get();
            if beyond <= 0 {
                break;
            }
            passed += 1;
        }
        sea[passed.min(sea.len() - 1)]
    });
    Ok(())
}

/// A bay or a spit: a row of hollows or of mounds, from the rim of the map toward its middle.
struct Feature {
    spine: [Pos; 5],
    /// In rows. It is twice as many columns, since cells are tall.
    radius: i32,
    rise: i32,
}

impl Feature {
    fn rise_at(&self, pos: Pos) -> i32 {
        let squared = |on: &Pos| (pos.x - on.x).pow(2) / 4 + (pos.y - on.y).pow(2);
        let nearest = self.spine.iter().map(squared).min().unwrap_or(i32::MAX);
        self.rise * (self.radius.pow(2) - nearest).max(0) / self.radius.pow(2)
    }
}

fn coastal_features(def: &IslandDef, land: Rect, stream: &mut Stream) -> Vec<Feature> {
    let rim: Vec<Pos> = land.rim().collect();
    let middle = land.centre();
    let mut features = Vec::new();
    for (count, radius, rise) in [(def.bays, 6, -3 * RELIEF), (def.spits, 2, 5 * RELIEF)] {
        for _ in 0..count.roll(stream) {
            let Some(&from) = stream.pick(&rim) else { break };
            let toward_middle =
                |n: i32| from.offset((middle.x - from.x) * n / 9, (middle.y - from.y) * n / 9);
            features.push(Feature { spine: [0, 1, 2, 3, 4].map(toward_middle), radius, rise });
        }
    }
    features
}

/// A square field of side 2ⁿ, at least `least_side` − 1, that wraps. Read with its first row and
/// column repeated, it is the usual one of 2ⁿ + 1.
fn diamond_square(least_side: i32, roughness: i32, stream: &mut Stream) -> Grid<i32> {
    let side = (least_side as u32 - 1).next_power_of_two() as i32;
    let mut field = Grid::filled(Size::new(side, side), 0);
    let mut half = side / 2;
    let mut amplitude = RELIEF;
    while half > 0 {
        let corners = [(-half, -half), (half, -half), (-half, half), (half, half)];
        let sides = [(0, -half), (-half, 0), (half, 0), (0, half)];
        for (first, around) in [((half, half), corners), ((half, 0), sides), ((0, half), sides)] {
            for y in (first.1..side).step_by(2 * half as usize) {
                for x in (first.0..side).step_by(2 * half as usize) {
                    let sum: i32 = around
                        .iter()
                        .map(|&(dx, dy)| field.wrapping(Pos::new(x + dx, y + dy)).0)
                        .sum();
                    field[Pos::new(x, y)] = sum / 4 + stream.between(-amplitude, amplitude);
                }
            }
        }
        // The two coarsest octaves keep their full height, or the dome would decide the coast.
        amplitude = if half * 4 > side { amplitude } else { amplitude * roughness / 100 };
        half /= 2;
    }
    field
}
