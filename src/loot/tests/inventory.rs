//! Stacks, sockets and buying: nothing is made and nothing is lost.

use crate::loot::Changed;
use std::collections::BTreeMap;
use std::sync::Arc;

use lazy_static::lazy_static;
use proptest::prelude::*;

use super::{at, made};
use crate::base::Seed;
use crate::content::{Beatitude, Content};
use crate::loot::{Change, Held, Inventory, Item, Known, Letter, Socket, Stack};

const KINDS: [&str; 7] = ["pill", "dart", "loose_dart", "frame", "bead", "nut", "coin"];

lazy_static! {
    static ref CONTENT: Arc<Content> = Content::with_json(&[r##"{
      "item_types": [{ "id": "odd", "heading": "", "order": 0, "glyph": "*", "colour": "#ffffff", "blessed": 30, "cursed": 30 }],
      "items": [
        { "id": "pill", "name": "pill", "type": "odd", "stack": { "limit": 5, "count": "1d4" } },
        { "id": "dart", "name": "dart", "type": "odd", "stack": { "limit": 5, "count": "1d3" },
          "use": { "verb": "zap", "charges": "1d3", "power": { "effects": [] } } },
        { "id": "loose_dart", "name": "dart", "type": "odd", "stack": { "limit": 5, "agree_on": [] } },
        { "id": "frame", "name": "frame", "type": "frame",
          "sockets": { "list": [{ "type": "hole", "accepts": ["bead"] }, { "type": "hole", "qualities": ["rare"] }, { "type": "slot" }] } },
        { "id": "bead", "name": "bead", "type": "bead", "fits": ["hole"], "stack": { "limit": 3, "count": "1d3" } },
        { "id": "nut", "name": "nut", "type": "nut", "quality": "rare", "fits": ["hole"] }
      ] }"##]);
}

fn letter(index: usize) -> Letter {
    Letter::all().nth(index).unwrap()
}

fn lot(id: &str, count: u32, beatitude: Beatitude) -> Stack {
    Item { count, beatitude, ..made(&CONTENT, id, 1, 1).remove(0) }.into()
}

fn counts(pack: &Inventory) -> Vec<u32> {
    pack.iter().map(|held| held.stack.count()).collect()
}

fn pack_of(stacks: impl IntoIterator<Item = Stack>) -> Inventory {
    let mut pack = Inventory::default();
    for stack in stacks {
        assert_eq!(pack.add(stack, &CONTENT).1, None);
    }
    pack
}

#[test]
fn a_split_leaves_at_least_one_on_each_side() {
    let mut stack = lot("pill", 3, Beatitude::Plain);
    assert_eq!([0, 3, 4].map(|count| stack.split(count)), [None, None, None]);
    assert_eq!((stack.split(2).unwrap().count(), stack.count()), (2, 1));
}

#[test]
fn a_merge_moves_what_fits_and_a_merge_with_itself_nothing() {
    let mut pack = pack_of([4, 4].map(|count| lot("pill", count, Beatitude::Plain)));
    assert_eq!(counts(&pack), [5, 3]);
    pack.remove(letter(0), 1);
    pack.merge(letter(1), letter(1), &CONTENT);
    assert_eq!(counts(&pack), [4, 3]);
    pack.merge(letter(1), letter(0), &CONTENT);
    assert_eq!(counts(&pack), [5, 2]);
}

#[test]
fn lots_that_look_alike_share_a_letter_until_they_are_told_apart() {
    use Beatitude::*;
    let mut pack = pack_of([Blessed, Cursed, Blessed].map(|beatitude| lot("pill", 1, beatitude)));
    let order: Vec<Beatitude> =
        pack.iter().flat_map(|held| held.stack.lots()).map(|lot| lot.beatitude).collect();
    assert_eq!((counts(&pack), order), (vec![3], vec![Blessed, Cursed, Blessed]));
    assert_eq!(pack.alter(letter(0), |pill| pill.known = Known::ALL, &CONTENT), []);
    assert_eq!(counts(&pack), [2, 1]);
}

#[test]
fn only_what_the_settings_name_has_to_agree() {
    let pack = pack_of(
        [Beatitude::Blessed, Beatitude::Cursed].map(|beatitude| lot("loose_dart", 1, beatitude)),
    );
    assert_eq!(pack.get(letter(0)).unwrap().stack.lots().len(), 1);
}

#[test]
fn a_socket_takes_one_unit_of_what_it_accepts_and_breaks_when_pried() {
    let mut pack = pack_of(
        [("frame", 1), ("bead", 3), ("nut", 1), ("frame", 1)]
            .map(|(id, count)| lot(id, count, Beatitude::Plain)),
    );
    let tries = [1, 1, 3, 0, 2].map(|insert| pack.socket(letter(0), letter(insert), &CONTENT));
    assert_eq!((tries, counts(&pack)), ([true, false, false, false, true], vec![1, 2, 1]));
    assert_eq!(pack.pry(letter(0), 0, &CONTENT).unwrap().top().id.as_str(), "bead");
    assert_eq!(pack.get(letter(0)).unwrap().item().sockets[0], Socket::Broken);
    assert!(
        !pack.socket(letter(0), letter(1), &CONTENT) && pack.pry(letter(0), 0, &CONTENT).is_none()
    );
}

/// For each kind, its units and its charges.
type Tally = BTreeMap<String, (u64, u64)>;

fn count_in(tally: &mut Tally, item: &Item) {
    let entry = tally.entry(item.id.to_string()).or_default();
    *entry = (entry.0 + u64::from(item.count), entry.1 + u64::from(item.count * item.charges));
    for insert in item.inserts() {
        count_in(tally, insert);
    }
}

fn tally(packs: [&Inventory; 2], floor: &[Stack]) -> Tally {
    let mut tally: Tally = [("coin".to_owned(), (packs[0].coins() + packs[1].coins(), 0))].into();
    let stacks = packs.into_iter().flat_map(Inventory::iter).map(|held| &held.stack).chain(floor);
    for lot in stacks.flat_map(Stack::lots) {
        count_in(&mut tally, lot);
    }
    tally
}

proptest! {
    #[test]
    fn no_sequence_makes_or_loses_a_unit_or_a_charge_and_every_change_is_reported(
        seed: u64,
        filler in prop::sample::select(vec![0, 48]),
        steps in prop::collection::vec((0..10, 0..8_usize, 0..8_usize, 0..7_u32), 0..120),
    ) {
        let (content, mut stream) = (&**CONTENT, Seed::from(seed).stream("test"));
        let mut any = |n: usize| Stack::from(Item::found(content, content.items.find(KINDS[n % KINDS.len()]).unwrap(), &at(1, 0), &mut stream));
        let (mut floor, mut shop): (Vec<Stack>, _) = ((0..40).map(&mut any).collect(), pack_of((0..6).map(&mut any)));
        let mut pack = pack_of((0..filler).map(|_| lot("nut", 1, Beatitude::Plain)));
        let (whole, mut mirror, mut purse) = (tally([&pack, &shop], &floor), BTreeMap::<Letter, Held>::new(), 0);

        for (operation, a, b, count) in steps {
            let (first, second) = (letter((filler + a) % Letter::COUNT), letter((filler + b) % Letter::COUNT));
            match operation {
                0..=2 if !floor.is_empty() => { let lying = floor.swap_remove(a % floor.len()); floor.extend(pack.add(lying, content).1) }
                3 => floor.extend(pack.remove(first, count)),
                4 => pack.merge(first, second, content),
                5 => _ = pack.socket(first, second, content),
                6 => floor.extend(pack.pry(first, b % 3, content)),
                7 => _ = pack.buy(&mut shop, letter(a), count, b as u64, content),
                8 => floor.extend(pack.alter(first, |item| item.known = Known::ALL, content)),
                _ => pack.tidy(content),
            }
            prop_assert_eq!(&tally([&pack, &shop], &floor), &whole);
            for change in pack.take_changes() {
                match change {
                    Change::Purse { old, new } => prop_assert_eq!(std::mem::replace(&mut purse, new), old),
                    Change::Place { what, old, new } => {
                        let count = |held: &Option<Held>| held.as_ref().map(|held| held.stack.count());
                        let is_numeric = matches!(what, Changed::Added | Changed::Removed | Changed::Count);
                        prop_assert_eq!(is_numeric, count(&old) != count(&new));
                        prop_assert_eq!((what == Changed::Added, what == Changed::Removed), (old.is_none(), new.is_none()));
                        prop_assert_eq!(&mirror.remove(&old.as_ref().or(new.as_ref()).unwrap().letter), &old);
                        mirror.extend(new.map(|held| (held.letter, held)));
                    }
                }
            }
            prop_assert!(pack.iter().eq(mirror.values()) && purse == pack.coins());
            prop_assert!(pack.iter().all(|held| (1..=content.items[&held.item().id].stack_limit()).contains(&held.stack.count())));
        }
    }
}
