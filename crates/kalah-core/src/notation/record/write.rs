//! Writing a game as a record.

use super::{Form, Record, moves::Notes};
use crate::{Game, Outcome, Position, Side};

/// As Aualé and PlayOK keep their lines.
const COLUMNS: usize = 79;

impl Record {
    /// The whole line in the form of its game's records, if the game has one. `names` are
    /// South's and North's, and may be empty.
    pub fn write(game: &Game, names: [&str; 2]) -> Option<String> {
        let form = Form::of(game.rules())?;
        let result = result(form, game.positions().last()?);
        let fen = (game.start() != game.rules().start()).then(|| fen(form, &game.start()));
        let variant = (form == Form::Ogn).then_some(("Variant", "Oware Abapa"));
        let unknown = ["Event", "Site", "Date", "Round"].map(|name| (name, ""));
        let tags = (variant.into_iter().chain(unknown))
            .chain(form.player_tags().into_iter().zip(names))
            .chain([("Result", &*result)])
            .chain(fen.as_deref().map(|fen| ("FEN", fen)));
        let mut text: String = tags.map(|(name, value)| tag(name, value)).collect();
        let mut column = COLUMNS;
        for index in 0..game.moves().len() {
            let number = (index % 2 == 0).then(|| format!("{}. ", index / 2 + 1));
            push(&mut text, &mut column, &(number.unwrap_or_default() + &word(form, game, index)?));
        }
        push(&mut text, &mut column, &result);
        Some(text + "\n")
    }
}

fn push(text: &mut String, column: &mut usize, word: &str) {
    let fits = *column + word.len() < COLUMNS;
    *column = if fits { *column + 1 + word.len() } else { word.len() };
    text.push(if fits { ' ' } else { '\n' });
    text.push_str(word);
}

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
    format!("[{name} \"{}\"]\n", if value.is_empty() { "?" } else { &value })
}

fn word(form: Form, game: &Game, index: usize) -> Option<String> {
    let ply = game.ply(index)?;
    let notes = Notes::of(game, index, ply.pit).ok()?;
    let letter = char::from([b'A', b'a'][ply.side as usize] + ply.pit.index() as u8);
    Some(match form {
        Form::Ogn if notes.captures => {
            format!("{letter}+{}", notes.total - ply.before.store(ply.side))
        }
        Form::Ogn => letter.to_string(),
        Form::PlayOk if notes.makes_tuzdyk => format!("{}{}X", ply.pit, notes.landed),
        Form::PlayOk if notes.captures => format!("{}{}({})", ply.pit, notes.landed, notes.total),
        Form::PlayOk => format!("{}{}", ply.pit, notes.landed),
    })
}

fn result(form: Form, end: &Position) -> String {
    match (form, Outcome::of_margin(end.margin(Side::South))) {
        _ if end.turn().is_some() => "*".to_owned(),
        (Form::Ogn, _) => format!("{}-{}", end.store(Side::South), end.store(Side::North)),
        (Form::PlayOk, outcome) => ["0-1", "1/2-1/2", "1-0"][outcome as usize].to_owned(),
    }
}

/// PlayOK has no way of its own to give a start, so there it is our notation.
fn fen(form: Form, start: &Position) -> String {
    let Some(mover) = start.turn().filter(|_| form == Form::Ogn) else { return start.to_string() };
    let stores = Side::ALL.map(|side| start.store(side));
    let counts = [start.row(Side::South), start.row(Side::North), &stores].concat();
    counts.iter().map(|count| format!("{count}-")).collect::<String>() + ["S", "N"][mover as usize]
}
