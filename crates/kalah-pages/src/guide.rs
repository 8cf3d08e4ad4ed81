//! How to play, for each language and each game.

use kalah_web::{
    games::{
        Descriptor,
        examples::{TIPS, Topic},
    },
    settings::language::Language,
    view::{Node, element},
};

use crate::{diagram, texts::Texts};
use kalah_web::games::examples::lesson_steps;

const RULES: [(&str, Topic); 5] = [
    ("turn", Topic::Skipping),
    ("again", Topic::ExtraTurn),
    ("even", Topic::MakingEven),
    ("capture", Topic::Capture),
    ("end", Topic::Ending),
];

pub fn section() -> Node {
    let articles = Language::all().flat_map(|language| {
        Descriptor::all().filter(|game| !game.lesson.is_empty()).map(move |game| {
            article(&Texts::new(language, game.rules)).with("lang", language.code())
        })
    });
    element("div", "guide")
        .with("id", "how-to-play")
        .with("tabindex", -1)
        .child(diagram::shared())
        .children(articles)
}

fn article(texts: &Texts) -> Node {
    let text = |tag, key: &str| element(tag, "").child(texts.get(key));
    let part = |key: &str, figures: Vec<Node>| {
        element("section", "")
            .child(text("h3", &format!("{key}_heading")))
            .child(text("p", key))
            .child(element("div", "figures").children(figures))
    };
    let figure = |key, drawing| element("figure", "").child(drawing).child(text("figcaption", key));
    let lesson = lesson_steps(texts.rules);
    let rules = RULES
        .into_iter()
        .filter_map(|(key, topic)| Some((key, lesson.iter().find(|it| it.0 == topic)?.1)));
    let rules = rules.map(|(key, example)| {
        let [before, after] = diagram::before_and_after(example);
        part(key, vec![figure("before", before), figure("after", after)])
    });
    let tips =
        TIPS.iter().zip(0..).filter(|((_, tip), _)| tip.rules == texts.rules).map(|(_, index)| {
            let key = format!("tip_{}", index + 1);
            let name = texts.get(&format!("{key}_heading"));
            let button = element("button", "plain")
                .with("type", "button")
                .with("data-tip", index)
                .with("aria-label", format!("{}: {name}", texts.get("try_it")))
                .child(texts.get("try_it"));
            let words = element("p", "").child(element("b", "").child(name)).child(texts.get(&key));
            element("li", "row").child(words).child(button)
        });
    element("article", texts.rules.name())
        .child(text("h2", "heading"))
        .child(text("p", "family"))
        .child(text("p", "difference"))
        .child(part(
            "board",
            vec![element("figure", "").child(diagram::sowing_order(&texts.rules.start()))],
        ))
        .children(rules)
        .child(text("h3", "strategy_heading"))
        .child(element("ul", "tips").children(tips))
}
