use super::*;
use crate::base::Pos;
use crate::content::Content;
use crate::game::{Light, Surface};
use crate::ui::map::shading::Spot;
use crate::ui::map::{shading, standing_on};

/// xterm's own.
const BASIC: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

fn displays() -> impl Iterator<Item = Display> {
    let palettes = [Palette::Standard, Palette::ColourBlind, Palette::HighContrast];
    palettes.into_iter().flat_map(|palette| {
        [Colours::Full, Colours::Indexed, Colours::Basic].map(|colours| Display {
            colours,
            palette,
            is_ascii: false,
        })
    })
}

fn linear(ink: Ink) -> [f64; 3] {
    let colour = match ink {
        Ink::Exact(colour) => colour,
        Ink::Numbered(number @ ..16) => Rgb::hex(BASIC[usize::from(number)]),
        Ink::Numbered(number) => inks::colour_of(number),
        Ink::Default => unreachable!(),
    };
    colour.0.map(|value| f64::from(value) / 255.0).map(|value| {
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    })
}

/// As WCAG 2 defines it.
fn contrast(paint: Paint) -> f64 {
    let [one, other] = [paint.colour, paint.background]
        .map(linear)
        .map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn every_creature_item_and_prop_has_a_contrast_of_3_on_any_ground_in_any_light_and_palette() {
    let content = Content::embedded();
    let looks = content
        .item_types
        .iter()
        .flat_map(|family| &family.appearances)
        .flat_map(|looks| &looks.colours)
        .map(|named| named.colour);
    let things = content
        .creatures
        .iter()
        .map(|def| def.colour)
        .chain(content.props.iter().map(|def| def.colour));
    let mut colours: Vec<Rgb> =
        things.chain(content.items.iter().map(|def| def.look(&content).1)).chain(looks).collect();
    colours.extend(colours.clone().into_iter().map(shading::remembered_item));
    let surfaces: Vec<Surface> = content.terrains.iter().map(Surface::of).collect();
    let lights = [
        None,
        Some([0; 3]),
        Some([110, 95, 70]),
        Some([400; 3]),
        Some([300, 40, 20]),
        Some([20, 60, 300]),
    ];
    for display in displays() {
        let grounds = surfaces
            .iter()
            .filter(|terrain| !terrain.solid)
            .flat_map(|terrain| lights.map(|light| Spot { terrain, light: light.map(Light) }));
        let mut grounds: Vec<Rgb> = grounds
            .map(|cell| shading::terrain(cell, Pos::default(), 0, None, display).background)
            .collect();
        grounds.sort();
        grounds.dedup();
        for (&colour, &ground) in
            colours.iter().flat_map(|colour| grounds.iter().map(move |ground| (colour, ground)))
        {
            let ratio = contrast(display.paint(standing_on(ground, 'x', colour)));
            assert!(ratio >= 3.0, "{colour} on {ground} is {ratio:.2} in {display:?}");
        }
    }
}

#[test]
fn all_text_has_a_contrast_of_3_on_every_panel_and_bar() {
    use theme::*;
    for display in displays() {
        let on_panels = [BRIGHT, TEXT, DIM, KEY, GOOD, BAD, WARNING, STORY]
            .into_iter()
            .flat_map(|ink| [PANEL, SELECTION, EMPTY_BAR].map(|paper| (ink, paper)));
        for (colour, background) in
            on_panels.chain([HEALTH, LOW_HEALTH, MANA, CLOCK, EXPERIENCE].map(|bar| (TEXT, bar)))
        {
            let ratio = contrast(display.paint(Cell { glyph: 'x', colour, background }));
            assert!(ratio >= 3.0, "{colour} on {background} is {ratio:.2} in {display:?}");
        }
    }
}

#[test]
fn the_colour_blind_palette_parts_good_from_bad_by_blue() {
    let blueness = |palette, colour| {
        let [red, green, blue] = linear(
            Display { colours: Colours::Full, palette, is_ascii: false }
                .paint(Cell { glyph: 'x', colour, background: theme::PANEL })
                .colour,
        );
        blue - (red + green) / 2.0
    };
    let gap = |palette| blueness(palette, theme::GOOD) - blueness(palette, theme::BAD);
    assert!(gap(Palette::Standard) < 0.25 && gap(Palette::ColourBlind) > 0.8);
}

#[test]
fn lit_dark_and_remembered_floor_all_differ_on_every_display_and_lit_differs_without_colour_too() {
    let content = Content::embedded();
    let plain = Display { colours: Colours::None, palette: Palette::Standard, is_ascii: true };
    for region in content.regions.iter() {
        let terrain = &Surface::of(&content.terrains[&region.palette.floor]);
        let shown = |display: Display| {
            [Some([110, 95, 70]), Some([0; 3]), None].map(|light| {
                display.paint(shading::terrain(
                    Spot { terrain, light: light.map(Light) },
                    Pos::default(),
                    0,
                    None,
                    display,
                ))
            })
        };
        for [lit, dark, remembered] in displays().map(shown) {
            assert!(
                lit != dark && dark != remembered && lit != remembered,
                "{} {:?}",
                terrain.name,
                [lit, dark, remembered]
            );
        }
        assert_ne!(shown(plain)[0].glyph, shown(plain)[1].glyph, "{}", terrain.name);
    }
}

#[test]
fn every_glyph_in_the_raws_has_a_stand_in() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/raws")).unwrap() {
        let strangers: String = std::fs::read_to_string(file.unwrap().path())
            .unwrap()
            .chars()
            .filter(|&c| c != '?' && ascii::glyph(c) == '?')
            .collect();
        assert_eq!(strangers, "");
    }
}

#[test]
fn with_256_colours_lit_ground_shows_the_colour_of_its_light() {
    let (content, display) =
        (Content::embedded(), Display { colours: Colours::Indexed, ..Display::FULL });
    for region in content.regions.iter().filter(|region| region.sky.is_none()) {
        let terrain = &Surface::of(&content.terrains[&region.palette.floor]);
        for channel in 0..3 {
            let light =
                Some(Light(std::array::from_fn(|own| if own == channel { 110 } else { 15 })));
            let cell = shading::terrain(Spot { terrain, light }, Pos::default(), 0, None, display);
            let ground = linear(display.paint(cell).background);
            let weakest = ground.into_iter().fold(1.0, f64::min);
            assert!(
                ground[channel] > 0.05 && weakest == 0.0,
                "{} in {light:?} is {ground:?}",
                terrain.name
            );
        }
    }
}

#[test]
fn an_old_message_can_still_be_read() {
    use crate::game::Tone::*;
    use crate::ui::{hud::messages::FADED, theme};
    for tone in [Plain, Quiet, Good, Bad, Warning, Story, Hint] {
        let colour = theme::PANEL.mixed(theme::of_tone(tone), FADED);
        let cell = Cell { glyph: 'x', colour, background: theme::PANEL };
        assert!(contrast(Display::FULL.paint(cell)) >= 4.5, "{tone:?}");
    }
}
