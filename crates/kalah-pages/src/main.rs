//! Fills in `index.html`, so that the board and How to play show before the wasm loads.
//! All languages are written out, and the styles show the one that `<html lang>` names.
//! Beside it goes each language's table and the other games' guides, for the page to fetch.

mod diagram;
mod guide;
mod html;
mod server;
mod texts;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, ensure};
use kalah_core::Rules;
use kalah_web::{
    app::App,
    settings::language::Language,
    storage::{Refused, Storage},
    view::{Node, Page, element, log},
};

use crate::{server::Server, texts::Texts};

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

/// Merges trees of one shape, one for each language, into one that holds every wording.
fn merged(trees: &[Node]) -> Node {
    let first = &trees[0];
    if trees.iter().any(|tree| tree.text != first.text) {
        let span = |(language, tree): (Language, &Node)| {
            element("span", "").with("lang", language.code()).child(tree.clone())
        };
        return element("span", "").children(Language::all().zip(trees).map(span));
    }
    let column =
        |index: usize| trees.iter().map(|tree| tree.children[index].clone()).collect::<Vec<_>>();
    let children = (0..first.children.len()).map(|index| merged(&column(index))).collect();
    Node { children, ..first.clone() }
}

fn in_every_language(tree: impl Fn(Language) -> Node) -> Node {
    merged(&Language::all().map(tree).collect::<Vec<_>>())
}

/// One text, in every language.
fn for_all(key: &str, between: &str) -> String {
    let texts: Vec<_> = Language::all().map(|it| Texts::new(it, Rules::Kalah).get(key)).collect();
    texts.join(between)
}

/// `site` is the address at which it is published. A chat's preview wants the picture's in full.
fn head(site: &str) -> String {
    let meta =
        |kind, name, content: &str| element("meta", "").with(kind, name).with("content", content);
    let site = site.trim().trim_end_matches('/');
    let picture = format!("{}/preview.jpg", if site.is_empty() { "." } else { site });
    let no_script = element("link", "").with("rel", "stylesheet").with("href", "no-script.css");
    let tags = [
        element("title", "").child(loading_page(Language::default()).title),
        meta("name", "description", &for_all("description", " ")),
        meta("property", "og:type", "website"),
        meta("property", "og:title", &for_all("preview_title", " · ")),
        meta("property", "og:description", &for_all("preview_line", " · ")),
        meta("property", "og:image", &picture),
        meta("property", "og:image:width", "1200"),
        meta("property", "og:image:height", "630"),
        meta("name", "twitter:card", "summary_large_image"),
        element("noscript", "").child(no_script),
    ];
    tags.iter().map(html::write).collect()
}

/// Why the game is not running. The styles show one of these, as boot.js decides.
fn failures() -> [Node; 4] {
    let text =
        |key| in_every_language(|language| Texts::new(language, Rules::Kalah).get(key).into());
    let failure = |cause, key| {
        element("p", "failure").with("data-cause", cause).with("role", "alert").child(text(key))
    };
    let again = || element("a", "").with("href", "").child(text("load_again"));
    [
        failure("browser", "old_browser").flag("hidden", true),
        failure("download", "no_download").child(again()),
        failure("stall", "slow_download").flag("hidden", true).child(again()),
        failure("crash", "crashed").flag("hidden", true).child(again()),
    ]
}

fn body() -> String {
    let game = in_every_language(|language| loading_page(language).game);
    let main = element("main", "").children(failures()).child(game);
    html::write(&main.child(log()).child(guide::section()))
}

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: kalah-pages PATH/index.html")?;
    let mut page = fs::read_to_string(&path).with_context(|| format!("reading {path}"))?;
    let site = env::var("KALAH_SITE").unwrap_or_default();
    let is_address = ["http://", "https://"].iter().any(|scheme| site.trim().starts_with(scheme));
    ensure!(site.is_empty() || is_address, "KALAH_SITE must begin with https://, but is {site:?}");
    let languages = Language::all().map(Language::code).collect::<Vec<_>>().join(" ");
    let server = Server::named(&env::var("KALAH_LIVE").unwrap_or_default())?;
    for (marker, html) in [
        ("{server}", server.address),
        ("{server-origins}", server.origins),
        ("{languages}", languages),
        ("<!-- prerender:head -->", head(&site)),
        ("<!-- prerender:body -->", body()),
    ] {
        ensure!(page.contains(marker), "{path} has no {marker}");
        page = page.replace(marker, &html);
    }
    let tables = Language::all().map(Language::file).map(|(name, table)| (name, table.to_owned()));
    for (name, table) in tables.chain(guide::files()) {
        fs::write(Path::new(&path).with_file_name(&name), table)
            .with_context(|| format!("writing {name}"))?;
    }
    fs::write(&path, page).with_context(|| format!("writing {path}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chat_is_given_the_whole_address_of_the_picture() {
        for site in ["https://example.org/kalah", "https://example.org/kalah/"] {
            assert!(super::head(site).contains("\"https://example.org/kalah/preview.jpg\""));
        }
        assert!(super::head("").contains("\"./preview.jpg\""));
    }

    #[test]
    fn the_body_has_one_board_and_nothing_that_the_security_policy_forbids() {
        let body = super::body();
        assert_eq!(body.matches("data-board").count(), 1);
        assert!(body.contains("data-state=\"loading\""));
        assert!(body.contains("Yeni oyun") && body.contains("New game"));
        assert!(!body.contains("style="));
    }
}
