//! Colours, the mouse, the screen-reader mode and the settings file, in a real terminal.
#![cfg(unix)]

mod support;

use std::fs;

use support::Home;
use support::terminal::Terminal;

const RUN: &str = "--seed 1 --class fighter";

#[test]
fn only_the_colours_that_the_terminal_claims_are_sent() {
    let cases = [
        (&[][..], "", [true, false, false]),
        (&[("COLORTERM", "")], "", [false, true, false]),
        (&[("COLORTERM", ""), ("TERM", "linux")], "", [false, false, true]),
        (&[("TERM", "screen.xterm-256color")], "", [false, true, false]),
        (&[("COLORTERM", ""), ("TERM", "xterm-kitty")], "", [true, false, false]),
        (&[("NO_COLOR", "1")], "", [false; 3]),
        (&[("NO_COLOR", "1")], "--colors 256", [false, true, false]),
    ];
    for (environment, flags, expected) in cases {
        let home = Home::new();
        let mut terminal = Terminal::start_in(environment, &home, &format!("{RUN} {flags}"));
        let sent = String::from_utf8_lossy(&terminal.expect("? help").bytes).into_owned();
        assert_eq!(
            ["38;2;", "38;5;", "\x1b[97"].map(|code| sent.contains(code)),
            expected,
            "{environment:?} {flags}"
        );
    }
}

#[test]
fn map_and_rex_keep_to_the_terminals_colours_too() {
    let rex = format!("rex {}/rex_assets/title.xp", env!("CARGO_MANIFEST_DIR"));
    for command in ["map --seed 1 --depth 1", &rex] {
        for (environment, expected) in [
            (&[][..], [true, false, true]),
            (&[("COLORTERM", "")], [false, true, true]),
            (&[("NO_COLOR", "1")], [false; 3]),
        ] {
            let mut terminal = Terminal::start_in(environment, &Home::new(), command);
            terminal.until("a picture", |terminal| terminal.bytes.len() > 500);
            let sent = String::from_utf8_lossy(&terminal.bytes).into_owned();
            assert_eq!(
                ["8;2;", "8;5;", "\x1b"].map(|code| sent.contains(code)),
                expected,
                "{command}"
            );
        }
    }
}

#[test]
fn a_locale_that_is_not_utf8_gets_ascii_unless_the_settings_say_otherwise() {
    let home = Home::new();
    let is_ascii =
        || Terminal::start_in(&[("LC_ALL", "C")], &home, RUN).expect("? help").bytes.is_ascii();
    assert!(is_ascii());
    home.write("data/settings.toml", "ascii = false");
    assert!(!is_ascii());
}

#[test]
fn a_terminal_that_draws_our_glyphs_wide_gets_ascii() {
    for (answer, is_wide) in [("\x1b[2;4R", false), ("\x1b[2;7R", true)] {
        let home = Home::new();
        let mut terminal = Terminal::playing(&home);
        assert!(String::from_utf8_lossy(&terminal.bytes).contains("\x1b[6n"));
        let flag = if is_wide { "--ascii" } else { "" };
        terminal.send(answer).send(".").expect_script(&home, &format!("{RUN} {flag} --keys ."));
    }
}

#[test]
fn a_slip_in_the_settings_leaves_the_screen_reader_on_and_is_spoken() {
    let home = Home::new();
    home.write("data/settings.toml", b"palette = high_contrast\n# caf\xe9\nscreen_reader = true\n");
    for arguments in ["", RUN] {
        let mut terminal = Terminal::start(&home, arguments);
        terminal.until("the mistake", |terminal| {
            String::from_utf8_lossy(&terminal.bytes).contains("line 1: this is not valid TOML")
        });
        assert!(!terminal.bytes.contains(&0x1b));
    }
}

#[test]
fn ascii_sends_nothing_else() {
    assert!(
        Terminal::start(&Home::new(), &format!("{RUN} --ascii"))
            .expect("? help")
            .send("o?")
            .expect("Help")
            .bytes
            .is_ascii()
    );
}

#[test]
fn a_screen_reader_gets_plain_lines_even_from_a_dumb_terminal() {
    let home = Home::new();
    Terminal::start_in(&[("TERM", "dumb")], &home, RUN).expect("add --screen-reader");
    let mut terminal =
        Terminal::start_in(&[("TERM", "dumb")], &home, &format!("{RUN} --screen-reader"));
    terminal
        .expect("Health")
        .send("W")
        .expect("cave mouth, ")
        .send("\x1bS")
        .expect("Saved")
        .expect_exit();
    assert!(terminal.bytes.iter().all(|byte| b"\r\n".contains(byte) || !byte.is_ascii_control()));
}

#[test]
fn a_click_and_a_shifted_arrow_do_what_a_script_says() {
    let home = Home::new();
    let script = format!("{RUN} --keys <S-Left><click-20-5><S-Up>");
    Terminal::playing(&home)
        .send("\x1b[1;2D\x1b[<0;21;6M\x1b[<0;21;6m\x1b[1;2A")
        .expect_script(&home, &script);
    assert!(home.json(&format!("script {script}"))[0]["turn"].as_u64() > Some(3));
}

#[test]
fn the_first_run_writes_a_settings_file_and_the_options_screen_edits_it_through_a_link() {
    let home = Home::new();
    let (link, real) = (home.data().join("settings.toml"), home.0.path().join("mine.toml"));
    Terminal::playing(&home).send("S").expect_exit();
    fs::rename(&link, &real).and_then(|()| std::os::unix::fs::symlink(&real, &link)).unwrap();
    let before = fs::read_to_string(&real).unwrap();
    Terminal::playing(&home).send("=jj\r").expect("Saved in");
    assert_eq!(
        fs::read_to_string(&real).unwrap(),
        before.replace("ascii = \"auto\"", "ascii = true")
    );
}

#[test]
fn a_settings_file_from_windows_is_read_and_its_mistake_is_named_on_the_way_out() {
    let home = Home::new();
    let written: Vec<u8> = "\u{feff}ASCII = true\r\nmuose = false\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    home.write("data/settings.toml", &written);
    let mut terminal = Terminal::start(&home, RUN);
    terminal
        .resize(200, 24)
        .expect("has a mistake")
        .send("S")
        .expect("line 2: unknown setting `muose`; did you mean `mouse`?");
    assert!(
        terminal.bytes.is_ascii()
            && fs::read(home.data().join("settings.toml")).unwrap() == written
    );
}

#[test]
fn a_death_is_listed_by_scores_and_has_a_morgue_file() {
    let home = Home::new();
    Terminal::playing(&home).send(&" .".repeat(2_500)).expect("You have died");
    let scores = home.json("scores");
    assert_eq!(
        (scores.len(), &scores[0]["outcome"], &scores[0]["seed"]),
        (1, &"died".into(), &1.into())
    );
    assert_eq!(fs::read_dir(home.data().join("morgue")).unwrap().count(), 1);
}

#[test]
fn the_completions_and_the_man_page_know_the_subcommands_options() {
    let home = Home::new();
    for call in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        let printed = String::from_utf8(home.run(call).stdout).unwrap().replace('\\', "");
        assert!(
            ["screen-reader", "keys-file", "magic-find"].iter().all(|flag| printed.contains(flag)),
            "{call}"
        );
    }
    assert!(!home.data().exists());
}
