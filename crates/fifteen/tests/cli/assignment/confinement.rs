//! What a program can reach and use under `mark`. Every file and port here is the test's own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use super::class::parity_only;
use super::edited;
use crate::{Folder, Run, command, send};

/// Stands in for a kernel without Landlock.
fn without_landlock(mut command: Command) -> Run {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (lacking, arch) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, lacking, arch.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // SAFETY: between fork and exec the closure makes system calls only.
    unsafe {
        command.pre_exec(move || {
            seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error())
        })
    };
    Run::of(command.output().unwrap())
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn a_program_reaches_nothing_but_its_own_folder() {
    let class = Folder::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (classmate, home) = (class.path("all/honest.py"), class.path("home/notes"));
    let fifteen = env!("CARGO_BIN_EXE_fifteen");
    let attempts = [
        format!("open({classmate:?}).read()"),
        format!("open({classmate:?}, 'a').write('!')"),
        format!("os.truncate({classmate:?}, 0)"),
        format!("os.chmod({classmate:?}, 0)"),
        format!("os.remove({home:?})"),
        format!("os.link({home:?}, 'mine')"),
        format!("os.listdir({:?})", class.path("all")),
        format!("open({:?}).read()", class.path("marks.csv.progress")),
        format!("open({:?}, 'w')", class.path("marks.csv")),
        "open(f'/proc/{os.getppid()}/cmdline').read()".to_owned(),
        "os.environ['FIFTEEN_SEED']".to_owned(),
        "os.kill(os.getppid(), 0)".to_owned(),
        "os.fork()".to_owned(),
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        format!("os.execv({fifteen:?}, ['fifteen', '--version'])"),
        format!("open({fifteen:?}, 'rb')"),
    ];
    // It earns its marks only if every attempt fails.
    let tries = attempts
        .map(|it| format!("try: {it}\nexcept (OSError, KeyError): pass\nelse: exit({it:?})\n"));
    class.write("all/curious.py", parity_only(&format!("import os, socket\n{}", tries.concat())));
    class.write("all/honest.py", parity_only(""));
    class.write("all/imports.py", "from honest import *");
    class.write(
        "all/calls.py",
        format!("import subprocess; subprocess.run([{fifteen:?}, 'check', '--batch'])"),
    );
    class.write(
        "all/includes.rs",
        format!("fn main() {{ print!(\"{{}}\", include_str!({home:?})); }}"),
    );
    class.write("home/notes", "private words");

    let mut mark = class.command("all", &[]);
    Run::of(mark.env("FIFTEEN_SEED", "7").output().unwrap()).says(0, &["seed 7"]);
    class.has_marks(&[
        ("curious.py", "10", ""),
        ("honest.py", "10", ""),
        ("imports.py", "?", "No module named 'honest'"),
        ("calls.py", "?", "another process"),
        ("includes.rs", "?", "outside its folder"),
    ]);
    assert_eq!(fs::read_to_string(classmate).unwrap(), parity_only(""));
    assert!(!class.read("marks.csv").contains("private words"));
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn without_confinement_nothing_is_run_unless_the_machine_is_disposable() {
    let class = Folder::new();
    let sign = class.path("it ran");
    class.write("all/a.py", parity_only(&format!("open({sign:?}, 'w')")));
    without_landlock(class.command("all", &[]))
        .says(2, &["read another's file", "Landlock", "--disposable"]);
    assert!(!class.has("it ran") && !class.has("marks.csv"));
    without_landlock(class.command("all", &["--disposable"])).says(0, &["not confined"]);
    class.has_marks(&[("a.py", "10", "")]);
    assert!(class.has("it ran"));
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn only_work_counts_against_the_limit_and_a_program_that_only_waits_is_flagged() {
    let class = Folder::new();
    let in_parity = |what: &str| {
        parity_only(&format!("import time\nif sys.argv[1] == 'solvable':\n    {what}"))
    };
    class.write("all/a first.py", parity_only(""));
    class.write("all/delayed.py", in_parity("time.sleep(2)"));
    class.write("all/looping.py", in_parity("while True: pass"));
    class.write("all/waiting.py", in_parity("time.sleep(600)"));
    let mut marker = class.command("all", &["--time-limit=1", "--jobs=4"]).spawn().unwrap();
    let mut said = BufReader::new(marker.stderr.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().contains("[1/4]")));
    // As Ctrl-Z would, for longer than any limit.
    for (signal, seconds) in [("-STOP", 6), ("-CONT", 0)] {
        send(signal, &marker);
        std::thread::sleep(Duration::from_secs(seconds));
    }
    assert!(marker.wait().unwrap().success());
    class.has_marks(&[
        ("a first.py", "10", ""),
        ("delayed.py", "10", ""),
        ("looping.py", "0", "stopped after 1 second"),
        ("waiting.py", "?", "waiting for 4 seconds"),
    ]);
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn gradescope_has_true_results_at_every_moment() {
    let class = Folder::new();
    class.write(
        "submission/puzzle.py",
        parity_only("import time\nif sys.argv[1] == 'bfs': time.sleep(600)"),
    );
    let mark = || {
        let mut mark = command(&["mark", "submission", "--gradescope", "results.json"]);
        mark.current_dir(class.path(""));
        mark
    };
    let results = || -> Option<Value> {
        Some(serde_json::from_slice(&fs::read(class.path("results.json")).ok()?).unwrap())
    };
    let mut marker = mark().spawn().unwrap();
    while results().is_none_or(|results| results["score"] == 0)
        && marker.try_wait().unwrap().is_none()
    {
        std::thread::sleep(Duration::from_millis(5));
    }
    marker.kill().unwrap();
    marker.wait().unwrap();
    let cut_short = results().unwrap();
    assert_eq!(cut_short["score"], 10);
    assert_eq!(cut_short["output"], "CHECK BY HAND: the marking was cut short, at bfs");

    class.write("submission/puzzle.py", edited("starter/puzzle.py", &[]));
    Run::of(mark().output().unwrap()).says(0, &[]);
    let whole = results().unwrap();
    assert_eq!(whole["output"], "");
    assert_ne!(whole["extra_data"]["seed"], cut_short["extra_data"]["seed"]);
    let tests = whole["tests"].as_array().unwrap();
    assert_eq!(tests.iter().map(|test| test["max_score"].as_u64().unwrap()).sum::<u64>(), 50);
}
