//! The player's files, in the browser's local storage.

use std::io;

use mazewing_game::Storage;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DomException;

use super::page;

const PREFIX: &str = "mazewing/";

/// Local storage holds text, so each byte is stored as the character of that number.
pub struct LocalStorage;

fn with_storage<T>(act: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.and_then(|storage| act(storage.ok_or("this browser stores nothing")?)).map_err(
        |error| match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => io::ErrorKind::QuotaExceeded.into(),
            _ => io::Error::other(page::cause(error)),
        },
    )
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = with_storage(|storage| storage.get_item(&self.locate(name)))?;
        Ok(text.map(|text| {
            text.chars().map(|symbol| u8::try_from(symbol).unwrap_or(u8::MAX)).collect()
        }))
    }

    fn write(&self, name: &str, bytes: &[u8], _: bool) -> io::Result<()> {
        page::ask_for_lasting_storage();
        with_storage(|storage| {
            storage.set_item(
                &self.locate(name),
                &bytes.iter().copied().map(char::from).collect::<String>(),
            )
        })
    }

    fn list(&self) -> io::Result<Vec<String>> {
        let keys = with_storage(|storage| {
            (0..storage.length()?).map(|index| storage.key(index)).collect::<Result<Vec<_>, _>>()
        })?;
        Ok(keys.into_iter().filter_map(|key| Some(key?.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        with_storage(|storage| storage.remove_item(&self.locate(name)))
    }

    /// A page cannot wait for a lock. Each update reads and writes within one turn of its tab.
    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> String {
        format!("{PREFIX}{name}")
    }
}
