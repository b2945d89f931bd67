//! What is in view, by direction and distance. With these, the map is not needed.

use super::dialog::Dialog;
use super::{card, item_page};
use crate::auto::Errand;
use crate::base::{Direction, Pos};
use crate::game::{CreatureView, Fact, View};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

pub const WIDTH: i32 = 56;

/// `2 north, 3 east`.
pub fn bearing(from: Pos, to: Pos) -> String {
    let mut parts = Vec::new();
    for (steps, less, more) in [(to.y - from.y, "north", "south"), (to.x - from.x, "west", "east")]
    {
        if steps != 0 {
            parts.push(format!("{} {}", steps.abs(), if steps < 0 { less } else { more }));
        }
    }
    if parts.is_empty() { "here".into() } else { parts.join(", ") }
}

pub fn state(creature: &CreatureView) -> &'static str {
    if creature.wind_up.is_some() {
        "winding up"
    } else if creature.may_notice {
        "may notice you"
    } else if creature.has_lost_you {
        "has lost you"
    } else {
        creature.demeanour.name()
    }
}

fn list(
    view: &View,
    title: &str,
    lead: Vec<Row>,
    mut things: Vec<(Pos, Line)>,
    action: &'static str,
    act: fn(Pos, &View) -> Reaction,
) -> Reaction {
    things.sort_by_key(|(pos, _)| pos.squared_distance(view.position()));
    let cells: Vec<Pos> = things.iter().map(|thing| thing.0).collect();
    if cells.is_empty() && lead.is_empty() {
        return Reaction::Notice(format!("{title}: none."));
    }
    let entries = things
        .into_iter()
        .map(|(pos, name)| Row::Entry(name, Line::of(bearing(view.position(), pos), theme::DIM)));
    let page = Page::titled(title, WIDTH, entries.chain(lead).collect())
        .with_hints(&[("Enter", action), ("Esc", "back")]);
    Reaction::open(Dialog::picking(page, move |index, view| act(cells[index], view)))
}

fn go_there(pos: Pos, _: &View) -> Reaction {
    Reaction::Begin(Errand::GoTo(pos))
}

pub fn creatures(view: &View) -> Reaction {
    let entry = |it: &CreatureView| {
        (
            it.at,
            Line::of_thing(it.def.glyph.0, it.def.colour, &it.def.name)
                .and(format!(", {}", state(it)), theme::DIM),
        )
    };
    let read =
        |pos, view: &View| Reaction::open(Dialog::showing(card::card(view, pos, item_page::WIDTH)));
    list(
        view,
        "Creatures in view",
        Vec::new(),
        view.creatures().iter().map(entry).collect(),
        "read",
        read,
    )
}

pub fn items(view: &View) -> Reaction {
    let items = view
        .piles()
        .flat_map(|pos| view.pile(pos).into_iter().map(move |item| (pos, Line::of_item(&item))));
    let props = view.props().into_iter().map(|(pos, prop)| (pos, Line::of_prop(prop)));
    let in_view = items.chain(props).filter(|(pos, _)| view.sees(*pos));
    list(view, "Items and fixtures in view", Vec::new(), in_view.collect(), "go there", go_there)
}

/// The level's known exits and the doors in view, and then how far it is clear in each direction.
pub fn ways(view: &View) -> Reaction {
    let is_door_in_view = |&pos: &Pos| {
        view.cell(pos).is_some_and(|cell| cell.light.is_some() && cell.terrain.is_door())
    };
    let cells = view
        .exits()
        .into_iter()
        .map(|exit| exit.at)
        .chain(crate::base::Rect::of(view.size()).cells().filter(is_door_in_view));
    let things =
        cells.filter_map(|pos| view.terrain(pos).map(|terrain| (pos, Line::of_terrain(terrain))));
    let outlook = |way: Direction| {
        let mut ahead =
            std::iter::successors(Some(view.position() + way), |&pos| Some(pos + way)).enumerate();
        let ends = |&(_, pos): &(usize, Pos)| {
            view.hazard(pos).is_some() || view.terrain(pos).is_none_or(|terrain| terrain.solid)
        };
        let (steps, end) = ahead.find(ends).expect("the level ends");
        let name = view
            .hazard(end)
            .map(|hazard| hazard.name)
            .or(view.terrain(end).map(|terrain| terrain.name.clone()))
            .unwrap_or("the unknown".into());
        let value = if steps == 0 { name } else { format!("{steps} clear, then {name}") };
        Row::Fact(Fact::new(way.name(), value))
    };
    list(
        view,
        "Exits and ways",
        [Row::Blank].into_iter().chain(Direction::ALL.map(outlook)).collect(),
        things.collect(),
        "go there",
        go_there,
    )
}
