//! The page as a plain tree. Text is only ever text: no node holds markup.

use crate::messages::action::Action;

/// An element, or with no tag a run of text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub text: String,
    /// What a click does.
    pub action: Option<Action>,
}

/// An element with these classes.
pub fn element(tag: &'static str, class: &str) -> Node {
    Node { tag, ..Node::default() }.maybe("class", Some(class).filter(|class| !class.is_empty()))
}

impl Node {
    pub fn with(self, name: &'static str, value: impl ToString) -> Node {
        self.with_string(name, value.to_string())
    }

    // Not generic, so that the download holds one copy.
    fn with_string(mut self, name: &'static str, value: String) -> Node {
        self.attributes.push((name, value));
        self
    }

    pub fn maybe(self, name: &'static str, value: Option<impl ToString>) -> Node {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub fn flag(self, name: &'static str, on: bool) -> Node {
        self.maybe(name, on.then_some(""))
    }

    pub fn child(mut self, child: impl Into<Node>) -> Node {
        self.children.push(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Node {
        self.children.extend(children);
        self
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }
}

impl From<String> for Node {
    fn from(text: String) -> Node {
        Node { text, ..Node::default() }
    }
}

/// An absent node leaves an empty text in its place, so its siblings keep their elements.
impl From<Option<Node>> for Node {
    fn from(node: Option<Node>) -> Node {
        node.unwrap_or_default()
    }
}
