use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use kalah_web::app::{Refused, Storage, TAB_KEY};

/// A device's storage, as one tab sees it.
#[derive(Clone, Default)]
pub struct Disk {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub blocked: Rc<Cell<bool>>,
    pub full: Rc<Cell<bool>>,
    session: Rc<RefCell<BTreeMap<String, String>>>,
    visits: Rc<Cell<u64>>,
}

impl Disk {
    /// A device whose generator differs from every other's.
    pub fn of_device(number: u64) -> Disk {
        Disk { visits: Rc::new(Cell::new(number * 1000)), ..Disk::default() }
    }

    pub fn new_tab(&self) -> Disk {
        Disk { session: Rc::default(), ..self.clone() }
    }

    /// A number that no earlier visit had.
    pub fn visit(&self) -> u64 {
        self.visits.replace(self.visits.get() + 1)
    }

    pub fn put(&self, key: &str, value: &str) {
        self.local.borrow_mut().insert(key.to_owned(), value.to_owned());
    }

    pub fn under(&self, prefix: &str) -> Vec<(String, String)> {
        self.local.borrow().clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect()
    }

    fn area(&self, key: &str) -> Result<&RefCell<BTreeMap<String, String>>, Refused> {
        let area = if key == TAB_KEY { &self.session } else { &self.local };
        if self.blocked.get() { Err(Refused) } else { Ok(area) }
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.area(key)?.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let mut area = self.area(key)?.borrow_mut();
        match value {
            Some(_) if self.full.get() => return Err(Refused),
            Some(value) => area.insert(key.to_owned(), value.to_owned()),
            None => area.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.area("")?.borrow().keys().cloned().collect())
    }
}
