//! What a key does on the map.

use crate::auto::{self, Errand};
use crate::base::Direction;
use crate::game::{Attitude, Command, Hazard, View};
use crate::ui::keymap::{self, Verb};
use crate::ui::{Key, Reaction, screens};

pub fn react(key: Key, view: &View) -> Reaction {
    if let Some(direction) = keymap::direction(key) {
        return step(view, direction);
    }
    let Some(verb) = keymap::verb(key) else {
        let help = keymap::key_for(Verb::Help);
        return match key {
            Key::Esc | Key::Enter | Key::Char(' ') => Reaction::Stay,
            _ => Reaction::Notice(format!("{key} does nothing. Press {help} for the keys.")),
        };
    };
    match verb {
        Verb::Wait => Reaction::Do(Command::Wait),
        Verb::Shutter => Reaction::Do(Command::Shutter),
        Verb::Rest => Reaction::Begin(Errand::Rest),
        Verb::Explore => Reaction::Begin(Errand::Explore),
        Verb::Fight => {
            auto::fight(view).map_or_else(|stop| Reaction::Notice(stop.to_string()), Reaction::Do)
        }
        Verb::Fire => screens::fire(view),
        Verb::Cast => screens::spells(view),
        Verb::Skills => screens::skills(view),
        Verb::Kick => Reaction::open(screens::WhichWay::new("Kick which way?", Command::Kick)),
        Verb::Attack => {
            Reaction::open(screens::WhichWay::new("Attack which way?", Command::Attack))
        }
        Verb::Descend => use_stairs(view, true),
        Verb::Ascend => use_stairs(view, false),
        Verb::Close => close_door(view),
        Verb::PickUp => screens::pick_up(view),
        Verb::Pack => screens::pack(view),
        Verb::Equip
        | Verb::Drop
        | Verb::Use(_)
        | Verb::Throw
        | Verb::Insert
        | Verb::Pry
        | Verb::Call => screens::choose_for(verb, view),
        Verb::Discoveries => Reaction::open(screens::discoveries(view)),
        Verb::Look => Reaction::open(screens::Look::new(view)),
        Verb::Character => Reaction::open(screens::character(view)),
        Verb::History => Reaction::open(screens::history(view)),
        Verb::Help => Reaction::open(screens::Dialog::showing(screens::help())),
        Verb::SaveAndQuit => Reaction::SaveAndQuit,
        Verb::Abandon => Reaction::open(screens::confirm_abandon()),
    }
}

/// Asks before a step into harm, unless the player is already on the like.
fn step(view: &View, direction: Direction) -> Reaction {
    let (here, command) = (view.position(), Command::Move(direction));
    let is_new = |ahead: &Hazard| view.hazard(here).is_none_or(|own| own.name != ahead.name);
    let is_attack =
        view.creatures().iter().any(|c| c.at == here + direction && c.attitude != Attitude::Ignore);
    match view.hazard(here + direction).filter(is_new) {
        Some(hazard) if !is_attack => {
            Reaction::open(screens::confirm_step(hazard.name, &hazard.harm, command))
        }
        _ => Reaction::DoThen(
            command,
            Box::new(move |view| {
                if view.position() == here { Reaction::Stay } else { screens::shop_if_calm(view) }
            }),
        ),
    }
}

/// Takes the stairs underfoot, or else walks to some. A lift whose key is carried comes first.
fn use_stairs(view: &View, is_down: bool) -> Reaction {
    let here = view.position();
    let exits = view.exits().into_iter().filter(|exit| exit.leads_down == is_down);
    let other =
        exits.clone().find_map(|exit| Some((&view.terrain(exit.at)?.name, exit.is_optional)));
    let best = (exits
        .filter(|exit| exit.at == here || (exit.has_key != Some(false) && !exit.is_optional)))
    .min_by_key(|exit| (exit.at != here, exit.has_key.is_none(), exit.at.steps_to(here)));
    match best {
        Some(exit) if exit.at == here => Reaction::Do(Command::TakeExit),
        Some(exit) => Reaction::Begin(Errand::GoTo(exit.at)),
        None => Reaction::Notice(match other {
            Some((name, true)) => {
                format!("You know only the {name}, a side way. Stand on it to enter.")
            }
            Some((name, false)) => format!("You know only the {name}, and lack what it needs."),
            None => format!("You know no way {} from here.", if is_down { "down" } else { "up" }),
        }),
    }
}

/// Asks which only if there is a choice.
fn close_door(view: &View) -> Reaction {
    let is_open_door = |&way: &Direction| {
        view.terrain(view.position() + way).is_some_and(|t| t.closes_to.is_some())
    };
    match Direction::ALL.into_iter().filter(is_open_door).collect::<Vec<_>>()[..] {
        [] => Reaction::Notice("There is no open door beside you.".into()),
        [only] => Reaction::Do(Command::Close(only)),
        _ => Reaction::open(screens::WhichWay::new("Close which door?", Command::Close)),
    }
}
