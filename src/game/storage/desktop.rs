//! Files, dialogs and the clipboard on the desktop. `web.rs` offers the same on the web.

use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bevy::tasks::IoTaskPool;
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::requests::{Open, Purpose};
use crate::cli::disk;
use crate::export::Written;
use crate::game::prelude::*;

/// The folder that holds what is kept across restarts.
pub(crate) struct Store(Option<PathBuf>);

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(problem) if problem.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Store {
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("MAZEWRIGHT_HOME").filter(|home| !home.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Mazewright")?.data_dir().into());
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.into()))
    }

    fn folder(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other(t!("store-no-home")))
    }

    pub fn describe(&self, file: &str) -> String {
        self.0.clone().unwrap_or_default().join(file).display().to_string()
    }

    pub fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.folder()?.join(file)))
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder()?.join(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        disk::replace_with(&path, bytes)
    }

    pub fn remove(&self, file: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder()?.join(file))).map(drop)
    }

    /// The names of the files in a folder of the store.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.folder()?.join(folder)))?;
        let name = |entry: io::Result<DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
        entries.into_iter().flatten().map(name).collect()
    }

    /// Moves a file to a name that is not in use, and gives that name.
    pub fn set_aside(&self, file: &str) -> io::Result<String> {
        let folder = self.folder()?;
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let free = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        fs::rename(folder.join(file), folder.join(&free))?;
        Ok(free)
    }
}

/// Drops arrive as window events here, so there is nothing to set up.
pub(super) fn listen(_: InboxSender) {}

pub(crate) fn read_file(path: PathBuf, inbox: InboxSender, purpose: Purpose) {
    let read = async move {
        match disk::read(&path) {
            Ok((_, bytes)) if purpose == Purpose::Maze => {
                inbox.send(Open::ReadFile(path, bytes.into()))
            }
            Ok((name, bytes)) => inbox.send(purpose.read(name, bytes)),
            Err(problem) => inbox.send(Notice::problem(in_words(problem))),
        }
    };
    IoTaskPool::get().spawn(read).detach();
}

// On macOS, opening a dialog waits for the main thread, which waits for the frame. So this and
// `save` open theirs inside the task.
pub(crate) fn choose_file(inbox: InboxSender, purpose: Purpose) {
    let choose = async move {
        let dialog = AsyncFileDialog::new().set_title(t!("open-title")).pick_file();
        match dialog.await {
            Some(file) => read_file(file.path().into(), inbox, purpose),
            None => inbox.send(nothing_chosen()),
        }
    };
    IoTaskPool::get().spawn(choose).detach();
}

pub(crate) fn save(name: String, written: Written, inbox: InboxSender) {
    let save = async move {
        let extension = name.rsplit('.').next().unwrap_or_default();
        // Without a filter, Windows gives a typed name no extension.
        let dialog = AsyncFileDialog::new().add_filter(extension, &[extension]);
        let dialog = dialog.set_title(t!("save-title")).set_file_name(&name).save_file();
        let Some(file) = dialog.await else { return inbox.send(nothing_chosen()) };
        let name = file.path().display().to_string();
        inbox.send(match disk::replace_with(file.path(), &written.bytes) {
            Ok(()) => Notice::news(t!("notice-saved", name, notes = sentences(&written.notes))),
            Err(problem) => {
                Notice::problem(t!("notice-not-saved", name, problem = problem.to_string()))
            }
        });
    };
    IoTaskPool::get().spawn(save).detach();
}

/// On Linux a missing dialog program looks just like Cancel.
fn nothing_chosen() -> Notice {
    Notice::news(t!(if cfg!(target_os = "linux") { "notice-no-dialog" } else { "notice-no-file" }))
}

pub(crate) fn paste(inbox: InboxSender, clipboard: Option<&mut EguiClipboard>) {
    match clipboard.and_then(EguiClipboard::get_text).filter(|text| !text.is_empty()) {
        Some(text) => inbox.send(Purpose::Maze.read(t!("pasted-text"), text.into())),
        None => match pasted_picture() {
            Some(png) => inbox.send(Purpose::Maze.read(t!("pasted-picture"), png)),
            None => inbox.send(Notice::problem(t!("notice-nothing-to-paste"))),
        },
    }
}

/// As a PNG file.
fn pasted_picture() -> Option<Vec<u8>> {
    let pasted = arboard::Clipboard::new().ok()?.get_image().ok()?;
    let (width, height, mut png) = (pasted.width as u32, pasted.height as u32, Vec::new());
    let picture = image::RgbaImage::from_raw(width, height, pasted.bytes.into())?;
    picture.write_to(&mut io::Cursor::new(&mut png), image::ImageFormat::Png).ok()?;
    Some(png)
}

pub(crate) fn share_link(link: &str, inbox: InboxSender, clipboard: Option<&mut EguiClipboard>) {
    clipboard.into_iter().for_each(|clipboard| clipboard.set_text(link));
    inbox.send(Notice::news(t!("notice-link-copied-desktop")));
}

pub(crate) fn copy_result(result: &str, inbox: InboxSender, clipboard: Option<&mut EguiClipboard>) {
    clipboard.into_iter().for_each(|clipboard| clipboard.set_text(result));
    inbox.send(Notice::news(t!("notice-result-copied")));
}

pub(crate) fn forget_link() {}

pub(crate) fn page_address() -> Option<String> {
    None
}

/// The window's title carries the status here.
pub(crate) fn announce(_status: &str, _language: &str) {}

pub(crate) fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn has_only_touch() -> bool {
    false
}
