//! A class's submissions, from the zip or the folder that Moodle or Canvas gives.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::archive::{self, Contents, MOST_BYTES, MOST_FILES, ZipError};
use super::layout::Layout;
use super::program::{File, extension, unwrap_folders, without_copy_number};
use super::student::{Student, is_named_as_starter, listed};
use crate::maze::slices;

#[derive(Clone, Debug)]
pub(crate) struct Download {
    /// Of the zip or the folder.
    pub name: String,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// What the marker should know, such as files that are nobody's.
    pub notes: Vec<String>,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum DownloadError {
    #[error("{0} {1}")]
    Refused(String, ZipError),
    #[error("{0} has no submissions in it")]
    Empty(String),
}

/// One student's files as the site named them, each after the number of its upload.
struct Uploads {
    student: Student,
    files: Vec<(u64, File)>,
}

impl Download {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_zip(bytes: &[u8]) -> bool {
        archive::is_zip(bytes)
    }

    pub async fn read(name: &str, bytes: &[u8]) -> Result<Self, DownloadError> {
        let found = archive::unpack(bytes, MOST_BYTES).await;
        Self::of(name, found.map_err(|cause| DownloadError::Refused(name.into(), cause))?).await
    }

    /// From files that are unpacked already.
    pub async fn of(name: &str, contents: Contents) -> Result<Self, DownloadError> {
        let Contents { mut files, folders } = contents;
        let refused = |cause| DownloadError::Refused(name.into(), cause);
        unwrap_folders(&mut files, |folder| Layout::Moodle.owner(folder).is_some());
        let layout = Layout::of(files.iter().map(|(path, _)| &**path));
        let mut download = Self { name: name.into(), students: vec![], notes: vec![], layout };
        if layout == Layout::Plain {
            download.explain_plain_layout(&mut files);
        } else if layout == Layout::Moodle {
            // Each as a file with no name of its own, which makes its owner known and adds nothing.
            let folders: Vec<String> = folders.into_iter().map(|folder| folder + "/").collect();
            let owners = folders.iter().filter_map(|folder| layout.owner(folder));
            files.extend(owners.map(|owner| (owner.prefix.into(), [].into())));
        }
        let (mut bytes, mut count) = (0, 0);
        for Uploads { mut student, files } in download.by_student(files).await.map_err(refused)? {
            let files = match layout {
                Layout::Canvas => download.with_first_names(&student, files),
                _ => files.into_iter().map(|(_, file)| file).collect(),
            };
            student.hand_in(files).await;
            bytes += student.files.iter().map(|(_, it)| it.len() as u64).sum::<u64>();
            count += student.files.len();
            if bytes > MOST_BYTES {
                return Err(refused(ZipError::TooLarge(MOST_BYTES)));
            } else if count > MOST_FILES {
                return Err(refused(ZipError::TooManyFiles));
            }
            download.students.push(student);
        }
        if download.students.is_empty() {
            return Err(DownloadError::Empty(download.name));
        }
        download.students.sort_by_cached_key(|student| student.name.to_lowercase());
        Ok(download)
    }

    /// Where the student's page goes in a zip of feedback, for the site to give it to them.
    pub(super) fn page_of(&self, student: &Student) -> String {
        match self.layout {
            Layout::Moodle | Layout::Canvas => format!("{}feedback.html", student.prefix),
            Layout::Plain => format!("{}.html", student.prefix),
        }
    }

    fn explain_plain_layout(&mut self, files: &mut [File]) {
        let is_one_students =
            files.iter().any(|(path, _)| !path.contains('/') && is_named_as_starter(path));
        let taken = if is_one_students {
            let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
            let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            files.iter_mut().for_each(|(path, _)| *path = format!("{name}/{path}"));
            "it is taken for one student's work"
        } else {
            "each file or folder in it is taken for a student's"
        };
        self.notes
            .push(format!("{} is not laid out as Moodle or Canvas does, so {taken}", self.name));
    }

    async fn by_student(&mut self, files: Vec<File>) -> Result<Vec<Uploads>, ZipError> {
        let (mut class, mut strays) = (BTreeMap::new(), Vec::new());
        for (path, contents) in files {
            let Some(owner) = self.layout.owner(&path) else {
                strays.push(path);
                continue;
            };
            let key = if owner.id.is_empty() { ("", owner.name) } else { (owner.id, "") };
            let uploads = class.entry((key.0.to_owned(), key.1.to_owned())).or_insert_with(|| {
                Uploads { student: Student::new(owner.name, owner.id, owner.prefix), files: vec![] }
            });
            // What follows the site's prefix is the student's choice, and may be `..`.
            let own = archive::path_inside(owner.path)?;
            if let Some(upload) = owner.upload.filter(|_| !own.is_empty()) {
                if uploads.files.is_empty() {
                    uploads.student.prefix = owner.prefix.into();
                }
                uploads.files.push((upload, (own, contents)));
            }
            slices::pause().await;
        }
        if !strays.is_empty() {
            let strays = listed(strays.iter().map(|path| &**path));
            self.notes.push(format!("these files are no student's, and were left out: {strays}"));
        }
        Ok(class.into_values().collect())
    }

    /// Canvas renames a second `util.py` to `util-1.py`, which no program can import.
    fn with_first_names(&mut self, student: &Student, mut uploads: Vec<(u64, File)>) -> Vec<File> {
        uploads.sort_by_key(|&(upload, _)| std::cmp::Reverse(upload));
        let mut files = BTreeMap::new();
        for (_, (path, contents)) in uploads {
            let first_name = without_copy_number(&path);
            // Data may be numbered on purpose, so it has both names.
            if !["py", "java", "zip"].contains(&&*extension(&path)) {
                files.entry(first_name).or_insert_with(|| contents.clone());
                files.entry(path).or_insert(contents);
            } else if let Entry::Vacant(place) = files.entry(first_name) {
                place.insert(contents);
            } else {
                let (student, path) = (student.label(), listed([&*path].into_iter()));
                self.notes.push(format!("{student}: {path} was left out for a later upload"));
            }
        }
        files.into_iter().collect()
    }
}
