//! How to play, for a game whose guide is not in the HTML.

use crate::{messages::Effect, plumbing::loading::Loading};

#[derive(Default)]
pub struct Guide {
    /// The file that the page should show.
    wanted: Option<String>,
    state: Loading<()>,
}

impl Guide {
    pub fn want(&mut self, file: Option<String>, effects: &mut Vec<Effect>) {
        if file != self.wanted {
            effects.extend(
                (self.state == Loading::Here(())).then(|| Effect::ShowGuide(String::new())),
            );
            *self = Guide { wanted: file, state: Loading::Unasked };
        }
        if let Some(file) = self.wanted.as_ref().filter(|_| self.state == Loading::Unasked) {
            self.state = Loading::Awaited;
            effects.push(Effect::Fetch(file.clone()));
        }
    }

    pub fn allow_retry(&mut self) {
        if self.state == Loading::Failed {
            self.state = Loading::Unasked;
        }
    }

    /// Says whether the one that is wanted has failed to come.
    pub fn arrived(
        &mut self,
        file: &str,
        bytes: Option<Vec<u8>>,
        effects: &mut Vec<Effect>,
    ) -> bool {
        if self.wanted.as_deref() != Some(file) {
            return false;
        }
        // Some hosts answer a missing file with a page of their own.
        let is_whole = |html: &String| html.starts_with("<article") && html.ends_with("</article>");
        let html = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).filter(is_whole);
        self.state = html.as_ref().map_or(Loading::Failed, |_| Loading::Here(()));
        effects.extend(html.map(Effect::ShowGuide));
        self.state == Loading::Failed
    }
}
