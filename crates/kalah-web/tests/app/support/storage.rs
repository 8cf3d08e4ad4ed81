use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use kalah_web::storage::{Refused, Storage, TAB_KEY};

pub const GAMES: &str = "kalah.saved.game.";

/// A device's storage, as one tab sees it.
#[derive(Clone, Default)]
pub struct Disk {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub blocked: Rc<Cell<bool>>,
    /// How many characters fit, if that is limited. The tab's own key has room of its own.
    pub quota: Rc<Cell<Option<usize>>>,
    /// How many characters have been read.
    pub read: Rc<Cell<usize>>,
    /// The device makes secrets, and so looks for a server.
    pub has_secrets: bool,
    session: Rc<RefCell<BTreeMap<String, String>>>,
    visits: Rc<Cell<u64>>,
}

impl Disk {
    /// A device whose generator differs from every other's.
    pub fn of_device(number: u64) -> Disk {
        Disk { visits: Rc::new(Cell::new(number * 1000)), ..Disk::default() }
    }

    /// A device that holds these lines of key, tab and text.
    pub fn holding(fixture: &str) -> Disk {
        let disk = Disk::default();
        fixture.lines().flat_map(|line| line.split_once('\t')).for_each(|(k, v)| disk.put(k, v));
        disk
    }

    pub fn new_tab(&self) -> Disk {
        Disk { session: Rc::default(), ..self.clone() }
    }

    /// A storage that works, and starts with what this one holds.
    pub fn copy(&self) -> Disk {
        let [local, session] = [&self.local, &self.session].map(|area| Rc::new((**area).clone()));
        Disk { local, session, ..Disk::of_device(u32::MAX.into()) }
    }

    pub fn forget_tab(&self) {
        self.session.borrow_mut().clear();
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

    /// Leaves room for this many more characters.
    pub fn leave_room(&self, room: usize) {
        self.quota.set(Some(self.used() + room));
    }

    fn used(&self) -> usize {
        self.local.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn area(&self, key: &str) -> Result<&RefCell<BTreeMap<String, String>>, Refused> {
        let area = if key == TAB_KEY { &self.session } else { &self.local };
        if self.blocked.get() { Err(Refused) } else { Ok(area) }
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        let value = self.area(key)?.borrow().get(key).cloned();
        self.read.set(self.read.get() + value.as_ref().map_or(0, String::len));
        Ok(value)
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let area = self.area(key)?;
        let size = |value: Option<&str>| value.map_or(0, |value| key.len() + value.len());
        let growth = size(value).saturating_sub(size(area.borrow().get(key).map(String::as_str)));
        let quota = self.quota.get().filter(|_| key != TAB_KEY && growth > 0);
        match value {
            _ if quota.is_some_and(|quota| self.used() + growth > quota) => return Err(Refused),
            Some(value) => area.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => area.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        let keys: Vec<String> = self.area("")?.borrow().keys().cloned().collect();
        self.read.set(self.read.get() + keys.iter().map(String::len).sum::<usize>());
        Ok(keys)
    }
}
