//! Fills in `index.html`, so that the board and How to play show before the wasm loads.
//! Both languages are written out, and the styles show the one that `<html lang>` names.

mod diagram;
mod guide;
mod html;
mod texts;

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use kalah_core::Rules;
use kalah_web::app::{App, Language, Node, Page, Refused, Storage, element, log};

use crate::texts::Texts;

struct NoStorage;

impl Storage for NoStorage {
    fn get(&self, _: &str) -> Result<Option<String>, Refused> {
        Err(Refused)
    }

    fn set(&mut self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Err(Refused)
    }
}

fn loading_page(language: Language) -> Page {
    App::new(Box::new(NoStorage), language, 0).view()
}

/// Merges two trees of one shape into one that holds both wordings of each text.
fn bilingual(mut english: Node, turkish: Node) -> Node {
    if english.text != turkish.text {
        let span = |code, node| element("span", "").with("lang", code).child(node);
        return element("span", "").child(span("en", english)).child(span("tr", turkish));
    }
    let pairs = english.children.into_iter().zip(turkish.children);
    english.children = pairs.map(|(english, turkish)| bilingual(english, turkish)).collect();
    english
}

fn head() -> String {
    let description =
        Language::ALL.map(|language| Texts::new(language, Rules::Kalah).get("description"));
    let meta =
        element("meta", "").with("name", "description").with("content", description.join(" "));
    let title = element("title", "").child(loading_page(Language::English).title);
    html::write(&title) + &html::write(&meta)
}

/// Why the game is not running. The styles show one of these, as boot.js decides.
fn failures() -> [Node; 2] {
    let text = |key| {
        let [english, turkish] =
            Language::ALL.map(|language| Texts::new(language, Rules::Kalah).get(key).into());
        bilingual(english, turkish)
    };
    let failure = |cause, key| {
        element("p", "failure").with("data-cause", cause).with("role", "alert").child(text(key))
    };
    let again = element("a", "").with("href", "").child(text("load_again"));
    [
        failure("browser", "old_browser").flag("hidden", true),
        failure("download", "no_download").child(again),
    ]
}

fn body() -> String {
    let [english, turkish] = Language::ALL.map(|language| loading_page(language).game);
    let main = element("main", "").children(failures()).child(bilingual(english, turkish));
    html::write(&main.child(log()).child(guide::section()))
}

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: kalah-pages PATH/index.html")?;
    let mut page = fs::read_to_string(&path).with_context(|| format!("reading {path}"))?;
    for (marker, html) in [("<!-- prerender:head -->", head()), ("<!-- prerender:body -->", body())]
    {
        ensure!(page.contains(marker), "{path} has no {marker}");
        page = page.replace(marker, &html);
    }
    fs::write(&path, page).with_context(|| format!("writing {path}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_body_has_one_board_and_nothing_that_the_security_policy_forbids() {
        let body = super::body();
        assert_eq!(body.matches("data-board").count(), 1);
        assert!(body.contains("data-state=\"loading\""));
        assert!(body.contains("Yeni oyun") && body.contains("New game"));
        assert!(!body.contains("style="));
    }
}
