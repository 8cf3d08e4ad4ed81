//! A link from the page: a whole address, or its fragment.

use anyhow::Result;
use percent_encoding::percent_decode_str;

use super::Entry;

/// The keys that do not bear on the position, but that alone make a link to the start.
const OTHER_KEYS: [&str; 5] = ["level", "players", "seed", "game", "view"];

/// `None` if the text is no link.
pub fn read(text: &str) -> Option<Result<Entry>> {
    // A link that passed through two apps is encoded twice.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let text = percent_decode_str(&once).decode_utf8_lossy().replace(['İ', 'ı'], "i");
    let text = text.to_ascii_lowercase().replace('+', " ");
    let (address, fragment) = text.split_once('#').unwrap_or(("", &text));
    let (first_key, _) = fragment.split_once('=')?;
    let is_comment = address.trim_start().ends_with(char::is_whitespace);
    if is_comment || first_key.contains([' ', '\t', '#', '/']) {
        return None;
    }
    let value = |key: &str| {
        let mut pairs = fragment.split(['&', '?', ';', '\t']).filter_map(|it| it.split_once('='));
        let pair = pairs.find(|(name, _)| trimmed(name) == key);
        pair.map(|(_, value)| trimmed(value)).filter(|value| !value.is_empty())
    };
    let [puzzle, start, moves, rules] = ["puzzle", "pos", "moves", "rules"].map(value);
    let mut known = [puzzle, start, moves, rules].into_iter().chain(OTHER_KEYS.map(value));
    known.any(|value| value.is_some()).then(|| {
        Ok(Entry {
            rules: rules.map(str::parse).transpose()?,
            start: puzzle.or(start).unwrap_or("start").into(),
            moves: moves.filter(|_| puzzle.is_none()).unwrap_or("").into(),
        })
    })
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ".,:!()[]{}<>\"'”’…*_".contains(c))
}
