//! What the session leaves to its platform: storage, a clock and chance.

use pions_session::{Device, Phrase, Storage, Unwritten, phrase};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

/// Other sites may share the origin.
const PREFIX: &str = "pions/";

pub fn device() -> Device {
    let clock = || (unix_milliseconds() / 1000.0) as u64;
    Device::new(LocalStorage, clock, random().to_bits())
}

/// Where the browser blocks it, it holds nothing and takes nothing.
struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, Phrase> {
        Ok(get_item(&[PREFIX, key].concat()).ok().flatten())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        let start = [PREFIX, folder, "/"].concat();
        let keys = (0..).map_while(|index| key_at(index).ok().flatten());
        let names = keys.filter_map(|key| key.strip_prefix(&start).map(str::to_owned));
        Ok(names.collect())
    }

    fn swap(&self, key: &str, expected: Option<&str>, text: Option<&str>) -> Result<(), Unwritten> {
        if self.read(key).map_err(Unwritten::Failed)?.as_deref() != expected {
            return Err(Unwritten::Changed);
        }
        let key = [PREFIX, key].concat();
        match text {
            Some(text) => set_item(&key, text),
            None => remove_item(&key),
        }
        .map_err(|_| Unwritten::Failed(phrase!("web-storage-failed")))
    }
}
