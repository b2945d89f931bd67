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
    ("♠", '7'),
    ("▲", '#'),
    ("▀▄█", '#'),
    ("Θπ", '#'),
    ("ΨΩΦ∩Ξ", '_'),
    ("¥☼♦•¡", '*'),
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

/// Returns the stand-in for a glyph, or `?` if it has none and is not ASCII itself.
pub fn glyph(glyph: char) -> char {
    if glyph.is_ascii() {
        return glyph;
    }
    let entry = STAND_INS.iter().find(|(originals, _)| originals.contains(glyph));
    entry.map_or('?', |&(_, stand_in)| stand_in)
}
