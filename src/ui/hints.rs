//! Hints for a first run, each given once, at the moment that it is of use.

use super::{Context, Verb, touch};
use crate::base::text;
use crate::content::UseVerb;
use crate::game::{CreatureView, Demeanour, View};

/// Its name, when it is due given the foes in view, and its words, with a key in place of each `{}`.
type Hint = (&'static str, fn(&View, &[CreatureView]) -> bool, &'static str, &'static [Verb]);

/// These may be given at any time. The most pressing come first.
const IN_A_FIGHT: &[Hint] = &[
    (
        "threshold",
        |view, foes| {
            view.encounters().next().is_some()
                && foes.iter().all(|foe| foe.is_on_watch)
                && view.hero().is_lamp_open
        },
        "A fight lies ahead. The good fight is the one in which they are lit and you are not. {} shuts your lamp.",
        &[Verb::Shutter],
    ),
    (
        "fight",
        |_, foes| !foes.is_empty(),
        "Walk into a foe to attack it, or use {}. {} shows the odds.",
        &[Verb::Fight, Verb::Look],
    ),
    (
        "art",
        |view, foes| {
            foes.iter().any(|foe| foe.at.steps_to(view.position()) == 1) && !view.arts().is_empty()
        },
        "{} is your free art. {} says what each of your arts does.",
        &[Verb::Art(0), Verb::Cast],
    ),
    (
        "cast",
        |view, foes| !foes.is_empty() && !view.spells().is_empty(),
        "{} casts your first spell, and {} lists them all.",
        &[Verb::Fire, Verb::Cast],
    ),
    // These two share a name, so that only one is ever given.
    (
        "notice",
        |view, foes| may_be_noticed(view, foes) && view.hero().is_lamp_open,
        "It would notice you on the cells with an amber `. {} shuts your lamp, and a blow from the dark on the unaware is deadly.",
        &[Verb::Shutter],
    ),
    (
        "notice",
        may_be_noticed,
        "It would notice you on the cells with an amber `. Keep out of the light, since a blow from the dark on the unaware is deadly.",
        &[],
    ),
    (
        "drink",
        |view, foes| view.uses_mana() && !foes.is_empty() && view.drinkable().is_some(),
        "{} drinks the nearest light, for the mana that arts and spells spend. That puts it out for good, and the mana soon fades.",
        &[Verb::DrinkLight],
    ),
    (
        "cover",
        |_, foes| foes.iter().any(|foe| foe.your_cover > 0),
        "It is lit and you are not, so most of its attacks will go astray. Stay in the dark.",
        &[],
    ),
    (
        "in cover",
        |_, foes| foes.iter().any(|foe| foe.its_cover > 0),
        "You are lit and it is not, so most of your attacks will go astray. Light it, or leave the light.",
        &[],
    ),
    (
        "set lamp",
        |view, foes| {
            let is_far = |foe: &CreatureView| foe.at.steps_to(view.position()) >= 4;
            foes.iter().any(|foe| foe.demeanour == Demeanour::Hunting && is_far(foe))
        },
        "{} puts your lamp down. Step back two, and whatever comes for you must fight from its light.",
        &[Verb::SetLamp],
    ),
    (
        "lost you",
        |_, foes| foes.iter().any(|foe| foe.has_lost_you),
        "It has lost you in the dark, and is going to where you were. Slip away, or ambush it again before it comes close.",
        &[],
    ),
    (
        "held",
        |view, _| view.hero().statuses.iter().any(|(status, _)| status.is_hold()),
        "Step toward open ground to struggle free.",
        &[],
    ),
];

/// These wait until no foe is in view. The most pressing come first.
const WHEN_CALM: &[Hint] = &[
    (
        "tend",
        |view, _| view.depth() > 0 && view.tending().is_some(),
        "{} snuffs the light beside you, or kindles it again.",
        &[Verb::Tend],
    ),
    (
        "hunger",
        |view, _| view.hero().hunger.urgent,
        "{} eats. Starving stops you healing, and then kills.",
        &[Verb::Use(UseVerb::Eat)],
    ),
    (
        "skill",
        |view, _| view.hero().choices > 0 && view.depth() > 0 && view.turn() > 1,
        "You have a talent to choose. {} shows the trees.",
        &[Verb::Skills],
    ),
    (
        "gas",
        |view, _| view.clouds().any(|(_, gas, _)| !gas.burns.is_empty()),
        "The gas in view (░) will explode at any flame but your lamp.",
        &[],
    ),
    (
        "town",
        |view, _| view.depth() == 0 && view.turn() > 1 && view.deepest() == 0,
        "You are the @. {} walks to the cave mouth, and {} again goes down.",
        &[Verb::Descend, Verb::Descend],
    ),
    (
        "ships",
        |view, _| view.turn() > 3 && !view.ships().is_empty() && view.depth() == 0,
        "Other ships have fallen this year, and you can board them. {} tells what the town knows.",
        &[Verb::Character],
    ),
    (
        "envoy",
        |view, _| view.creatures().iter().any(|it| view.plea_at(it.at).is_some()),
        "Someone here would talk. Walk into them to hear what they want. Listening costs nothing.",
        &[],
    ),
    (
        "endings",
        |view, _| view.has_taken_beacon() && view.depth() == 0,
        "{} walks to the craft, which takes time to start. It is not the only use for what you carry: {} lists the ways.",
        &[Verb::Ascend, Verb::ListWays],
    ),
    (
        "explore",
        |view, _| view.depth() > 0 && view.turn() > 1,
        "{} explores until something needs you. New ground gives experience, and ordinary kills do not.",
        &[Verb::Explore],
    ),
    (
        "rest",
        |view, _| view.hero().health * 3 < view.hero().most_health * 2,
        "{} rests until you are healed.",
        &[Verb::Rest],
    ),
    (
        "take",
        |view, _| !view.pile(view.position()).is_empty(),
        "There is an item under you. {} picks it up, and {} tells about it.",
        &[Verb::PickUp, Verb::Look],
    ),
    (
        "gear",
        |view, _| {
            view.turn() > 1
                && view.pack().iter().any(|(_, item)| item.slot.is_some() && item.worn.is_none())
        },
        "{} opens your pack, where an item's page shows what wielding or wearing it would change.",
        &[Verb::Pack],
    ),
    (
        "transfer",
        |view, _| {
            view.pack().iter().any(|(_, item)| item.worn.is_none() && view.transferable(item) > 0)
        },
        "{} moves most of an item's enchantment to another, and destroys the first.",
        &[Verb::Transfer],
    ),
    (
        "unknown",
        |view, _| view.pack().iter().any(|(_, item)| item.kind.is_none()),
        "Use or throw an unknown item to learn it. {} lists what it could be.",
        &[Verb::Discoveries],
    ),
    (
        "stairs",
        |view, _| {
            view.depth() > 0
                && view.turn() > 1
                && view.exits().iter().any(|exit| exit.leads_down && !exit.is_optional)
        },
        "You have found the way down. {} walks there, and {} again takes it.",
        &[Verb::Descend, Verb::Descend],
    ),
    (
        "commands",
        |view, _| view.deepest() > 1 && view.turn() > 200,
        "{} finds any command by name, so there is nothing to remember.",
        &[Verb::Commands],
    ),
];

fn may_be_noticed(view: &View, foes: &[CreatureView]) -> bool {
    view.depth() > 0 && foes.iter().any(|foe| foe.may_notice)
}

/// The name and words of the first that is due, and has not been given.
pub fn next_hint(
    context: &Context,
    was_given: impl Fn(&str) -> bool,
) -> Option<(&'static str, String)> {
    let view = context.view;
    if !context.medium.settings.hints {
        return None;
    }
    let foes = view.foes();
    let calm = if foes.is_empty() { WHEN_CALM } else { &[] };
    let &(name, _, words, verbs) = IN_A_FIGHT.iter().chain(calm).find(|(name, is_due, ..)| {
        !was_given(name) && !view.has_had_hint(name) && is_due(view, &foes)
    })?;
    let mut hint = String::from("Hint: ");
    for (index, piece) in words.split("{}").enumerate() {
        hint += piece;
        if let Some(&verb) = verbs.get(index) {
            let begins_sentence = hint.ends_with(". ") || hint.ends_with(": ");
            let name = name_for(verb, context);
            hint += &if begins_sentence { text::capitalized(&name) } else { name };
        }
    }
    Some((name, hint))
}

/// What to tell the player to press or to tap.
fn name_for(verb: Verb, context: &Context) -> String {
    if context.is_touch() {
        touch::name_for(verb, context.view)
    } else {
        format!("\"{}\"", context.medium.settings.keys.name_for(verb))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Command;
    use crate::game::tests::scene::{Scene, row, scene};

    #[test]
    fn no_hint_tells_you_to_shut_a_lamp_that_is_shut() {
        let hint = |stage: &Scene| {
            let is_due =
                |hint: &&Hint| hint.0 == "notice" && hint.1(&stage.view(), &stage.view().foes());
            IN_A_FIGHT.iter().find(is_due).unwrap().2
        };
        let mut stage = scene(&row("@*..d"));
        assert!(hint(stage.lull("dummy")).contains("shuts your lamp"));
        stage.apply(Command::Shutter).lull("dummy");
        assert!(hint(&stage).contains("Keep out of the light"));
    }
}
