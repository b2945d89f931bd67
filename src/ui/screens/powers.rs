//! Firing, casting, and using an art.

use super::dialog::Dialog;
use super::lists;
use super::pages::confirm;
use super::target::Target;
use crate::base::{Pos, text};
use crate::content::Need;
use crate::game::{Command, Refusal, View};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Context, Input, Reaction, Verb, theme};

const WIDTH: i32 = 56;

/// The wielded bow or gun, or with nothing to fire, the first spell.
pub fn fire(Context { view, medium }: &Context) -> Reaction {
    match (view.launcher(), view.spells().first()) {
        (Some(launcher), None) if launcher.shots == 0 => {
            Reaction::Notice(Refusal::NoAmmunition(launcher.ammo).to_string())
        }
        (Some(launcher), _) if launcher.shots > 0 => {
            Reaction::open(Target::new(view, Verb::Fire, launcher.shape, Command::Fire))
        }
        (_, Some(_)) => cast(view, Verb::Fire, 0, medium.input),
        (_, None) => Reaction::Notice(Refusal::NoLauncher.to_string()),
    }
}

/// The last shot, spell, zap or throw again, at the likeliest foe.
pub fn repeat(view: &View, last: Option<Command>) -> Reaction {
    let held = |letter| view.pack().into_iter().find(|held| held.0 == letter).map(|held| held.1);
    let again = |last| match last {
        Command::Fire(_) => {
            Some(Target::new(view, Verb::Fire, view.launcher()?.shape, Command::Fire))
        }
        Command::Cast(index, _) => Some(Target::new(
            view,
            Verb::Cast,
            view.spells().get(index)?.power.shape,
            move |cell| Command::Cast(index, Some(cell)),
        )),
        Command::Throw(letter, _) => {
            Some(Target::new(view, Verb::Throw, view.flight(&held(letter)?), move |cell| {
                Command::Throw(letter, cell)
            }))
        }
        Command::Use(letter, _) => {
            let item = held(letter)?;
            let Need::Cell(shape) = view.need(&item) else { return None };
            Some(Target::new(view, Verb::Use(item.verb?), shape, move |cell| {
                Command::Use(letter, Some(cell))
            }))
        }
        _ => None,
    };
    match last.and_then(again) {
        Some(target) => target.at_once(view),
        None => Reaction::Notice("There is no shot to repeat, or nothing left to throw.".into()),
    }
}

pub fn spells(Context { view, medium }: &Context) -> Reaction {
    let input = medium.input;
    let (spells, arts) = (view.spells(), view.arts());
    let (mana, most) = view.hero().mana;
    if spells.is_empty() && arts.is_empty() {
        return Reaction::Notice("You know no spells. Books teach them.".into());
    }
    let mut rows = Vec::new();
    for (key, spell) in ('a'..='z').zip(&spells) {
        let is_ready = spell.mana.get() <= mana;
        rows.push(entry(key, &spell.name, format!("{} mana", spell.mana), is_ready));
        let effect = text::capitalized(&view.spell_effect(spell));
        rows.push(Row::Aside(format!("{} {effect}.", spell.description)));
    }
    for ((key, index), art) in ('1'..='9').zip(0..).zip(&arts) {
        let own_key = match input {
            Input::Keys => {
                format!("an art, on \"{}\"", medium.settings.keys.name_for(Verb::Art(index)))
            }
            Input::Touch => "an art".into(),
        };
        rows.push(entry(key, &art.def.name, own_key, art.hindrance.is_none()));
        rows.push(Row::Aside(format!("{} {}.", art.def.description, view.art_effect(art.def))));
    }
    let title = format!("Use what? Mana {mana}/{most}, spells at {}%", view.potency());
    Reaction::open(Dialog::asking(Page::titled(&title, WIDTH, rows), move |key, view| {
        if key.is_ascii_digit() {
            return art(view, ('1'..key).count() as u8, input);
        }
        cast(view, Verb::Cast, ('a'..key).count(), input)
    }))
}

fn entry(key: char, name: &str, figure: String, is_ready: bool) -> Row {
    let colours = if is_ready { [theme::BRIGHT, theme::STORY] } else { [theme::DIM; 2] };
    Row::Priced(key, Line::of(text::capitalized(name), colours[0]), Line::of(figure, colours[1]))
}

/// A finger can slip, so it is shown what would spend mana or a light before that is spent.
fn forecast_first(command: Command, name: &str, effect: &str) -> Reaction {
    let title = text::capitalized(name) + "?";
    let detail = text::capitalized(effect) + ".";
    Reaction::open(confirm(&title, &detail, "go ahead", move || Reaction::Do(command)))
}

pub fn drink(light: Pos, context: &Context) -> Reaction {
    let view = context.view;
    match view.terrain(light) {
        Some(terrain) if context.is_touch() => {
            let place = lists::bearing(view.position(), light);
            let effect = format!("it is {place}. Your mana fills, and that light is out for good");
            forecast_first(Command::Drink(light), &format!("drink the {}", terrain.name), &effect)
        }
        _ => Reaction::Do(Command::Drink(light)),
    }
}

pub fn cast(view: &View, verb: Verb, index: usize, input: Input) -> Reaction {
    let Some(&spell) = view.spells().get(index) else { return Reaction::Stay };
    let (unaimed, is_paid_for) =
        (Command::Cast(index, None), view.hero().mana.0 >= spell.mana.get());
    match (spell.power.shape.range(), input) {
        (None, Input::Touch) if is_paid_for => {
            return forecast_first(unaimed, &spell.name, &view.spell_effect(spell));
        }
        (Some(_), _) if is_paid_for => {}
        _ => return Reaction::Do(unaimed),
    }
    Reaction::open(Target::new(view, verb, spell.power.shape, move |cell| {
        Command::Cast(index, Some(cell))
    }))
}

/// Uses an art. It is aimed automatically if one foe is in range and nobody else would be hit.
pub fn art(view: &View, index: u8, input: Input) -> Reaction {
    let number = usize::from(index);
    match view.arts().get(number) {
        Some(art) if art.hindrance.is_none() && art.def.power.shape.range().is_some() => {
            let command = move |cell| Command::Art(number, Some(cell));
            let target = Target::new(view, Verb::Art(index), art.def.power.shape, command);
            // With more than one foe to choose from, the choice is the player's.
            let range = art.def.power.shape.range().unwrap_or(0);
            let in_range =
                view.foes().into_iter().filter(|foe| foe.at.steps_to(view.position()) <= range);
            if input == Input::Touch || art.def.power.shape.is_placed() || in_range.count() > 1 {
                Reaction::open(target)
            } else {
                target.at_once(view)
            }
        }
        Some(art) if art.hindrance.is_none() && art.def.mana.get() > 0 && input == Input::Touch => {
            forecast_first(Command::Art(number, None), &art.def.name, &view.art_effect(art.def))
        }
        _ => Reaction::Do(Command::Art(number, None)),
    }
}
