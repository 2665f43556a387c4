//! The source of Rust's library, from which a kernel infers the types of a cell's variables.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xtask::files::{copy_folder, when_changed};
use xtask::places::target;
use xtask::tools::sysroot;

/// The processors' own instructions: over half of the source, and all read before the first cell.
const LEFT_OUT: [&str; 2] = ["stdarch/", "portable-simd/"];

pub fn whole(rustc: &Path) -> Result<PathBuf> {
    Ok(sysroot(rustc)?.join("lib/rustlib/src/rust/library"))
}

pub fn trimmed() -> PathBuf {
    target("kernel/std-source")
}

/// Makes the trimmed copy, once for each compiler.
pub fn trim(rustc: &Path) -> Result<()> {
    let compiler = sysroot(rustc)?.join(format!("bin/rustc{EXE_SUFFIX}"));
    when_changed(&[compiler], &trimmed().join(".stamp"), || {
        let whole = whole(rustc)?;
        fs::remove_dir_all(trimmed()).ok();
        let is_kept = |name: &str| !LEFT_OUT.iter().any(|folder| name.starts_with(folder));
        copy_folder(&whole, &trimmed(), is_kept)
    })
}
