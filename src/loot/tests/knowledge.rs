//! Appearances.

use std::collections::BTreeSet;

use crate::base::Seed;
use crate::content::Content;
use crate::loot::ItemKnowledge;

fn dealt(content: &Content, seed: u64) -> ItemKnowledge {
    let mut knowledge = ItemKnowledge::default();
    knowledge.deal(content, &Seed::from(seed));
    knowledge
}

#[test]
fn each_run_deals_its_own_appearances_and_no_two_kinds_share_one() {
    let content = Content::embedded();
    let kinds = content.items.iter().filter(|kind| kind.appearances(&content).is_some()).count();
    let mut mendings = BTreeSet::new();
    for knowledge in (0..30).map(|seed| dealt(&content, seed)) {
        assert_eq!(
            knowledge.looks.values().map(|look| &look.name).collect::<BTreeSet<_>>().len(),
            kinds
        );
        mendings.insert(knowledge.looks[&"potion_mending".parse().unwrap()].name.clone());
    }
    assert!(mendings.len() > 20);
}

#[test]
fn kinds_added_since_a_save_get_new_appearances_and_the_old_keep_theirs() {
    let brew = |n| format!(r#"{{ "id": "brew_{n}", "name": "brew", "type": "potion" }}"#);
    let more = Content::with_json(&[&format!(
        r#"{{ "items": [{}] }}"#,
        (0..100).map(brew).collect::<Vec<_>>().join(",")
    )]);
    let old = dealt(&Content::embedded(), 1);
    let mut new = old.clone();
    new.deal(&more, &Seed::from(1));
    assert!(old.looks.iter().all(|(id, look)| new.looks[id] == *look));
    assert_eq!(
        new.looks.values().map(|look| &look.name).collect::<BTreeSet<_>>().len(),
        old.looks.len() + 100
    );
}
