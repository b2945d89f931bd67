//! The command line, as an outside script would use it.

mod support;

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use support::{Home, PROGRAM};

fn fields(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn a_script_gives_the_same_result_every_time_and_writes_nothing() {
    let home = Home::new();
    let run =
        |more: &str| home.json(&format!("script --seed kraken --class fighter {more}")).remove(0);
    let first = run("--keys o<Tab>jjl..S");
    assert_eq!(fields(&first), ["depth", "digest", "outcome", "screen", "turn"]);
    assert_eq!((&first["outcome"], &first["depth"]), (&json!("quit"), &json!(0)));
    assert_eq!(first, run("--keys o<Tab>jjl..S"));
    assert_eq!(first["digest"], run("--keys o<Tab>jjl..S --size 132x50 --name Ada")["digest"]);
    home.write("keys.txt", "\u{feff}o<tab>\r\njjl..S\r\n");
    assert_eq!(first, run("--keys-file keys.txt"));
    assert!(!home.data().exists());
}

#[test]
fn a_script_stops_at_a_death() {
    let home = Home::new();
    home.write("keys", " .".repeat(9_000) + "<Enter>n");
    let report = home.json("script --class fighter --depth 1 --keys-file keys").remove(0);
    assert!(report["outcome"] == "died" && report["screen"].to_string().contains("You have died"));
}

#[test]
fn a_practice_run_starts_deep_and_grown() {
    let report = Home::new().json("script --class Fighter --depth 9 --keys <Esc>").remove(0);
    let screen = report["screen"].to_string();
    assert!(
        report["depth"] == 9
            && ["Level 9", "HP", "Turn 1", "practice"].iter().all(|w| screen.contains(w))
    );
}

#[test]
fn sim_reports_each_seed_in_order() {
    let home = Home::new();
    let runs = home.json("sim --seeds 3..6 --bot random");
    assert_eq!(
        fields(&runs[0]),
        [
            "boarded", "class", "commands", "depth", "digest", "ending", "killer", "kills",
            "outcome", "seed", "talents", "turns", "weapon"
        ]
    );
    assert_eq!(
        runs.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
        [3, 4, 5, 6]
    );
    assert!(runs.iter().all(|run| run["outcome"] == "died" && run["killer"].is_string()));
    assert_eq!(runs[2..3], home.json("sim --seeds 5..5 --bot random"));
}

#[test]
fn a_closed_pipe_is_not_a_panic() {
    let mut command = Command::new(PROGRAM);
    command.args(["sim", "--seeds", "1..999999", "--bot", "random", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn check_counts_content_and_places_faults() {
    let home = Home::new();
    let base = home.json("check").remove(0);
    assert_eq!((&base["errors"], &base["warnings"]), (&json!([]), &json!([])));
    home.write(
        "one/a.json",
        r#"{ "items": [{ "id": "spoon", "name": "spoon", "type": "cutlery" }] }"#,
    );
    home.write("two.json", r#"{ "items": [{ "id": "fork", "name": "fork", "type": "cutlery" }] }"#);
    let modded = home.json("--mod one check --mod two.json").remove(0);
    assert_eq!(modded["counts"]["items"], base["counts"]["items"].as_u64().unwrap() + 2);
    assert_eq!(
        modded["warnings"][0]["message"],
        "no run can meet the item `spoon`; list it in a drop table that is used, or put it in a template"
    );
    home.write("bad.json", "{ \"items\": [\n  { \"id\": \"x\", \"nmae\": 1 }] }");
    for command in ["check", "saves", "script --keys j", "sim --seeds 1..1", ""] {
        home.assert_fails(
            &format!("{command} --mod bad.json"),
            1,
            "bad.json:2:16: unknown field `nmae`",
        );
    }
}

#[test]
fn wrong_calls_exit_2_and_bad_input_exits_1() {
    let home = Home::new();
    home.assert_fails("", 1, "shipfall script");
    home.assert_fails("script --continue --keys j", 1, "no saved run");
    home.assert_fails("script --keys-file absent", 1, "absent");
    home.assert_fails("check --mod absent", 1, "absent");
    home.assert_fails("--class figther", 2, "did you mean `fighter`?");
    home.assert_fails("--depth 13", 2, "no depth 13");
    home.assert_fails("--seed 1 --daily", 2, "cannot be used with");
    home.assert_fails("--name a\x1b[2Jb", 2, "control characters");
    home.assert_fails("script --keys <Entr>", 2, "<Entr>");
    home.assert_fails("script --keys j --size 0x9", 2, "80x24");
    home.assert_fails("script --daily --keys j", 2, "no clock");
    home.assert_fails("sim --seeds 9..1", 2, "smaller first");
    home.assert_fails("sim --seeds 1..1 --board marygold", 2, "marigold");
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let printed = String::from_utf8(Home::new().run("schema").stdout).unwrap();
    assert!(
        printed == include_str!("../docs/raws.schema.json"),
        "run: shipfall schema > docs/raws.schema.json"
    );
    let schema: Value = serde_json::from_str(&printed).unwrap();
    let level = &schema["definitions"]["CreatureDef"]["properties"]["level"];
    assert_eq!([&level["minimum"], &level["maximum"]], [0, 99]);
}

#[test]
fn a_script_is_saved_as_a_moving_picture_and_ends_as_it_would_have() {
    let home = Home::new();
    let plain = home.json("script --class fighter --keys llll");
    assert_eq!(home.json("script --class fighter --keys llll --png a.png --frames 3"), plain);
    let file = std::fs::read(home.0.path().join("a.png")).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (640, 384));
    assert_eq!(reader.info().animation_control.unwrap().num_frames, 3);
}
