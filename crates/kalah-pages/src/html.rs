//! A view's tree as HTML.

use kalah_web::view::Node;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub fn write(node: &Node) -> String {
    let Node { tag, attributes, children, text, .. } = node;
    let attribute = |(name, value): &(&str, String)| format!(" {name}=\"{}\"", escaped(value));
    let attributes: String = attributes.iter().map(attribute).collect();
    let children: String = children.iter().map(write).collect();
    match *tag {
        "" => escaped(text),
        "meta" | "link" => format!("<{tag}{attributes}>"),
        _ => format!("<{tag}{attributes}>{children}</{tag}>"),
    }
}
