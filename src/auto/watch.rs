//! Keeping an eye out during an activity, for anything that calls for a decision.

use super::{Stop, paths};
use crate::base::Direction;
use crate::content::Trait;
use crate::game::{Command, Consequences, CreatureView, Demeanour, HarmSource, Tone, View};

/// A foe that was seen before stops you again only if it turns up awake, and this near.
const NEAR_STEPS: i32 = 3;

/// How things were before the last command.
pub struct Watch {
    health: i32,
    near: usize,
    has_begun: bool,
}

impl Watch {
    pub fn new(view: &View) -> Self {
        Self {
            health: view.hero().health,
            near: view.foes().iter().filter(|foe| is_near(view, foe)).count(),
            has_begun: false,
        }
    }

    pub fn check(&mut self, view: &View) -> Result<(), Stop> {
        let (foes, health) = (view.foes(), view.hero().health);
        let near: Vec<&CreatureView> = foes.iter().filter(|foe| is_near(view, foe)).collect();
        let before = std::mem::replace(self, Self { health, near: near.len(), has_begun: true });
        let hunter =
            foes.iter().find(|foe| paths::is_coming(view, foe) && !is_left_behind(view, foe));
        if view.threatened().contains(&view.position()) {
            return Err(Stop::Threatened);
        } else if !before.has_begun {
            return match hunter {
                Some(hunter) => Err(Stop::Hunted(hunter.def.with_article())),
                None => Ok(()),
            };
        }
        let mut fresh = view.messages().rev().take_while(|message| view.is_fresh(message));
        let has_come_near = near.len() > before.near;
        let newcomer = foes.iter().find(|foe| foe.is_new);
        if fresh.any(|message| matches!(message.tone, Tone::Bad | Tone::Warning)) {
            Err(Stop::News)
        } else if let Some(foe) = hunter.or(newcomer) {
            Err(Stop::Sighted(foe.def.with_article()))
        } else if has_come_near && let Some(foe) = near.last() {
            Err(Stop::Sighted(foe.def.with_article()))
        } else if health < before.health {
            Err(Stop::Hurt)
        } else {
            Ok(())
        }
    }
}

/// A hunter can be walked away from if it has lost the trail, or is slow, not near, and can do nothing from afar.
fn is_left_behind(view: &View, foe: &CreatureView) -> bool {
    let is_outpaced = foe.at.steps_to(view.position()) > NEAR_STEPS
        && foe.def.abilities.iter().all(|ability| ability.power.shape.range().is_none())
        && view.profile_of(foe).speed() < view.profile().speed();
    foe.has_lost_you || is_outpaced
}

fn is_near(view: &View, foe: &CreatureView) -> bool {
    foe.may_notice
        && foe.demeanour != Demeanour::Asleep
        && foe.at.steps_to(view.position()) <= NEAR_STEPS
}

/// A confused step might go anywhere.
pub fn can_steer(view: &View) -> Result<(), Stop> {
    let statuses = view.hero().statuses;
    let muddle =
        statuses.iter().find(|(status, _)| status.grants.traits.contains(&Trait::Confused));
    match muddle {
        Some((status, _)) => Err(Stop::Unfit(status.name.clone())),
        None => Ok(()),
    }
}

/// The name of whatever would harm the player for staying put.
pub fn underfoot(view: &View) -> Option<String> {
    let harms = view.forecast(Command::Wait).ok()?.consequences.harms;
    harms.into_iter().find_map(|harm| match harm.source {
        HarmSource::Endured(name) => Some(name),
        _ => None,
    })
}

/// No automatic move does a known harm to the player or a friend, or ends on a marked cell.
pub fn check_consequences(view: &View, then: &Consequences, way: Direction) -> Result<(), Stop> {
    if let Some(harm) = then.harms.first() {
        let friend = view.creatures().into_iter().find(|creature| creature.at == harm.victim);
        return Err(match (friend, &harm.source) {
            (Some(friend), _) => Stop::InTheWay(friend.def.name.clone(), way),
            (None, HarmSource::Endured(name)) => Stop::Unsafe(name.clone()),
            (None, HarmSource::Entered(name)) => Stop::InTheWay(name.clone(), way),
            (None, _) => Stop::WouldHarm,
        });
    }
    match then.end {
        Some(end) if view.threatened().contains(&end) => Err(Stop::Marked(way)),
        _ => Ok(()),
    }
}
