//! Sharing a slice of work among threads.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

/// The most nodes that a thread works before it looks whether another has finished.
const BATCH_NODES: u64 = 2_000;

/// How many threads a solver may use.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl Threads {
    pub fn new(count: usize) -> Threads {
        Threads(count.max(1))
    }

    /// WebAssembly has only one.
    #[inline(always)]
    pub fn count(self) -> usize {
        if cfg!(target_family = "wasm") { 1 } else { self.0 }
    }

    /// Gives each job a thread, until one is finished or together they have spent `nodes`.
    /// `work` is offered some nodes, and returns what it spent and whether its job is finished.
    pub fn share<Job: Send>(
        self,
        jobs: &mut [Job],
        nodes: u64,
        work: impl Fn(&mut Job, u64) -> (u64, bool) + Sync,
    ) -> u64 {
        let Some((own, others)) = jobs.split_first_mut() else { return 0 };
        let alone = self.count() == 1 || others.is_empty();
        let (spent, stop) = (AtomicU64::new(0), AtomicBool::new(false));
        let run = |job: &mut Job| {
            while !stop.load(Relaxed) {
                let (cost, finished) =
                    work(job, if alone { nodes } else { nodes.min(BATCH_NODES) });
                let over = spent.fetch_add(cost, Relaxed) + cost >= nodes;
                stop.fetch_or(finished || over, Relaxed);
            }
        };
        if alone {
            run(own);
        } else {
            thread::scope(|scope| {
                // A job whose thread is refused waits for a later slice.
                for job in others {
                    thread::Builder::new().spawn_scoped(scope, || run(job)).ok();
                }
                run(own);
            });
        }
        spent.into_inner()
    }
}
