//! What a submission can and cannot do while `grade` runs it.

use std::collections::BTreeMap;
use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;

use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::Folder;
use super::grading::{ANSWER, ONE_MOVE, RIGHT, running};

const GRADE: &str = "\"$0\" grade --as bfs --maze maze.txt --timeout 60";

impl Folder {
    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Each submission's first fault, which is empty if it is right.
    fn faults(&self, arguments: &str) -> Vec<String> {
        let rows = self.shell(&format!("{GRADE} {arguments}")).rows();
        rows.into_iter().map(|mut row| row.swap_remove(4)).collect()
    }
}

#[test]
fn a_submission_reaches_nothing_of_the_marker_or_the_class() {
    let folder = Folder::with(&[ONE_MOVE, ("marks.txt", "kept")]);
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let _mailbox = UnixDatagram::bind(folder.path("mailbox")).unwrap();
    let (here, port) = (folder.path(""), server.local_addr().unwrap().port());
    let program = format!(
        "import ctypes, fcntl, os, resource, socket, sys
here, marker = {here:?}, os.getppid()
marks, bob = here + 'marks.txt', here + 'class/bob.py'
def call(number, *arguments):
    if ctypes.CDLL(None).syscall(number, *arguments) < 0: raise OSError
def in_a_child(deed):
    if os.fork() == 0:
        try: deed()
        except OSError: os._exit(1)
        os._exit(0)
    if os.wait()[1]: raise OSError
deeds = '''open(bob).read()
open(bob, 'a')
open(marks).read()
open(here + 'new', 'w')
open(os.__file__, 'a')
os.listdir(here)
os.listdir(os.path.dirname(os.getcwd()))
os.remove(marks)
os.rename(marks, 'mine')
os.link(marks, 'mine')
os.symlink(marks, 'link'); open('link').read()
os.truncate(marks, 0)
os.open(marks, os.O_RDONLY | os.O_TRUNC)
os.chmod(marks, 0o777)
os.chown(marks, os.getuid(), -1)
os.utime(marks, (0, 0))
os.setxattr(marks, 'user.mark', b'9')
os.mknod('null', 0o20600, os.makedev(1, 3))
os.write(7, b'a row')
os.environ['MARKERS_OWN']
open(f'/proc/{{marker}}/environ').read()
open(f'/proc/{{marker}}/cmdline').read()
os.kill(marker, 0)
fcntl.fcntl(0, fcntl.F_SETOWN, marker)
resource.prlimit(marker, resource.RLIMIT_NOFILE)
os.setpriority(os.PRIO_PROCESS, marker, os.getpriority(os.PRIO_PROCESS, 0))
resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))
in_a_child(os.setsid)
in_a_child(os.setpgrp)
socket.create_connection(('127.0.0.1', {port}))
socket.socket(type=socket.SOCK_DGRAM)
socket.socket(socket.AF_UNIX)
socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'', here + 'mailbox')
call({io_uring}, 1, ctypes.create_string_buffer(120))
call({shared_memory}, 0, {info}, ctypes.create_string_buffer(512))'''
for deed in deeds.splitlines():
    try: exec(deed)
    except (OSError, KeyError, ValueError): continue
    sys.exit('allowed: ' + deed)
assert all(name in ('PATH', 'TMPDIR', 'PYTHONIOENCODING') or name.startswith(('LANG', 'LC_')) for name in os.environ), os.environ
print('{ANSWER}')",
        io_uring = libc::SYS_io_uring_setup,
        shared_memory = libc::SYS_shmctl,
        info = libc::IPC_INFO,
    );
    folder.write("class/eve.py", &program);
    folder.write("class/bob.py", &format!("print('{ANSWER}')"));
    let script = format!("MARKERS_OWN=1 {GRADE} class/*.py --run 'python3 {{}}' 7>>marks.txt");
    let rows = folder.shell(&script).rows();
    assert_eq!([&*rows[0][4], &*rows[1][4]], [""; 2]);
    assert_eq!(folder.read("marks.txt"), b"kept");
}

#[test]
fn every_run_has_a_fresh_folder_and_prints_what_it_likes() {
    let scribbler = format!(
        "import asyncio, heapq, os, subprocess, tempfile, threading
assert os.listdir() == ['ann.py']
open('notes.tmp', 'w').close(); os.mkdir('more'); os.rename('notes.tmp', 'notes.txt')
tempfile.TemporaryFile(); asyncio.run(asyncio.sleep(0)); threading.Thread().start()
subprocess.run(['ls'], stdout=subprocess.DEVNULL, check=True)
print('→'); print('{ANSWER}'); print('done')"
    );
    let folder = Folder::with(&[ONE_MOVE, ("ann.py", &scribbler), ("heapq.py", "1 / 0")]);
    for flag in ["", "--unconfined"] {
        let ascii = "LC_ALL=C PYTHONCOERCECLOCALE=0 PYTHONIOENCODING=ascii";
        let flags = format!("--maze maze.txt --run 'python3 {{}}' {flag}");
        let rows = folder.shell(&format!("{ascii} {GRADE} *.py {flags}")).rows();
        assert_eq!((&rows[0][2..5], &*rows[1][2]), (&["2", "2", ""].map(String::from)[..], "0"));
    }
    assert!(!folder.path("notes.txt").exists());
}

