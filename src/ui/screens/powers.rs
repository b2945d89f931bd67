//! Firing, casting, and choosing a skill.

use super::dialog::Dialog;
use super::target::Target;
use crate::base::text;
use crate::content::{Need, SpellDef};
use crate::game::{Command, Refusal, View};
use crate::ui::keys::Verb;
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Context, Reaction, theme};

const WIDTH: i32 = 56;

/// The wielded bow or gun, or with nothing to fire, the first spell.
pub fn fire(view: &View) -> Reaction {
    match (view.launcher(), view.spells().first()) {
        (Some(launcher), None) if launcher.shots == 0 => {
            Reaction::Notice(Refusal::NoAmmunition(launcher.ammo).to_string())
        }
        (Some(launcher), _) if launcher.shots > 0 => {
            Reaction::open(Target::new(view, Verb::Fire, launcher.shape, Command::Fire))
        }
        (_, Some(spell)) => cast(view, Verb::Fire, 0, spell),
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

pub fn spells(view: &View) -> Reaction {
    let spells = view.spells();
    let (mana, most) = view.hero().mana;
    if spells.is_empty() {
        return Reaction::Notice("You know no spells. Books teach them.".into());
    }
    let entry = |(key, spell): (char, &&SpellDef)| {
        let (name, cost) = if spell.mana.get() <= mana {
            (theme::BRIGHT, theme::STORY)
        } else {
            (theme::DIM, theme::DIM)
        };
        let cost = Line::of(format!("{} mana", spell.mana), cost);
        [
            Row::Priced(key, Line::of(text::capitalized(&spell.name), name), cost),
            Row::Aside(format!(
                "{} {}.",
                spell.description,
                text::capitalized(&view.spell_effect(spell))
            )),
        ]
    };
    let rows = ('a'..='z').zip(&spells).flat_map(entry).collect();
    let page = Page::titled(
        &format!("Cast what? Mana {mana}/{most}, dice at {}%", view.potency()),
        WIDTH,
        rows,
    );
    Reaction::open(Dialog::asking(page, |key, view| {
        let index = ('a'..key).count();
        view.spells()
            .get(index)
            .map_or(Reaction::Stay, |spell| cast(view, Verb::Cast, index, spell))
    }))
}

fn cast(view: &View, verb: Verb, index: usize, spell: &SpellDef) -> Reaction {
    if spell.power.shape.range().is_none() || view.hero().mana.0 < spell.mana.get() {
        return Reaction::Do(Command::Cast(index, None));
    }
    Reaction::open(Target::new(view, verb, spell.power.shape, move |cell| {
        Command::Cast(index, Some(cell))
    }))
}

pub fn skills(view: &View) -> Reaction {
    let choices = view.hero().choices;
    let mut rows = Vec::new();
    for (key, skill) in ('a'..='z').zip(view.skills()) {
        let name = Line::of(text::capitalized(skill.name), theme::BRIGHT);
        let rank = skill.rank;
        rows.push(if skill.can_rise {
            Row::Priced(key, name, Line::of(format!("{rank} → {}", rank + 1), theme::GOOD))
        } else {
            Row::Text(name.and(format!(" {rank}"), theme::TEXT))
        });
        rows.push(Row::Aside(skill.next.unwrap_or_else(|| "mastered".into())));
    }
    let title = match choices {
        0 => "Skills. Each level gained raises one".into(),
        _ => format!("Raise a skill: {} left", text::counted(choices, "choice")),
    };
    let page = Page::titled(&title, WIDTH, rows)
        .with_hints(&[("Esc", if choices > 0 { "choose later" } else { "back" })]);
    Reaction::open(Dialog::asking(page, |key, _| {
        let go_on = |Context { view, .. }: &Context| {
            if view.hero().choices > 0 { skills(view) } else { Reaction::Stay }
        };
        Reaction::DoThen(Command::Train(('a'..key).count()), Box::new(go_on))
    }))
}
