//! Small pages and questions.

use super::dialog::Dialog;
use super::lists;
use crate::base::text;
use crate::content::EndingDef;
use crate::game::{Command, Fact, View};
use crate::ui::hud::messages::{self, Messages};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

pub fn character(view: &View) -> Page {
    let hero = view.hero();
    let setup = view.setup();
    let title =
        format!("{}, level {} {} {}", setup.name, hero.level, hero.ancestry.name, hero.class.name);
    let about = format!("{} {}", hero.ancestry.description, hero.class.description);
    let (earned, needed) = hero.experience;
    let progress = format!(
        "Experience {earned} of {needed}. It comes from new ground, new kinds of creature and \
         guardians, not from other kills. Seed {}.",
        setup.seed
    );
    let mut rows = vec![Row::Text(Line::of(about, theme::TEXT)), Row::Blank];
    rows.extend(view.hero_facts().into_iter().map(Row::Fact));
    rows.extend([Row::Blank, Row::Text(Line::of(progress, theme::DIM))]);
    let omens =
        view.omens().into_iter().map(|omen| Fact::new(&omen.name, omen.description.clone()));
    let hazard = view.ships_hazard().map(|it| Fact::new(&it.name, it.description.clone()));
    let standing: Vec<Fact> = hazard.into_iter().chain(omens).chain(view.standing()).collect();
    if !standing.is_empty() {
        rows.push(Row::Blank);
        rows.extend(standing.into_iter().map(Row::Fact));
    }
    // The ships are listed first until the player has gone down, and last after that.
    if view.deepest() == 0 {
        rows.splice(..0, ships(view).into_iter().skip(1).chain([Row::Blank]));
    } else {
        rows.extend(ships(view));
    }
    Page::titled(&title, 80, rows)
}

/// What the town knows of the ships that fell.
fn ships(view: &View) -> Vec<Row> {
    let mut rows = Vec::new();
    for ship in view.ships() {
        let name = Line::of(text::capitalized(&ship.def.name), theme::BRIGHT);
        rows.push(Row::Text(name.and(format!(", off depth {}", ship.depth), theme::DIM)));
        rows.push(Row::Aside(ship.def.rumour.clone()));
    }
    if !rows.is_empty() {
        rows.splice(..0, [Row::Blank, Row::Heading("The ships that fell this year".into())]);
    }
    rows
}

pub fn prologue(view: &View) -> Dialog {
    let paragraphs = view
        .prologue()
        .iter()
        .flat_map(|words| [Row::Text(Line::of(words, theme::STORY)), Row::Blank]);
    let mut rows: Vec<Row> = [Row::Blank].into_iter().chain(paragraphs).collect();
    let names: Vec<String> = view.ships().iter().map(|ship| ship.def.name.clone()).collect();
    if !names.is_empty() {
        let news = format!("Before you, this year, came {}.", text::listed(&names));
        rows.extend([Row::Text(Line::of(news, theme::STORY)), Row::Blank]);
    }
    Dialog::showing(Page::titled("Shipfall", 54, rows).with_hints(&[("Enter", "climb out")]))
}

pub fn history(log: &Messages) -> Page {
    let mut rows: Vec<Row> = messages::paragraphs(log).map(Row::Text).collect();
    rows.reverse();
    Page::titled("Messages", 100, rows).at(usize::MAX)
}

pub fn confirm_abandon() -> Dialog {
    confirm(
        "Abandon this run?",
        "Its save will be deleted. Its recording stays.",
        "abandon it",
        || Reaction::Abandon,
    )
}

/// Only one ending can be begun, so the unusual ones are asked about.
pub fn confirm_ending(ending: &EndingDef, description: &str) -> Dialog {
    let detail = format!(
        "{description} It takes {}, and there is no going back.",
        text::counted(ending.takes.get(), "turn")
    );
    let title = format!("End the run with \"{}\"?", text::capitalized(&ending.name));
    confirm(&title, &detail, "begin", || Reaction::Do(Command::TakeExit))
}

