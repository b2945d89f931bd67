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
    assert_eq!(fs::read_to_string(&real).unwrap(), before.replace("ascii = false", "ascii = true"));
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
