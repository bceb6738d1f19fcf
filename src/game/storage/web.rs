//! Files, dialogs and the clipboard on the web, through the page's `bridge.js`.

use std::io;

use bevy_egui::EguiClipboard;
use wasm_bindgen::prelude::Closure;

pub(crate) use self::bridge::{
    announce, ask_before_leaving, forget_link, locales, note_screen, set_full_screen,
};
use super::requests::{Open, Purpose};
use crate::document::{MAX_FILE_BYTES, ReadError};
use crate::export::Written;
use crate::game::prelude::*;

const PLACE: &str = "place.json";

mod bridge {
    use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

    #[wasm_bindgen(js_namespace = mazewright)]
    extern "C" {
        pub(super) fn listen(report: &JsValue, most_bytes: f64);
        pub(super) fn choose_file(event: &str);
        pub(super) fn paste();
        pub(super) fn download(name: &str, bytes: &[u8]);
        pub(super) fn share_link(link: &str);
        pub(super) fn copy(text: &str, event: &str);
        pub(crate) fn forget_link();
        pub(crate) fn note_screen(name: &str);
        pub(super) fn follow_history(go_to: &JsValue);
        pub(super) fn page_address() -> String;
        pub(crate) fn announce(status: &str, language: &str);
        pub(crate) fn locales() -> Vec<String>;
        pub(super) fn matches_media(query: &str) -> bool;
        pub(crate) fn set_full_screen(is_full: bool);
        pub(crate) fn ask_before_leaving(is_to_ask: bool);
        pub(super) fn read_place() -> Option<String>;
        pub(super) fn write_place(text: &str);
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

/// The browser's local storage, where a write either happens whole or not at all. Each tab has
/// its own place, which `place.js` keeps.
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
        if file == PLACE {
            return Ok(bridge::read_place().map(String::into_bytes));
        }
        Ok(bridge::read_stored(&self.describe(file)).map_err(io_error)?.map(String::into_bytes))
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        if file == PLACE {
            bridge::write_place(text);
            return Ok(());
        }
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

/// Back or Forward has come to this screen.
#[derive(Event, Clone, Debug)]
pub(crate) struct ReturnTo(pub Screen);

pub(super) fn listen(inbox: InboxSender) {
    let sender = inbox.clone();
    let go_to =
        move |name: String| name.parse().into_iter().for_each(|it| sender.send(ReturnTo(it)));
    bridge::follow_history(&Closure::<dyn Fn(String)>::new(go_to).into_js_value());
    let report = move |event: String, name: String, bytes: Vec<u8>| {
        let read = |purpose: Purpose, name| inbox.send(purpose.read(name, bytes));
        let warn = |text| inbox.send(Notice::problem(text));
        match event.as_str() {
            "maze" => read(Purpose::Maze, name),
            "mask" => read(Purpose::Mask, name),
            "link" => inbox.send(Open::ReadAddress(name)),
            "pasted-picture" => read(Purpose::Maze, t!("pasted-picture")),
            "pasted" => read(Purpose::Maze, t!("pasted-text")),
            "left-full-screen" => inbox.send(SetPresenting(false)),
            "too-large" => warn(in_words(ReadError::too_large(&name))),
            "copied" => inbox.send(Notice::news(t!("notice-link-copied"))),
            "copied-result" => inbox.send(Notice::news(t!("notice-result-copied"))),
            "nothing-to-paste" => warn(t!("notice-nothing-to-paste")),
            "not-pasted" => warn(t!("notice-paste-refused")),
            _ => warn(in_words(name)),
        }
    };
    let report = Closure::<dyn Fn(String, String, Vec<u8>)>::new(report);
    bridge::listen(&report.into_js_value(), MAX_FILE_BYTES as f64);
}

pub(crate) fn choose_file(_: InboxSender, purpose: Purpose) {
    bridge::choose_file(if purpose == Purpose::Mask { "mask" } else { "maze" });
}

pub(crate) fn save(name: String, written: Written, inbox: InboxSender) {
    bridge::download(&name, &written.bytes);
    let name = match &written.answers {
        Some(answers) => {
            let own = Written::name_of_answers(&name);
            bridge::download(&own, answers);
            listed([name, own])
        }
        None => name,
    };
    inbox.send(Notice::news(t!("notice-saved", name, notes = sentences(&written.notes))));
}

pub(crate) fn paste(_: InboxSender, _: Option<&mut EguiClipboard>) {
    bridge::paste();
}

pub(crate) fn share_link(link: &str, _: InboxSender, _: Option<&mut EguiClipboard>) {
    bridge::share_link(link);
}

pub(crate) fn copy_result(result: &str, _: InboxSender, _: Option<&mut EguiClipboard>) {
    bridge::copy(result, "copied-result");
}

pub(crate) fn page_address() -> Option<String> {
    Some(bridge::page_address())
}

pub(crate) fn has_only_touch() -> bool {
    bridge::matches_media("(pointer: coarse)")
}

pub(super) fn light_and_reduced_motion() -> [bool; 2] {
    ["(prefers-color-scheme: light)", "(prefers-reduced-motion: reduce)"].map(bridge::matches_media)
}
