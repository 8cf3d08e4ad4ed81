//! The page's one owner of state, and the loop that feeds it events.

use std::{cell::RefCell, collections::VecDeque};

use js_sys::{Date, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, MessageEvent, Url, Worker, console};

use super::{
    canvas::Canvases,
    dom::{self, Screen},
    files,
    handle::{Handle, Receiver},
    has, history, input, listen,
    site::{self, root_attribute},
    socket::{self, Socket},
    sound::{self, Speaker},
    space,
    storage::{self, WebStorage},
    window, wire,
};
use crate::{
    app::App,
    board::sounds::track,
    messages::{Device, Effect, Event, Timer, Touch, action::Action},
    plumbing::clock::Clock,
    settings::language::Language,
    shell::keys::Key,
    storage::{Memory, Storage},
    words::tables,
};

#[derive(Default)]
struct Page {
    runtime: RefCell<Option<Runtime>>,
    /// Drawing can raise events of its own, such as a change of focus. They wait their turn.
    events: RefCell<VecDeque<Event>>,
}

struct Runtime {
    /// For the timers, the worker and the files to answer to.
    page: Handle,
    app: App,
    screen: Screen,
    canvases: Option<Canvases>,
    /// What the browser calls for a frame, and whether it has been asked to.
    on_frame: (Function, bool),
    speaker: Speaker,
    worker: Option<Worker>,
    socket: Socket,
    /// Each timer's callback, made once, and the handle of its pending call.
    timers: Vec<(Timer, Function, i32)>,
}

pub fn start() {
    let language = Language::from_code(&root_attribute("data-language")).unwrap_or_default();
    let entropy = getrandom::u64().unwrap_or(Date::now() as u64);
    // boot.js has fetched it, and tells the player if this throws.
    let table = Reflect::get(&window(), &"wordings".into()).ok().and_then(|it| it.as_string());
    if !tables::load(language, table.unwrap_or_default().leak()) {
        wasm_bindgen::throw_str("the texts are cut short");
    }
    // Two frames would share a tab's storage, and neither should touch the player's own games.
    let storage: Box<dyn Storage> =
        if site::is_embedded() { Box::new(Memory::default()) } else { Box::new(WebStorage) };
    let mut app = App::new(storage, language, entropy);
    app.resize(space::measure());
    app.set_device(device());
    app.set_page(site::page());
    app.set_secrets(Box::new(secret));
    let page: &'static Page = Box::leak(Box::default());
    let early_tap = input::early_tap();
    let begin = if history::connect(page) { App::start } else { App::arrive };
    let effects = begin(&mut app, &window().location().hash().unwrap_or_default(), clock());
    report(Screen::new().and_then(|mut screen| {
        screen.show(app.view())?;
        let on_frame =
            Closure::<dyn Fn(f64)>::new(move |now| page.with_runtime(&|it| it.draw(now)));
        let mut runtime = Runtime {
            page,
            app,
            screen,
            canvases: Canvases::new(),
            on_frame: (on_frame.into_js_value().unchecked_into(), false),
            speaker: Speaker::default(),
            worker: None,
            socket: Socket::default(),
            timers: Vec::new(),
        };
        runtime.follow_up(effects);
        page.runtime.replace(Some(runtime));
        input::connect(page);
        storage::connect(page);
        socket::connect(page);
        early_tap.into_iter().for_each(|hole| page.send(Event::TappedWhileLoading(hole)));
        space::connect(page)
    }));
}

impl Page {
    /// Does nothing if the runtime is at work already.
    fn with_runtime(&self, work: &dyn Fn(&mut Runtime)) {
        if let Ok(Some(runtime)) = self.runtime.try_borrow_mut().as_deref_mut() {
            work(runtime);
        }
    }

    fn ask<T>(&self, question: impl FnOnce(&Runtime) -> Option<T>) -> Option<T> {
        question(self.runtime.try_borrow().ok()?.as_ref()?)
    }
}

impl Receiver for Page {
    fn send(&self, event: Event) {
        self.events.borrow_mut().push_back(event);
        let next = || self.events.borrow_mut().pop_front();
        self.with_runtime(&|runtime| {
            while let Some(event) = next() {
                let effects = runtime.app.update(event, clock());
                report(runtime.screen.show(runtime.app.view()));
                runtime.follow_up(effects);
            }
        });
    }

    fn redraw(&self) {
        self.with_runtime(&|runtime| {
            runtime.canvases.iter_mut().for_each(Canvases::doubt);
            runtime.ask_for_frame();
        });
    }

    fn wake_speaker(&self, by_gesture: bool) {
        self.with_runtime(&|runtime| runtime.speaker.wake(by_gesture));
    }

    fn shortcut(&self, key: &Key) -> Option<Action> {
        self.ask(|runtime| runtime.app.shortcut(key))
    }

    fn ignores(&self, touch: Touch) -> bool {
        self.ask(|runtime| runtime.app.ignores(touch).then_some(())).is_some()
    }

    fn control_at(&self, target: &Element) -> Option<(web_sys::Node, Action)> {
        self.ask(|runtime| runtime.screen.control_at(target))
    }
}

