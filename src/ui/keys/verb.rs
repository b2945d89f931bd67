//! Every command that a key can stand for.

use serde::{Deserialize, Serialize};

use crate::base::Direction::{self, *};
use crate::content::UseVerb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Verb {
    Move(Direction),
    Run(Direction),
    Use(UseVerb),
    Explore,
    Fight,
    Fire,
    Cast,
    /// Counted from 0.
    Art(u8),
    Repeat,
    Kick,
    Attack,
    Wait,
    Rest,
    Descend,
    Ascend,
    Travel,
    Shutter,
    SetLamp,
    Tend,
    DrinkLight,
    Open,
    Close,
    PickUp,
    Pack,
    Equip,
    Throw,
    Insert,
    Pry,
    Transfer,
    Call,
    Drop,
    Look,
    Map,
    Search,
    ListCreatures,
    ListItems,
    ListWays,
    Status,
    Character,
    Skills,
    Discoveries,
    Codex,
    History,
    Scores,
    Options,
    Commands,
    Help,
    SaveAndQuit,
    Abandon,
}

/// Each with its name in the settings file, its standard keys as Vim writes them, and its meaning.
const VERBS: [(Verb, &str, &str, &str); 70] = [
    (Verb::Explore, "explore", "o", "explore"),
    (Verb::Fight, "fight", "<Tab>", "fight the nearest"),
    (Verb::Fire, "fire", "f", "fire, or first spell"),
    (Verb::Art(0), "art_1", "F<F2>", "first art"),
    (Verb::Art(1), "art_2", "!<F3>", "second art"),
    (Verb::Art(2), "art_3", "&<F4>", "third art"),
    // F5 is left to the browser, which reloads with it.
    (Verb::Art(3), "art_4", "-", "fourth art"),
    (Verb::Cast, "cast", "mZ", "list arts and spells"),
    (Verb::Repeat, "repeat", "`<C-a>", "repeat shot or throw"),
    (Verb::Kick, "kick", "<C-k><C-d>", "kick"),
    (Verb::Attack, "attack", "A", "attack, even a friend"),
    (Verb::Wait, "wait", ".5<kOrigin>", "wait a turn"),
    (Verb::Rest, "rest", "R", "rest until healed"),
    (Verb::Descend, "down", ">", "go down, or to stairs"),
    (Verb::Ascend, "up", "<lt>", "go up, or to stairs"),
    (Verb::Travel, "travel", "G_", "travel to a depth"),
    (Verb::Shutter, "lamp", "s", "shut or open the lamp"),
    (Verb::SetLamp, "set_lamp", "p", "put the lamp down"),
    (Verb::Tend, "tend_light", "T<C-t>", "snuff or kindle a light"),
    (Verb::DrinkLight, "drink_light", "E*", "drink a light"),
    (Verb::Open, "open", "O", "open a door"),
    (Verb::Close, "close", "c", "close a door"),
    (Verb::PickUp, "pick_up", "g,", "pick up, shop or use"),
    (Verb::Pack, "pack", "i", "your pack"),
    (Verb::Equip, "equip", "w", "wield, wear, take off"),
    (Verb::Use(UseVerb::Eat), "eat", "e", "eat"),
    (Verb::Use(UseVerb::Drink), "drink", "q", "drink"),
    (Verb::Use(UseVerb::Read), "read", "r", "read"),
    (Verb::Use(UseVerb::Zap), "zap", "z", "zap a wand"),
    (Verb::Use(UseVerb::Apply), "apply", "a", "apply a tool"),
    (Verb::Throw, "throw", "t", "throw anything"),
    (Verb::Insert, "insert", "I", "insert in a socket"),
    (Verb::Pry, "pry", "P", "pry out of a socket"),
    (Verb::Transfer, "move_enchantment", "|", "move an enchantment"),
    (Verb::Call, "call", "C", "name an unknown kind"),
    (Verb::Drop, "drop", "d", "drop"),
    (Verb::Look, "look", "x;", "look, and see the odds"),
    (Verb::Map, "map", "X", "map of the level"),
    (Verb::Search, "search", "<C-f>/", "find anything seen"),
    (Verb::ListCreatures, "list_creatures", "v", "list creatures in view"),
    (Verb::ListItems, "list_items", "V", "list items in view"),
    (Verb::ListWays, "list_exits", "W", "list exits and ways"),
    (Verb::Status, "status", "%", "status, in words"),
    (Verb::Character, "character", "@", "your character"),
    (Verb::Skills, "skills", "+", "talents"),
    (Verb::Discoveries, "discoveries", "D\\", "discoveries"),
    (Verb::Codex, "codex", "M", "codex of creatures"),
    (Verb::History, "messages", "<C-p>", "earlier messages"),
    (Verb::Scores, "scores", "$", "high scores"),
    (Verb::Options, "options", "=", "options and keys"),
    (Verb::Commands, "commands", ":#", "search all commands"),
    (Verb::Help, "help", "?<F1>", "help"),
    (Verb::SaveAndQuit, "save", "S", "save and quit"),
    (Verb::Abandon, "abandon", "Q", "abandon the run"),
    (Verb::Move(North), "move_north", "k8<Up>", "move north"),
    (Verb::Move(NorthEast), "move_northeast", "u9<PageUp>", "move northeast"),
    (Verb::Move(East), "move_east", "l6<Right>", "move east"),
    (Verb::Move(SouthEast), "move_southeast", "n3<PageDown>", "move southeast"),
    (Verb::Move(South), "move_south", "j2<Down>", "move south"),
    (Verb::Move(SouthWest), "move_southwest", "b1<End>", "move southwest"),
    (Verb::Move(West), "move_west", "h4<Left>", "move west"),
    (Verb::Move(NorthWest), "move_northwest", "y7<Home>", "move northwest"),
    (Verb::Run(North), "run_north", "K<S-Up>", "run north"),
    (Verb::Run(NorthEast), "run_northeast", "U<S-PageUp>", "run northeast"),
    (Verb::Run(East), "run_east", "L<S-Right>", "run east"),
    (Verb::Run(SouthEast), "run_southeast", "N<S-PageDown>", "run southeast"),
    (Verb::Run(South), "run_south", "J<S-Down>", "run south"),
    (Verb::Run(SouthWest), "run_southwest", "B<S-End>", "run southwest"),
    (Verb::Run(West), "run_west", "H<S-Left>", "run west"),
    (Verb::Run(NorthWest), "run_northwest", "Y<S-Home>", "run northwest"),
];

