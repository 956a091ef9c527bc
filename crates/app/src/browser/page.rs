//! What the app asks of the page round it. `web/page.js` does the work.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub fn announce(text: &str);

    #[wasm_bindgen(js_name = announceFocus)]
    pub fn announce_focus(label: &str);

    #[wasm_bindgen(js_name = showWidgets)]
    pub fn show_widgets(json: &str);

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, title: &str);

    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize);

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> Promise;

    #[wasm_bindgen(js_name = showToCopy)]
    pub fn show_to_copy(title: &str, advice: &str, text: &str, close: &str);

    #[wasm_bindgen(js_name = askForLastingStorage)]
    pub fn ask_for_lasting_storage();

    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(by_camera: bool) -> Promise;

    #[wasm_bindgen(catch)]
    pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
}

/// What was thrown, in words.
pub fn cause(error: JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map_or_else(|| format!("{error:?}"), |error| error.message().into())
}

/// The name and content of the file that the player picks, unless they cancel.
pub async fn pick_file(by_camera: bool) -> Option<(String, Result<Vec<u8>, String>)> {
    let file: File = JsFuture::from(choose_file(by_camera)).await.ok()?.dyn_into().ok()?;
    let content = JsFuture::from(file.array_buffer()).await;
    Some((file.name(), content.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(cause)))
}
