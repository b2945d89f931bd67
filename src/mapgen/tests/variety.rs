//! How much of one run another repeats.

use std::collections::BTreeSet;

use crate::base::Seed;
use crate::content::{Content, LevelDef, TemplateKind};
use crate::mapgen::{Company, Plan, Request, build, generate};

/// The twelve depths and the four holds.
fn run(content: &Content, seed: u64) -> Vec<Plan> {
    let counts =
        |level: &&LevelDef| level.hold.is_some() || (!level.branch && level.depth.get() > 0);
    let levels = content.levels_in_order().into_iter().filter(counts);
    levels.map(|level| generate(content, &Seed::from(seed), level).unwrap()).collect()
}

fn rooms(run: &[Plan]) -> BTreeSet<String> {
    run.iter().flat_map(|plan| &plan.rooms).map(|room| room.name.clone()).collect()
}

fn creatures(run: &[Plan]) -> BTreeSet<String> {
    run.iter().flat_map(|plan| &plan.creatures).map(|spawn| spawn.id.to_string()).collect()
}

#[test]
fn a_second_seed_repeats_little_of_the_first() {
    let content = Content::embedded();
    let pairs: usize = std::env::var("SHIPFALL_PAIRS").map_or(16, |count| count.parse().unwrap());
    let mut sums = [0; 2];
    for pair in 0..pairs as u64 {
        let [first, second] = [2 * pair + 1, 2 * pair + 2].map(|seed| run(&content, seed));
        for (sum, names) in sums.iter_mut().zip([rooms, creatures]) {
            *sum +=
                1_000 * names(&first).intersection(&names(&second)).count() / names(&first).len();
        }
    }
    let [rooms, creatures] = sums.map(|sum| sum / pairs);
    println!("Of each 1,000, a second seed repeats {rooms} named rooms and {creatures} creatures.");
    assert!(rooms <= 450 && creatures <= 600, "{rooms} {creatures}");
}

#[test]
fn no_run_meets_a_vault_twice() {
    let content = Content::embedded();
    let vaults = content.templates.iter().filter(|def| def.kind() == Some(TemplateKind::Vault));
    let names: BTreeSet<&String> = vaults.filter_map(|def| def.name.as_ref()).collect();
    let mut count = 0;
    for seed in 1..=8 {
        let mut met = BTreeSet::new();
        for plan in run(&content, seed).iter().filter(|plan| plan.wreck.is_none()) {
            for room in plan.rooms.iter().filter(|room| names.contains(&room.name)) {
                assert!(met.insert(room.name.clone()), "{} on seed {seed}", room.name);
                count += 1;
            }
        }
    }
    assert!(count > 24, "{count}");
}

#[test]
fn each_hold_has_its_captain_its_black_box_and_mostly_its_own_rooms() {
    let content = Content::embedded();
    assert!(content.wrecks.iter().len() >= 12);
    for wreck in content.wrecks.iter() {
        let level = content.hold_of(wreck).unwrap();
        let draws_it = |seed: &Seed| content.wreck_at(level, seed).unwrap().id == wreck.id;
        let own: Vec<_> = wreck.rooms.all(&content).map(|def| def.name.clone()).collect();
        for seed in (1..).map(Seed::from).filter(draws_it).take(3) {
            let built = build(&content, &seed, Request::from(level)).unwrap();
            let plan = &built.plan;
            assert!((20..=30).contains(&built.rooms), "{}", wreck.id);
            assert_eq!(
                plan.creatures.iter().filter(|it| it.id == wreck.captain).count(),
                1,
                "{}",
                wreck.id
            );
            assert!(plan.props.iter().any(|it| it.id == wreck.black_box.prop), "{}", wreck.id);
            let of_its_own =
                plan.rooms.iter().filter(|room| own.contains(&Some(room.name.clone())));
            assert!(2 * of_its_own.count() > built.rooms, "{}", wreck.id);
        }
    }
}

#[test]
fn a_table_never_gives_a_native_that_the_seed_left_out() {
    let content = Content::embedded();
    let level = content.level_at(8).unwrap();
    let seed = Seed::from(1);
    let company = Company::of(&content, &seed, level);
    let (context, mut stream) =
        (crate::loot::Context::floor(&content, level.depth), seed.stream("test"));
    let drops =
        (0..500).flat_map(|_| company.roll(&"creatures".parse().unwrap(), &context, &mut stream));
    let is_absent =
        |drop| matches!(drop, crate::loot::Drop::Creature(id) if company.absent.contains(&&id));
    assert!(company.absent.len() == 7 && !drops.into_iter().any(is_absent));
}