impl TryFrom<String> for Verb {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all().find(|verb| verb.name() == name).ok_or("there is no such command")
    }
}

impl From<Verb> for &str {
    fn from(verb: Verb) -> Self {
        verb.name()
    }
}

impl Verb {
    /// In the order in which lists show them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        VERBS.iter().map(|row| row.0)
    }

    fn row(self) -> &'static (Self, &'static str, &'static str, &'static str) {
        VERBS.iter().find(|row| row.0 == self).expect("every verb has a row")
    }

    pub fn name(self) -> &'static str {
        self.row().1
    }

    pub(super) fn standard_keys(self) -> &'static str {
        self.row().2
    }

    pub fn meaning(self) -> &'static str {
        self.row().3
    }

    pub fn is_movement(self) -> bool {
        matches!(self, Self::Move(_) | Self::Run(_))
    }

    /// Whether it takes a turn with no further question, so that a held key could do it again and again.
    pub fn is_hasty(self) -> bool {
        self.is_movement()
            || matches!(
                self,
                Self::Wait
                    | Self::Rest
                    | Self::Explore
                    | Self::Fight
                    | Self::Fire
                    | Self::Art(_)
                    | Self::Repeat
                    | Self::Attack
                    | Self::Kick
                    | Self::SetLamp
                    | Self::Tend
                    | Self::Descend
                    | Self::Ascend
            )
    }
}
