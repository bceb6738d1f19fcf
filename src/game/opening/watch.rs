//! Follows the opened file, so that saving it in an editor updates the board.

use std::path::PathBuf;
use std::sync::Weak;

use super::arrival::Arrival;
use super::input::Input;
use super::open::{Opener, Opening};
use super::readings::Trust;
use crate::cli::disk;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow).add_observer(read_again);
}

/// A look at the file's date costs next to nothing, and works on a network drive too.
const INTERVAL: Duration = Duration::from_millis(250);

/// Has a thread watch the file and those that it names. It ends once their list is dropped.
fn follow(opener: Res<Opener>, inbox: Res<Inbox>, mut watched: Local<Arc<Vec<PathBuf>>>) {
    let file =
        opener.file.as_ref().and_then(|it| Some((it.input.path.as_ref()?, &it.linked_files)));
    let paths = file.into_iter().flat_map(|(path, linked)| {
        linked.iter().flat_map(|named| disk::places_beside(path, named)).chain([path.clone()])
    });
    if !paths.clone().eq(watched.iter().cloned()) {
        *watched = Arc::new(paths.collect());
        let (paths, inbox, dates) = (Arc::downgrade(&watched), inbox.sender(), dates(&watched));
        #[expect(clippy::disallowed_methods, reason = "this is not built for the web")]
        std::thread::spawn(move || watch(paths, dates, inbox));
    }
}

type Dates = Vec<Option<(std::time::SystemTime, u64)>>;

fn dates(paths: &[PathBuf]) -> Dates {
    let date = |path: &PathBuf| {
        path.metadata()
            .ok()
            .filter(|it| it.is_file())
            .and_then(|it| Some((it.modified().ok()?, it.len())))
    };
    paths.iter().map(date).collect()
}

fn watch(paths: Weak<Vec<PathBuf>>, mut read: Dates, inbox: InboxSender) {
    let mut last = read.clone();
    while let Some(now) = paths.upgrade().map(|paths| dates(&paths)) {
        // A file that is still changing, or is gone for the moment, is being written.
        if now != read && now == last && now.last().is_some_and(Option::is_some) {
            inbox.send(FileSaved { replaces_work: false });
            read.clone_from(&now);
        }
        last = now;
        std::thread::sleep(INTERVAL);
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct FileSaved {
    pub replaces_work: bool,
}

fn read_again(saved: On<FileSaved>, mut opening: Opening) {
    let Some(input) = opening.opener.file(&opening.board).map(|file| file.input.clone()) else {
        return;
    };
    let Some(path) = input.path.clone() else { return };
    if opening.board.is_users_work() && !saved.replaces_work {
        opening.notices.tell(t!("notice-file-saved-over-edits", name = input.short_name()));
        return opening.notices.offer(t!("read-again"), FileSaved { replaces_work: true });
    }
    let input = match disk::read(&path) {
        Ok((_, bytes)) => Input { bytes: bytes.into(), ..input },
        Err(problem) => return opening.notices.warn(in_words(problem)),
    };
    let recipe = opening.board.panel_recipe().clone();
    opening.opener.start(async move {
        Ok(match Arrival::of_input(input, Trust::Chosen, recipe).await? {
            Arrival::File(input, opened, snapshot) => Arrival::Saved(input, opened, snapshot),
            other => other,
        })
    });
}
