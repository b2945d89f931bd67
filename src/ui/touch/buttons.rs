//! The buttons that stand in for keys, and what hints call them.

use crate::base::{Direction, text};
use crate::content::UseVerb;
use crate::game::{Command, View};
use crate::record::QuickSlots;
use crate::ui::hud::prompt;
use crate::ui::widgets::Control;
use crate::ui::{Button, Context, Verb};

/// The commands that have no button and are most often wanted, as the list of all commands begins.
const FIRST_IN_LIST: [Verb; 9] = [
    Verb::Map,
    Verb::Skills,
    Verb::Character,
    Verb::Cast,
    Verb::Kick,
    Verb::Close,
    Verb::Throw,
    Verb::Help,
    Verb::SaveAndQuit,
];

pub fn place_in_list(verb: Verb) -> usize {
    FIRST_IN_LIST.iter().position(|&first| first == verb).unwrap_or(FIRST_IN_LIST.len())
}

/// Two rows of six: the light and whatever is underfoot, and then the rest.
pub fn bar(view: &View) -> Vec<Control> {
    let hero = view.hero();
    let is_down = view.lamp_at().is_some();
    let is_kindling = matches!(view.tending(), Some(Command::Kindle(_)));
    vec![
        Control::new(if hero.is_lamp_open { "shut lamp" } else { "open lamp" }, Verb::Shutter),
        Control::new(if is_down { "fetch lamp" } else { "lamp down" }, Verb::SetLamp),
        Control::new(if is_kindling { "kindle" } else { "snuff" }, Verb::Tend)
            .ready_if(view.tending().is_some()),
        Control::new("drink light", Verb::DrinkLight).ready_if(view.drinkable().is_some()),
        Control::new("wait", Verb::Wait),
        here(view),
        Control::new("more", Verb::Commands),
        Control::new("pack", Verb::Pack),
        Control::new("stairs", onward(view)),
        Control::new("rest", Verb::Rest).ready_if(hero.health < hero.most_health),
        Control::new("explore", Verb::Explore),
        Control::new("fight", Verb::Fight).ready_if(!view.foes().is_empty()),
    ]
}

fn onward(view: &View) -> Verb {
    if view.has_taken_beacon() || view.is_side_level() { Verb::Ascend } else { Verb::Descend }
}

/// The most useful thing to do that has no other button.
fn here(view: &View) -> Control {
    let lacks_button = |&(verb, _): &(Verb, &str)| match verb {
        Verb::PickUp | Verb::Skills | Verb::Use(UseVerb::Eat) => true,
        Verb::Ascend | Verb::Descend => verb != onward(view),
        _ => false,
    };
    match prompt::suggestions(view).into_iter().find(lacks_button) {
        Some((Verb::Skills, _)) => Control::new("talent", Verb::Skills),
        Some((verb, word)) => Control::new(word, verb),
        None => Control::new("look", Verb::Look),
    }
}

pub fn slots(quick: QuickSlots, Context { view, medium }: &Context) -> Vec<Control> {
    let cost = |mana: i32| if mana > 0 { format!("{mana} mana") } else { "free".into() };
    let mut slots = Vec::new();
    // The player chose these, so they are never out of sight at the row's far end.
    if quick.iter().any(Option::is_some) {
        let pack = view.pack();
        for (letter, item) in
            quick.iter().filter_map(|&slot| pack.iter().find(|held| Some(held.0) == slot))
        {
            slots.push(Control::new(&item.label, Button::Item(*letter)));
        }
    }
    if let Some(launcher) = view.launcher().filter(|launcher| launcher.shots > 0) {
        slots.push(Control::new("fire", Verb::Fire).noting(launcher.shots.to_string()));
    }
    for (index, spell) in view.spells().into_iter().enumerate() {
        let slot = Control::new(&spell.name, Button::Spell(index)).noting(cost(spell.mana.get()));
        slots.push(slot.ready_if(spell.mana.get() <= view.hero().mana.0));
    }
    for (index, art) in (0..).zip(view.arts()) {
        let slot = Control::new(&art.def.name, Verb::Art(index)).noting(cost(art.def.mana.get()));
        slots.push(slot.ready_if(art.hindrance.is_none()));
    }
    // With no map drawn, there is nothing else to tap for a step.
    if medium.settings.screen_reader {
        slots.extend(Direction::ALL.map(|way| Control::new(way.name(), Verb::Move(way))));
    }
    slots
}

/// How to give a command by touch, to go in a sentence.
pub fn name_for(verb: Verb, view: &View) -> String {
    let label = match verb {
        Verb::Look => return "a long press".into(),
        Verb::Art(index) => view.arts().get(usize::from(index)).map(|art| art.def.name.clone()),
        Verb::Fire if view.launcher().is_none() => view.spells().first().map(|it| it.name.clone()),
        Verb::Fire => Some("fire".into()),
        _ => bar(view).into_iter().find(|control| control.key == verb.into()).map(|it| it.label),
    };
    match label {
        Some(label) => format!("\"{}\"", text::capitalized(&label)),
        None => format!("\"More › {}\"", verb.meaning()),
    }
}