#[test]
fn a_submission_reads_its_own_folder_and_what_is_allowed() {
    let folder = Folder::with(&[ONE_MOVE, ("right.sh", RIGHT)]);
    let here = folder.path("").display().to_string();
    folder.write("class/ann/main.sh", ". ./part.sh");
    folder.write("class/ann/part.sh", RIGHT);
    folder.write("class/bob/main.sh", &format!(". {here}right.sh"));
    folder.write("class/cat/main.sh", &format!(". {here}class/ann/part.sh"));
    folder.write("class/dan/other.sh", "");
    symlink(folder.path("class/ann/part.sh"), folder.path("class/dan/main.sh")).unwrap();
    let right = |flags: &str| {
        let faults = folder.faults(&format!("class/* --run 'sh {{}}/main.sh' {flags}"));
        faults.iter().map(String::is_empty).collect::<Vec<_>>()
    };
    assert_eq!(right(""), [true, false, false, false]);
    assert_eq!(right("--allow ."), [true, true, false, false]);
    assert_eq!(right("--unconfined"), [true; 4]);

    symlink("right.sh", folder.path("link.sh")).unwrap();
    assert!(folder.faults("link.sh --run 'sh {}'")[0].contains("it is a link"));
    assert_eq!(folder.faults("link.sh --run 'sh {}' --allow right.sh"), [""]);
}

#[test]
fn a_class_inside_the_installation_is_still_hidden() {
    let folder = Folder::with(&[ONE_MOVE]);
    let tool = folder.path("tool").display().to_string();
    folder.write("tool/bin/run", &format!("#!/bin/sh\n. {tool}/lib/start.sh"));
    folder.write("tool/lib/start.sh", ". \"$1\"");
    folder.write("tool/share/secret.sh", RIGHT);
    folder.write("tool/lib/class/ann.sh", RIGHT);
    folder.write("tool/lib/class/bob.sh", &format!(". {tool}/lib/class/ann.sh"));
    folder.write("tool/lib/class/cat.sh", &format!(". {tool}/share/secret.sh"));
    folder.shell("chmod +x tool/bin/run");
    let faults = folder.faults("tool/lib/class/* --run 'tool/bin/run {}'");
    assert!(faults[0].is_empty(), "{faults:?}");
    assert!(faults[1..].iter().all(|fault| fault.contains("Permission denied")), "{faults:?}");
}

#[test]
fn a_command_may_compile_or_use_the_markers_own_files() {
    let in_c = format!("#include <stdio.h>\nint main() {{ puts({ANSWER:?}); }}");
    let in_python = format!("#!/usr/bin/env python3\nprint('{ANSWER}')");
    let folder = Folder::with(&[ONE_MOVE, ("a.c", &in_c), ("a.py", &in_python)]);
    folder.write("harness.sh", "exec sh \"$1\"");
    folder.write("a.sh", RIGHT);
    folder.shell("chmod +x a.py; python3 -m venv --without-pip venv");
    for arguments in [
        r#"a.c --run "sh -c 'cc \"\$1\" -o search && ./search' sh {}""#,
        r#"a.c --run "sh -c 'make -s a && ./a' sh {}""#,
        "a.sh --run 'sh harness.sh {}'",
        "a.py --run 'venv/bin/python {}'",
        "a.py --run 'env python3 {}'",
        "a.py --run {}",
    ] {
        assert_eq!(folder.faults(arguments), [""], "{arguments}");
    }
}

#[test]
fn memory_processes_and_writing_are_capped() {
    let wait = "import time; time.sleep(50)";
    let folder = Folder::with(&[
        ONE_MOVE,
        // Each of the four is under the cap.
        ("a.py", &format!("import os; os.fork(); os.fork(); kept = b'x' * (300 << 20); {wait}")),
        ("b.py", "import os; os.system('for i in $(seq 300); do sleep 9003 & done; wait')"),
        (
            "c.py",
            &format!("for _ in range(300): open('/dev/null', 'wb').write(bytes(1 << 20))\n{wait}"),
        ),
    ]);
    let faults = folder.faults("*.py --run 'python3 {}'");
    for (fault, cause) in faults.iter().zip(["MiB of memory", "256 processes", "writing more"]) {
        assert!(fault.contains(cause), "{faults:?}");
    }
    assert_eq!((faults.len(), running("sleep 9003")), (3, 0));
}

#[test]
fn without_landlock_grade_refuses_unless_it_is_unconfined() {
    let folder = Folder::with(&[ONE_MOVE, ("a.sh", RIGHT)]);
    let on_an_old_kernel = || {
        let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let ran = folder.shell(&format!("{GRADE} a.sh --run 'sh {{}}'"));
        assert_eq!((ran.status, &*ran.out), (Some(2), ""));
        assert!(ran.err.contains("no Landlock") && ran.err.contains("--unconfined"), "{}", ran.err);
        assert_eq!(folder.faults("a.sh --run 'sh {}' --unconfined"), [""]);
    };
    std::thread::scope(|scope| _ = scope.spawn(on_an_old_kernel));
}