fn device() -> Device {
    let is_touched = window().match_media("(pointer: coarse)").ok().flatten();
    Device {
        shares: has("share"),
        vibrates: sound::can_vibrate(),
        is_handheld: is_touched.is_some_and(|query| query.matches()),
    }
}

fn secret() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}

fn clock() -> Clock {
    let date = Date::new_0();
    Clock { now: date.get_time() as i64, offset_minutes: -date.get_timezone_offset() as i32 }
}

fn report(result: Result<(), JsValue>) {
    if let Err(error) = result {
        console::error_1(&error);
    }
}

/// The address of one of this build's files.
fn asset(name: &str) -> String {
    root_attribute("data-assets") + name
}

impl Runtime {
    /// What comes after the document has been brought in line.
    fn follow_up(&mut self, effects: Vec<Effect>) {
        if self.canvases.as_mut().is_some_and(|canvases| canvases.show(self.app.picture())) {
            self.ask_for_frame();
        }
        for effect in effects {
            report(self.perform(effect));
        }
    }

    fn ask_for_frame(&mut self) {
        let (callback, asked) = &mut self.on_frame;
        *asked = *asked || window().request_animation_frame(callback).is_ok();
    }

    fn draw(&mut self, now: f64) {
        self.on_frame.1 = false;
        // A canvas that fails leaves the plain board of the styles, which is no error.
        if self.canvases.as_mut().is_some_and(|canvases| canvases.draw(now) == Ok(true)) {
            self.ask_for_frame();
        }
    }

    fn perform(&mut self, effect: Effect) -> Result<(), JsValue> {
        match effect {
            Effect::Timer(timer, ms) => self.set_timer(timer, ms)?,
            Effect::StartWorker => self.start_worker(),
            Effect::Send(request) => {
                if let Some(worker) = &self.worker {
                    worker.post_message(&wire::encode(&request))?;
                }
            }
            Effect::Fetch(name) => files::fetch(self.page, &asset(&name), name),
            // A device with no sound is no reason for an error on every seed.
            Effect::Sound { cue, beat_ms } => {
                drop(self.speaker.play(&|take| track(cue, beat_ms, take)))
            }
            Effect::Vibrate(ms) => self.speaker.vibrate(ms),
            Effect::Announce(text) => dom::announce(&text)?,
            Effect::ScrollToBoard => dom::scroll_to_board()?,
            Effect::Share { fragment, message } => files::share(self.page, fragment, message),
            Effect::CopyLink { fragment, message } => {
                files::copy_link(self.page, fragment, message)
            }
            Effect::Live(effect) => self.socket.perform(self.page, effect)?,
            Effect::Print => window().print()?,
            Effect::ScrollToProgress => dom::scroll_to_progress(),
            Effect::Mute => self.speaker.mute(),
            Effect::Reload => window().location().reload()?,
            Effect::Download { name, json } => files::download(name, &json)?,
            Effect::Copy(what, text) => files::copy(self.page, what, text),
            Effect::ChooseFile => files::choose(),
            // A frame's entries would be its host's.
            Effect::History(_) | Effect::Persist if site::is_embedded() => {}
            Effect::History(depth) => history::set_depth(depth),
            Effect::ScrollToGuide(tip) => dom::scroll_to_guide(tip)?,
            Effect::ShowGuide(html) => dom::show_guide(&html),
            Effect::Persist => storage::persist(),
            Effect::SetFragment(fragment) => {
                history::change_address(&|url| url.set_hash(&fragment))?
            }
            Effect::SetPath(path) => {
                let page = Url::new(&site::address_of(&path))?.pathname();
                history::change_address(&|url| url.set_pathname(&page))?
            }
            Effect::ForgetLanguageParameter => {
                history::change_address(&|url| url.search_params().delete("lang"))?;
            }
        }
        Ok(())
    }

    fn set_timer(&mut self, timer: Timer, ms: Option<u32>) -> Result<(), JsValue> {
        let page = self.page;
        let index = self.timers.iter().position(|(known, ..)| *known == timer);
        let index = index.unwrap_or_else(|| {
            let ring = Closure::<dyn Fn()>::new(move || page.send(Event::Timer(timer)));
            self.timers.push((timer, ring.into_js_value().unchecked_into(), 0));
            self.timers.len() - 1
        });
        let (_, ring, handle) = &mut self.timers[index];
        window().clear_timeout_with_handle(*handle);
        if let Some(ms) = ms {
            *handle =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(ring, ms as i32)?;
        }
        Ok(())
    }

    fn start_worker(&mut self) {
        let page = self.page;
        if let Some(old) = self.worker.take() {
            old.terminate();
        }
        let Ok(worker) = Worker::new(&asset("worker-loader.js")) else {
            return page.send(Event::WorkerFailed);
        };
        listen(&worker, "message", move |message: MessageEvent| {
            page.send(wire::reply(&message).map_or(Event::WorkerFailed, Event::Worker));
        });
        listen(&worker, "error", move |error: web_sys::Event| {
            error.prevent_default();
            page.send(Event::WorkerFailed);
        });
        self.worker = Some(worker);
    }
}
