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

/// Asks where it goes, and then where its answers go if those are a file of their own.
pub(crate) fn save(name: String, written: Written, inbox: InboxSender) {
    let save = async move {
        let Some(path) = choose_path(t!("save-title"), &name).await else {
            return inbox.send(nothing_chosen());
        };
        let saved = write_file(&path, &written.bytes, None, &written.notes);
        let is_saved = saved.is_ok();
        inbox.send(saved.unwrap_or_else(|problem| problem));
        if let Some(answers) = written.answers.filter(|_| is_saved) {
            let name =
                Written::name_of_answers(&path.file_name().unwrap_or_default().to_string_lossy());
            inbox.send(match choose_path(t!("save-answers-title"), &name).await {
                Some(own) => {
                    write_file(&own, &answers, Some(&path), &[]).unwrap_or_else(|problem| problem)
                }
                None => Notice::problem(t!("notice-answers-not-saved")),
            });
        }
    };
    IoTaskPool::get().spawn(save).detach();
}

async fn choose_path(title: String, name: &str) -> Option<PathBuf> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    // Without a filter, Windows gives a typed name no extension.
    let dialog = AsyncFileDialog::new().add_filter(extension, &[extension]);
    Some(dialog.set_title(title).set_file_name(name).save_file().await?.path().into())
}

/// Gives what to tell the user. Answers never replace their `puzzles`.
fn write_file(
    path: &Path,
    bytes: &[u8],
    puzzles: Option<&Path>,
    notes: &[String],
) -> Result<Notice, Notice> {
    let name = path.display().to_string();
    if puzzles.is_some_and(|puzzles| disk::is_same_output(puzzles, path)) {
        return Err(Notice::problem(t!("notice-answers-over-puzzles", name)));
    }
    // A PDF or a web page cannot be opened again, so whatever it replaced would be lost.
    let is_for_reading = bytes.starts_with(b"%PDF") || bytes.starts_with(b"<!doctype html");
    let unread = if is_for_reading { disk::refuse_if_read(path) } else { Ok(()) };
    match unread.and_then(|()| disk::replace_with(path, bytes).map_err(|it| it.to_string())) {
        Ok(()) => Ok(Notice::news(t!("notice-saved", name, notes = sentences(notes)))),
        Err(problem) => Err(Notice::problem(t!("notice-not-saved", name, problem))),
    }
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

pub(crate) fn ask_before_leaving(_is_to_ask: bool) {}

pub(crate) fn page_address() -> Option<String> {
    None
}

/// The window's title carries the status here.
pub(crate) fn announce(_status: &str, _language: &str) {}

/// A desktop that does not answer at once is taken to have no wishes.
pub(super) fn light_and_reduced_motion() -> [bool; 2] {
    let wanted = mundy::Interest::ColorScheme | mundy::Interest::ReducedMotion;
    let system = mundy::Preferences::once_blocking(wanted, Duration::from_millis(200));
    let system = system.unwrap_or_default();
    [system.color_scheme.is_light(), system.reduced_motion.is_reduce()]
}

pub(crate) fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn has_only_touch() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::write_file;
    use crate::cli::disk;

    #[test]
    fn answers_replace_neither_their_puzzles_nor_a_file_that_was_opened() {
        let folder = tempfile::tempdir().unwrap();
        let [puzzles, opened, own] = ["a.pdf", "b.pdf", "c.pdf"].map(|it| folder.path().join(it));
        fs::write(&opened, "S.G").unwrap();
        disk::read(&opened).unwrap();
        assert!(write_file(&puzzles, b"%PDF puzzles", None, &[]).is_ok());
        for path in [&puzzles, &opened, &own] {
            assert_eq!(
                write_file(path, b"%PDF answers", Some(&puzzles), &[]).is_ok(),
                *path == own
            );
        }
        let kept = [puzzles, opened, own].map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(kept, ["%PDF puzzles", "S.G", "%PDF answers"]);
    }
}
