//! What a confined run may read.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// What programs need in order to start. The rest of `/etc` has secrets, if the marker is root, and
/// the rest of `/proc` has the marker's command line.
const SYSTEM: &str = "
    /bin /sbin /lib /lib32 /lib64 /usr /nix/store /gnu/store /snap
    /opt/homebrew /opt/local /home/linuxbrew/.linuxbrew
    /dev/random /dev/urandom /dev/zero
    /etc/ld.so.* /etc/ld-musl-* /etc/passwd /etc/group /etc/nsswitch.conf /etc/os-release
    /etc/localtime /etc/timezone /etc/locale.alias /etc/mime.types
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies
    /etc/java* /etc/python* /etc/perl /etc/php /etc/mono /etc/R
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
    /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple
    /Library/Developer /Library/Frameworks /Library/Java /Applications/Xcode*.app
    /private/var/db/dyld /private/var/db/timezone /private/var/select";

/// Real paths, with no link in them.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Readable {
    /// Each with all that is under it.
    pub paths: BTreeSet<PathBuf>,
    /// Folders whose names may be listed, though not all of their files may be read.
    pub listed: BTreeSet<PathBuf>,
}

impl Readable {
    /// The system and the `installed` paths without what is `private`, and the `allowed` paths
    /// without the `class`.
    pub fn new(
        installed: &[PathBuf],
        private: &[PathBuf],
        allowed: &[PathBuf],
        class: &[PathBuf],
    ) -> Self {
        let system = SYSTEM.split_whitespace().flat_map(glob::glob).flatten().flatten();
        let (private, class) = (real(private.iter().chain(class)), real(class));
        let mut readable = Self::default();
        for path in real(system.chain(installed.iter().cloned())) {
            if !class.iter().any(|submission| path.starts_with(submission)) {
                readable.add(path, &private, false);
            }
        }
        for path in real(allowed) {
            if class.contains(&path) {
                readable.paths.insert(path);
            } else {
                readable.add(path, &class, true);
            }
        }
        readable
    }

    /// A rule cannot make an exception, so a folder with something hidden in it is added by its parts.
    fn add(&mut self, path: PathBuf, hidden: &BTreeSet<PathBuf>, may_list: bool) {
        if hidden.contains(&path) || self.has(&path) {
            return;
        } else if !hidden.iter().any(|it| it.starts_with(&path)) {
            self.paths.insert(path);
            return;
        }
        for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
            // A rule for a link would be a rule for its target.
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.add(entry.path(), hidden, may_list);
            }
        }
        self.listed.extend(may_list.then_some(path));
    }

    fn has(&self, path: &Path) -> bool {
        path.ancestors().any(|folder| self.paths.contains(folder))
    }
}

/// Those that exist.
fn real(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> BTreeSet<PathBuf> {
    paths.into_iter().flat_map(fs::canonicalize).collect()
}
