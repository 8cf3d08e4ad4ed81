//! The history sheet: export and import, unfinished games, totals and finished games.

use kalah_core::{Rules, Side, bot::Level};

use super::{
    Frame,
    icons::Icon,
    node::{Node, element},
    widgets::{button, entry, icon_button, note, scored, text, text_button},
};
use crate::{
    messages::Action,
    practice::saved_analysis::SavedAnalysis,
    session::{Session, is_solved, seats::Seats},
    shell::history_list::List,
    words::{
        friend_game,
        names::{date, level_name, opponent_name, variant_name},
        narration,
        text::{Phrase, Text},
    },
};

pub fn history(frame: &Frame) -> Vec<Node> {
    let (words, variants) = (frame.words, frame.history.variants());
    let mut nodes = vec![note(words, Text::AboutBackup), backup(frame)];
    nodes.extend(game_list(frame, Text::WithFriends, List::Friends));
    nodes.extend(game_list(frame, Text::Unfinished, List::Unfinished));
    let (analyses, more) = frame.history.analyses();
    nodes.extend(list(
        frame,
        Text::Analyses,
        analyses.iter().map(|it| listed_analysis(frame, it)).collect(),
        more,
    ));
    nodes.push((!variants.is_empty()).then(|| text(words, "h3", "", Text::Results)).into());
    nodes.push(element("div", "").children(variants.iter().map(|&key| totals(frame, key))));
    nodes.extend(game_list(frame, Text::Finished, List::Finished));
    nodes.push(frame.history.is_empty().then(|| note(words, Text::NoGames)).into());
    nodes
}

/// As a file, or as text where a chat app's browser has no files.
fn backup(frame: &Frame) -> Node {
    let words = frame.words;
    let plain = |name, label, action| text_button(words, "plain", name, label, action);
    let chooser = element("input", "")
        .with("type", "file")
        .with("accept", ".json,.txt,application/json,text/plain,application/octet-stream")
        .flag("hidden", true);
    let by_hand = frame.history.export().map(|json| {
        let label = words.say(Text::CopyExport);
        element("textarea", "")
            .flag("readonly", true)
            .with("aria-label", label)
            .child(json.to_owned())
    });
    let as_text = element("div", "group")
        .child(plain("copy-export", Text::CopyExport, Action::CopyExport))
        .child(by_hand)
        .child(entry(words, Text::PasteExport, Text::Import));
    let buttons = element("div", "buttons")
        .child(plain("export", Text::Export, Action::Export))
        .child(plain("import", Text::Import, Action::Import));
    element("div", "backup").child(buttons.child(chooser)).child(
        element("details", "").child(text(words, "summary", "", Text::NoFile)).child(as_text),
    )
}

fn totals(frame: &Frame, (rules, seeds): (Rules, u8)) -> Node {
    let head = [Text::LevelColumn, Text::Won, Text::Drew, Text::Lost];
    let head = head.map(|name| text(frame.words, "th", "", name).with("scope", "col"));
    let rows = Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)]);
    let rows = rows.filter_map(|(level, assisted)| {
        let totals = frame.history.totals((rules, seeds), level, assisted);
        let name = level_name(level, is_solved(rules, seeds));
        let name = if assisted { Text::Apart.nest("level", name) } else { name.into() };
        (totals != [0; 3]).then(|| {
            element("tr", "")
                .with("data-level", level)
                .flag("data-assisted", assisted)
                .child(text(frame.words, "th", "", name).with("scope", "row"))
                .children(totals.map(|total| element("td", "").child(total.to_string())))
        })
    });
    element("table", "totals")
        .with("data-totals", format!("{rules} {seeds}"))
        .child(text(frame.words, "caption", "", variant_name(rules, seeds)))
        .child(element("thead", "").child(element("tr", "").children(head)))
        .child(element("tbody", "").children(rows))
}

fn game_list(frame: &Frame, title: Text, which: List) -> Vec<Node> {
    let (shown, more) = frame.history.listed(which);
    list(frame, title, shown.into_iter().map(|session| listed_game(frame, session)).collect(), more)
}

