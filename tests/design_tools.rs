//! `map`, `catalog`, `room` and `rex`, and what they say about bad content.

mod support;

use std::io::Write;

use serde_json::json;
use support::Home;

const TITLE: &[u8] = include_bytes!("../rex_assets/title.xp");

fn gzip(numbers: &[i32], cells: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    for number in numbers {
        packer.write_all(&number.to_le_bytes()).unwrap();
    }
    packer.write_all(cells).unwrap();
    packer.finish().unwrap()
}

#[test]
fn map_and_catalog_show_what_a_run_gets() {
    let home = Home::new();
    let level = home.json("map --seed 5 --depth 12").remove(0);
    let ids = |things: &[serde_json::Value]| {
        things.iter().map(|thing| thing["id"].to_string()).collect::<Vec<_>>()
    };
    let mut listed = home.json("catalog --seeds 5..5");
    listed.retain(|find| find["level"] == "depth_12");
    assert_eq!(ids(&listed), ids(level["items"].as_array().unwrap()));
    let found = home.json("catalog --seeds 5..6 --find LODE");
    assert_eq!(
        found.iter().map(|f| json!([f["seed"], f["depth"], f["quality"]])).collect::<Vec<_>>(),
        [json!([5, 12, "legendary"]), json!([6, 12, "legendary"])]
    );

    // The row that the player stands on, as the game draws it and as `map` does.
    let island = home.json("map --seed 5 --depth 0").remove(0);
    let screen = home.json("script --seed 5 --class fighter --size 200x70 --keys <Esc>").remove(0)
        ["screen"]
        .to_string();
    let top_row = island["rows"][2].as_str().unwrap();
    assert!(screen.contains(top_row.trim()) && top_row.trim().len() > 80);
}

#[test]
fn steps_are_shown_and_saved_one_by_one() {
    let home = Home::new();
    let level = home.json("map --seed 1 --chain shaft --steps --png out.png").remove(0);
    let steps: Vec<&str> =
        level["steps"].as_array().unwrap().iter().map(|s| s["step"].as_str().unwrap()).collect();
    assert_eq!(steps[..3], ["bsp", "draw_rooms", "corridors"]);
    for name in ["out.png", "out-02-draw_rooms.png"] {
        let file = std::io::BufReader::new(std::fs::File::open(home.0.path().join(name)).unwrap());
        assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (56 * 8, 19 * 16));
    }
}

