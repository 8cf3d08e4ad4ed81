//! The solver on a machine that refuses it memory. The limit is the whole program's, so this
//! file has one test.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use kalah_core::{
    Position, Rules,
    bot::{Level, Thought},
    solver::{Network, Solver},
};

/// Refuses whatever would take it over its limit.
struct Miser {
    used: AtomicUsize,
    limit: AtomicUsize,
    refusals: AtomicUsize,
}

#[global_allocator]
static MISER: Miser = Miser {
    used: AtomicUsize::new(0),
    limit: AtomicUsize::new(usize::MAX),
    refusals: AtomicUsize::new(0),
};

// SAFETY: it passes each call to the system's allocator, or reports a failure.
unsafe impl GlobalAlloc for Miser {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if self.used.load(Relaxed) + layout.size() > self.limit.load(Relaxed) {
            self.refusals.fetch_add(1, Relaxed);
            return std::ptr::null_mut();
        }
        self.used.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        self.used.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(start, layout) }
    }
}

#[test]
fn perfect_still_proves_its_move_with_less_memory_than_it_asks_for() {
    // Only pit 5 wins.
    let position: Position = "0,0,3,16,1,2/0,0,0,1,0,0/8,17/s".parse().unwrap();
    let network = Network::train(Rules::Kalah, 100, 0, |_, _| {});
    for (megabytes, guided) in [1, 2, 3, 5, 8, 13, 21, 34].into_iter().zip([false, true].repeat(4))
    {
        let refusals = MISER.refusals.load(Relaxed);
        MISER.limit.store(MISER.used.load(Relaxed) + (megabytes << 20), Relaxed);
        let mut solver = Solver::new(Solver::BROWSER_MEMORY);
        if guided {
            solver.set_network(network.clone());
        }
        solver.prepare(Rules::Kalah, &mut { u64::MAX });
        let mut thought = Thought::new(Rules::Kalah, position, Level::Perfect, 0).unwrap();
        let choice = thought.advance(&mut solver, u64::MAX).unwrap();
        MISER.limit.store(usize::MAX, Relaxed);
        assert_eq!((choice.pit.number(), choice.proved), (5, true), "in {megabytes} MB");
        assert!(MISER.refusals.load(Relaxed) > refusals);
    }
}
