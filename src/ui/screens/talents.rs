//! The talent trees: one whole skill on the left, and all about one of its talents on the right.

use crate::base::{Pos, Rect, text};
use crate::game::{Access, SkillView, TalentView, View};
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Button, Key};
use crate::ui::map::Camera;
use crate::ui::widgets::{Control, Line, Page, PageEvent, Place, Row, Shown, Tab};
use crate::ui::{Context, Reaction, Screen, theme};

const WIDEST: i32 = 100;
const TREE_WIDTH: i32 = 35;

#[derive(Clone, Copy)]
pub struct Talents {
    skill: usize,
    row: usize,
}

struct Frames {
    tabs: Rect,
    tree: Rect,
    details: Rect,
}

impl Frames {
    fn of(context: &Context) -> Self {
        let width = context.medium.window.width.min(WIDEST);
        let (left, height) =
            ((context.medium.window.width - width) / 2, context.medium.window.height - 1);
        let tree_width = TREE_WIDTH.min(width / 2);
        Self {
            tabs: Rect::new(left, 0, width, 1),
            tree: Rect::new(left, 1, tree_width, height),
            details: Rect::new(left + tree_width, 1, width - tree_width, height),
        }
    }
}

impl Talents {
    /// It opens on the skill that holds the class's own branch.
    pub fn new(view: &View) -> Self {
        let is_own = |talent: &TalentView| talent.def.is_some_and(|def| def.class.is_some());
        let skills = view.skills();
        Self::at(
            &skills,
            skills.iter().position(|skill| skill.rows.iter().any(is_own)).unwrap_or(0),
        )
    }

    /// On the skill's first open talent.
    fn at(skills: &[SkillView], skill: usize) -> Self {
        let rows = skills.get(skill).map_or(&[][..], |skill| &skill.rows);
        Self { skill, row: rows.iter().position(TalentView::is_open).unwrap_or(0) }
    }

    /// Each skill's label and where it is drawn. The first few are left out if the chosen one would not fit.
    fn tabs(self, skills: &[SkillView], area: Rect) -> Vec<(usize, String, Rect)> {
        let labels: Vec<String> =
            skills.iter().map(|skill| format!(" {} ", label(skill))).collect();
        let width = |label: &String| Line::of(label, theme::TEXT).width();
        let fits = |first: &usize| {
            labels[*first..=self.skill].iter().map(width).sum::<i32>() <= area.width
        };
        let first = (0..self.skill).find(fits).unwrap_or(self.skill);
        let mut left = area.left;
        let mut tabs = Vec::new();
        for (index, label) in labels.into_iter().enumerate().skip(first) {
            let frame = Rect::new(left, area.top, width(&label), 1);
            left += frame.width;
            tabs.push((index, label, frame));
        }
        tabs
    }

    fn tree(self, skill: &SkillView, choices: u32) -> Page {
        let entry = |(index, talent): (usize, &TalentView)| {
            let (state, colour) = match talent.access {
                Access::Taken => ("taken", theme::GOOD),
                Access::Open => ("open", theme::BRIGHT),
                Access::Later => ("", theme::TEXT),
                Access::RuledOut(_) => ("barred", theme::DIM),
            };
            let branch = Line::default().symbol(branch_lines(&skill.rows, index), "", theme::DIM);
            Row::Entry(branch.and(text::capitalized(&talent.name), colour), Line::of(state, colour))
        };
        let title = match choices {
            0 => "Each level gives one".to_owned(),
            _ => format!("{} to spend", text::counted(choices, "choice")),
        };
        let rows = skill.rows.iter().enumerate().map(entry).collect();
        Page::titled(&title, WIDEST, rows)
            .at(self.row)
            .with_hints(&[("Tab", "skill"), ("Esc", "back")])
    }

    fn details(self, skill: &SkillView, view: &View) -> Page {
        let Some(talent) = skill.rows.get(self.row) else {
            return Page::titled("Nothing to learn", WIDEST, Vec::new()).with_hints(&[]);
        };
        let mut title = text::capitalized(&talent.name);
        let mut rows = Vec::new();
        if let Some(def) = talent.def {
            rows.extend([Row::Text(Line::of(&def.description, theme::STORY)), Row::Blank]);
            if def.class.is_some() {
                title += &format!(", for the {} alone", view.hero().class.name);
            }
        }
        rows.extend(view.talent_facts(skill, talent).into_iter().map(Row::Fact));
        let can_take = talent.is_open() && view.hero().choices > 0;
        Page::titled(&title, WIDEST, rows).with_hints(if can_take {
            &[("Enter", "take it")]
        } else {
            &[]
        })
    }

