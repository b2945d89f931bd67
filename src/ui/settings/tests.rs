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
    assert!(settings.ascii == Ascii::On && settings.keys.verb(Key::Char('p')) == Some(Verb::Wait));
    insta::assert_snapshot!(mistakes.join("\n"));
}

#[test]
fn a_line_that_is_not_toml_costs_only_itself() {
    let others = "screen_reader = true\npickup_rules = [\n  \"rings\",\n]\n[keys]\nlook = \"p\"\n";
    let slips =
        ["mouse =", "= 3", "hints = [\"a\"", "hints = \"\"\"", "[[", "oops", "a = 'b' c", "\0"];
    for slip in slips {
        for (written, line) in [(format!("{slip}\n{others}"), 1), (format!("{others}{slip}"), 7)] {
            let (settings, mistakes) = read(&written);
            assert_eq!(settings, read(others).0, "{written}");
            assert!(
                mistakes.len() == 1 && mistakes[0].starts_with(&format!("line {line}: ")),
                "{mistakes:?}"
            );
        }
    }
    let (settings, mistakes) = read("screen_reader = true\nmouse = false\nmouse = false");
    assert!(
        settings.screen_reader && mistakes[0].starts_with("line 3: duplicate key"),
        "{mistakes:?}"
    );
    assert_eq!(read(&format!("ascii = {}", "[".repeat(100_000))).1.len(), 1);
    assert_eq!(read(&"a = [\n".repeat(100_000)).1.len(), 30);
}

#[test]
fn a_slip_whose_meaning_is_plain_counts_and_is_named() {
    let slips = "palette = high_contrast # mine\nscreen_reader = True\nmouse: off\nhints = “no”\n[keys\nlook = p";
    let clean = "palette = 'high_contrast'\nscreen_reader = true\nmouse = false\nhints = false\n[keys]\nlook = 'p'";
    let (settings, mistakes) = read(slips);
    assert_eq!((settings, mistakes.len()), (read(clean).0, 6));
    assert_eq!(
        mistakes[0],
        "line 1: this is not valid TOML; write it as palette = \"high_contrast\""
    );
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
