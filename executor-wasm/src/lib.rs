//! The web launcher. The page under `page/` loads it, and does all the talking to the browser.
#![cfg(target_arch = "wasm32")]

mod page;
mod storage;

use game::winit::platform::web::WindowAttributesExtWebSys;
use page::{Browser, Page};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Raises an error on the window, where the page shows it and the console logs it.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsError);
}

/// Starts the game on the page's canvas, and returns while the browser drives it.
#[wasm_bindgen]
pub fn start(page: Page) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()))));
    // The page decides on focus and on which of the browser's keys and gestures to keep.
    let window = game::WindowAttributes::default()
        .with_canvas(Some(page.canvas().unchecked_into()))
        .with_active(false)
        .with_prevent_default(false);
    game::run(game::EventLoop::new()?, window, Box::new(Browser::new(page)), game::Start::default())
        .map_err(|error| JsError::new(&format!("{error:#}")))
}