    fn take(self, skill: &SkillView, view: &View) -> Reaction {
        match skill.rows.get(self.row) {
            Some(talent) if talent.is_open() && view.hero().choices > 0 => {
                let go_on = move |context: &Context| match context.view.hero().choices {
                    0 => Reaction::Stay,
                    _ => Reaction::open(self),
                };
                Reaction::DoThen(talent.command, Box::new(go_on))
            }
            _ => Reaction::Stay,
        }
    }
}

fn label(skill: &SkillView) -> String {
    format!("{} {}", text::capitalized(&skill.def.name), skill.taken().count())
}

/// `│ └ `: what joins a row to the talent that it grows from.
fn branch_lines(rows: &[TalentView], index: usize) -> String {
    let goes_on = |depth: usize| {
        rows[index + 1..].iter().take_while(|row| row.depth >= depth).any(|row| row.depth == depth)
    };
    let piece = |depth: usize| match (depth == rows[index].depth, goes_on(depth)) {
        (true, true) => "├ ",
        (true, false) => "╰ ",
        (false, true) => "│ ",
        (false, false) => "  ",
    };
    (1..=rows[index].depth).map(piece).collect()
}

impl Screen for Talents {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        let (view, frames) = (context.view, Frames::of(context));
        let skills = view.skills();
        let Some(skill) = skills.get(self.skill) else { return Reaction::Back };
        let mut tree = self.tree(skill, view.hero().choices);
        match key {
            Key::Esc => return Reaction::Back,
            Key::Enter => return self.take(skill, view),
            Key::Tab | Key::Right | Key::Char('l' | '6') => {
                *self = Self::at(&skills, (self.skill + 1) % skills.len())
            }
            Key::Left | Key::Char('h' | '4') => {
                *self = Self::at(&skills, (self.skill + skills.len() - 1) % skills.len())
            }
            Key::Button(Button::Skill(index)) if index < skills.len() => {
                *self = Self::at(&skills, index)
            }
            // A click on a row only shows it, since a talent cannot be given back.
            _ => match tree.press(key, frames.tree) {
                PageEvent::Picked(row) => self.row = row,
                _ => self.row = tree.position(),
            },
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let (view, frames) = (context.view, Frames::of(context));
        let skills = view.skills();
        let Some(skill) = skills.get(self.skill) else { return };
        canvas.fill(canvas.bounds(), theme::PANEL);
        for (index, label, frame) in self.tabs(&skills, frames.tabs) {
            let line = if index == self.skill {
                canvas.fill(frame, theme::SELECTION);
                Line::of(format!("[{}]", label.trim()), theme::BRIGHT)
            } else {
                Line::of(label, theme::TEXT)
            };
            canvas.write(
                Pos::new(frame.left, frame.top),
                frame.width,
                &line.linked(Button::Skill(index)),
            );
        }
        self.tree(skill, view.hero().choices).draw(canvas, frames.tree);
        self.details(skill, view).draw(canvas, frames.details);
    }

    /// There is no room for two panes, so the chosen talent opens out under its row.
    fn show(&self, Context { view, .. }: &Context) -> Shown {
        let skills = view.skills();
        let back = Control::new("back", Key::Esc);
        let Some(skill) = skills.get(self.skill) else {
            return Shown::new(Place::Sheet, Line::default(), &[], vec![back]);
        };
        let tab = |(index, skill): (usize, &SkillView)| Tab {
            name: label(skill),
            key: Button::Skill(index).into(),
            is_chosen: index == self.skill,
        };
        let (title, mut rows) = self.tree(skill, view.hero().choices).into_parts();
        let after = (self.row + 1).min(rows.len());
        rows.splice(after..after, self.details(skill, view).into_parts().1);
        rows.insert(0, Row::Tabs(Line::default(), skills.iter().enumerate().map(tab).collect()));
        let talent = skill.rows.get(self.row);
        let take =
            Control::new(&format!("take {}", talent.map_or("it", |it| &it.name)), Key::Enter)
                .ready_if(talent.is_some_and(TalentView::is_open) && view.hero().choices > 0);
        Shown { chosen: Some(after), ..Shown::new(Place::Full, title, &rows, vec![take, back]) }
    }

    fn speak(&self, Context { view, .. }: &Context) -> Vec<String> {
        let skills = view.skills();
        let Some(skill) = skills.get(self.skill) else {
            return vec!["There are no skills.".into()];
        };
        let heading =
            format!("Talents of {}, skill {} of {}.", skill.def.name, self.skill + 1, skills.len());
        let pages = [self.tree(skill, view.hero().choices), self.details(skill, view)];
        [heading].into_iter().chain(pages.iter().flat_map(Page::speak)).collect()
    }
}
