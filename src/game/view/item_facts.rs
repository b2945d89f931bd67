//! All that is known of an item, in plain numbers.

use super::facts::{self, Fact};
use super::{ItemView, View};
use crate::base::text;
use crate::content::{
    Beatitude, Content, EffectDef, Forms, ItemDef, Modifier, SocketDef, StatusDef,
};
use crate::loot::{Item, Socket, Source};

impl<'a> View<'a> {
    pub(crate) fn item_facts(&self, seen: &ItemView) -> Vec<Fact> {
        let item = seen.stack.top();
        let content = self.content;
        let mut sheet = Sheet { content, facts: Vec::new(), statuses: Vec::new() };
        match seen.kind {
            Some(def) => sheet.describe(item, def),
            None => sheet.add("could be", self.possibilities(&content.items[&item.id])),
        }
        if !item.known.beatitude {
            sheet.note("it may be blessed, or cursed".into());
        }
        if !item.known.affixes && seen.kind.is_some() {
            let left = content.rules().loot.blows_to_learn.get() - item.uses.min(1_000) as i32;
            let how = if seen.slot.is_some() {
                format!("; wear it through {} to learn them", text::counted(left.max(1), "blow"))
            } else {
                String::new()
            };
            sheet.note(format!("its affixes are unknown{how}"));
        }
        if seen.is_prize {
            sheet.note("take it, and the other prizes in its room vanish".into());
        }
        for status in std::mem::take(&mut sheet.statuses) {
            sheet.add(&status.name, status.description.clone());
        }
        sheet.add("weight", facts::weight(seen.stack.weight(content)));
        // The units of a stack come from many places, and the first would tell of their order.
        if content.items[&item.id].stack.is_none() {
            sheet.add("origin", origin(item, content));
        }
        sheet.facts
    }
}

fn origin(item: &Item, content: &Content) -> String {
    let depth = item.origin.depth;
    match &item.origin.source {
        Source::Kit => "you brought it with you".into(),
        Source::Floor => format!("found on depth {depth}"),
        Source::Creature(id) => {
            format!("dropped by the {}, depth {depth}", content.creatures[id].name)
        }
        Source::Prop(id) => format!("from the {}, depth {depth}", content.props[id].name),
    }
}

/// `empty; takes only a rare or epic gem`.
fn empty_socket(def: Option<&SocketDef>) -> String {
    let Some(def) = def.filter(|def| !def.accepts.is_empty() || !def.qualities.is_empty()) else {
        return "empty".into();
    };
    let qualities: Vec<&str> = def.qualities.iter().map(|quality| quality.name()).collect();
    let kinds: Vec<&str> =
        def.accepts.iter().filter_map(|tag| tag.as_str().rsplit('.').next()).collect();
    let kinds = if kinds.is_empty() { "insert".into() } else { kinds.join(" or ") };
    let wanted = format!("{} {kinds}", qualities.join(" or "));
    format!("empty; takes only {}", text::with_article(wanted.trim_start()))
}

struct Sheet<'a> {
    content: &'a Content,
    facts: Vec<Fact>,
    /// Those that the facts name, and which are to be explained after them.
    statuses: Vec<&'a StatusDef>,
}

