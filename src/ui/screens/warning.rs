//! The question before any command that is forecast to harm the player or a friend, or to waste mana.

use super::dialog::Dialog;
use super::pages::confirm;
use crate::base::{Direction, Pos};
use crate::content::{ArtDef, Shape};
use crate::game::{Action, Command, Consequences, Harm, HarmSource, View};
use crate::ui::map::Camera;
use crate::ui::{Canvas, Context, Key, Reaction, Screen, Shown, Verb};

const ABOUT_TO_STRIKE: &str = "Something is about to strike them.";

pub struct Warning {
    dialog: Dialog,
    command: Command,
}

impl Warning {
    /// `None` if there is nothing to warn of.
    pub fn before(command: Command, view: &View) -> Option<Self> {
        let forecast = view.forecast(command).ok()?;
        let ask = |title: &str, detail: &str, yes| {
            let dialog = confirm(title, detail, yes, move || Reaction::DoAnyway(command));
            Some(Self { dialog, command })
        };
        if command == Command::Wait && view.threatened().contains(&view.position()) {
            return ask("Stay on the × marks?", ABOUT_TO_STRIKE, "stay");
        }
        if let Command::Art(index, _) = command
            && let Some(art) = view.arts().get(index).map(|art| art.def)
            && is_paid_for_nothing(art, &forecast.consequences)
        {
            let detail =
                format!("Nobody in view is near enough. It costs {} mana.", art.mana.get());
            return ask(&format!("Use {} all the same?", art.name), &detail, "go ahead");
        }
        // What an item does to its own user is on its page, and is the whole point of using it.
        let is_unaimed_use = matches!(command, Command::Use(_, None) | Command::UseOn(..));
        let is_intended = |harm: &Harm| {
            is_unaimed_use && harm.victim == view.position() && harm.source == HarmSource::Command
        };
        // Any other command is a way of dealing with the harm underfoot, but waiting only takes it.
        let endured = forecast
            .consequences
            .harms
            .iter()
            .find(|harm| command == Command::Wait && harm.victim == view.position());
        let harm = forecast.consequences.new_harms().find(|harm| !is_intended(harm)).or(endured);
        let Some(harm) = harm else {
            let is_rash = matches!(forecast.action, Action::Step(_))
                && forecast.consequences.end.is_some_and(|end| is_needless_risk(view, end));
            return if is_rash {
                ask("Step onto the × marks?", ABOUT_TO_STRIKE, "step")
            } else {
                None
            };
        };
        if let HarmSource::SetOff(name) = &harm.source
            && let Some((_, prop)) = view.usable().filter(|(_, prop)| prop.name == *name)
            && harm.victim == view.position()
        {
            let detail =
                format!("{} It means: {}.", prop.description, view.describe(&harm.effects));
            return ask(&format!("Pay the price of the {name}?"), &detail, "go ahead");
        }
        let is_step =
            matches!(forecast.action, Action::Step(_) | Action::Struggle(_) | Action::Pass(_));
        let (title, yes) = match (friend(view, harm), &harm.source) {
            (None, HarmSource::Entered(name)) if is_step => {
                (format!("Step into the {name}?"), "step in")
            }
            (None, HarmSource::Endured(name)) => (format!("Stay in the {name}?"), "stay"),
            (friend, _) => (question(friend, &harm.source), "go ahead"),
        };
        let mut detail = match &harm.source {
            HarmSource::Entered(_) | HarmSource::Endured(_) | HarmSource::Risked(_)
                if friend(view, harm).is_none() =>
            {
                String::new()
            }
            _ => statement(view, harm) + " ",
        };
        if !harm.effects.is_empty() {
            detail += &format!("It means: {}.", view.describe(&harm.effects));
        }
        ask(&title, detail.trim(), yes)
    }
}

/// An art that strikes all round is not aimed, so there is no cursor to say that it will hit nobody.
fn is_paid_for_nothing(art: &ArtDef, then: &Consequences) -> bool {
    matches!(art.power.shape, Shape::Around(_)) && art.mana.get() > 0 && then.struck.is_empty()
}

/// Whether a step ends on the marks when another would not. The way out of a wide blast is over them.
fn is_needless_risk(view: &View, end: Pos) -> bool {
    let marks = view.threatened();
    let is_clear = |way| {
        view.forecast(Command::Move(way)).is_ok_and(|forecast| {
            matches!(forecast.action, Action::Step(_))
                && forecast.consequences.end.is_some_and(|end| !marks.contains(&end))
        })
    };
    marks.contains(&end)
        && (!marks.contains(&view.position()) || Direction::ALL.into_iter().any(is_clear))
}

/// The victim's name, unless it is the player.
fn friend<'a>(view: &View<'a>, harm: &Harm) -> Option<&'a str> {
    let creature = view.creatures().into_iter().find(|creature| creature.at == harm.victim)?;
    Some(&creature.def.name)
}

fn question(friend: Option<&str>, source: &HarmSource) -> String {
    use HarmSource::*;
    match (friend, source) {
        (None, Command) => "Harm yourself?".into(),
        (None, Water) => "Shock yourself?".into(),
        (None, Entered(name) | Endured(name)) => format!("End up in the {name}?"),
        (Some(friend), Command) => format!("Strike the {friend}?"),
        (Some(friend), Water) => format!("Shock the {friend}?"),
        (Some(friend), Entered(_) | Endured(_)) => format!("Put the {friend} in harm's way?"),
        (_, SetOff(name)) => format!("Set off the {name}?"),
        (_, Risked(name)) => format!("Risk stumbling into the {name}?"),
    }
}

/// A harm in one short sentence.
pub fn statement(view: &View, harm: &Harm) -> String {
    use HarmSource::*;
    let friend = friend(view, harm);
    let whom = friend.map_or("you".into(), |name| format!("the {name}"));
    match &harm.source {
        Command if friend.is_none() => "This will hit you too!".into(),
        Command => format!("This will hit {whom}, who is no foe!"),
        Water => format!("The water will shock {whom} too!"),
        SetOff(name) => format!("The {name} will catch {whom}!"),
        Entered(name) | Endured(name) => format!("This puts {whom} in the {name}!"),
        Risked(name) => format!("You may stumble into the {name}!"),
    }
}

impl Screen for Warning {
    /// Turning another way is a "no". A key that is held down, or a `y` without its shift, is no answer.
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        match (self.command, context.medium.settings.keys.verb(key)) {
            (Command::Move(asked), Some(Verb::Move(way))) => {
                if way == asked || key == Key::Char('y') { Reaction::Stay } else { Reaction::Back }
            }
            _ => self.dialog.press(key, context, camera),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        self.dialog.draw(canvas, context, camera);
    }

    fn show(&self, context: &Context) -> Shown {
        self.dialog.show(context)
    }

    fn speak(&self, context: &Context) -> Vec<String> {
        self.dialog.speak(context)
    }
}
