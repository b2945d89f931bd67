//! Where loaded entries live, and the one list of their kinds.

use std::marker::PhantomData;
use std::ops::Index;

use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::Checked;
use super::check::Reference;
use super::defs::*;
use super::mods::{BrokenMod, LoadedMod};
use crate::base::Id;

/// One kind of thing in the raws.
pub trait Entry: DeserializeOwned + JsonSchema + Checked + 'static {
    /// The key of this kind's list in a raws file.
    const KEY: &'static str;
    /// What messages call one of them.
    const NOUN: &'static str;

    fn id(&self) -> &Id<Self>;
    fn catalog(content: &Content) -> &Catalog<Self>;
}

/// An entry's place in its catalog: small and quick, but never stored in a file.
pub struct Handle<T>(u32, PhantomData<fn() -> T>);

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> std::fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// All entries of one kind, sorted by id so that the order of files cannot change a seed.
pub struct Catalog<T> {
    entries: Vec<T>,
    places: FxHashMap<Id<T>, u32>,
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: FxHashMap::default() }
    }
}

impl<T: Entry> Catalog<T> {
    /// Of entries that share an id, the last is kept, with whatever it takes over from the others.
    pub(super) fn new(mut entries: Vec<T>) -> Self {
        entries.reverse();
        // Sorting by a plain key needs only one copy of the sort, whatever the kind of entry.
        entries.sort_by_cached_key(|entry| entry.id().to_string());
        entries.dedup_by(|earlier, later| {
            let is_replaced = earlier.id() == later.id();
            if is_replaced {
                later.take_over(earlier);
            }
            is_replaced
        });
        entries.shrink_to_fit();
        let places = entries.iter().map(|entry| entry.id().clone()).zip(0..).collect();
        Self { entries, places }
    }

    pub fn get(&self, id: &Id<T>) -> Option<&T> {
        self.places.get(id).map(|&place| &self.entries[place as usize])
    }

    /// Looks up a name that came from outside, and says what would have worked if it is unknown.
    pub fn find(&self, name: &str) -> Result<&T, String> {
        name.parse().ok().and_then(|id| self.get(&id)).ok_or_else(|| self.unknown(name))
    }

    pub(super) fn unknown(&self, name: &str) -> String {
        const FEW: usize = 8;
        let ids: Vec<&str> = self.iter().map(|entry| entry.id().as_str()).collect();
        let mut help = crate::base::text::suggestion(&name.to_lowercase(), ids.iter().copied());
        if help.is_empty() && (1..=FEW).contains(&ids.len()) {
            help = format!("; the choices are: {}", ids.join(", "));
        }
        format!("unknown {} `{name}`{help}", T::NOUN)
    }

    pub fn handle(&self, id: &Id<T>) -> Handle<T> {
        Handle(self.places[id], PhantomData)
    }

    pub(super) fn handles(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Handle<T>> {
        self.iter()
            .zip(0..)
            .filter(move |(entry, _)| wanted(entry))
            .map(|(_, place)| Handle(place, PhantomData))
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.entries.iter()
    }
}

/// Every id in loaded content and in a loaded save has been checked, so this cannot miss.
impl<T: Entry> Index<&Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: &Id<T>) -> &T {
        &self[self.handle(id)]
    }
}

impl<T> Index<Handle<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, handle: Handle<T>) -> &T {
        &self.entries[handle.0 as usize]
    }
}

/// Something done once for each kind of entry.
pub(super) trait EachKind {
    fn visit<T: Entry>(&mut self, catalog: &Catalog<T>);
}

/// Something that can make a catalog of any kind.
pub(super) trait Fill {
    fn fill<T: Entry>(&mut self) -> Catalog<T>;
}

macro_rules! kinds {
    ($($key:ident: $type:ty, $noun:literal;)*) => {
        /// Everything that the raws and any mods define, checked and ready to play.
        pub struct Content {
            $(pub(crate) $key: Catalog<$type>,)*
            /// The file that each chain came from, since a chain can fail long after loading.
            pub(crate) chain_files: FxHashMap<ChainId, String>,
            pub(super) mods: Vec<LoadedMod>,
            pub(super) broken_mods: Vec<BrokenMod>,
            /// The entries that a mod wrote.
            pub(super) modded: FxHashSet<Reference>,
        }

        impl Content {
            pub(super) const KEYS: &[&str] = &[$(stringify!($key)),*];

            pub(super) fn filled_by(filler: &mut impl Fill) -> Self {
                Self {
                    $($key: filler.fill(),)*
                    chain_files: FxHashMap::default(),
                    mods: Vec::new(),
                    broken_mods: Vec::new(),
                    modded: FxHashSet::default(),
                }
            }

            pub(super) fn each_kind(&self, visitor: &mut impl EachKind) {
                $(visitor.visit(&self.$key);)*
            }
        }

        $(impl Entry for $type {
            const KEY: &'static str = stringify!($key);
            const NOUN: &'static str = $noun;

            fn id(&self) -> &Id<Self> {
                &self.id
            }

            fn catalog(content: &Content) -> &Catalog<Self> {
                &content.$key
            }
        })*
    };
}

kinds! {
    affix_counts: AffixCounts, "table of affix counts";
    affixes: AffixDef, "affix";
    ancestries: AncestryDef, "ancestry";
    arts: ArtDef, "art";
    chains: ChainDef, "chain";
    classes: ClassDef, "class";
    creatures: CreatureDef, "creature";
    drop_tables: TableDef, "drop table";
    endings: EndingDef, "ending";
    exits: AddedExit, "exit";
    factions: FactionDef, "faction";
    feats: FeatDef, "feat";
    gases: GasDef, "gas";
    item_types: ItemTypeDef, "item type";
    items: ItemDef, "item";
    labyrinths: LabyrinthDef, "labyrinth";
    legends: LegendDef, "legend";
    levels: LevelDef, "level";
    locks: LockDef, "lock";
    omens: OmenDef, "omen";
    props: PropDef, "prop";
    quality_ratios: QualityRatio, "quality ratio";
    quarrels: QuarrelDef, "quarrel";
    regions: RegionDef, "region";
    roomspecs: RoomspecDef, "roomspec";
    rules: Rules, "set of rules";
    skills: SkillDef, "skill";
    spells: SpellDef, "spell";
    statuses: StatusDef, "status";
    talents: TalentDef, "talent";
    templates: TemplateDef, "template";
    terrains: TerrainDef, "terrain";
    weathers: WeatherDef, "weather";
    wrecks: WreckDef, "wreck";
}

impl Content {
    /// The one entry of `rules`; its check refuses any other id.
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules.entries[0]
    }

    pub(crate) fn is_modded<T: Entry>(&self, id: &Id<T>) -> bool {
        self.modded.contains(&(T::KEY, id.to_string()))
    }

    /// Puts each entry of `exits` after the exits of the level that it is from.
    pub(super) fn join_added_exits(&mut self) {
        for added in self.exits.iter() {
            if let Some(&place) = self.levels.places.get(&added.from) {
                self.levels.entries[place as usize].exits.push(added.exit());
            }
        }
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Content")
            .field("mods", &self.mods().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
