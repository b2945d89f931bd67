//! Setting a scene up, which takes no turn.

use std::sync::Arc;

use super::{Scene, Who};
use crate::base::{Pos, Seed};
use crate::content::{Beatitude, Quality, TalentDef};
use crate::game::effects;
use crate::game::ops::{WorldWrite, belongings, moving, queue, spawn};
use crate::game::state::{
    Cause, Character, Culprit, Health, Intent, Lamp, Log, Mana, Means, Mind, Side, Status,
    Statuses, Target, WorldRead,
};
use crate::game::turn;
use crate::loot::{Acquaintance, Affix, Inventory, Item, ItemKnowledge, Letter};
use crate::mapgen::Exit;

impl Scene {
    /// Common, uncursed and known, in kind as well.
    pub fn item(&self, id: &str) -> Item {
        let def = self.game.content.items.find(id).unwrap();
        self.game.world.fetch_mut::<ItemKnowledge>().advance(def, Acquaintance::Known);
        Item::issued(&self.game.content, def, &Arc::default(), &mut Seed::from(1).stream("test"))
    }

    /// As it would be found, but with this beatitude and these affixes.
    pub fn unknown(&self, id: &str, beatitude: Beatitude, affixes: &[&str]) -> Item {
        let (content, mut stream) = (&self.game.content, Seed::from(1).stream("test"));
        let quality = Quality::ALL[affixes.len()];
        let item = Item::of_quality(
            content,
            content.items.find(id).unwrap(),
            quality,
            &Arc::default(),
            &mut stream,
        );
        let affixes = affixes
            .iter()
            .map(|id| Affix::roll(content.affixes.find(id).unwrap(), false, &mut stream));
        Item { beatitude, affixes: affixes.collect(), ..item }
    }

    pub fn hold(&mut self, item: Item) -> Letter {
        let letter = belongings::stow(&self.game.world, self.player(), item.into());
        turn::look_around(&self.game.world);
        letter.unwrap()
    }

    pub fn give(&mut self, id: &str) -> Letter {
        self.hold(self.item(id))
    }

    /// Puts it on in no time.
    pub fn wear(&mut self, id: &str) -> &mut Self {
        let (letter, content) = (self.give(id), self.content());
        self.game.world.change(self.player(), |pack: &mut Inventory| pack.wear(letter, &content));
        turn::look_around(&self.game.world);
        self
    }

    pub fn lay(&mut self, id: &str, at: Pos) -> &mut Self {
        self.lay_item(self.item(id), at)
    }

    pub fn lay_item(&mut self, item: Item, at: Pos) -> &mut Self {
        spawn::stack(&self.game.world, item.into(), at);
        turn::look_around(&self.game.world);
        self
    }

    /// Hunting the player.
    pub fn add(&mut self, id: &str, x: i32, y: i32) -> &mut Self {
        let world = &self.game.world;
        spawn::creature(
            world,
            &id.parse().unwrap(),
            Pos::new(x, y),
            crate::game::query::intents::hunt(world, self.player()),
        );
        self
    }

    pub fn remove(&mut self, who: impl Who) -> &mut Self {
        let entity = who.find(self);
        self.game.world.extract(entity);
        self
    }

    pub fn place(&mut self, prop: &str, at: Pos) -> &mut Self {
        spawn::prop(&self.game.world, prop.parse().unwrap(), at);
        turn::look_around(&self.game.world);
        self
    }

    pub fn build(&mut self, terrain: &str, at: Pos) -> &mut Self {
        let terrain = self.game.content.terrains.handle(&terrain.parse().unwrap());
        self.game.world.level_mut().set(at, terrain);
        turn::look_around(&self.game.world);
        self
    }

    /// An exit that ends the run. The first that is added is the usual one.
    pub fn add_exit(&mut self, terrain: &str, at: Pos) -> &mut Self {
        let exit = Exit { at, to: None, needs: None, is_guarded: false };
        self.build(terrain, at).game.world.level_mut().exits.push(exit);
        self
    }

    pub fn carry(&mut self, who: impl Who, to: Pos) -> &mut Self {
        let entity = who.find(self);
        moving::relocate(&self.game.world, entity, to);
        turn::look_around(&self.game.world);
        self
    }

