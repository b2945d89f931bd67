//! The soak test's player.

use super::Bot;
use crate::base::{Direction, Seed, Stream};
use crate::game::{Command, View};

/// Plays with no sense at all, to reach states that nobody would think to test.
pub struct RandomBot {
    stream: Stream,
    heading: Direction,
}

impl RandomBot {
    pub fn new(seed: &Seed) -> Self {
        Self { stream: seed.stream("bot"), heading: Direction::North }
    }

    fn any_direction(&mut self) -> Direction {
        self.stream.pick(&Direction::ALL).copied().unwrap_or(self.heading)
    }

    fn try_power(&mut self, view: &View) -> Command {
        let target = view.position().offset(self.stream.between(-6, 6), self.stream.between(-6, 6));
        let way = self.any_direction();
        let index = self.stream.between(0, 4) as usize;
        self.stream.one_of([
            Command::Fire(target),
            Command::Cast(index, Some(target)),
            Command::Art(index, Some(target)),
            Command::Train(index),
            Command::Talent(index, target.x.unsigned_abs() as usize % 20),
            Command::Kick(way),
            Command::Attack(way),
            Command::Promise(way),
            Command::Operate,
        ])
    }

    fn work_light(&mut self, view: &View) -> Command {
        let drink = Command::Drink(view.drinkable().unwrap_or(view.position()));
        let tend = view.tending().unwrap_or(Command::Snuff(view.position()));
        self.stream.one_of([Command::Shutter, Command::Shutter, Command::SetLamp, tend, drink])
    }

    fn handle_item(&mut self, view: &View) -> Option<Command> {
        let &(letter, _) = self.stream.pick(&view.pack())?;
        let target = view.position().offset(self.stream.between(-6, 6), self.stream.between(-6, 6));
        let &(other, _) = self.stream.pick(&view.pack())?;
        let count = self.stream.between(0, 3).unsigned_abs();
        let uses = [
            Command::Use(letter, Some(target)),
            Command::UseOn(letter, other),
            Command::Equip(letter),
        ];
        let others = [
            Command::Unequip(letter),
            Command::Drop(letter, count),
            Command::Throw(letter, target),
            Command::Socket(letter, other),
            Command::Transfer(letter, other),
            Command::Pry(letter, count as usize),
            Command::Buy(letter, count),
        ];
        self.stream.pick(&[&uses[..], &uses, &others].concat()).copied()
    }
}

impl Bot for RandomBot {
    fn choose(&mut self, view: &View) -> Command {
        let here = view.position();
        let is_keen = self.stream.percent(50);
        match self.stream.between(1, 100) {
            _ if is_keen && view.exits().iter().any(|exit| exit.at == here) => Command::TakeExit,
            _ if is_keen && !view.pile(here).is_empty() => Command::PickUp(0),
            1 | 2 => self.handle_item(view).unwrap_or(Command::Wait),
            3 => self.work_light(view),
            4 => Command::Close(self.any_direction()),
            5 => Command::Wait,
            6 | 7 => self.try_power(view),
            // Keeping a heading for a while covers far more ground than a pure random walk.
            8..=30 => {
                self.heading = self.any_direction();
                Command::Move(self.heading)
            }
            _ => Command::Move(self.heading),
        }
    }
}
