use super::*;

fn set(name: &str, value: &str) -> Change {
    Change::Set(Setting::named(name).unwrap(), value.into())
}

#[test]
fn the_first_file_holds_the_defaults_and_so_does_each_commented_key() {
    assert_eq!(read(&template()), (Settings::default(), vec![]));
    let (head, keys) = template()
        .split_once("[keys]")
        .map(|(head, keys)| (head.to_owned(), keys.replace("\n# ", "\n")))
        .unwrap();
    let (settings, mistakes) = read(&format!("{head}[keys]{keys}"));
    assert!(
        mistakes.is_empty()
            && Verb::all().all(|verb| settings.keys.keys(verb).eq(Keymap::default().keys(verb))),
        "{mistakes:?}"
    );
}

#[test]
fn a_file_as_people_type_it_reads_as_a_clean_one() {
    let clean = "colours = 256\npalette = \"colour_blind\"\nmouse = false\nlow_health = 50\npickup_rules = [\"-arrow\"]\n[keys]\nexplore = [\"Ctrl-E\"]";
    let typed = "# mine\r\nColors = '256'\r\nPALETTE = \"Color-Blind\"\r\nmouse = \"off\" # really\r\nlow-health = \"50%\"\r\npickup_rules = [\"-arrow\",]\r\n[Keys]\r\nExplore = \"ctrl+e\"\r\n";
    assert_eq!(read(typed), read(clean));
    assert_eq!(read(clean).0.keys.verb(Key::Ctrl('e')), Some(Verb::Explore));
}

#[test]
fn each_mistake_gives_its_line_and_a_suggestion_and_the_other_lines_still_count() {
    let (settings, mistakes) = read(
        "ascii = true\nanimatons = false\npalette = \"high_contrst\"\nlook = \"x\"\n[keys]\nexplor = \"e\"\nlook = \"Tba\"\nrest = \"Esc\"\nwait = \"p\"\nkick = \"p\"\nmouse = false",
    );
    assert!(settings.ascii && settings.keys.verb(Key::Char('p')) == Some(Verb::Wait));
    insta::assert_snapshot!(mistakes.join("\n"));
}

#[test]
fn a_file_that_is_not_toml_is_named_by_line() {
    assert!(
        read("ascii = true\npalette = high_contrast").1[0]
            .starts_with("line 2: string values must be quoted")
    );
    assert_eq!(read(&format!("ascii = {}", "[".repeat(100_000))).1.len(), 1);
}

#[test]
fn an_edit_keeps_comments_and_spellings() {
    let edited = edit(
        "# mine\nColors = 16 # on the laptop\n\n[keys] # also mine\nlook = [\"p\", \"x\"]\n",
        &set("colours", "none"),
    )
    .unwrap();
    let edited = edit(
        &edit(&edited, &set("pickup_rules", "rings, -arrow")).unwrap(),
        &Change::Bind(Verb::Rest, vec![Key::Char('p')]),
    )
    .unwrap();
    assert_eq!(
        edited,
        "# mine\nColors = \"none\" # on the laptop\npickup_rules = [\"rings\", \"-arrow\"]\n\n[keys] # also mine\nlook = [\"x\"]\nrest = [\"p\"]\n"
    );
}

#[test]
fn every_choice_of_every_setting_survives_the_file() {
    for setting in &SETTINGS {
        for choice in (setting.choices)() {
            let (settings, mistakes) =
                read(&edit(&template(), &Change::Set(setting, choice.into())).unwrap());
            assert_eq!(((setting.get)(&settings).as_str(), mistakes), (choice, vec![]));
        }
    }
}

#[test]
fn a_file_with_a_mistake_is_never_edited() {
    assert!(edit("asci = true", &set("mouse", "off")).unwrap_err().starts_with("line 1: "));
}
