//! Files, dialogs and the clipboard on the desktop. `web.rs` offers the same on the web.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bevy::tasks::IoTaskPool;
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::{Mail, Post, Purpose};
use crate::disk;
use crate::formats::Written;
use crate::game::words::{sentences, t};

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
        unless_missing(std::fs::read(self.folder()?.join(file)))
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder()?.join(file);
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        disk::replace_with(&path, bytes)
    }

    pub fn remove(&self, file: &str) -> io::Result<()> {
        unless_missing(std::fs::remove_file(self.folder()?.join(file))).map(drop)
    }

    /// The names of the files in a folder of the store.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(std::fs::read_dir(self.folder()?.join(folder)))?;
        let names = entries
            .into_iter()
            .flatten()
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into()));
        names.collect()
    }

    /// Moves a file to a name that is not in use, and gives that name.
    pub fn set_aside(&self, file: &str) -> io::Result<String> {
        let folder = self.folder()?;
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let free = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        std::fs::rename(folder.join(file), folder.join(&free))?;
        Ok(free)
    }
}

/// Drops arrive as window events here, so there is nothing to set up.
pub(super) fn listen(_: Post) {}

pub(crate) fn read_file(path: PathBuf, post: Post, purpose: Purpose) {
    let read = async move {
        post.send(match disk::read(&path) {
            Ok((name, bytes)) => Mail::Do(purpose.read(name, bytes)),
            Err(problem) => Mail::Warn(t!("notice-problem", problem = problem)),
        });
    };
    IoTaskPool::get().spawn(read).detach();
}

// On macOS, opening a dialog waits for the main thread, which waits for the frame. So this and
// `save` open theirs inside the task.
pub(super) fn choose_file(post: Post, purpose: Purpose) {
    let choose = async move {
        let dialog = AsyncFileDialog::new().set_title(t!("open-title")).pick_file();
        match dialog.await {
            Some(file) => read_file(file.path().into(), post, purpose),
            None => post.send(nothing_chosen()),
        }
    };
    IoTaskPool::get().spawn(choose).detach();
}

pub(super) fn save(name: String, written: Written, post: Post) {
    let save = async move {
        let extension = name.rsplit('.').next().unwrap_or_default();
        // Without a filter, Windows gives a typed name no extension.
        let dialog = AsyncFileDialog::new().add_filter(extension, &[extension]);
        let dialog = dialog.set_title(t!("save-title")).set_file_name(&name).save_file();
        let Some(file) = dialog.await else { return post.send(nothing_chosen()) };
        let name = file.path().display().to_string();
        post.send(match disk::replace_with(file.path(), &written.bytes) {
            Ok(()) => {
                Mail::Tell(t!("notice-saved", name = name, notes = sentences(&written.notes)))
            }
            Err(problem) => {
                Mail::Warn(t!("notice-not-saved", name = name, problem = problem.to_string()))
            }
        });
    };
    IoTaskPool::get().spawn(save).detach();
}

/// On Linux a missing dialog program looks just like Cancel.
fn nothing_chosen() -> Mail {
    Mail::Tell(if cfg!(target_os = "linux") {
        t!("notice-no-dialog")
    } else {
        t!("notice-no-file")
    })
}

pub(super) fn paste(post: Post, clipboard: Option<&mut EguiClipboard>) {
    post.send(match clipboard.and_then(EguiClipboard::get_text).filter(|text| !text.is_empty()) {
        Some(text) => Mail::Do(Purpose::Maze.read(t!("pasted-text"), text.into())),
        None => match pasted_picture() {
            Some(png) => Mail::Do(Purpose::Maze.read(t!("pasted-picture"), png)),
            None => Mail::Warn(t!("notice-nothing-to-paste")),
        },
    });
}

/// As a PNG file.
fn pasted_picture() -> Option<Vec<u8>> {
    let arboard::ImageData { width, height, bytes } =
        arboard::Clipboard::new().ok()?.get_image().ok()?;
    let (picture, mut png) =
        (image::RgbaImage::from_raw(width as u32, height as u32, bytes.into())?, Vec::new());
    picture.write_to(&mut io::Cursor::new(&mut png), image::ImageFormat::Png).ok()?;
    Some(png)
}

pub(super) fn share_link(link: &str, post: Post, clipboard: Option<&mut EguiClipboard>) {
    clipboard.into_iter().for_each(|clipboard| clipboard.set_text(link));
    post.send(Mail::Tell(t!("notice-link-copied-desktop")));
}

pub(super) fn forget_link() {}

pub(super) fn page_address() -> Option<String> {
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

pub(crate) fn seconds_ahead_of_utc(unix_seconds: i64) -> i32 {
    let moment = time::OffsetDateTime::from_unix_timestamp(unix_seconds).ok();
    moment
        .and_then(|at| time::UtcOffset::local_offset_at(at).ok())
        .map_or(0, time::UtcOffset::whole_seconds)
}

#[allow(clippy::disallowed_methods, reason = "this file is not built for the web")]
pub(crate) fn unix_seconds() -> i64 {
    std::time::SystemTime::now()
        .duration_since(std::time::UNIX_EPOCH)
        .map_or(0, |t| t.as_secs() as i64)
}
