//! One canvas, measured in its own pixels.

use std::ops::Range;

use kalah_art::Point;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmapRenderingContext, ImageData,
    OffscreenCanvas,
};

use crate::board::stamps::{Area, Stamp};

/// Fills the row of pixels with this index.
pub type Brush<'a> = &'a dyn Fn(usize, &mut [[u8; 4]]);

pub struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: (usize, usize),
}

impl Surface {
    pub fn of(canvas: HtmlCanvasElement) -> Option<Surface> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Surface { canvas, context, size: (1, 1) })
    }

    /// It has the same names as a canvas on the page, so one set of bindings serves both.
    pub fn hidden() -> Option<Surface> {
        Surface::of(OffscreenCanvas::new(1, 1).ok()?.unchecked_into())
    }

    pub fn columns(&self) -> usize {
        self.size.0
    }

    pub fn rows(&self) -> usize {
        self.size.1
    }

    /// This clears it.
    pub fn resize(&mut self, size: Point) {
        let whole = |length: f32| ((length + 0.5) as usize).max(1);
        self.size = (whole(size.x), whole(size.y));
        self.canvas.set_width(self.size.0 as u32);
        self.canvas.set_height(self.size.1 as u32);
    }

    pub fn paint(&self, rows: Range<usize>, brush: Brush) -> Result<(), JsValue> {
        let (top, width) = (rows.start, self.size.0);
        let mut pixels = vec![[0; 4]; width * rows.len()];
        rows.zip(pixels.chunks_mut(width)).for_each(|(row, pixels)| brush(row, pixels));
        let bytes = Clamped(pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, width as u32)?;
        self.context.put_image_data(&image, 0.0, top as f64)
    }

    /// Moves a hidden one's pixels to a canvas that only shows them. One that can be drawn on
    /// may be copied for every frame.
    pub fn hand_over(&self, frame: &HtmlCanvasElement) -> Result<(), JsValue> {
        let picture = self.canvas.unchecked_ref::<OffscreenCanvas>().transfer_to_image_bitmap()?;
        let context = frame.get_context("bitmaprenderer")?.ok_or(JsValue::NULL)?;
        frame.set_width(self.size.0 as u32);
        frame.set_height(self.size.1 as u32);
        context.unchecked_ref::<ImageBitmapRenderingContext>().transfer_from_image_bitmap(&picture);
        Ok(())
    }

    /// Clears an area, and draws in it cells of a sheet.
    pub fn redraw<'a>(
        &self,
        area: Area,
        sheet: &Surface,
        mut stamps: impl Iterator<Item = &'a Stamp>,
    ) -> Result<(), JsValue> {
        let (context, cut, [x, y, width, height]) =
            (&self.context, sheet.size.0 as f64, area.sized());
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);
        let drawn = stamps.try_for_each(|stamp| {
            let ([x, y, side, _], top) = (stamp.area.sized(), cut * stamp.cell as f64);
            context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &sheet.canvas,
                0.0,
                top,
                cut,
                cut,
                x,
                y,
                side,
                side,
            )
        });
        context.restore();
        drawn
    }
}
