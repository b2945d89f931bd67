//! The character's state, and then what is in view, nearest first.

use crate::base::{Pos, Rect, Rgb, text};
use crate::game::{CreatureView, Demeanour, HeroView, ItemView, View};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, theme};

pub fn draw(canvas: &mut Canvas, view: &View, area: Rect) {
    canvas.fill(area, theme::PANEL);
    let mut column =
        Column { canvas, area: Rect::new(area.left + 1, area.top, area.width - 2, area.height) };
    let hero = view.hero();
    draw_hero(&mut column, view, &hero);
    // A meal lasts so long that food is worth a row only once it is running out.
    if hero.hunger.urgent || hero.nutrition.0 * 3 < hero.nutrition.1 {
        let colour = if hero.hunger.urgent { theme::WARNING } else { theme::TEXT };
        column.row(Line::of(text::capitalized(&hero.hunger.name), colour), Line::default());
    }
    if let Some(grade) = hero.overload {
        column.row(Line::of(text::capitalized(grade), theme::BAD), Line::default());
    }
    if let Some(hazard) = view.ships_hazard() {
        column.row(
            Line::of(text::capitalized(&hazard.name), theme::WARNING),
            Line::of("aboard", theme::DIM),
        );
    }
    if let Some(task) = view.task() {
        column.row(
            Line::of("Promise", theme::STORY),
            Line::of(format!("{} left", task.left), theme::STORY),
        );
    }
    match view.vigil() {
        Some((_, 0)) => column.row(Line::of("Ready", theme::GOOD), Line::default()),
        Some((_, turns)) => column
            .row(Line::of("Hold out", theme::WARNING), Line::of(turns.to_string(), theme::WARNING)),
        None => {}
    }
    for (status, turns) in &hero.statuses {
        let colour = if status.harmful { theme::BAD } else { theme::GOOD };
        column.row(
            Line::of(text::capitalized(&status.name), colour),
            Line::of(turns.to_string(), colour),
        );
    }
    column.row(Line::of("─".repeat(column.area.width as usize), theme::BORDER), Line::default());
    draw_surroundings(&mut column, view);
}

fn draw_hero(column: &mut Column, view: &View, hero: &HeroView) {
    let plain = |words: String| Line::of(words, theme::TEXT);
    let bright = |words: String| Line::of(words, theme::BRIGHT);
    let region = view.region();
    let role = if view.setup().is_practice { "practice" } else { &hero.class.name };
    column.row(bright(view.setup().name.to_string()), Line::of(role, theme::DIM));

    let is_low = hero.health * 3 <= hero.most_health;
    column.bar(
        (hero.health, hero.most_health),
        if is_low { theme::LOW_HEALTH } else { theme::HEALTH },
    );
    let warning = Line::of(if is_low { "LOW! " } else { "" }, theme::WARNING);
    column.row(bright(format!(" HP {}/{}", hero.health, hero.most_health)), warning);

    if view.uses_mana() || hero.mana.0 > 0 {
        column.bar(hero.mana, theme::MANA);
        let fading =
            if hero.mana.0 > 0 { format!("for {} ", hero.mana_turns) } else { String::new() };
        column.row(bright(format!(" Mana {}/{}", hero.mana.0, hero.mana.1)), plain(fading));
    }
    column.bar(hero.experience, theme::EXPERIENCE);
    let progress = i64::from(hero.experience.0) * 100 / i64::from(hero.experience.1);
    column.row(
        plain(format!(" Level {}", hero.level)),
        if hero.choices > 0 {
            Line::of("+ skill ", theme::GOOD)
        } else {
            plain(format!("{progress}% "))
        },
    );

    draw_clock(column, view);
    let name = |item: &ItemView| {
        Line::of(
            text::capitalized(item.kind.map_or(&item.label, |kind| &kind.name)),
            theme::of_quality(item.quality),
        )
    };
    let weapon = view.weapon().map_or(plain("unarmed".into()), |item| name(&item));
    column.row(weapon, plain(format!("AC {}{}", hero.armour_class, view.doubt())));

    if let Some(launcher) = view.launcher() {
        let colour = if launcher.shots == 0 { theme::BAD } else { theme::TEXT };
        column.row(
            Line::of(text::capitalized(&launcher.ammo), colour),
            Line::of(launcher.shots.to_string(), colour),
        );
    }
    let lamp = match (hero.is_lamp_open, hero.is_lit) {
        (_, true) if view.lamp_at().is_some() => Line::of("Down, lit", theme::KEY),
        (_, false) if view.lamp_at().is_some() => Line::of("Lamp down", theme::STORY),
        (true, true) if hero.is_lamp_out => Line::of("Out, lit", theme::BAD),
        (true, false) if hero.is_lamp_out => Line::of("Lamp out", theme::BAD),
        (true, false) => Line::of("Open, unlit", theme::STORY),
        (true, true) => Line::of("Lamp open", theme::KEY),
        (false, true) => Line::of("Shut, lit", theme::KEY),
        (false, false) => Line::of("Lamp shut", theme::STORY),
    };
    let (how, range) = view.exposure();
    let range = format!("{range}{}", view.doubt());
    let forms = [format!("{how} at {range}"), format!("{how} {range}"), format!("at {range}")];
    column.row_with_short_forms(lamp, forms.map(|words| Line::of(words, theme::DIM)));
    let place = text::capitalized(view.place_name().trim_start_matches("the "));
    let forms = [format!("Depth {}", view.depth()), format!("D{}", view.depth())];
    column.row_with_short_forms(Line::of(place, region.colour), forms.map(plain));
    if let Some((hour, weather)) = view.sky() {
        column.row(
            Line::of(text::capitalized(hour), theme::STORY),
            Line::of(&weather.name, theme::STORY),
        );
    }
    let turn = format!("Turn {}", view.turn());
    column.row(Line::of(turn, theme::DIM), Line::of(format!("${}", hero.coins), theme::KEY));
}