fn list(frame: &Frame, title: Text, rows: Vec<Node>, more: bool) -> Vec<Node> {
    let list = element("ul", "games").children(rows);
    let more =
        more.then(|| text_button(frame.words, "link", "more", Text::More, Action::ShowMoreGames));
    let any = !list.children.is_empty();
    [any.then(|| text(frame.words, "h3", "", title)), any.then_some(list), more]
        .map(Node::from)
        .to_vec()
}

fn listed_analysis(
    frame: &Frame,
    SavedAnalysis { id, lines, changed, .. }: &SavedAnalysis,
) -> Node {
    let (words, game) = (frame.words, lines.game());
    let facts = [
        variant_name(game.rules(), 4),
        Text::Lines.with("n", lines.all().len()),
        date(frame.clock, *changed),
    ];
    let open = button("listed", "open-analysis", Action::ResumeAnalysis(id.clone()))
        .child(element("b", "position").child(game.position().to_string()))
        .child(element("span", "").child(facts.map(|fact| words.say(fact)).join(" · ")));
    let delete = Action::DeleteAnalysis(id.clone());
    element("li", "").with("data-key", id).child(open).child(icon_button(
        words,
        "delete-analysis",
        Icon::BIN,
        Text::DeleteAnalysis,
        delete,
    ))
}

fn listed_game(frame: &Frame, session: &Session) -> Node {
    let (words, id) = (frame.words, &session.id);
    let result = frame.history.result_of(session).filter(|_| !session.is_open());
    let goes_on = session.is_open() || !session.allows_help();
    let summary =
        if goes_on { progress(frame, session) } else { ending(session, result.is_some()) };
    // The end of a game by link may have to be sent again.
    let (name, action) = match goes_on || session.post.is_some() {
        true => ("resume", Action::Resume(id.clone())),
        false => ("replay", Action::Replay(id.clone())),
    };
    let opponent = opponent_name(session, result.map_or(session.level, |tally| tally.level));
    let helped = result.is_some_and(|tally| tally.assisted);
    let facts = [
        variant_name(session.game.rules(), session.seeds()),
        if helped { Text::Apart.nest("level", opponent) } else { opponent },
        date(frame.clock, session.played),
    ];
    let open = button("listed", name, action)
        .child(element("b", "").children(scored(&words.say(summary))))
        .child(element("span", "").child(facts.map(|fact| words.say(fact)).join(" · ")));
    let discard =
        icon_button(words, "discard", Icon::BIN, Text::Discard, Action::Discard(id.clone()));
    let calls =
        List::of(session) == List::Friends && (session.is_due() || !session.awaits_friend());
    element("li", "")
        .with("data-key", id.as_str())
        .flag("data-calls", calls)
        .child(open)
        .child(discard)
}

fn progress(frame: &Frame, session: &Session) -> Phrase {
    let moves = |text: Text| text.with("n", session.game.cursor());
    match &session.series {
        _ if !session.is_open() && session.id.is_branch() => moves(Text::OtherLine),
        _ if !session.is_open() => moves(Text::PutAwayAt),
        _ if session.is_due() => friend_game::sending(session).into(),
        _ if session.post.is_some() && !session.is_finished() => friend_game::standing(session),
        Some(series) => {
            let set = series.earlier.len() + 1 + usize::from(session.is_finished());
            Text::MatchAt.with("n", set).with("all", series.sets)
        }
        None if session.is_shared() => Text::SharedGame.nest("state", moves(Text::MovesPlayed)),
        None if session.id == frame.session.id => moves(Text::OnTheBoardNow),
        None => moves(Text::MovesPlayed),
    }
}

/// Only a result that is in the totals is called the player's.
fn ending(session: &Session, counted: bool) -> Phrase {
    let (seats, end) = (Seats::of(session.players), session.latest());
    let label = if session.post.is_some() {
        return friend_game::standing(session);
    } else if counted || !seats.has_bot() && !session.is_shared() {
        return narration::standing(seats.named(session.names), &end);
    } else if session.game.start().outcome(Side::South).is_some() {
        Text::SetUpGame
    } else if session.is_shared() {
        Text::SharedGame
    } else {
        Text::UncountedGame
    };
    label.with("state", narration::score(&end, seats.viewpoint().near))
}