#[test]
fn room_fills_a_modded_roomspec() {
    let home = Home::new();
    home.write("mod.json", r#"{ "roomspecs": [{ "id": "store", "name": "store", "items": [{ "item": "flare", "min": 3, "max": 3 }] }] }"#);
    let rooms = home.json("room store --count 2 --mod mod.json");
    assert!(
        rooms.len() == 2
            && rooms.iter().all(|room| room["items"] == json!([{ "id": "flare", "count": 3 }]))
    );
}

#[test]
fn rex_measures_a_file_with_or_without_a_version() {
    let home = Home::new();
    let cells = [
        [b'#', 0, 0, 0, 9, 9, 9, 0, 0, 0],
        [b' ', 0, 0, 0, 9, 9, 9, 0, 0, 0],
        [b'#', 0, 0, 0, 9, 9, 9, 255, 0, 255],
    ]
    .concat();
    for header in [&[-1, 1, 3, 1][..], &[1, 3, 1]] {
        home.write("a.xp", gzip(header, &cells));
        assert_eq!(
            home.json("rex a.xp"),
            [json!({ "width": 3, "height": 1, "layers": 1, "glyphs": 1 })]
        );
    }
}

#[test]
fn a_bad_rex_file_is_named_with_its_cause() {
    let home = Home::new();
    let mut bad_checksum = TITLE.to_vec();
    bad_checksum[TITLE.len() - 6] ^= 1;
    let cases = [
        (TITLE[..TITLE.len() / 2].to_vec(), "not a whole REXPaint file"),
        (bad_checksum, "not a whole REXPaint file"),
        (b"hello, this is text".to_vec(), "not a whole REXPaint file"),
        (gzip(&[-1, 1, 4, 4], &[0; 30]), "it is cut short"),
        (gzip(&[-1, 1, i32::MAX, -7], &[]), "it claims to be 2147483647x-7"),
        (gzip(&[-1, 9_999], &[]), "it claims 9999 layers"),
        (gzip(&[-1, 1, 2_000, 2_000], &vec![0; 17 << 20]), "it unpacks to more than 16 MiB"),
    ];
    home.write(
        "mod.json",
        r#"{ "templates": [{ "id": "t", "type": "vault", "file": "bad.xp" }] }"#,
    );
    for (bytes, cause) in cases {
        home.write("bad.xp", bytes);
        home.assert_fails("rex bad.xp", 1, &format!("bad.xp: {cause}"));
        home.assert_fails("check --mod mod.json", 1, &format!("mod.json:1:47: bad.xp: {cause}"));
    }
}

#[test]
fn a_text_template_is_the_same_however_it_was_saved() {
    let home = Home::new();
    home.write(
        "mod/a.json",
        r#"{ "templates": [{ "id": "t", "type": "vault", "File": "art/t.txt" }] }"#,
    );
    let level = |text: &str| {
        home.write("mod/art/t.txt", text);
        home.json("map --mod mod --seed 1 --depth 7 --template t").remove(0)["rows"].clone()
    };
    assert_eq!(level("#####\n#&!&#\n##E##"), level("\u{feff}#####\r\n#&!&#\r\n##E##\r\n\r\n"));
}

#[test]
fn bad_content_is_named_with_its_file_and_cause() {
    let home = Home::new();
    home.write("secret.txt", "###");
    let template =
        |fields: &str| format!(r#"{{ "templates": [{{ "id": "t", "type": "room", {fields} }}] }}"#);
    let chain = |builder: &str, steps: &str| {
        format!(
            r#"{{ "chains": [{{ "id": "c", "size": "30x12", "builder": {builder}, "steps": [{steps}] }}] }}"#
        )
    };
    let room = |entry: &str| {
        format!(r#"{{ "roomspecs": [{{ "id": "r", "name": "r", "items": [{entry}] }}] }}"#)
    };
    let (cave, ending) =
        (r#"{ "cellular": { "open": 0, "rounds": 1 } }"#, r#"{ "start": "any" }, "exits""#);
    let cases = [
        (template(r#""rows": ["E..", ".."]"#), "ragged rows: row 2 is 2 wide"),
        (template(r#""rows": ["E.Z"]"#), "unknown glyph `Z` in row 1, column 3"),
        (template(r#""rows": ["...", ".E.", "..."]"#), "row 2, column 2 is not on an edge"),
        (template(r#""rows": ["E|X"]"#), "is not joined to the first"),
        (template(r#""file": "../secret.txt""#), "only files inside its own folder"),
        (chain(cave, &format!(r#"{{ "corridors": "bsp" }}, {ending}"#)), "this step needs rooms"),
        (chain(cave, r#""exits""#), "this step needs a start"),
        (chain(cave, ending), "there is no open floor"),
        (chain(r#"{ "room_graph": "labyrinth" }"#, ending), "the map is too small"),
        (room(r#"{ "item": "flare", "spawn_chance": 1.5 }"#), "a chance is from 0 to 1"),
        (room(r#"{ "item": "flare", "min": 5, "max": 2 }"#), "`min` (5) is above `max` (2)"),
        (room(r#"{ "item": "flair" }"#), "unknown item `flair`"),
    ];
    for (raws, cause) in cases {
        home.write("mod/bad.json", raws);
        home.assert_fails("check --mod mod", 1, "bad.json:1:");
        home.assert_fails("check --mod mod", 1, cause);
    }
    home.assert_fails(
        "map --seed 1 --chain labyrinth --rooms 50 --size 80x44",
        1,
        "raws/chains.json: the chain `labyrinth`",
    );
    home.assert_fails("map --seed 1 --chain hive --rooms 50", 2, "builder is `room_graph`");
}
