//! Finds Python and Rust on the marker's machine, and runs them confined.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use puzzle_judge::{Ending, Listening, Program};
use tempfile::TempDir;

use super::unpacking::Files;
use crate::judge::{Process, Timing};
use crate::sandbox::{Rights, Sandbox};

const OLDEST_PYTHON: u32 = 10;
const DESCRIBE_PYTHON: &str = "import json, os, sys; print(json.dumps([sys.version_info[:2], \
                               os.path.realpath(sys._base_executable), sys.base_prefix]))";
/// Runs a file with only the standard library, so that no mark depends on what else is installed.
/// Under `-S` there is no `exit()` until `setquit`.
const START_PYTHON: &str = "import sys; del sys.path[0], sys.argv[0]; import os, runpy, site; \
                            site.setquit(); sys.path.insert(0, os.getcwd()); \
                            runpy.run_path(sys.argv[0], run_name='__main__')";
const TIME_TO_COMPILE: Duration = Duration::from_secs(120);
const COMPILED: &str = ".compiled.exe";

/// A program in a private folder. It can be run once it has a Python, or has been compiled.
pub struct Runnable<'a> {
    sandbox: &'a Sandbox,
    folder: TempDir,
    /// The student's file, within the folder.
    source: &'a Path,
    pub python: Option<&'a Python>,
}

impl<'a> Runnable<'a> {
    pub fn new(sandbox: &'a Sandbox, files: &Files, source: &'a Path) -> Result<Runnable<'a>> {
        let folder = sandbox.folder(files.iter().map(|(name, bytes)| (&**name, &**bytes)))?;
        Ok(Runnable { sandbox, folder, source, python: None })
    }

    fn trial(sandbox: &'a Sandbox, name: &'a str, text: &str) -> Result<Runnable<'a>> {
        Runnable::new(sandbox, &Files::from([(name.into(), text.into())]), Path::new(name))
    }

    pub fn command(&self, part: &str, time: Duration) -> Result<Command> {
        let folder = self.folder.path();
        let (source, compiled) = (folder.join(self.source), folder.join(COMPILED));
        let readable = self.python.map_or(&[][..], |python| &python.readable);
        let rights = Rights { folder, readable, is_compiler: false };
        let program = self.python.map_or(&compiled, |python| &python.program);
        let mut command = self.sandbox.command(program, &rights, time)?;
        if self.python.is_some() {
            command.args(["-S", "-B", "-X", "utf8", "-c", START_PYTHON]).arg(&source);
            // Otherwise a set of strings has another order in each run.
            command.env("PYTHONHASHSEED", "0");
        }
        command.arg(part).current_dir(source.parent().unwrap_or(folder));
        Ok(command)
    }

    /// A fault in a program of ours, which prints a line, is the machine's.
    fn try_out(&self) -> Result<()> {
        let command = |time| self.command("", time);
        let program = Process { command: &command, timing: Timing::Cpu, time_limit: None };
        let run = program.run(String::new(), TIME_TO_COMPILE, &mut |_| Listening::Enough)?;
        ensure!(matches!(run.ending, Ending::Answered), "{}", run.errors.trim());
        Ok(())
    }
}

pub struct Python {
    program: PathBuf,
    readable: Vec<PathBuf>,
    pub minor_version: u32,
}

impl Python {
    /// The first on PATH that is new enough, and works when it is confined.
    pub fn find(sandbox: &Sandbox) -> Result<Python> {
        let mut fault = anyhow!("none is on PATH");
        for name in ["python3", "python", "py"].iter().flat_map(which::which_all).flatten() {
            match Python::at(&name, sandbox) {
                Ok(python) => return Ok(python),
                Err(error) => fault = error.context(name.display().to_string()),
            }
        }
        Err(fault.context("the marking machine has no working Python"))
    }

    fn at(name: &Path, sandbox: &Sandbox) -> Result<Python> {
        let description = printed_by(Command::new(name).args(["-I", "-c", DESCRIBE_PYTHON]))?;
        let ((_, minor_version), program, prefix): ((u32, u32), PathBuf, PathBuf) =
            serde_json::from_str(&description)?;
        ensure!(minor_version >= OLDEST_PYTHON, "it is older than 3.{OLDEST_PYTHON}");
        let readable = vec![program.clone(), prefix.join("lib"), prefix.join("lib64")];
        let python = Python { program, readable, minor_version };
        let trial = Runnable::trial(sandbox, "trial.py", "import heapq, pickle, random; print()")?;
        Runnable { python: Some(&python), ..trial }.try_out()?;
        Ok(python)
    }
}

pub struct Rust {
    /// The toolchain itself, so that no file of a student's can make rustup choose another.
    sysroot: PathBuf,
}

impl Rust {
    pub fn find(sandbox: &Sandbox) -> Result<Rust> {
        let find = || {
            let mut rustc = Command::new("rustc");
            rustc.args(["--print", "sysroot"]).env("RUSTUP_AUTO_INSTALL", "0");
            let rust = Rust { sysroot: fs::canonicalize(printed_by(&mut rustc)?.trim())? };
            let trial = Runnable::trial(sandbox, "trial.rs", "fn main() { println!(); }")?;
            match rust.compile_as("2024", &trial)? {
                Ok(()) => trial.try_out().map(|()| rust),
                Err(errors) => bail!(errors),
            }
        };
        find().context("the marking machine has no working Rust")
    }

    /// The inner error is what the compiler says of the program.
    pub fn compile(&self, runnable: &Runnable) -> Result<Result<(), String>> {
        match self.compile_as("2024", runnable)? {
            Err(errors) => Ok(self.compile_as("2021", runnable)?.map_err(|_| errors)),
            compiled => Ok(compiled),
        }
    }

    fn compile_as(&self, edition: &str, runnable: &Runnable) -> Result<Result<(), String>> {
        let Runnable { sandbox, folder, source, .. } = runnable;
        let readable = ["bin", "lib", "lib64"].map(|part| self.sysroot.join(part));
        let rights = Rights { folder: folder.path(), readable: &readable, is_compiler: true };
        let rustc = self.sysroot.join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
        let command = |time| {
            let mut command = sandbox.command(&rustc, &rights, time)?;
            command.args(["-O", "--edition", edition, "--crate-name=puzzle", "--cap-lints=allow"]);
            command.args(["--error-format=short", "-o", COMPILED]).arg(Path::new(".").join(source));
            command.args(cfg!(unix).then_some("-Clinker=cc"));
            Ok(command)
        };
        let program = Process { command: &command, timing: Timing::Cpu, time_limit: None };
        let run = program.run(String::new(), TIME_TO_COMPILE, &mut |_| Listening::WantsMore)?;
        match run.ending {
            Ending::Exited { code: Some(0), .. } => Ok(Ok(())),
            Ending::Exited { code: Some(1), .. } => Ok(Err(run.errors.trim().to_owned())),
            _ => bail!("the compiler crashed, or ran out of time or memory"),
        }
    }
}

fn printed_by(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot start {name}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.lines().next().unwrap_or("it failed"));
    Ok(String::from_utf8(output.stdout)?)
}