impl<'a> Sheet<'a> {
    fn describe(&mut self, item: &Item, def: &'a ItemDef) {
        let content = self.content;
        if item.known.affixes && (def.equip.is_some() || item.quality != Default::default()) {
            self.add("quality", item.quality.name().into());
        }
        if let Some(equip) = &def.equip {
            let hands = if equip.two_handed { ", two-handed" } else { "" };
            if let Some(attack) = &equip.attack {
                self.add("attack", facts::damage(attack.dice, attack.kind) + hands);
            }
            if let Some(launcher) = &equip.fires {
                self.add("fires", facts::power(content, &launcher.power));
                self.add("needs", content.items[&launcher.ammo].plural_name());
                self.explain(&launcher.power.effects);
            }
            self.modifiers("gives", equip.grants.modifiers());
            self.modifiers("enchanted", equip.enchanted(item.enchantment.get()));
            if equip.enchanting.is_some() {
                self.modifiers("each +1", equip.enchanted(1));
            }
            if item.known.beatitude && item.beatitude != Beatitude::Plain {
                let grants = def.grants_when(item.beatitude, content);
                self.modifiers(
                    item.beatitude.name(),
                    grants.into_iter().flat_map(|grants| grants.modifiers()),
                );
                if item.beatitude == Beatitude::Cursed {
                    self.note("once on, it cannot be taken off".into());
                }
            }
        }
        if item.known.affixes {
            self.affixes(item, def);
        }
        if let Some(usage) = &def.usage {
            self.forms(usage.verb.name(), usage.forms(), item);
        }
        if let Some(thrown) = &def.thrown {
            self.forms("throw", thrown.forms(), item);
        }
        if let Some(dice) = def.charges() {
            let unknown = format!(
                "{}-{} when found, and used {}",
                dice.lowest(),
                dice.highest(),
                text::counted(item.uses, "time")
            );
            self.add(
                "charges",
                if item.known.charges { item.charges.to_string() } else { unknown },
            );
        }
        let fires_it = |other: &&ItemDef| {
            let launcher = other.equip.as_ref().and_then(|equip| equip.fires.as_ref());
            launcher.is_some_and(|launcher| launcher.ammo == def.id)
        };
        let launchers: Vec<String> =
            content.items.iter().filter(fires_it).map(|other| other.name.clone()).collect();
        if !launchers.is_empty() {
            self.add("fired by", launchers.join(", "));
        }
        self.facts.extend(facts::rules(content, def.light.map(Modifier::Light)));
        if content.lock_opened_by(&def.id).is_some() {
            self.note("opens the doors of its colour".into());
        }
        if !def.on_take.is_empty() {
            self.add("if taken", facts::effects(content, &def.on_take));
        }
    }

    fn affixes(&mut self, item: &Item, def: &ItemDef) {
        let content = self.content;
        for affix in &item.affixes {
            let own = &content.affixes[&affix.id];
            let hosts: Vec<&str> = own.hosts.iter().map(|host| host.as_str()).collect();
            let label = match (
                (def.equip.is_none() || !def.fits.is_empty()) && own.aggregates(),
                &hosts[..],
            ) {
                (true, []) => "socketed".into(),
                (true, hosts) => format!("in {}", hosts.join(", ")),
                (false, _) => own.name.clone(),
            };
            self.modifiers(&label, affix.modifiers(content));
        }
        let plan = def.socket_plan(content).map_or(&[][..], |plan| &plan.list);
        for (index, socket) in item.sockets.iter().enumerate() {
            match socket {
                Socket::Empty => self.add("socket", empty_socket(plan.get(index))),
                Socket::Broken => self.add("socket", "broken".into()),
                Socket::Filled(insert) => {
                    self.add("socket", content.items[&insert.id].name.clone());
                    self.modifiers(
                        " ",
                        insert
                            .affixes_passed_to(def, content)
                            .flat_map(|affix| affix.modifiers(content)),
                    );
                }
            }
        }
    }

    /// Only the form that it is known to be, or else each that it might.
    fn forms(&mut self, verb: &str, forms: Forms<'a>, item: &Item) {
        let shown = if item.known.beatitude {
            vec![(verb, Some(forms.when(item.beatitude)))]
        } else {
            vec![
                (verb, Some(forms.plain)),
                (" if blessed", forms.blessed),
                (" if cursed", forms.cursed),
            ]
        };
        for (label, power) in shown {
            let Some(power) = power else { continue };
            self.add(label, facts::power(self.content, power));
            self.explain(&power.effects);
        }
    }

    /// The plain numbers share a line, and each rule has its own.
    fn modifiers(&mut self, label: &str, modifiers: impl Iterator<Item = Modifier<'a>>) {
        let (numbers, rules): (Vec<Modifier>, Vec<Modifier>) =
            modifiers.partition(|modifier| matches!(modifier, Modifier::Stat(..)));
        let words = |modifier: &Modifier| facts::modifier(self.content, *modifier);
        let mut lines = Vec::new();
        if !numbers.is_empty() {
            lines.push(numbers.iter().map(words).collect::<Vec<_>>().join(", "));
        }
        lines.extend(rules.iter().map(words));
        for (n, line) in lines.into_iter().enumerate() {
            self.add(if n == 0 { label } else { " " }, line);
        }
        for modifier in rules {
            if let Modifier::Trigger(trigger, _) = modifier {
                self.explain(&trigger.effects);
            }
        }
    }

    fn explain(&mut self, effects: &'a [EffectDef]) {
        for status in facts::statuses_in(self.content, effects) {
            if self.statuses.iter().all(|known| known.id != status.id) {
                self.statuses.push(status);
            }
        }
    }

    fn add(&mut self, label: &str, value: String) {
        self.facts.push(Fact::new(label, value));
    }

    fn note(&mut self, words: String) {
        self.facts.push(Fact::note(words));
    }
}
