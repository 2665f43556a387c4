//! Proves that a kernel is never stale after an edit to a crate, on a toy course that compiles at
//! once.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use course_formats::notebook::{Cell, Notebook};
use xtask::files::write;
use xtask::places::target;

use super::execute::{execute, execute_precompiled, executor};
use crate::kernel::CRATES;
use crate::scratch::private_folder;

const SHOW: &str = ":dep puzzle-core = { path = \"../puzzle-core\", default-features = false }\npuzzle_core::EDITION";
const EDIT: &str = r#"std::fs::write("../puzzle-core/src/lib.rs", "pub const EDITION: u8 = 2;")"#;

pub fn take_effect(model: &Notebook) -> Result<()> {
    let folder = private_folder(&target("tmp"), "a toy course ")?;
    let toy = folder.path();
    for (name, folder) in CRATES {
        let manifest = format!("[package]\nname = {name:?}\nedition = \"2024\"\n");
        write(&toy.join(folder).join("Cargo.toml"), manifest)?;
        write(&toy.join(folder).join("src/lib.rs"), "pub const EDITION: u8 = 1;")?;
    }
    for folder in ["notebooks", "crates/xtask", "crates/tasks"] {
        fs::create_dir_all(toy.join(folder))?;
    }
    let in_toy = || -> Result<Command> {
        let mut executor = executor()?;
        executor.current_dir(toy.join("notebooks"));
        executor.env("CARGO_MANIFEST_DIR", toy.join("crates/tasks"));
        Ok(executor)
    };
    let shown = |executed: Notebook| -> Vec<String> {
        executed.cells.iter().flat_map(Cell::result).map(|(_, text)| text).collect()
    };

    let while_open = shown(execute(&model.with_code([SHOW, EDIT, SHOW]), in_toy()?)?);
    ensure!(while_open == ["1", "Ok(())", "2"], "across an edit, a kernel showed {while_open:?}");

    // As if restored from a backup.
    let source = toy.join("puzzle-core/src/lib.rs");
    write(&source, "pub const EDITION: u8 = 3;")?;
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 3600);
    File::options().write(true).open(source)?.set_modified(yesterday)?;
    let afresh = shown(execute_precompiled(&model.with_code([SHOW]), in_toy()?)?);
    ensure!(afresh == ["3"], "after an edit, a new kernel showed {afresh:?}");
    Ok(())
}
