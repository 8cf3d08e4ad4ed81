//! The way to a scene: its name, and all that it needs to open as it was.

use crate::plumbing::document::{Document, Json};

#[derive(Clone, Debug, PartialEq)]
pub struct Route(Document);

impl Route {
    pub(crate) fn to(scene: &str) -> Route {
        Route(Document::default().with("scene", &scene.to_owned()))
    }

    pub(crate) fn with(self, name: &str, value: &impl Json) -> Route {
        Route(self.0.with(name, value))
    }

    pub(crate) fn scene(&self) -> String {
        self.get("scene").unwrap_or_default()
    }

    pub(crate) fn get<T: Json>(&self, name: &str) -> Option<T> {
        self.0.get(name)
    }

    pub(crate) fn has(&self, flag: &str) -> bool {
        self.get(flag) == Some(true)
    }
}

impl Json for Route {
    fn read(json: &str) -> Option<Route> {
        Document::read(json).map(Route)
    }

    fn write(&self) -> String {
        self.0.write()
    }
}