/// What went wrong in loading a run that could still be resumed.
pub fn recovered(losses: &[String], turn: u32) -> Dialog {
    let mut rows: Vec<Row> = losses
        .iter()
        .flat_map(|words| [Row::Text(Line::of(words, theme::WARNING)), Row::Blank])
        .collect();
    rows.push(Row::Text(Line::of(format!("The run goes on from turn {turn}."), theme::TEXT)));
    Dialog::showing(Page::titled("Run recovered", 56, rows).with_hints(&[("Enter", "go on")]))
}

pub fn save_failed(cause: &str) -> Dialog {
    confirm("The run could not be saved", cause, "quit without saving", || Reaction::QuitUnsaved)
}

/// Only `Y`, or a click on its row, says yes. Enter is always the safe answer.
pub(super) fn confirm(
    title: &str,
    detail: &str,
    action: &str,
    if_yes: impl Fn() -> Reaction + 'static,
) -> Dialog {
    let rows = vec![
        Row::Text(Line::of(detail, theme::WARNING)),
        Row::Blank,
        Row::Choice('N', Line::of("no", theme::TEXT)),
        Row::Priced(
            'Y',
            Line::of(format!("yes, {action}"), theme::TEXT),
            Line::of("(capital Y)", theme::DIM),
        ),
    ];
    Dialog::asking(Page::titled(title, 50, rows).with_fixed_selection(), move |key, _| {
        if key == 'Y' { if_yes() } else { Reaction::Back }
    })
}

/// All that the sidebar shows of the character.
pub fn status(view: &View) -> Reaction {
    let hero = view.hero();
    let mut lamp = String::from(if hero.is_lamp_open { "open" } else { "shut" });
    if let Some(at) = view.lamp_at() {
        lamp += &format!(", and down, {}", lists::bearing(view.position(), at));
    }
    let mut rows = Vec::new();
    let mut add = |label: &str, value: String| rows.push(Row::Fact(Fact::new(label, value)));
    add("Health", format!("{} of {}", hero.health, hero.most_health));
    if hero.mana.0 > 0 {
        let turns = text::counted(hero.mana_turns, "turn");
        add("Mana", format!("{} of {}, for {turns}", hero.mana.0, hero.mana.1));
    } else if view.uses_mana() {
        add("Mana", format!("0 of {}", hero.mana.1));
    }
    for art in view.arts() {
        add(&art.def.name, art.hindrance.map_or("ready".into(), |why| why.to_string()));
    }
    if let Some(launcher) = view.launcher() {
        add("Shots", format!("{} {}", launcher.shots, launcher.ammo));
    }
    let (earned, needed) = hero.experience;
    add("Level", format!("{}, and {earned} of {needed} toward the next", hero.level));
    let clock = view.clock();
    let pack = clock.pack_in.map(|turns| format!("; a pack comes in {turns}")).unwrap_or_default();
    add(clock.name, text::counted(clock.turns.0, "turn") + &pack);
    add("Hunger", hero.hunger.name.clone());
    if let Some(overload) = hero.overload {
        add("Load", overload.into());
    }
    let (how, range) = view.exposure();
    let lit = if hero.is_lit { "lit" } else { "unlit" };
    add("Lamp", format!("{lamp}; you are {lit}, and {how} at {range}{}", view.doubt()));
    add("Place", format!("{}, depth {}", view.place_name(), view.depth()));
    if let Some((hour, weather)) = view.sky() {
        add("Sky", format!("{hour}, {}", weather.name));
    }
    add("Turn", view.turn().to_string());
    add("Coins", hero.coins.to_string());
    for (status, turns) in &hero.statuses {
        let value = format!("{}. {}", text::counted(*turns, "turn"), status.description);
        add(&status.name, value);
    }
    Reaction::open(Dialog::showing(Page::titled("Status", lists::WIDTH, rows)))
}
