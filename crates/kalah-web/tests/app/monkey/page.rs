//! What must hold of any page.

use kalah_core::{Hole, Position, Rules, Side};
use kalah_web::view::{Node, Page};

use crate::support::{Tab, descendants, text};

/// Checks the page, and returns it.
pub fn check(tab: &Tab) -> Node {
    let page = tab.app.view();
    let nodes = descendants(&page.game);
    let with = |name| nodes.iter().filter_map(move |node| node.attribute(name));
    let position: Position = with("data-position").next().unwrap().parse().unwrap();
    let counts: Vec<u8> = with("data-seeds").map(|seeds| seeds.parse().unwrap()).collect();
    let drawn = tab.app.picture().holes();
    let lying = |hole| drawn.iter().filter(|&&it| it == Some(hole)).count() as u8;
    assert_eq!(page.rules.width().holes().map(lying).collect::<Vec<_>>(), counts);
    if with("data-scene").next() != Some("setup") {
        assert_eq!(drawn.len(), usize::from(position.total()));
        if with("data-state").next() != Some("sowing") {
            assert!(
                page.rules
                    .width()
                    .holes()
                    .zip(&counts)
                    .all(|(hole, &count)| count == position.seeds(hole))
            );
        }
    }
    if [Rules::Mangala, Rules::Togyzkumalak].contains(&page.rules)
        && with("data-sheet").next().is_none()
    {
        let said = text(&page.game);
        let foreign: &[&str] = match page.language.code() {
            "en" => &["seed"],
            _ => &["tohum", "çukur", "hazne"],
        };
        assert!(foreign.iter().all(|word| !said.contains(word)), "{said}");
    }

    if with("data-link").next().is_some() {
        // In a game by link there is no hint, and only one's own row plays.
        assert!(with("data-hint").next().is_none());
        let mut playable = nodes.iter().filter(|node| node.attribute("data-playable").is_some());
        assert!(playable.all(|pit| pit.attribute("tabindex").is_none()));
    }

    let covered = with("data-sheet").next().is_some();
    let scene = with("data-scene").next().unwrap();
    assert!(
        tab.depth > 0 || !covered && ["play", "puzzle", "analysis"].contains(&scene),
        "Back leaves from {scene}"
    );
    if with("data-state").next() != Some("sowing") && scene != "setup" {
        check_words(&page, position, scene);
    }
    page.game
}

/// What is said is true of the board.
fn check_words(page: &Page, position: Position, scene: &str) {
    let nodes = descendants(&page.game);
    let under = |name| {
        nodes
            .iter()
            .filter(|node| node.attribute(name).is_some())
            .map(|node| text(node))
            .collect::<String>()
    };
    let said = ["data-status", "data-banner", "data-settled"].map(under).join(" ");
    let is_north = |node: &&Node| node.attribute("data-store") == Some("north");
    let you =
        Side::ALL[usize::from(nodes.iter().any(|it| is_north(it) && text(it).ends_with("You")))];
    let (turn, margin) = (position.turn(), position.margin(you));
    let [high, low] = {
        let [south, north] = Side::ALL.map(|side| position.store(side));
        [south.max(north), south.min(north)]
    };
    let over = turn.is_none();
    let scored = over && said.contains(&format!("{high}–{low}"));
    let settled = !over && position.outcome(Side::South).is_some();
    let mut claims = vec![
        ("Your turn".to_owned(), turn == Some(you) && scene != "best-line"),
        ("Player 1’s turn".to_owned(), turn == Some(Side::South) && scene != "best-line"),
        ("Player 2’s turn".to_owned(), turn == Some(Side::North) && scene != "best-line"),
        ("Friend’s turn".to_owned(), turn == Some(!you)),
        ("your friend’s move".to_owned(), turn == Some(!you)),
        ("Bot is thinking".to_owned(), turn == Some(Side::North)),
        ("the bot’s turn".to_owned(), turn == Some(Side::North)),
        ("You win, ".to_owned(), scored && margin > 0),
        ("Bot wins, ".to_owned(), scored && margin < 0),
        ("A draw, ".to_owned(), scored && margin == 0),
        ("game is over.".to_owned(), over || said.contains("resigned")),
        ("You have more than half".to_owned(), settled && margin > 0),
        ("has more than half".to_owned(), settled),
        ("unfinished game is kept".to_owned(), scene == "play"),
        ("opening book".to_owned(), scene == "play"),
        ("Undo brings the last one back".to_owned(), scene == "play"),
    ];
    let is_empty = |pit| turn.is_some_and(|side| position.seeds(Hole::Pit(side, pit)) == 0);
    claims.extend(
        page.rules.width().pits().map(|pit| (format!("Pit {pit} is empty"), is_empty(pit))),
    );
    for (claim, holds) in claims {
        assert!(holds || !said.contains(&claim), "“{said}” at {position} in {scene}");
    }
}

/// A control, and the way to it. The browser keeps its element for as long as that stays the same.
pub type Control = (Vec<String>, Node);

/// The controls that a finger can reach: a modal sheet covers the rest of the page.
pub fn controls(page: &Node) -> Vec<Control> {
    fn gather(node: &Node, way: &[String], found: &mut Vec<Control>) {
        for (index, child) in node.children.iter().enumerate() {
            let identity =
                ["data-action", "data-sheet", "data-key"].map(|name| child.attribute(name));
            if child.children.is_empty() && child.action.is_none() {
                continue;
            }
            let way = [way, &[format!("{index} {} {identity:?}", child.tag)]].concat();
            if child.action.is_some() {
                found.push((way, child.clone()));
            } else {
                gather(child, &way, found);
            }
        }
    }
    let mut found = Vec::new();
    let dialog = page.children.last().filter(|dialog| !dialog.children.is_empty());
    gather(dialog.unwrap_or(page), &[], &mut found);
    found
}