fn draw_clock(column: &mut Column, view: &View) {
    let clock = view.clock();
    column.bar(clock.turns, theme::CLOCK);
    let colour = if clock.is_low { theme::WARNING } else { theme::TEXT };
    let left = Line::of(format!(" {} {}", text::capitalized(clock.name), clock.turns.0), colour);
    match clock.pack_in {
        Some(turns) => {
            let forms = [format!("pack in {turns} "), format!("pack {turns}"), format!("{turns}!")];
            column.row_with_short_forms(left, forms.map(|words| Line::of(words, theme::BAD)));
        }
        None => column.row(left, Line::default()),
    }
}

fn draw_surroundings(column: &mut Column, view: &View) {
    let here = view.position();
    let mut creatures = view.creatures();
    creatures.sort_by_key(|creature| (!creature.is_foe(), !creature.is_seen));
    // Each creature gets two rows if all of them can, and any rows left over may go to their statuses.
    let mut spare_rows = column.area.height - 2 * creatures.len() as i32;
    let has_room = spare_rows >= 0;
    for (index, creature) in creatures.iter().enumerate() {
        if column.area.height == 1 && index + 1 < creatures.len() {
            let more = format!("and {} more", creatures.len() - index);
            return column.row(Line::of(more, theme::WARNING), Line::default());
        }
        if has_room && takes_sides(creature) {
            draw_creature_in_full(column, creature, &mut spare_rows);
        } else {
            draw_creature_in_brief(column, creature);
        }
    }
    let is_visible = |pos: &Pos| view.sees(*pos);
    let mut things: Vec<(Pos, Line, Line)> = Vec::new();
    for pos in view.piles().filter(is_visible) {
        let mark = |item: &ItemView| Line::of(item.mark, theme::of_quality(item.quality));
        things.extend(
            view.pile(pos).iter().map(|item| (pos, Line::of_unmarked_item(item), mark(item))),
        );
    }
    for (pos, prop) in view
        .props()
        .into_iter()
        .filter(|(pos, prop)| is_visible(pos) && (prop.lasts.is_none() || !prop.works.is_empty()))
    {
        things.push((pos, Line::of_thing(prop.glyph.0, prop.colour, &prop.name), Line::default()));
    }
    for exit in view.exits().iter().filter(|exit| is_visible(&exit.at)) {
        if let Some(terrain) = view.terrain(exit.at) {
            let name = Line::of_thing(terrain.glyphs[0].0, terrain.colour, &terrain.name);
            things.push((
                exit.at,
                name,
                Line::of(if exit.is_barred { "barred" } else { "" }, theme::BAD),
            ));
        }
    }
    things.sort_by_key(|(pos, ..)| pos.squared_distance(here));
    for (_, name, mark) in things {
        column.row(name, mark);
    }
}

fn takes_sides(creature: &CreatureView) -> bool {
    creature.is_foe() || creature.demeanour == Demeanour::Ally
}

fn name_of(creature: &CreatureView) -> Line {
    Line::of_thing(creature.def.glyph.0, creature.def.colour, &creature.def.name)
}

