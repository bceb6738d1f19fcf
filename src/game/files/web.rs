//! Files, dialogs and the clipboard on the web, through the page's `bridge.js`.

use std::io;

use bevy_egui::EguiClipboard;
use wasm_bindgen::prelude::*;

use super::{Mail, Post, Purpose};
use crate::formats::{MAX_FILE_BYTES, ReadError, Written};
use crate::game::action::Action;
use crate::game::words::{sentences, t};

mod bridge {
    use super::*;

    #[wasm_bindgen(js_namespace = mazewright)]
    extern "C" {
        pub(super) fn listen(report: &JsValue, most_bytes: f64);
        pub(super) fn choose_file(event: &str);
        pub(super) fn paste();
        pub(super) fn download(name: &str, bytes: &[u8]);
        pub(super) fn share_link(link: &str);
        pub(super) fn forget_link();
        pub(super) fn page_address() -> String;
        pub(super) fn announce(status: &str, language: &str);
        pub(super) fn locales() -> Vec<String>;
        pub(super) fn has_only_touch() -> bool;
        #[wasm_bindgen(catch)]
        pub(super) fn list_stored(prefix: &str) -> Result<Vec<String>, js_sys::Error>;
        #[wasm_bindgen(catch)]
        pub(super) fn remove_stored(key: &str) -> Result<(), js_sys::Error>;
        #[wasm_bindgen(catch)]
        pub(super) fn read_stored(key: &str) -> Result<Option<String>, js_sys::Error>;
        #[wasm_bindgen(catch)]
        pub(super) fn write_stored(key: &str, text: &str) -> Result<(), js_sys::Error>;
        #[wasm_bindgen(catch)]
        pub(super) fn set_stored_aside(key: &str) -> Result<String, js_sys::Error>;
    }
}

/// The browser's local storage, where a write either happens whole or not at all.
pub(crate) struct Store;

fn io_error(problem: js_sys::Error) -> io::Error {
    let is_full = problem.name() == "QuotaExceededError";
    let kind = if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::Other };
    io::Error::new(kind, String::from(problem.message()))
}

impl Store {
    pub fn of_user() -> Self {
        Self
    }

    pub fn describe(&self, file: &str) -> String {
        format!("mazewright/{file}")
    }

    pub fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(bridge::read_stored(&self.describe(file)).map_err(io_error)?.map(String::into_bytes))
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        bridge::write_stored(&self.describe(file), text).map_err(io_error)
    }

    pub fn remove(&self, file: &str) -> io::Result<()> {
        bridge::remove_stored(&self.describe(file)).map_err(io_error)
    }

    /// The names of the entries in a folder of the store.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        bridge::list_stored(&self.describe(&format!("{folder}/"))).map_err(io_error)
    }

    /// Moves an entry to a key that is not in use, and gives that key.
    pub fn set_aside(&self, file: &str) -> io::Result<String> {
        bridge::set_stored_aside(&self.describe(file)).map_err(io_error)
    }
}

pub(super) fn listen(post: Post) {
    let report = move |event: String, name: String, bytes: Vec<u8>| {
        let read = |purpose: Purpose, name| Mail::Do(purpose.read(name, bytes));
        post.send(match event.as_str() {
            "maze" => read(Purpose::Maze, name),
            "mask" => read(Purpose::Mask, name),
            "link" => Mail::Do(Action::ReadAddress(name)),
            "pasted-picture" => read(Purpose::Maze, t!("pasted-picture")),
            "pasted" => read(Purpose::Maze, t!("pasted-text")),
            "too-large" => {
                Mail::Warn(t!("notice-problem", problem = ReadError::too_large(&name).to_string()))
            }
            "copied" => Mail::Tell(t!("notice-link-copied")),
            "nothing-to-paste" => Mail::Warn(t!("notice-nothing-to-paste")),
            "not-pasted" => Mail::Warn(t!("notice-paste-refused")),
            _ => Mail::Warn(t!("notice-problem", problem = name)),
        });
    };
    let report = Closure::<dyn Fn(String, String, Vec<u8>)>::new(report);
    bridge::listen(&report.into_js_value(), MAX_FILE_BYTES as f64);
}

pub(super) fn choose_file(_: Post, purpose: Purpose) {
    bridge::choose_file(if purpose == Purpose::Mask { "mask" } else { "maze" });
}

pub(super) fn save(name: String, written: Written, post: Post) {
    bridge::download(&name, &written.bytes);
    post.send(Mail::Tell(t!("notice-saved", name = name, notes = sentences(&written.notes))));
}

pub(super) fn paste(_: Post, _: Option<&mut EguiClipboard>) {
    bridge::paste();
}

pub(super) fn share_link(link: &str, _: Post, _: Option<&mut EguiClipboard>) {
    bridge::share_link(link);
}

pub(super) fn forget_link() {
    bridge::forget_link();
}

pub(super) fn page_address() -> Option<String> {
    Some(bridge::page_address())
}

pub(crate) fn announce(status: &str, language: &str) {
    bridge::announce(status, language);
}

pub(crate) fn locales() -> Vec<String> {
    bridge::locales()
}

pub(crate) fn has_only_touch() -> bool {
    bridge::has_only_touch()
}

pub(crate) fn seconds_ahead_of_utc(unix_seconds: i64) -> i32 {
    -60 * js_sys::Date::new(&(1000.0 * unix_seconds as f64).into()).get_timezone_offset() as i32
}

pub(crate) fn unix_seconds() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}
