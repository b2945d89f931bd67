//! A plain stand-in for each character that the game draws.

const STAND_INS: &[(&str, char)] = &[
    ("─━═", '-'),
    ("│┃║", '|'),
    ("╭╮╯╰┌┐┘└├┤┬┴┼┏┓┛┗┣┫┳┻╋╔╗╝╚╠╣╦╩╬○□■▒", '#'),
    ("·∙", '.'),
    ("≈", '~'),
    ("░", ':'),
    ("≡", '.'),
    ("♣", '"'),
    ("♠", '&'),
    ("▲", '#'),
    ("▀", '#'),
    ("Θπ", '#'),
    ("ΨΩ∩Ξ", '_'),
    ("¥☼♦•", '*'),
    ("§", '^'),
    ("°", '^'),
    ("×", '*'),
    ("£", '$'),
    ("¶", '+'),
    ("♀", '"'),
    ("¬", '('),
    ("…", '~'),
    ("›→", '>'),
    ("←", '<'),
    ("↑", '^'),
    ("↓", 'v'),
];

/// `?` for any other that is not ASCII.
pub fn glyph(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        _ => STAND_INS
            .iter()
            .find(|(originals, _)| originals.contains(glyph))
            .map_or('?', |stand_in| stand_in.1),
    }
}
