//! Choosing a class, an ancestry and a name.

use crate::base::{Rect, Size, text};
use crate::content::{AncestryDef, ClassDef, Content};
use crate::game::{Fact, LONGEST_NAME, Options};
use crate::ui::widgets::{Field, Line, Page, Row};
use crate::ui::{Canvas, Key, Mouse, theme};

const WIDTH: i32 = 74;
/// The frame stays still as the choices change, unless a mod's words need more.
const HEIGHT: i32 = 20;

pub enum CreationChoice {
    Begin(Options),
    Back,
}

pub struct Creation {
    options: Options,
    class: usize,
    ancestry: usize,
    name: Field,

    /// Whether Left and Right change the ancestry. Otherwise they change the class.
    is_on_ancestry: bool,
}

impl Creation {
    /// Starts on what `options` name, or on the defaults.
    pub fn new(content: &Content, options: Options) -> Self {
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
            is_on_ancestry: false,
            options,
        }
    }

    pub fn press(&mut self, key: Key, content: &Content, window: Size) -> Option<CreationChoice> {
        let page = self.page(content);
        let frame = frame(&page, window);
        let classes = classes(content);
        let ancestries = ancestries(content);
        let (chosen, count) = if self.is_on_ancestry {
            (&mut self.ancestry, ancestries.len())
        } else {
            (&mut self.class, classes.len())
        };
        match page.key_meant(key, frame) {
            Key::Mouse(Mouse::Click, pos) => {
                let is_clicked = |name: &str| page.shows_at(&text::capitalized(name), pos, frame);
                if let Some(class) = classes.iter().position(|class| is_clicked(&class.name)) {
                    self.class = class;
                    self.is_on_ancestry = false;
                } else if let Some(own) = ancestries.iter().position(|own| is_clicked(&own.name)) {
                    self.ancestry = own;
                    self.is_on_ancestry = true;
                }
            }
            Key::Up | Key::Down | Key::Tab => self.is_on_ancestry = !self.is_on_ancestry,
            Key::Right => *chosen = (*chosen + 1) % count,
            Key::Left => *chosen = (*chosen + count - 1) % count,
            Key::Esc => return Some(CreationChoice::Back),
            Key::Enter => {
                let mut options = self.options.clone();
                options.class = Some(classes[self.class].id.to_string());
                options.ancestry = Some(ancestries[self.ancestry].id.to_string());
                let name = &self.name.text;
                options.name = if name.trim().is_empty() { None } else { Some(name.clone()) };
                return Some(CreationChoice::Begin(options));
            }
            _ => self.name.press(key, LONGEST_NAME),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, content: &Content) {
        let page = self.page(content);
        let window = canvas.bounds();
        canvas.fill(window, theme::VOID);
        page.draw(canvas, frame(&page, window.size()));
    }

    pub fn speak(&self, content: &Content) -> Vec<String> {
        self.page(content).speak()
    }

    fn page(&self, content: &Content) -> Page {
        let classes = classes(content);
        let ancestries = ancestries(content);
        let class = classes[self.class];
        let ancestry = ancestries[self.ancestry];
        let name = self.name.line().and(
            if self.name.text.is_empty() { " (type one, or go without)" } else { "" },
            theme::DIM,
        );
        let mut rows = vec![
            Row::Blank,
            Row::Text(Line::of("  Name      ", theme::STORY).then(&name)),
            Row::Blank,
            Row::Text(strip(
                "Class",
                !self.is_on_ancestry,
                classes.iter().map(|class| &class.name),
                self.class,
            )),
            Row::Text(Line::of(&class.description, theme::TEXT)),
        ];
        rows.extend(outfit(content, class).into_iter().map(Row::Fact));
        rows.extend([
            Row::Blank,
            Row::Text(strip(
                "Ancestry",
                self.is_on_ancestry,
                ancestries.iter().map(|ancestry| &ancestry.name),
                self.ancestry,
            )),
            Row::Text(Line::of(&ancestry.description, theme::TEXT)),
        ]);
        let hints = [
            ("Left Right", "choose"),
            ("Up Down", "other row"),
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

/// The choices side by side, with the chosen one in brackets.
fn strip<'a>(
    label: &str,
    has_arrows: bool,
    names: impl Iterator<Item = &'a String>,
    chosen: usize,
) -> Line {
    let lead = Line::default()
        .symbol(
            if has_arrows { "› " } else { "  " },
            if has_arrows { "Choosing " } else { "" },
            theme::KEY,
        )
        .and(label, theme::STORY)
        .padded(11);
    let mut line = lead;
    for (index, name) in names.enumerate() {
        let name = text::capitalized(name);
        line = if index == chosen {
            line.symbol(format!("[{name}] "), &format!(" {name}"), theme::KEY)
        } else {
            line.symbol(format!(" {name}  "), "", theme::DIM)
        };
    }
    line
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
        .map(|(label, list)| Fact { label: label.into(), value: list.join(", ") })
        .collect()
}
