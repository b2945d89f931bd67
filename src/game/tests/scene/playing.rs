//! What the player does in a scene, by real commands.

use super::Scene;
use crate::base::{Direction, Pos};
use crate::game::{Command, Refusal};

impl Scene {
    pub fn try_to(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.apply(command)
    }

    #[track_caller]
    pub fn apply(&mut self, command: Command) -> &mut Self {
        self.try_to(command).unwrap();
        self
    }

    #[track_caller]
    pub fn step(&mut self, direction: Direction) -> &mut Self {
        self.apply(Command::Move(direction))
    }

    /// Stops early if the player dies.
    pub fn wait(&mut self, turns: u32) -> &mut Self {
        _ = (0..turns).try_for_each(|_| self.try_to(Command::Wait));
        self
    }

    pub fn equip(&mut self, id: &str) -> &mut Self {
        let letter = self.give(id);
        self.apply(Command::Equip(letter))
    }

    pub fn use_item(&mut self, id: &str) -> &mut Self {
        let letter = self.give(id);
        self.apply(Command::Use(letter, None))
    }

    pub fn aim(&mut self, id: &str, x: i32, y: i32) -> &mut Self {
        let letter = self.give(id);
        let (cell, is_thrown) =
            (Pos::new(x, y), self.game.content.items.find(id).unwrap().usage.is_none());
        self.apply(if is_thrown {
            Command::Throw(letter, cell)
        } else {
            Command::Use(letter, Some(cell))
        })
    }

    /// Wields the launcher, with one stack of what it needs.
    pub fn arm(&mut self, launcher: &str) -> &mut Self {
        let content = self.content();
        self.give(
            content
                .items
                .find(launcher)
                .unwrap()
                .equip
                .as_ref()
                .unwrap()
                .fires
                .as_ref()
                .unwrap()
                .ammo
                .as_str(),
        );
        self.equip(launcher)
    }

    #[track_caller]
    pub fn fire(&mut self, x: i32, y: i32) -> &mut Self {
        self.apply(Command::Fire(Pos::new(x, y)))
    }

    /// Knows only this spell, has the mana for it, and casts it.
    #[track_caller]
    pub fn cast(&mut self, spell: &str, x: i32, y: i32) -> &mut Self {
        self.teach(spell).apply(Command::Cast(0, Some(Pos::new(x, y))))
    }

    #[track_caller]
    pub fn art(&mut self, index: usize, x: i32, y: i32) -> &mut Self {
        self.apply(Command::Art(index, Some(Pos::new(x, y))))
    }

    /// Waits for something, and fails if it does not come.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        let came = (0..300).any(|_| has_happened(self) || has_happened(self.wait(1)));
        assert!(came, "it never happened:\n{}", self.log());
        self
    }
}
