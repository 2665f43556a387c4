//! The command line, run as a script would run it.

mod assignment;
mod batches;
mod boards;
mod documented;
mod exams;
mod exports;
mod gradebook;
mod importers;
mod judge;
mod keeping;
mod large_tables;
mod rosters;
mod secret_exams;
mod sheets;
mod solving;
mod unix;

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use puzzle_core::{Board, Size};
use serde_json::Value;

/// The distance of each solvable 3x3 board, by brute force.
static EIGHT: LazyLock<HashMap<Board, usize>> =
    LazyLock::new(|| brute::distances(&Board::ordered(Size::EIGHT)));

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What each object has under this key.
    fn values(&self, key: &str) -> Vec<Value> {
        self.objects().iter().map(|object| object[key].clone()).collect()
    }

    fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    /// Checks the status, and that each part is said on one stream or the other, however wrapped.
    #[track_caller]
    fn says(&self, status: i32, parts: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        let unwrapped = all.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(self.status, status, "{all}");
        for part in parts {
            assert!(unwrapped.contains(part), "{part:?} is not in:\n{all}");
        }
    }
}

/// A temporary folder. Its paths are text, to serve as arguments.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[cfg(target_os = "linux")]
    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    /// Writes a file and the folders that lead to it, and gives its path.
    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[cfg(unix)]
fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[cfg(unix)]
fn send(signal: &str, child: &std::process::Child) {
    Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fifteen"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // Not the user's own tables, which would change the counts of nodes.
    command.env("FIFTEEN_CACHE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn fifteen(args: &[&str]) -> Run {
    piped(args, "")
}

fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A command that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run::of(output)
}
