//! What each command does on the map.

use super::Messages;
use crate::auto::{self, Errand};
use crate::base::{Direction, Pos};
use crate::game::{Command, View};
use crate::ui::screens::{self, lists};
use crate::ui::settings::AutoPickup;
use crate::ui::{Context, Medium, Reaction, Verb};

pub fn react(verb: Verb, last_aimed: Option<Command>, context: &Context) -> Reaction {
    let view = context.view;
    match verb {
        Verb::Wait => Reaction::Do(Command::Wait),
        Verb::Shutter => Reaction::Do(Command::Shutter),
        Verb::SetLamp => match view.lamp_at() {
            Some(at) if at.steps_to(view.position()) > 1 => Reaction::Begin(Errand::GoTo(at)),
            _ => Reaction::Do(Command::SetLamp),
        },
        Verb::Tend => match view.tending() {
            Some(command) => Reaction::Do(command),
            None => Reaction::Notice("There is no light beside you to snuff or kindle.".into()),
        },
        Verb::DrinkLight => match view.drinkable() {
            Some(light) => screens::drink(light, context),
            None => Reaction::Notice("No fixed light is near enough to drink.".into()),
        },
        Verb::Rest => Reaction::Begin(Errand::Rest),
        Verb::Explore => Reaction::Begin(Errand::Explore),
        Verb::Move(way) => step(view, way),
        Verb::Run(way) => Reaction::Begin(Errand::Run(way)),
        Verb::Fight => fight(view, None),
        Verb::Repeat => screens::repeat(view, last_aimed),
        Verb::Fire => screens::fire(context),
        Verb::Cast => screens::spells(context),
        Verb::Art(index) => screens::art(view, index, context.medium.input),
        Verb::Skills => Reaction::open(screens::Talents::new(view)),
        Verb::Kick | Verb::Attack | Verb::Open | Verb::Close => screens::which_way(verb, view),
        Verb::Travel => screens::travel(view),
        Verb::Search => screens::search(view),
        Verb::Map => Reaction::open(screens::LevelMap::new(view)),
        Verb::ListCreatures => lists::creatures(view),
        Verb::ListItems => lists::items(view),
        Verb::ListWays => lists::ways(view),
        Verb::Status => screens::status(view),
        Verb::Codex => screens::codex(view),
        Verb::Commands => screens::commands(context.medium),
        Verb::Options => Reaction::Options,
        Verb::Scores => Reaction::Scores,
        Verb::Descend => use_stairs(view, true),
        Verb::Ascend => use_stairs(view, false),

        Verb::PickUp => screens::pick_up(view),
        Verb::Pack => screens::pack(context),
        Verb::Equip
        | Verb::Drop
        | Verb::Use(_)
        | Verb::Throw
        | Verb::Insert
        | Verb::Pry
        | Verb::Transfer
        | Verb::Call => screens::choose_for(verb, view),
        Verb::Discoveries => Reaction::open(screens::discoveries(view)),
        Verb::Look => Reaction::open(screens::Look::new(view)),
        Verb::Character => Reaction::open(screens::Dialog::showing(screens::character(view))),
        Verb::History => {
            Reaction::open(screens::Dialog::showing(screens::history(&Messages::of(view))))
        }
        Verb::Help => Reaction::open(screens::Dialog::showing(screens::help(context.medium))),
        Verb::SaveAndQuit => Reaction::SaveAndQuit,
        Verb::Abandon => Reaction::open(screens::confirm_abandon()),
    }
}

pub fn fight(view: &View, only: Option<Pos>) -> Reaction {
    match auto::fight(view, only) {
        Ok(command) => match wasted_on(view, command) {
            Some(name) => Reaction::Notice(format!("Nothing hurts the {name} until it is lit.")),
            None => Reaction::Do(command),
        },
        Err(stop) => Reaction::Notice(stop.to_string()),
    }
}

/// The name of the shadow that a blow would strike to no effect, if it would strike nothing else.
/// A shot or a spell may light what it hits.
fn wasted_on<'a>(view: &View<'a>, command: Command) -> Option<&'a str> {
    let Command::Move(_) = command else { return None };
    let cells = view.forecast(command).ok()?.consequences.struck;
    let mut struck = view.foes();
    struck.retain(|foe| cells.contains(&foe.at));
    let name = &struck.first()?.def.name;
    struck.iter().all(|foe| view.is_shrouded(foe)).then_some(name)
}

pub fn step(view: &View, direction: Direction) -> Reaction {
    let here = view.position();
    if let Some(plea) = view.plea_at(here + direction) {
        return Reaction::open(screens::talk(plea, direction));
    }
    let go_on = move |context: &Context| {
        if context.view.position() == here { Reaction::Stay } else { arrive(context) }
    };
    Reaction::DoThen(Command::Move(direction), Box::new(go_on))
}

fn arrive(Context { view, medium: Medium { settings, .. } }: &Context) -> Reaction {
    let is_wanted =
        || view.pile(view.position()).iter().any(|item| settings.pickup_rules.wants(item));
    let is_calm = || view.foes().is_empty() && view.hazard(view.position()).is_none();
    if settings.auto_pickup == AutoPickup::Always && is_wanted() && is_calm() {
        Reaction::Begin(Errand::Gather)
    } else {
        screens::shop_if_calm(view)
    }
}

/// Takes the exit underfoot. The player is asked first if that would begin an unusual ending.
pub fn take_exit(view: &View) -> Reaction {
    let here = view.position();
    let is_side_exit = view
        .exits()
        .iter()
        .any(|exit| exit.at == here && exit.is_optional && exit.has_key != Some(false));
    if is_side_exit
        && view.vigil().is_none()
        && let Some(ending) = view.ending_here()
        && let Some(terrain) = view.terrain(here)
    {
        return Reaction::open(screens::confirm_ending(ending, &terrain.description));
    }
    Reaction::Do(Command::TakeExit)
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
        Some(exit) if exit.at == here => take_exit(view),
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
