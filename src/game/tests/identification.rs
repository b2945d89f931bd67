//! Learning what things are.

use super::scene::{Scene, You, scene};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::content::Beatitude::{self, *};
use crate::game::{Action, Command, Refusal};
use crate::loot::{Acquaintance, Item, Letter};

const RANGE: &str = "#######  #@d...#  #######";

impl Scene {
    pub fn find(&mut self, id: &str, beatitude: Beatitude) -> Letter {
        self.hold(self.unknown(id, beatitude, &[]))
    }

    fn look_of(&self, id: &str) -> String {
        self.knowledge().look(&id.parse().unwrap()).unwrap().name.clone()
    }
}

#[test]
fn a_kind_is_learnt_by_an_obvious_effect_and_only_tried_by_any_other() {
    let mut game = scene(RANGE);
    let (potion, look) = (
        [Plain; 3].map(|plain| game.find("potion_mending", plain))[0],
        game.look_of("potion_mending"),
    );
    game.apply(Command::Use(potion, None));
    assert!(
        game.labels()[0].ends_with("potions (tried)")
            && game.log().ends_with("Nothing seems to happen.")
    );
    game.set_health(You, 50).apply(Command::Use(potion, None));
    assert_eq!(game.labels(), ["potion of mending"]);
    assert!(game.log().contains(&format!("The {look} is a potion of mending.")));
}

#[test]
fn the_last_unknown_kind_of_a_type_is_known_by_elimination() {
    let mut game = scene(RANGE);
    let content = game.content();
    let others = content.items.iter().filter(|kind| {
        kind.tag.root() == "potion" && !["potion_grog", "potion_dusk"].contains(&kind.id.as_str())
    });
    for kind in others {
        game.knowledge().advance(kind, Acquaintance::Known);
    }
    let (grog, _) = (game.find("potion_grog", Plain), game.find("potion_dusk", Plain));
    assert_eq!(game.view().item_facts(&game.view().pack()[0].1)[0].value, "dusk 50%, grog 50%");
    assert_eq!(game.apply(Command::Use(grog, None)).labels(), ["potion of dusk"]);
}

#[test]
fn an_unknown_scroll_that_needs_a_choice_is_recognised_and_not_wasted() {
    let mut game = scene(RANGE);
    let (scroll, blade) = (
        game.find("scroll_identify", Plain),
        game.hold(game.unknown("cutlass", Cursed, &["honed"])),
    );
    game.apply(Command::Use(scroll, None));
    assert_eq!(game.labels(), ["cutlass?", "scroll of identify"]);
    assert!(
        game.apply(Command::UseOn(scroll, blade)).labels()[0].starts_with("cursed honed cutlass")
    );
    assert_eq!(game.labels().len(), 1);
}

#[test]
fn a_forecast_does_not_tell_that_an_unknown_scroll_needs_a_choice() {
    let mut game = scene(RANGE);
    let scroll = game.find("scroll_identify", Plain);
    let action = game.view().forecast(Command::Use(scroll, None)).unwrap().action;
    assert!(matches!(action, Action::Use { .. }));
}

#[test]
fn identify_does_one_item_when_cursed_and_all_when_blessed() {
    for (beatitude, left_unknown) in [(Cursed, 2), (Blessed, 0)] {
        let mut game = scene(RANGE);
        let ring = ["owl_ring", "cutlass", "sealskin"].map(|id| game.find(id, Plain))[0];
        game.item("scroll_identify");
        let scroll = game.find("scroll_identify", beatitude);
        game.apply(Command::UseOn(scroll, ring));
        assert_eq!(game.labels().iter().filter(|label| label.ends_with('?')).count(), left_unknown);
        assert!(game.log().ends_with(&format!("that you used was {}.", beatitude.name())));
    }
}

#[test]
fn detecting_curses_parts_a_stack_and_tells_nothing_else() {
    let mut game = scene(RANGE);
    _ = [Blessed, Cursed, Cursed].map(|beatitude| game.find("potion_grog", beatitude));
    let look = game.look_of("potion_grog");
    assert_eq!(game.labels(), [format!("3 {look}s")]);
    assert_eq!(
        game.use_item("scroll_detect_curse").labels(),
        [format!("blessed {look}"), format!("2 cursed {look}s")]
    );
}

