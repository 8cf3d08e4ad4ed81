//! The books and networks that the page has fetched for its worker.

use kalah_core::{Rules, solver::Network};

use crate::{messages::Effect, plumbing::loading::Loading, protocol::Request};

#[derive(Default)]
pub struct EngineFiles {
    /// By name. One that is not here has not been asked for.
    files: Vec<(String, Loading<Vec<u8>>)>,
}

pub fn is_book(name: &str) -> bool {
    name.starts_with("book")
}

impl EngineFiles {
    /// Says whether it was asked for only now.
    pub fn ask(&mut self, name: &str, effects: &mut Vec<Effect>) -> bool {
        let is_new = self.files.iter().all(|(known, _)| known != name);
        if is_new {
            self.files.push((name.to_owned(), Loading::Awaited));
            effects.push(Effect::Fetch(name.to_owned()));
        }
        is_new
    }

    pub fn ask_network(&mut self, rules: Rules, effects: &mut Vec<Effect>) {
        self.ask(&Network::file_name(rules), effects);
    }

    pub fn awaits(&self, name: &str) -> bool {
        self.files.iter().any(|(known, file)| known == name && *file == Loading::Awaited)
    }

    pub fn awaits_book(&self) -> bool {
        self.files.iter().any(|(name, file)| is_book(name) && *file == Loading::Awaited)
    }

    /// Gives the request that hands it to the worker. One that comes late is still welcome.
    pub fn arrived(&mut self, name: &str, bytes: Option<Vec<u8>>) -> Option<Request> {
        let (name, file) = self.files.iter_mut().find(|(known, _)| known == name)?;
        match bytes {
            Some(bytes) => *file = Loading::Here(bytes),
            None if *file == Loading::Awaited => *file = Loading::Failed,
            None => return None,
        }
        request(name, file)
    }

    /// Stops waiting for books, and says whether there were any.
    pub fn give_up_books(&mut self) -> bool {
        let awaited = |it: &&mut (String, Loading<_>)| is_book(&it.0) && it.1 == Loading::Awaited;
        self.files.iter_mut().filter(awaited).map(|it| it.1 = Loading::Failed).count() > 0
    }

    /// The worker could not read a book, and does not say which.
    pub fn distrust_books(&mut self) {
        self.files.iter_mut().filter(|it| is_book(&it.0)).for_each(|it| it.1 = Loading::Failed);
    }

    pub fn allow_retry(&mut self) {
        self.files.retain(|(_, file)| *file != Loading::Failed);
    }

    /// For a new worker.
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        self.files.iter().filter_map(|(name, file)| request(name, file))
    }
}

fn request(name: &str, file: &Loading<Vec<u8>>) -> Option<Request> {
    let Loading::Here(bytes) = file else { return None };
    Some(if is_book(name) { Request::Book } else { Request::Network }(bytes.clone()))
}
