//! The words of a record, without its comments and side lines.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// Its name, and its value with any escapes.
    Tag(&'a str, &'a str),
    /// Such as `12.` or `12...`.
    Number(&'a str),
    /// A number in brackets, with which PlayOK gives the mover's new total.
    Total(&'a str),
    Result,
    Word(&'a str),
    /// This bracket is never closed.
    Open(char),
}

/// Each token, with the offset where it begins.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_gap);
            let at = text.len() - rest.len();
            let (token, after) = next(rest)?;
            rest = after;
            if let Some(token) = token {
                return Some((at, token));
            }
        }
    })
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ['\u{feff}', '\u{1a}', ','].contains(&letter)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()))
}

/// The token at the start of a text, unless that is something to pass over, and what follows.
fn next(text: &str) -> Option<(Option<Token<'_>>, &str)> {
    let first = text.chars().next()?;
    let (digits, after_digits) = split_digits(text);
    Some(match first {
        '[' if let Some((token, rest)) = tag(text) => (Some(token), rest),
        ';' | '%' => (None, split_line(text).1),
        '(' if let (total, rest) = split_digits(&text[1..])
            && !total.is_empty()
            && (rest.is_empty() || rest.starts_with(')')) =>
        {
            (Some(Token::Total(total)), rest.get(1..).unwrap_or_default())
        }
        '{' | '(' => after_brackets(text)
            .map_or_else(|rest| (Some(Token::Open(first)), rest), |rest| (None, rest)),
        _ if !digits.is_empty() && after_digits.starts_with(['.', '…']) => {
            (Some(Token::Number(digits)), after_digits.trim_start_matches(['.', '…']))
        }
        _ => {
            let ends = |&(at, it): &(usize, char)| at > 0 && (is_gap(it) || "[{(;".contains(it));
            let (word, rest) =
                text.split_at(text.char_indices().find(ends).map_or(text.len(), |it| it.0));
            (word_token(word), rest)
        }
    })
}

/// Marks such as `!?`, `$3` and `+2` say nothing of the moves.
fn word_token(word: &str) -> Option<Token<'_>> {
    let is_score = |part: &str| {
        !part.is_empty() && part.chars().all(|it| it.is_ascii_digit() || "/½".contains(it))
    };
    let word = word.trim_end_matches(['!', '?']);
    match word.split_once(['-', '–', ':']) {
        _ if word.is_empty() || word.starts_with(['$', '+', '.']) || word.starts_with("```") => {
            None
        }
        _ if word == "*" => Some(Token::Result),
        Some((south, north)) if is_score(south) && is_score(north) => Some(Token::Result),
        _ => Some(Token::Word(word)),
    }
}

/// A tag is on one line. Its value ends at the first quote before a `]` that is not escaped.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = text[1..].trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|it: char| !it.is_alphanumeric() && it != '_')?);
    let value = rest.trim_start_matches([' ', '\t']).strip_prefix(QUOTES)?;
    let mut is_escaped = false;
    for (at, letter) in value.char_indices().take_while(|&(_, it)| !"\n\r".contains(it)) {
        let after = || value[at + letter.len_utf8()..].trim_start_matches(' ').strip_prefix(']');
        if !is_escaped
            && QUOTES.contains(&letter)
            && let Some(after) = after()
        {
            return Some((Token::Tag(name, &value[..at]), after));
        }
        is_escaped = !is_escaped && letter == '\\';
    }
    None
}

/// What follows a comment or a side line. One that is left open ends where the next game begins.
fn after_brackets(text: &str) -> Result<&str, &str> {
    let (mut depth, mut in_comment) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            b'[' if text[..at].ends_with(['\n', '\r']) && tag(&text[at..]).is_some() => {
                return Err(&text[at..]);
            }
            _ => {}
        }
        if depth == 0 && !in_comment {
            return Ok(&text[at + 1..]);
        }
    }
    Err("")
}
