//! Choosing a class, an ancestry, a name, omens and a seed.

use crate::base::{Rect, Seed, SeedError, Size, text};
use crate::content::{AncestryDef, ClassDef, Content, OmenDef};
use crate::game::{Fact, LONGEST_NAME, Options};
use crate::ui::widgets::{Field, Form, Line, Page, Place, Row, Shown, Tab};
use crate::ui::{Button, Canvas, Key, theme};

const WIDTH: i32 = 74;
/// The frame stays still as the choices change, unless a mod's words need more.
const HEIGHT: i32 = 23;

pub enum CreationChoice {
    /// With the seed that was typed, if one was.
    Begin(Options, Option<Seed>),
    Back,
}

pub struct Creation {
    options: Options,
    class: usize,
    ancestry: usize,
    name: Field,
    seed: Field,
    /// What is played if no seed is typed, where a link or the command line has settled that.
    given_seed: Option<Seed>,
    /// The omen that is being shown.
    omen: usize,
    focus: Focus,
}

/// The row that Left and Right act on. What is typed goes to the seed if that is the row, and otherwise to the name.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Class,
    Ancestry,
    Omens,
    Seed,
}

impl Focus {
    const ALL: [Self; 4] = [Self::Class, Self::Ancestry, Self::Omens, Self::Seed];

    fn label(self) -> &'static str {
        match self {
            Self::Class => "Class",
            Self::Ancestry => "Ancestry",
            Self::Omens => "Omens",
            Self::Seed => "Seed",
        }
    }

    fn key(self) -> Key {
        Button::Row(self as usize).into()
    }

    fn moved(self, rows: usize) -> Self {
        Self::ALL[(self as usize + rows) % Self::ALL.len()]
    }
}

impl Creation {
    /// Starts on what `options` name, or on the defaults.
    pub fn new(content: &Content, options: Options, seed: Option<Seed>) -> Self {
        let is = |id: &str, asked: &Option<String>, usual: &str| {
            id.eq_ignore_ascii_case(asked.as_deref().unwrap_or(usual))
        };
        let rules = content.rules();
        let class = classes(content)
            .iter()
            .position(|class| is(class.id.as_str(), &options.class, rules.default_class.as_str()));
        let ancestry = ancestries(content).iter().position(|own| {
            is(own.id.as_str(), &options.ancestry, rules.default_ancestry.as_str())
        });
        Self {
            class: class.unwrap_or(0),
            ancestry: ancestry.unwrap_or(0),
            name: Field { text: options.name.clone().unwrap_or_default() },
            seed: Field { text: seed.map(|seed| seed.to_string()).unwrap_or_default() },
            given_seed: None,
            omen: 0,
            focus: Focus::Class,
            options,
        }
    }

    pub fn with_given_seed(self, given_seed: Option<Seed>) -> Self {
        Self { given_seed, ..self }
    }

    pub fn press(&mut self, key: Key, content: &Content) -> Option<CreationChoice> {
        let classes = classes(content);
        let ancestries = ancestries(content);

        match key {
            Key::Button(Button::Class(class)) if class < classes.len() => {
                (self.class, self.focus) = (class, Focus::Class)
            }
            Key::Button(Button::Ancestry(own)) if own < ancestries.len() => {
                (self.ancestry, self.focus) = (own, Focus::Ancestry)
            }
            Key::Button(Button::Row(row)) => self.focus = *Focus::ALL.get(row)?,
            Key::Down | Key::Tab => self.focus = self.focus.moved(1),
            Key::Up => self.focus = self.focus.moved(Focus::ALL.len() - 1),
            Key::Right => self.step(content, true),
            Key::Left => self.step(content, false),
            Key::Char(' ') if self.focus == Focus::Omens => self.toggle_omen(content),
            Key::Esc => return Some(CreationChoice::Back),
            Key::Enter => {
                let seed = self.typed_seed().ok()?;
                let mut options = self.options.clone();
                options.class = Some(classes[self.class].id.to_string());
                options.ancestry = Some(ancestries[self.ancestry].id.to_string());
                let name = &self.name.text;
                options.name = if name.trim().is_empty() { None } else { Some(name.clone()) };
                return Some(CreationChoice::Begin(options, seed));
            }
            _ if self.focus == Focus::Seed => self.seed.press(key, Seed::LONGEST),
            _ => self.name.press(key, LONGEST_NAME),
        }
        None
    }

