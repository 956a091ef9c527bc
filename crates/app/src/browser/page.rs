//! What the app asks of the page round it.

use std::path::Path;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, HtmlAnchorElement, HtmlInputElement, Url};

/// What was thrown, in words.
pub fn cause(error: JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map_or_else(|| format!("{error:?}"), |error| error.message().into())
}

pub fn document() -> Result<Document, JsValue> {
    web_sys::window().and_then(|window| window.document()).ok_or_else(|| "there is no page".into())
}

/// The name and content of the file that the player picks, unless they cancel.
pub async fn pick_file() -> Option<(String, Result<Vec<u8>, String>)> {
    let input: HtmlInputElement = document().ok()?.create_element("input").ok()?.unchecked_into();
    input.set_type("file");
    let answered = Promise::new(&mut |resolve, _| {
        ["change", "cancel"]
            .into_iter()
            .for_each(|event| drop(input.add_event_listener_with_callback(event, &resolve)));
    });
    input.click();
    JsFuture::from(answered).await.ok()?;
    let file = input.files()?.get(0)?;
    let content = JsFuture::from(file.array_buffer()).await;
    Some((file.name(), content.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(cause)))
}

pub fn download(name: &Path, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let link: HtmlAnchorElement = document()?.create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(&name.to_string_lossy());
    link.click();
    Url::revoke_object_url(&link.href())
}
