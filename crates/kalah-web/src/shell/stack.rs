//! What lies over the game: scenes, and over them a sheet or the guide.
//! Each is an entry in the browser's history, so that Back closes the top one.

use crate::messages::{Effect, Sheet};

pub struct Stack<S> {
    scenes: Vec<S>,
    /// A link opened the lowest scene, so Back leaves the site from it.
    linked: bool,
    overlay: Option<Sheet>,
    /// The depth that the browser's history is known to have.
    entries: Option<usize>,
}

impl<S> Default for Stack<S> {
    fn default() -> Stack<S> {
        Stack { scenes: Vec::new(), linked: false, overlay: None, entries: None }
    }
}

impl<S> Stack<S> {
    /// The lowest first.
    pub fn scenes(&self) -> &[S] {
        &self.scenes
    }

    pub fn scene_mut(&mut self, index: usize) -> Option<&mut S> {
        self.scenes.get_mut(index)
    }

    pub fn push(&mut self, scene: S) {
        self.scenes.push(scene);
    }

    /// Closes all but this many scenes.
    pub fn truncate(&mut self, scenes: usize) {
        self.scenes.truncate(scenes);
        self.linked &= scenes > 0;
    }

    pub fn is_linked(&self) -> bool {
        self.linked
    }

    pub fn mark_linked(&mut self) {
        self.linked = !self.scenes.is_empty();
    }

    pub fn overlay(&self) -> Option<Sheet> {
        self.overlay
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.overlay.filter(|&overlay| overlay != Sheet::Guide)
    }

    pub fn set_overlay(&mut self, overlay: Option<Sheet>) {
        self.overlay = overlay;
    }

    /// How often Back has something to close.
    pub fn depth(&self) -> usize {
        self.scenes.len() - usize::from(self.linked) + usize::from(self.overlay.is_some())
    }

    pub fn history_moved(&mut self, depth: usize) {
        self.entries = Some(depth);
    }

    /// Has the browser's history follow, if it is behind.
    pub fn tell_history(&mut self, effects: &mut Vec<Effect>) {
        let depth = self.depth();
        effects
            .extend((self.entries.replace(depth) != Some(depth)).then_some(Effect::History(depth)));
    }
}
