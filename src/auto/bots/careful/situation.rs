//! How things stand at one command, worked out once for every judgement.

use std::cell::OnceCell;

use super::foe::Foe;
use super::means::Means;
use super::odds::{self, Harm, POINT};
use super::{Tactic, uses};
use crate::base::Pos;
use crate::content::{Trait, Trigger, TriggerEvent};
use crate::game::{CreatureView, HeroView, ItemView, Outfit, Profile, View};
use crate::loot::Letter;

pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub here: Pos,
    pub hero: HeroView<'a>,
    /// Those in sight, nearest first.
    pub foes: Vec<Foe<'a>>,
    pub bystanders: Vec<CreatureView<'a>>,
    /// The cells that something announced, or a burning fuse, is about to land on.
    pub marked: Vec<Pos>,
    /// The cells of fire and bad air.
    pub foul: Vec<Pos>,
    /// What fighting it out with all who are hunting would cost, in percent of the health that is left.
    pub peril: i64,
    without: Option<Tactic>,
    outfit: OnceCell<Outfit<'a>>,
    pack: OnceCell<Vec<(Letter, ItemView<'a>)>>,
}

impl<'a> Situation<'a> {
    pub fn of(view: &'a View<'a>, without: Option<Tactic>) -> Self {
        let (hostile, bystanders): (Vec<_>, _) =
            view.creatures().into_iter().partition(CreatureView::is_foe);
        let marked = view.threatened();
        let bad_air = view.clouds().filter(|(_, gas, _)| gas.is_noxious()).map(|(pos, ..)| pos);
        let mut foul: Vec<Pos> = view.fires().chain(bad_air).collect();
        foul.sort_unstable();
        let mut s = Self {
            view,
            here: view.position(),
            hero: view.hero(),
            foes: Vec::new(),
            bystanders,
            marked,
            foul,
            peril: 0,
            without,
            outfit: OnceCell::new(),
            pack: OnceCell::new(),
        };
        if !hostile.is_empty() {
            let means = s.renewable_means();
            let seen = hostile.into_iter().filter(|it| it.is_seen);
            s.foes = seen.map(|seen| Foe::of(view, seen, s.outfit(), &means)).collect();
            s.peril = 100 * s.toll() / s.health().max(1);
        }
        s
    }

    /// Each foe does its harm from when it arrives until its turn to die comes.
    fn toll(&self) -> Harm {
        let mut elapsed = 0;
        let toll = |foe: &Foe| {
            elapsed += foe.staying_power();
            let approach = if foe.shoots { 0 } else { POINT * i64::from(foe.steps - 1) / 2 };
            foe.threat * (elapsed - approach).max(foe.staying_power() * 3 / 4) / POINT
        };
        self.menaces().map(toll).sum()
    }

    pub fn outfit(&self) -> &Outfit<'a> {
        self.outfit.get_or_init(|| {
            self.view.outfit(None).expect("no curse stops anyone staying as they are")
        })
    }

    pub fn profile(&self) -> &Profile {
        &self.outfit().profile
    }

    pub fn pack(&self) -> &[(Letter, ItemView<'a>)] {
        self.pack.get_or_init(|| self.view.pack())
    }

    pub fn renewable_means(&self) -> Vec<Means<'a>> {
        let mut all = Means::renewable(self.view, self.outfit(), self.hero.mana.0);
        all.extend(Means::arts(self.view));
        all.retain(|means| self.allows(means));
        all
    }

    /// Items come last, so that the first which will do is the cheapest.
    pub fn all_means(&self) -> Vec<Means<'a>> {
        let items = self.pack().iter().flat_map(|(letter, item)| Means::of_item(*letter, item));
        self.renewable_means().into_iter().chain(items.filter(|means| self.allows(means))).collect()
    }

    fn allows(&self, means: &Means) -> bool {
        match self.without {
            Some(Tactic::Consumables) => !means.is_item(),
            Some(Tactic::Elements) => {
                means.is_launcher() || !uses::is_elemental(self.view, &means.power.effects)
            }
            Some(Tactic::Arts) => !means.is_art(),
            Some(Tactic::Light) | None => true,
        }
    }

    pub fn may(&self, tactic: Tactic) -> bool {
        self.without != Some(tactic)
    }

    /// Whether it has any reason to be unlit. A mod may have left it none.
    pub fn values_the_dark(&self) -> bool {
        self.may(Tactic::Light)
            && (self.view.dark_cover() > 0 || self.view.does_dark_hide())
            && !self.view.has_taken_beacon()
    }

    /// Whether drinking a light would stop its spells and rays from lighting it.
    pub fn would_run_dark(&self) -> bool {
        let hides_flashes = |(trigger, _): &(&Trigger, i32)| {
            trigger.on == TriggerEvent::Drink
                && uses::gives(self.view, &trigger.effects, Trait::Flashless)
        };
        self.values_the_dark()
            && !self.suffers(Trait::Flashless)
            && self.outfit().triggers.iter().any(hides_flashes)
    }

    pub fn menaces(&self) -> impl Iterator<Item = &Foe<'a>> + Clone {
        self.foes.iter().filter(|foe| foe.is_menacing())
    }

    pub fn is_menaced(&self) -> bool {
        self.menaces().next().is_some()
    }

    pub fn is_pressed(&self) -> bool {
        self.menaces().any(|foe| foe.steps <= 2)
    }

    pub fn health(&self) -> Harm {
        odds::points(self.hero.health)
    }

    pub fn health_percent(&self) -> i32 {
        100 * self.hero.health / self.hero.most_health
    }

    /// What poison, flames and the like have yet to do.
    pub fn ailing(&self) -> Harm {
        self.hero
            .statuses
            .iter()
            .map(|&(status, turns)| odds::lingering(status, turns.into(), self.profile()))
            .sum()
    }

    /// Whether a status gives this trait.
    pub fn suffers(&self, hindrance: Trait) -> bool {
        self.hero.statuses.iter().any(|(status, _)| status.grants.traits.contains(&hindrance))
    }

    pub fn is_foul(&self, pos: Pos) -> bool {
        self.foul.binary_search(&pos).is_ok()
    }

    pub fn is_near_foul(&self, pos: Pos) -> bool {
        self.foul.iter().any(|foul| foul.steps_to(pos) <= 2)
    }

    pub fn is_dangerous(&self, pos: Pos) -> bool {
        self.is_foul(pos) || self.marked.contains(&pos)
    }

    /// Whether a step there would be only a step.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.view.terrain(pos).is_some_and(|terrain| !terrain.solid)
            && self.view.can_cross(pos)
            && self.foes.iter().all(|foe| foe.seen.at != pos)
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        self.is_free(pos) && !self.is_dangerous(pos)
    }

    /// How many could stand round a cell.
    pub fn openness(&self, pos: Pos) -> usize {
        pos.neighbours()
            .into_iter()
            .filter(|&near| self.view.terrain(near).is_none_or(|terrain| !terrain.solid))
            .count()
    }
}