    fn step(&mut self, content: &Content, is_forward: bool) {
        let (chosen, count) = match self.focus {
            Focus::Class => (&mut self.class, classes(content).len()),
            Focus::Ancestry => (&mut self.ancestry, ancestries(content).len()),
            Focus::Omens => (&mut self.omen, content.omens.iter().len().max(1)),
            Focus::Seed => return,
        };
        *chosen = (*chosen + if is_forward { 1 } else { count - 1 }) % count;
    }

    fn has_omen(&self, omen: &OmenDef) -> bool {
        self.options.omens.iter().any(|id| id.eq_ignore_ascii_case(omen.id.as_str()))
    }

    fn toggle_omen(&mut self, content: &Content) {
        let Some(omen) = content.omens.iter().nth(self.omen) else { return };
        if self.has_omen(omen) {
            self.options.omens.retain(|id| !id.eq_ignore_ascii_case(omen.id.as_str()));
        } else {
            self.options.omens.push(omen.id.to_string());
        }
    }

    fn typed_seed(&self) -> Result<Option<Seed>, SeedError> {
        if self.seed.text.trim().is_empty() { Ok(None) } else { self.seed.text.parse().map(Some) }
    }

    fn omen_rows(&self, content: &Content) -> Vec<Row> {
        let Some(shown) = content.omens.iter().nth(self.omen) else { return Vec::new() };
        let taken: Vec<&OmenDef> = content.omens.iter().filter(|it| self.has_omen(it)).collect();
        let bonus: i32 = taken.iter().map(|omen| omen.bonus.get()).sum();
        let tally = match taken.len() {
            0 => "none".into(),
            count => format!("{count} taken, for {bonus}% more points"),
        };
        let lead = self.lead(Focus::Omens);
        if self.focus != Focus::Omens {
            return vec![Row::Text(lead.and(tally, theme::DIM).linked(Focus::Omens.key()))];
        }
        let (mark, spoken) =
            if self.has_omen(shown) { ("[x] ", " Taken: ") } else { ("[ ] ", " Not taken: ") };
        let name = Line::default()
            .symbol(mark, spoken, theme::KEY)
            .and(text::capitalized(&shown.name), theme::KEY);
        let line = lead
            .then(&name.linked(Key::Char(' ')))
            .symbol("  ", "", theme::TEXT)
            .then(&Line::default().symbol("Next", "", theme::TEXT).linked(Key::Right))
            .and(format!("  ({tally})"), theme::DIM);
        vec![
            Row::Text(line),
            Row::Text(Line::of(format!("{} +{}%.", shown.description, shown.bonus), theme::TEXT)),
        ]
    }

    fn seed_row(&self) -> Row {
        Row::Form(Form {
            label: self.lead(Focus::Seed),
            text: self.seed.text.clone(),
            remark: match self.typed_seed() {
                Ok(Some(_)) => Line::default(),
                Ok(None) => match &self.given_seed {
                    Some(seed) => Line::of(format!("({seed})"), theme::DIM),
                    None => Line::of("(any)", theme::DIM),
                },
                Err(error) => Line::of(format!(" ({error})"), theme::WARNING),
            },
            is_focused: self.focus == Focus::Seed,
            focus: Some(Focus::Seed.key()),
        })
    }

    /// A row's label, marked if the row is the one that the arrows act on.
    fn lead(&self, row: Focus) -> Line {
        let (mark, spoken) = if self.focus == row { ("› ", "Choosing ") } else { ("  ", "") };
        Line::default().symbol(mark, spoken, theme::KEY).and(row.label(), theme::STORY).padded(11)
    }

    pub fn draw(&self, canvas: &mut Canvas, content: &Content) {
        let window = canvas.bounds();
        let page = self.page(content, window.height);
        canvas.fill(window, theme::VOID);
        page.draw(canvas, frame(&page, window.size()));
    }

    pub fn show(&self, content: &Content) -> Shown {
        let hints = [("Enter", "begin"), ("Esc", "back")];
        self.page(content, HEIGHT).with_hints(&hints).show().placed(Place::Full)
    }

    pub fn speak(&self, content: &Content) -> Vec<String> {
        self.page(content, HEIGHT).speak()
    }

