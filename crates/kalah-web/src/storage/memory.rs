//! A storage that lasts as long as the page.

use std::collections::HashMap;

use super::{Refused, Storage};

#[derive(Default)]
pub struct Memory(HashMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        match value {
            Some(value) => self.0.insert(key.to_owned(), value.to_owned()),
            None => self.0.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.keys().cloned().collect())
    }
}
