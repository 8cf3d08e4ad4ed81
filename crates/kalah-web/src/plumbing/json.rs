//! JSON text, taken apart a level at a time. Values stay text, so that those which this build
//! does not know survive. `serde_json` would add 11 KB to the download.

use hifijson::{
    Error, Expect, Read, SliceLexer, ignore,
    str::{Lex as _, LexAlloc},
    token::Lex as _,
};

/// Deeper nesting would overflow the stack. The page's own documents go five deep.
const DEEPEST: u8 = 128;

/// A name, which in an array is empty, and a value as JSON.
type Member<'a> = (String, &'a str);

#[derive(Debug, PartialEq)]
pub enum Flaw {
    NotJson { line: usize },
    OtherKind,
}

pub fn object(json: &str) -> Result<Vec<Member<'_>>, Flaw> {
    members(json, '{')
}

/// The items of an array, each as JSON.
pub fn items(json: &str) -> Option<Vec<&str>> {
    Some(members(json, '[').ok()?.into_iter().map(|(_, item)| item).collect())
}

pub fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

pub fn unquoted(json: &str) -> Option<String> {
    let mut lexer = SliceLexer::new(json.trim_ascii().strip_prefix('"')?.as_bytes());
    let text = lexer.str_string().ok()?.into_owned();
    lexer.peek_next().is_none().then_some(text)
}

/// The library's own writer leaves U+0014 to U+001F bare, which is not JSON.
pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => json.extend(['\\', letter]),
            ..' ' => json += &format!("\\u{:04x}", letter as u8),
            _ => json.push(letter),
        }
    }
    json + "\""
}

fn members(json: &str, opening: char) -> Result<Vec<Member<'_>>, Flaw> {
    let (mut lexer, mut found) = (SliceLexer::new(json.as_bytes()), Vec::new());
    let mut keep = |name, from, to| found.push((name, json.get(from..to).unwrap_or_default()));
    if walk(json.len(), &mut lexer, 0, &mut keep).is_err() || lexer.ws_peek().is_some() {
        let read = json.bytes().take(json.len() - lexer.as_slice().len());
        return Err(Flaw::NotJson { line: 1 + read.filter(|&byte| byte == b'\n').count() });
    }
    json.trim_ascii_start().starts_with(opening).then_some(found).ok_or(Flaw::OtherKind)
}

/// Reads one value of a text of this `length`, and reports where each of its members lies.
fn walk(
    length: usize,
    lexer: &mut SliceLexer,
    depth: u8,
    report: &mut dyn FnMut(String, usize, usize),
) -> Result<(), Error> {
    let closing = match lexer.ws_peek().ok_or(Expect::Value)? {
        _ if depth > DEEPEST => return Err(Error::Depth),
        b'[' => b']',
        b'{' => b'}',
        scalar => return ignore::parse(scalar, lexer),
    };
    lexer.discarded().seq(closing, SliceLexer::ws_peek, |_, lexer| {
        let mut name = String::new();
        if closing == b'}' {
            lexer.expect(SliceLexer::ws_peek, b'"').ok_or(Expect::String)?;
            if depth == 0 {
                name = lexer.str_string()?.into_owned()
            } else {
                lexer.str_ignore()?
            }
            lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
            lexer.eat_whitespace();
        }
        let from = length - lexer.as_slice().len();
        walk(length, lexer, depth + 1, &mut |_, _, _| {})?;
        report(name, from, length - lexer.as_slice().len());
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, value::RawValue};

    use super::*;

    #[test]
    fn members_keep_their_text_and_a_flaw_has_its_line() {
        let members = object(" {\"\\u0131\" : [1, {\"b\": 1e999}] ,\n\"c\":\"}\"}\n");
        assert_eq!(members, Ok(vec![("ı".into(), "[1, {\"b\": 1e999}]"), ("c".into(), "\"}\"")]));
        assert_eq!(object("{\n\"a\":\n tru}"), Err(Flaw::NotJson { line: 3 }));
        assert_eq!(object("[1]"), Err(Flaw::OtherKind));
        assert_eq!(object(&"[".repeat(1_000_000)), Err(Flaw::NotJson { line: 1 }));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            cases: 3000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn arrays_are_read_as_serde_json_reads_them(
            json in r#"\[([\[\]{},: ]|,|-?[01](\.5)?(e2)?|true|"ş?(\\[n"x])?"){0,6}\]"#,
        ) {
            let theirs = serde_json::from_str::<Vec<&RawValue>>(&json).ok();
            prop_assert_eq!(items(&json), theirs.map(|it| it.into_iter().map(RawValue::get).collect()));
        }

        #[test]
        fn any_text_comes_back(text in r#"(\PC|[\x00-\x1f"\\]){0,8}"#) {
            prop_assert_eq!(serde_json::from_str::<String>(&quoted(&text)).unwrap(), text.clone());
            prop_assert_eq!(unquoted(&Value::from(text.clone()).to_string()), Some(text));
        }
    }
}
