//! The board's two canvases. A frame is asked for only while something moves or is being carved.

use kalah_art::{glass, point};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlCanvasElement, MediaQueryList};

use super::{dom, surface::Surface, window};
use crate::board::{
    layout::Layout,
    motion::Motion,
    picture::Picture,
    stamps::{Stamp, cell_side, changed, stamps},
};

/// Seeds are already under way in the first frame after a tap.
const FIRST_FRAME_MS: f64 = 16.0;
/// The pixels of the first, blurred, look at the wood, which has to be instant.
const DRAFT_PIXELS: f32 = 20_000.0;
/// How much of each frame goes to the sharp one, in milliseconds.
const CARVING_MS: f64 = 7.0;
/// The pixels carved between two looks at the clock.
const BAND_PIXELS: usize = 6_000;

pub struct Canvases {
    wood: HtmlCanvasElement,
    seeds: Surface,
    /// Every look of a seed, one below the other.
    sheet: Surface,
    /// Where the wood is carved, and the next row to do.
    workbench: Surface,
    next_row: Option<usize>,
    /// What the wood and the sheet were made for, with the pixel density.
    made_for: Option<(Layout, f32)>,
    /// The browser may have thrown their pixels away.
    doubted: bool,
    motion: Motion,
    reduced_motion: MediaQueryList,
    drawn: Vec<Stamp>,
    /// The last frame's time, while frames follow each other.
    last_frame: Option<f64>,
}

impl Canvases {
    /// Without them, the styles draw a plain board.
    pub fn new() -> Option<Canvases> {
        let on_page = |name| dom::find(name).map(JsCast::unchecked_into::<HtmlCanvasElement>);
        Some(Canvases {
            wood: on_page(".wood")?,
            seeds: Surface::of(on_page(".seeds")?)?,
            sheet: Surface::hidden()?,
            workbench: Surface::hidden()?,
            next_row: None,
            made_for: None,
            doubted: false,
            motion: Motion::default(),
            reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok()??,
            drawn: Vec::new(),
            last_frame: None,
        })
    }

    /// Says whether it needs a frame.
    pub fn show(&mut self, picture: Picture) -> bool {
        self.motion.aim(picture, !self.reduced_motion.matches())
    }

    /// Has all of it drawn again, with no blur in case it is still there.
    pub fn doubt(&mut self) {
        self.doubted = true;
    }

    /// Draws a frame, and says whether it needs another.
    pub fn draw(&mut self, now: f64) -> Result<bool, JsValue> {
        let elapsed = self.last_frame.map_or(FIRST_FRAME_MS, |last| now - last);
        let moving = self.motion.advance(elapsed as f32);
        let Some(layout) = self.motion.picture().map(|it| it.layout.clone()) else {
            return Ok(false);
        };
        let density = window().device_pixel_ratio() as f32;
        let fits = |(old, at): &(Layout, f32)| old.carving == layout.carving && *at == density;
        match (self.made_for.as_ref().is_some_and(fits), std::mem::take(&mut self.doubted)) {
            (true, false) => self.carve(&layout, density)?,
            (true, true) => self.begin(&layout, density)?,
            (false, _) => {
                self.draft(&layout)?;
                self.begin(&layout, density)?;
            }
        }
        self.draw_seeds(&layout, density)?;
        self.made_for = Some((layout, density));
        self.last_frame = moving.then_some(now);
        Ok(moving || self.next_row.is_some())
    }

    fn draft(&mut self, layout: &Layout) -> Result<(), JsValue> {
        let space = point(layout.space.width.into(), layout.space.height.into());
        let draft = (DRAFT_PIXELS / (space.x * space.y)).sqrt();
        self.workbench.resize(space * draft);
        let rows = 0..self.workbench.rows();
        self.workbench.paint(rows, &|row, it| layout.carving.paint_row(draft, row, it))?;
        self.workbench.hand_over(&self.wood)
    }

    fn begin(&mut self, layout: &Layout, density: f32) -> Result<(), JsValue> {
        let space = point(layout.space.width.into(), layout.space.height.into());
        self.seeds.resize(space * density);
        self.workbench.resize(space * density);
        (self.next_row, self.drawn) = (Some(0), Vec::new());

        let side = cell_side(layout.seed_radius, density);
        self.sheet.resize(point(side, side * glass::CELLS as f32));
        self.sheet.paint(0..self.sheet.rows(), &glass::paint_row)
    }

    fn carve(&mut self, layout: &Layout, density: f32) -> Result<(), JsValue> {
        let (until, rows) = (js_sys::Date::now() + CARVING_MS, self.workbench.rows());
        while let Some(first) = self.next_row.filter(|_| js_sys::Date::now() < until) {
            let end = rows.min(first + 1 + BAND_PIXELS / self.workbench.columns());
            self.workbench
                .paint(first..end, &|row, it| layout.carving.paint_row(density, row, it))?;
            self.next_row = (end < rows).then_some(end);
            if end == rows {
                self.workbench.hand_over(&self.wood)?;
            }
        }
        Ok(())
    }

    /// Only where something has changed.
    fn draw_seeds(&mut self, layout: &Layout, density: f32) -> Result<(), JsValue> {
        let stamps = stamps(&self.motion, layout.seed_radius, density);
        let Some(area) = changed(&self.drawn, &stamps) else { return Ok(()) };
        self.drawn = stamps;
        self.seeds.redraw(area, &self.sheet, self.drawn.iter().filter(|it| it.area.meets(area)))
    }
}