    pub fn put_lamp(&mut self, at: Pos) -> &mut Self {
        self.game.world.put(self.player(), Lamp { is_open: true, lies_at: Some(at), facing: None });
        turn::look_around(&self.game.world);
        self
    }

    pub fn earn(&mut self, coins: u64) -> &mut Self {
        self.game.world.change(self.player(), |pack: &mut Inventory| pack.earn(coins));
        self
    }

    /// Moves the clock on as if by one command, in which nothing happened.
    pub fn skip_turns(&mut self, turns: u32) -> &mut Self {
        self.game.world.run_mut().turn += turns;
        self.game.world.fetch_mut::<Log>().begin_command();
        self
    }

    /// Puts it on the player's side.
    pub fn befriend(&mut self, who: impl Who) -> &mut Self {
        let entity = who.find(self);
        self.game.world.change(entity, |mind: &mut Mind| {
            (mind.side, mind.intent) = (Side::Ally, Intent::Wandering(None))
        });
        self
    }

    pub fn lull(&mut self, who: impl Who) -> &mut Self {
        let entity = who.find(self);
        self.game.world.change(entity, |mind: &mut Mind| mind.intent = Intent::Asleep);
        turn::look_around(&self.game.world);
        self
    }

    /// Knows only this spell, and has the mana for it.
    pub fn teach(&mut self, spell: &str) -> &mut Self {
        let world = &self.game.world;
        world
            .change(self.player(), |own: &mut Character| own.spells = vec![spell.parse().unwrap()]);
        world.put(self.player(), Mana { now: 99, fades_in: 9_999 });
        self
    }

    /// With all that it grows from, and without spending a choice.
    pub fn gift(&mut self, talent: &str) -> &mut Self {
        let content = self.content();
        let parent = |it: &&TalentDef| it.after.as_ref().map(|id| &content.talents[id]);
        let line = std::iter::successors(content.talents.find(talent).ok(), parent);
        let ids: Vec<_> = line.map(|it| it.id.clone()).collect();
        assert!(!ids.is_empty(), "{talent}");
        self.game
            .world
            .change(self.player(), |own: &mut Character| own.talents.extend(ids.into_iter().rev()));
        self
    }

    pub fn fill_mana(&mut self) -> &mut Self {
        self.game.world.put(self.player(), Mana { now: 9, fades_in: 9_999 });
        self
    }

    /// Has the drawing stand for another level.
    pub fn rename_level(&mut self, id: &str) -> &mut Self {
        self.game.world.level_mut().id = id.parse().unwrap();
        self
    }

    pub fn set_all(&mut self, intent: Intent) -> &mut Self {
        for creature in self.game.world.all_with::<Mind>() {
            self.game
                .world
                .change(creature, |mind: &mut Mind| (mind.intent, mind.cooldown) = (intent, 0));
        }
        self
    }

    pub fn set_health(&mut self, who: impl Who, now: i32) -> &mut Self {
        let entity = who.find(self);
        self.game.world.change(entity, |health: &mut Health| health.now = now);
        self
    }

    /// Gives a status that lasts as long as any test.
    pub fn afflict(&mut self, who: impl Who, status: &str) -> &mut Self {
        let entity = who.find(self);
        let status = Status {
            id: status.parse().unwrap(),
            turns: 9_999,
            blame: Culprit::Nobody.by(Means::Body),
            is_quiet: false,
        };
        self.game.world.change(entity, |Statuses(all)| all.push(status));
        turn::look_around(&self.game.world);
        self
    }

    /// Effects on a cell, which are nobody's doing.
    pub fn befall(&mut self, effects: &str, x: i32, y: i32) -> &mut Self {
        let (world, effects) = (&self.game.world, serde_json::from_str::<Vec<_>>(effects).unwrap());
        queue::emit(
            world,
            &effects,
            Target::Cell(Pos::new(x, y)),
            &Cause::aloud(Culprit::Nobody.by(Means::Body)),
        );
        effects::drain(world);
        turn::look_around(world);
        self
    }

    pub fn puff(&mut self, gas: &str, amount: i32, x: i32, y: i32) -> &mut Self {
        self.befall(&format!(r#"[{{ "gas": {{ "id": "{gas}", "amount": {amount} }} }}]"#), x, y)
    }

    pub fn kindle(&mut self, x: i32, y: i32) -> &mut Self {
        self.befall(r#"[{ "flames": 3 }]"#, x, y)
    }
}
