//! The worker's loop. Between slices it yields, so that a new request is seen at once.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::{listen, wire};
use crate::{engine::Engine, protocol::Reply};

struct Runtime {
    engine: Engine,
    /// A message to oneself comes back sooner than a timer, which waits 4 ms.
    wake: MessagePort,
    waking: bool,
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

// An error thrown here reaches the page, which starts a new worker.
fn post(reply: &Reply) {
    scope().post_message(&wire::encode(reply)).ok().unwrap_throw();
}

impl Runtime {
    fn carry_on(&mut self, reply: Option<Reply>) {
        reply.iter().for_each(post);
        if self.engine.is_busy() && !self.waking {
            self.waking = true;
            self.wake.post_message(&JsValue::NULL).ok().unwrap_throw();
        }
    }
}

pub fn start() {
    let channel = MessageChannel::new().ok().unwrap_throw();
    let runtime = Runtime { engine: Engine::default(), wake: channel.port2(), waking: false };
    let runtime = Rc::new(RefCell::new(runtime));

    let for_requests = Rc::clone(&runtime);
    listen(&scope(), "message", move |message: MessageEvent| {
        let request = wire::request(&message).unwrap_throw();
        let mut runtime = for_requests.borrow_mut();
        let reply = runtime.engine.receive(request);
        runtime.carry_on(reply);
    });
    listen(&channel.port1(), "message", move |_: MessageEvent| {
        let mut runtime = runtime.borrow_mut();
        runtime.waking = false;
        let reply = runtime.engine.advance();
        runtime.carry_on(reply);
    });
    channel.port1().start();
    post(&Reply::Ready);
}