#[test]
fn cursed_gear_sticks_until_the_curse_is_removed() {
    let mut game = scene(RANGE);
    let (blade, other) = (game.find("cutlass", Cursed), game.give("rapier"));
    game.apply(Command::Equip(blade));
    for command in [
        Command::Unequip(blade),
        Command::Drop(blade, 1),
        Command::Throw(blade, Pos::new(3, 1)),
        Command::Equip(other),
    ] {
        assert_eq!(game.try_to(command), Err(Refusal::Cursed("cursed cutlass".into())));
    }
    game.use_item("scroll_remove_curse").apply(Command::Equip(other));
}

#[test]
fn affixes_are_learnt_by_use_and_are_left_out_of_the_figures_until_then() {
    let mut game = scene(RANGE);
    let mail = game.hold(game.unknown("crab_mail", Plain, &["patched"]));
    let armour_class = |game: &Scene| (game.view().hero().armour_class, game.view().doubt());
    game.apply(Command::Equip(mail)).wait(50);
    for _ in 0..11 {
        game.step(East);
    }
    assert_eq!(armour_class(&game), (6, "?"));
    let (class, doubt) = armour_class(game.step(East));
    assert!(class < 6 && doubt.is_empty() && game.labels()[0].starts_with("patched crab mail"));
}

#[test]
fn an_affix_that_is_plain_to_see_or_that_fires_is_learnt_at_once() {
    let mut game = scene(RANGE);
    let blade = game.hold(game.unknown("cutlass", Plain, &["overlong"]));
    assert!(game.apply(Command::Equip(blade)).labels()[0].starts_with("overlong cutlass"));
    let coat = game.hold(game.unknown("sealskin", Plain, &["sooty"]));
    assert!(game.apply(Command::Equip(coat)).labels()[1].ends_with('?'));
    assert!(game.apply(Command::Shutter).labels()[1].starts_with("sooty"));
}

#[test]
fn an_artifact_goes_by_a_name_of_its_own_until_it_is_worn() {
    let mut game = scene(RANGE);
    let crown = game.find("mutineers_crown", Plain);
    let content = game.content();
    let def = content.items.find("mutineers_crown").unwrap();
    assert!(game.labels()[0].starts_with(def.unknown_name.as_ref().unwrap()));
    assert!(game.apply(Command::Equip(crown)).labels()[0].starts_with(&def.name));
}

#[test]
fn a_wand_counts_its_uses_until_its_charges_are_known() {
    let mut game = scene(RANGE);
    let zap = Command::Use(
        game.hold(Item { charges: 3, ..game.unknown("wand_embers", Plain, &[]) }),
        Some(Pos::new(2, 1)),
    );
    let labels = [(); 3].map(|()| game.apply(zap).labels().remove(0));
    assert_eq!(
        labels,
        [
            "uncursed wand of embers [used 1]",
            "uncursed wand of embers [used 2]",
            "uncursed wand of embers [0]"
        ]
    );
}

#[test]
fn a_name_for_a_kind_takes_no_turn_and_changes_no_rule() {
    let mut game = scene(RANGE);
    let (potion, before) = (game.find("potion_grog", Plain), game.game.digest());
    game.game.call(potion, " bad? ").unwrap();
    assert!(game.labels()[0].ends_with("potion called bad?") && game.game.digest() == before);
    assert!(game.game.call(potion, "\x1b[2J").is_err());
}

#[test]
fn the_zap_that_tells_a_wands_kind_tells_its_curse_too() {
    let mut game = scene("###### #@..d# ######");
    let wand = game.hold(game.unknown("wand_rime", Cursed, &[]));
    game.apply(Command::Use(wand, Some([4, 1].into())));
    assert_eq!(game.labels(), ["cursed wand of rime [used 1]"]);
}
