//! The launcher on macOS: the system's `sandbox-exec`, with a profile that refuses by default.

use std::io;
use std::path::Path;
use std::process::Command;

use super::Readable;

/// The arguments of other processes are a sysctl, and hold their environments.
const RULES: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "kern.os") (sysctl-name-prefix "sysctl.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.hostname") (sysctl-name "kern.version")
  (sysctl-name "kern.maxfilesperproc") (sysctl-name "kern.usrstack64") (sysctl-name "vm.loadavg"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(when (defined? 'syscall-unix)
  (allow syscall-unix)
  (deny syscall-unix (syscall-number SYS_setsid) (syscall-number SYS_setpgid)))
(allow file-read-metadata)
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
"#;

pub(super) fn launcher(readable: &Readable, folder: &Path) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(["-p", &profile(readable, folder)?]);
    Ok(command)
}

fn profile(readable: &Readable, folder: &Path) -> io::Result<String> {
    let mut profile = RULES.to_owned();
    for path in &readable.paths {
        profile += &format!("(allow file-read* file-map-executable (subpath {}))\n", quoted(path)?);
    }
    for path in &readable.listed {
        profile += &format!("(allow file-read* (literal {}))\n", quoted(path)?);
    }
    let own = "file-read* file-write* file-map-executable";
    Ok(profile + &format!("(allow {own} (subpath {}))\n", quoted(folder)?))
}

/// A student may have chosen the folder's name.
fn quoted(path: &Path) -> io::Result<String> {
    let refusal = || io::Error::other(format!("the name {} is not UTF-8", path.display()));
    let text = path.to_str().ok_or_else(refusal)?;
    Ok(format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"")))
}

#[cfg(test)]
mod tests {
    use super::{Path, Readable, launcher};

    #[test]
    fn a_name_cannot_add_a_rule_to_the_profile() {
        let readable =
            Readable { paths: ["/usr/José".into()].into(), listed: [r"/a\".into()].into() };
        let command = launcher(&readable, Path::new(r#"/t/x")) (allow default) ;"#)).unwrap();
        let profile = command.get_args().last().unwrap().to_str().unwrap();
        assert!(profile.starts_with("(version 1)\n(deny default)\n"));
        let ending = r#"
(allow file-read* file-map-executable (subpath "/usr/José"))
(allow file-read* (literal "/a\\"))
(allow file-read* file-write* file-map-executable (subpath "/t/x\")) (allow default) ;"))
"#;
        assert!(profile.ends_with(ending), "{profile}");
    }
}