/// What a creature is about, as a word, as a mark for when there is no room for the word, and as a colour.
fn state_of(creature: &CreatureView) -> (&'static str, &'static str, Rgb) {
    if creature.wind_up.is_some() {
        return ("winding up", "!!", theme::BAD);
    }
    if creature.may_notice && creature.demeanour == Demeanour::Asleep {
        return ("may wake", "z!", theme::KEY);
    }
    if creature.may_notice {
        return ("may notice", "?!", theme::KEY);
    }
    if creature.has_lost_you {
        return ("lost you", "!?", theme::KEY);
    }
    let (mark, colour) = match creature.demeanour {
        Demeanour::Asleep => ("z", theme::STORY),
        Demeanour::Wandering | Demeanour::Waiting | Demeanour::Searching => ("?", theme::TEXT),
        Demeanour::Hunting => ("!", theme::WARNING),
        Demeanour::Fighting => ("x", theme::TEXT),
        Demeanour::Fleeing => ("~", theme::GOOD),
        Demeanour::Peaceful => ("=", theme::DIM),
        Demeanour::Ally => ("+", theme::GOOD),
    };
    (creature.demeanour.name(), mark, colour)
}

fn draw_health_bar(column: &mut Column, creature: &CreatureView) {
    let colour = if creature.is_foe() { theme::LOW_HEALTH } else { theme::HEALTH };
    column.bar((creature.health, creature.most_health), colour.scaled(60));
}

fn draw_creature_in_brief(column: &mut Column, creature: &CreatureView) {
    let (_, mark, colour) = state_of(creature);
    if takes_sides(creature) {
        draw_health_bar(column, creature);
        column.row(name_of(creature), Line::of(format!("{} {mark}", creature.health), colour));
    } else {
        column.row(name_of(creature), Line::of(mark, colour));
    }
}

/// Statuses go beside the name if they fit, and otherwise take one of the `spare_rows`.
/// With neither, the newest status is shown, and the name is cut to make room for it.
fn draw_creature_in_full(column: &mut Column, creature: &CreatureView, spare_rows: &mut i32) {
    let name = name_of(creature);
    let mut statuses: Vec<&str> =
        creature.statuses.iter().rev().map(|(status, _)| status.name.as_str()).collect();
    if let Some(word) = creature.cover_word() {
        statuses.insert(0, word);
    }
    if !creature.is_seen {
        statuses.insert(0, "mind");
    }
    let all_statuses = Line::of(statuses.join(", "), theme::STORY);
    if statuses.is_empty() || column.fits(&name, &all_statuses) {
        column.row(name, all_statuses);
    } else if *spare_rows > 0 {
        *spare_rows -= 1;
        column.row(name, Line::default());
        column.row(Line::default().padded(2).then(&all_statuses), Line::default());
    } else {
        column.row(name, Line::of(statuses[0], theme::STORY));
    }

    let (word, _, colour) = state_of(creature);
    let state = Line::of(format!("{word} "), colour);
    let mut health =
        Line::of(format!(" {}/{}", creature.health, creature.most_health), theme::TEXT);
    if !column.fits(&health, &state) {
        health = Line::of(format!(" {}", creature.health), theme::TEXT);
    }
    draw_health_bar(column, creature);
    column.row(health, state);
}

/// The rows that are left. Whatever comes after the last is dropped.
struct Column<'a> {
    canvas: &'a mut Canvas,
    area: Rect,
}

impl Column<'_> {
    /// The right-hand text may take a little over half of a row, or more if the left does not need it.
    fn room_on_right(&self, left: &Line) -> i32 {
        (self.area.width / 2 + 2).max(self.area.width - left.width() - 1)
    }

    /// Whether both texts fit on one row, with a space between them.
    fn fits(&self, left: &Line, right: &Line) -> bool {
        left.width() + 1 + right.width() <= self.area.width
    }

    fn row(&mut self, left: Line, right: Line) {
        if self.area.height <= 0 {
            return;
        }
        let start = self.area.corner();
        let right_width = right.width().min(self.room_on_right(&left));
        let gap = right_width.min(1);
        self.canvas.write(start, self.area.width - right_width - gap, &left);
        self.canvas.write(start.offset(self.area.width - right_width, 0), right_width, &right);
        self.area.top += 1;
        self.area.height -= 1;
    }

    /// The right-hand text is the first of `forms` that fits, or else the last.
    fn row_with_short_forms<const N: usize>(&mut self, left: Line, forms: [Line; N]) {
        let right = forms.iter().find(|right| self.fits(&left, right)).or(forms.last());
        self.row(left, right.cloned().unwrap_or_default());
    }

    /// Colours the background of the next row.
    fn bar(&mut self, (part, whole): (i32, i32), colour: Rgb) {
        let row = Rect { height: self.area.height.min(1), ..self.area };
        let cells = (i64::from(part.min(whole)) * i64::from(row.width) + i64::from(whole) - 1)
            / i64::from(whole);
        self.canvas.fill(row, theme::EMPTY_BAR);
        self.canvas.fill(Rect { width: cells as i32, ..row }, colour);
    }
}