    fn page(&self, content: &Content, height: i32) -> Page {
        let classes = classes(content);
        let ancestries = ancestries(content);
        let class = classes[self.class];
        let ancestry = ancestries[self.ancestry];
        let remark = if self.name.text.is_empty() { " (type one, or go without)" } else { "" };
        let name = Form {
            label: Line::of("  Name      ", theme::STORY),
            text: self.name.text.clone(),
            remark: Line::of(remark, theme::DIM),
            is_focused: self.focus != Focus::Seed,
            focus: Some(Focus::Class.key()),
        };
        let mut rows = vec![
            Row::Form(name),
            Row::Blank,
            Row::Tabs(
                self.lead(Focus::Class),
                tabs(classes.iter().map(|class| &class.name), self.class, Button::Class),
            ),
            Row::Text(Line::of(&class.description, theme::TEXT)),
        ];
        let is_cramped = height < HEIGHT;
        if !is_cramped || self.focus != Focus::Omens {
            rows.extend(outfit(content, class).into_iter().map(Row::Fact));
        }
        rows.extend([
            Row::Blank,
            Row::Tabs(
                self.lead(Focus::Ancestry),
                tabs(ancestries.iter().map(|own| &own.name), self.ancestry, Button::Ancestry),
            ),
            Row::Text(Line::of(&ancestry.description, theme::TEXT)),
        ]);
        rows.push(Row::Blank);
        rows.extend(self.omen_rows(content));
        rows.push(self.seed_row());
        if is_cramped {
            rows.retain(|row| !matches!(row, Row::Blank));
        }
        let hints = [
            ("Left Right", "choose"),
            if self.focus == Focus::Omens { ("Space", "take") } else { ("Up Down", "other row") },
            ("Enter", "begin"),
            ("Esc", "back"),
        ];
        Page::titled("Who came down last night?", WIDTH, rows).with_hints(&hints)
    }
}

fn frame(page: &Page, window: Size) -> Rect {
    let size = page.size(window);
    Rect::of(window).centred(Size { height: size.height.max(HEIGHT).min(window.height), ..size })
}

fn classes(content: &Content) -> Vec<&ClassDef> {
    let mut all: Vec<&ClassDef> = content.classes.iter().collect();
    all.sort_by_key(|class| class.order);
    all
}

fn ancestries(content: &Content) -> Vec<&AncestryDef> {
    let mut all: Vec<&AncestryDef> =
        content.ancestries.iter().filter(|own| content.is_playable(own)).collect();
    all.sort_by_key(|ancestry| ancestry.order);
    all
}

fn tabs<'a>(
    names: impl Iterator<Item = &'a String>,
    chosen: usize,
    button: fn(usize) -> Button,
) -> Vec<Tab> {
    let tab = |(index, name): (usize, &String)| Tab {
        name: text::capitalized(name),
        key: button(index).into(),
        is_chosen: index == chosen,
    };
    names.enumerate().map(tab).collect()
}

fn outfit(content: &Content, class: &ClassDef) -> Vec<Fact> {
    let kit = class.kit.chunk_by(|a, b| a == b).map(|same| {
        let item = &content.items[&same[0]];
        let count = item.stack.as_ref().and_then(|stack| stack.count);
        let comes_in_bulk = count.is_some_and(|count| count.lowest() > 3);
        if same.len() > 1 || comes_in_bulk { item.plural_name() } else { item.name.clone() }
    });
    let skills = class
        .skills
        .iter()
        .filter(|(id, ranks)| ranks.get() > 0 && !content.skills[*id].ranks.is_empty())
        .map(|(id, ranks)| format!("{} {ranks}", content.skills[id].name));
    let spells = class.spells.iter().map(|lesson| {
        match (&content.spells[&lesson.spell].name, lesson.level.get()) {
            (name, 1) => name.clone(),
            (name, level) => format!("{name} (level {level})"),
        }
    });
    let arts = class.arts.iter().map(|id| content.arts[id].name.clone());
    let lists: [(&str, Vec<String>); 4] = [
        ("Kit", kit.collect()),
        ("Skills", skills.collect()),
        ("Arts", arts.collect()),
        ("Spells", spells.collect()),
    ];
    lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(label, list)| Fact::new(label, list.join(", ")))
        .collect()
}
