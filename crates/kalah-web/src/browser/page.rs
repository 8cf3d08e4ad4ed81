//! The page's one owner of state, and the loop that feeds it events.

use std::{cell::RefCell, collections::VecDeque};

use js_sys::{Date, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker, console};

use super::{
    canvas::Canvases,
    dom::{self, Screen, root_attribute},
    files, has, history, input, listen,
    sound::{self, Speaker},
    space,
    storage::{self, WebStorage},
    window, wire,
};
use crate::{
    app::App,
    board::sounds::track,
    messages::{Device, Effect, Event, Timer},
    plumbing::clock::Clock,
    settings::language::Language,
    words::tables,
};

struct Runtime {
    app: App,
    screen: Screen,
    canvases: Option<Canvases>,
    /// What the browser calls for a frame, and whether it has been asked to.
    on_frame: (Function, bool),
    speaker: Speaker,
    worker: Option<Worker>,
    /// Each timer's callback, made once, and the handle of its pending call.
    timers: Vec<(Timer, Function, i32)>,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    static EVENTS: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

pub fn start() {
    let language = Language::from_code(&root_attribute("data-language")).unwrap_or_default();
    let entropy = getrandom::u64().unwrap_or(Date::now() as u64);
    // boot.js has fetched it, and tells the player if this throws.
    let table = Reflect::get(&window(), &"wordings".into()).ok().and_then(|it| it.as_string());
    if !tables::load(language, table.unwrap_or_default().leak()) {
        wasm_bindgen::throw_str("the texts are cut short");
    }
    let mut app = App::new(Box::new(WebStorage), language, entropy);
    app.resize(space::measure());
    app.set_device(device());
    let begin = if history::connect() { App::start } else { App::arrive };
    let effects = begin(&mut app, &window().location().hash().unwrap_or_default(), clock());
    report(Screen::new().and_then(|mut screen| {
        screen.show(app.view())?;
        let on_frame = Closure::<dyn Fn(f64)>::new(|now| with_runtime(&|it| it.draw(now)));
        let mut runtime = Runtime {
            app,
            screen,
            canvases: Canvases::new(),
            on_frame: (on_frame.into_js_value().unchecked_into(), false),
            speaker: Speaker::default(),
            worker: None,
            timers: Vec::new(),
        };
        runtime.follow_up(effects);
        RUNTIME.set(Some(runtime));
        input::connect();
        storage::connect();
        space::connect()
    }));
}

/// Does nothing if the runtime is at work already.
fn with_runtime(work: &dyn Fn(&mut Runtime)) {
    RUNTIME.with(|runtime| {
        if let Ok(Some(runtime)) = runtime.try_borrow_mut().as_deref_mut() {
            work(runtime);
        }
    });
}

/// Draws the board afresh.
pub(super) fn redraw() {
    with_runtime(&|runtime| {
        runtime.canvases.iter_mut().for_each(Canvases::doubt);
        runtime.ask_for_frame();
    });
}

pub(super) fn wake_speaker() {
    with_runtime(&|runtime| runtime.speaker.wake());
}

/// Drawing can raise events of its own, such as a change of focus. They wait their turn.
pub(super) fn dispatch(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
    with_runtime(&|runtime| {
        while let Some(event) = EVENTS.with_borrow_mut(VecDeque::pop_front) {
            let effects = runtime.app.update(event, clock());
            report(runtime.screen.show(runtime.app.view()));
            runtime.follow_up(effects);
        }
    });
}

/// Asks what a click or key would mean, without changing anything.
pub(super) fn inspect<T>(ask: impl FnOnce(&App, &Screen) -> Option<T>) -> Option<T> {
    RUNTIME.with(|runtime| {
        let runtime = runtime.try_borrow().ok()?;
        runtime.as_ref().and_then(|runtime| ask(&runtime.app, &runtime.screen))
    })
}

fn device() -> Device {
    let is_touched = window().match_media("(pointer: coarse)").ok().flatten();
    Device {
        shares: has("share"),
        vibrates: sound::can_vibrate(),
        is_handheld: is_touched.is_some_and(|query| query.matches()),
    }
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
            Effect::Fetch(name) => {
                files::fetch(&asset(&name), Box::new(|bytes| Event::Fetched(name, bytes)));
            }
            // A device with no sound is no reason for an error on every seed.
            Effect::Sound { cue, beat_ms } => {
                drop(self.speaker.play(&|take| track(cue, beat_ms, take)))
            }
            Effect::Vibrate(ms) => sound::vibrate(ms),
            Effect::Announce(text) => dom::announce(&text)?,
            Effect::ScrollToBoard => dom::scroll_to_board()?,
            Effect::Share { fragment, message } => files::share(fragment, message)?,
            Effect::CopyLink { fragment, message } => files::copy_link(fragment, message)?,
            Effect::Mute => self.speaker.mute(),
            Effect::Reload => window().location().reload()?,
            Effect::Download { name, json } => files::download(name, &json)?,
            Effect::Copy(text) => files::copy(text),
            Effect::ChooseFile => files::choose(),
            Effect::History(depth) => history::set_depth(depth),
            Effect::ScrollToGuide(tip) => dom::scroll_to_guide(tip)?,
            Effect::Persist => storage::persist(),
            Effect::SetFragment(fragment) => {
                history::change_address(&|url| url.set_hash(&fragment))?
            }
            Effect::ForgetLanguageParameter => {
                history::change_address(&|url| url.search_params().delete("lang"))?;
            }
        }
        Ok(())
    }

    fn set_timer(&mut self, timer: Timer, ms: Option<u32>) -> Result<(), JsValue> {
        let index = self.timers.iter().position(|(known, ..)| *known == timer);
        let index = index.unwrap_or_else(|| {
            let ring = Closure::<dyn Fn()>::new(move || dispatch(Event::Timer(timer)));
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
        if let Some(old) = self.worker.take() {
            old.terminate();
        }
        let Ok(worker) = Worker::new(&asset("worker-loader.js")) else {
            return dispatch(Event::WorkerFailed);
        };
        listen(&worker, "message", |message: MessageEvent| {
            dispatch(wire::decode(&message).map_or(Event::WorkerFailed, Event::Worker));
        });
        listen(&worker, "error", |error: web_sys::Event| {
            error.prevent_default();
            dispatch(Event::WorkerFailed);
        });
        self.worker = Some(worker);
    }
}
