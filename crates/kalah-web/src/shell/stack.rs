//! What lies over the game: scenes, and over them a sheet.

use crate::model::message::Sheet;

pub struct Stack<S> {
    scenes: Vec<S>,
    sheet: Option<Sheet>,
}

impl<S> Stack<S> {
    pub fn new() -> Stack<S> {
        Stack { scenes: Vec::new(), sheet: None }
    }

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
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn set_sheet(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
    }
}
