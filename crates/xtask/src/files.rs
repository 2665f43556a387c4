//! Listing and writing files, and how to avoid making them twice.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::places::{assets, root};
use crate::process::{Run, command};

/// Every file at or below `top`, in a fixed order, without build output and hidden files.
pub fn files_under(top: &Path) -> Vec<PathBuf> {
    let is_source =
        |name: &str| !name.starts_with('.') && !["target", "node_modules"].contains(&name);
    WalkDir::new(top)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || is_source(&entry.file_name().to_string_lossy()))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}

/// In a pack, which has no git, this file lists the course's own.
pub const SOURCE_LIST: &str = "sources.txt";
const SOURCE_EXTENSIONS: &str =
    "rs ts tsx js css hbs svg png md txt ipynb lean py sh toml json yml lock dict cnf";

/// The course's own files, as paths from its top. A roster that lies among them is not one.
pub fn sources() -> Result<Vec<String>> {
    let mut names: Vec<String> = if root().join(".git").exists() {
        // The checkout may be another account's, and we are running its code already.
        let trusted = format!("safe.directory={}", root().display());
        let listed = command("git").args(["-c", &trusted, "ls-files", "-z"]).read()?;
        listed.split('\0').map(str::to_owned).collect()
    } else if let Ok(listed) = fs::read_to_string(root().join(SOURCE_LIST)) {
        listed.lines().map(str::to_owned).collect()
    } else {
        // A download of the repository has no list, so only the kind of a file can tell.
        let folders = ["", ".cargo", ".ci", ".devcontainer", ".github"];
        let hidden = [".gitattributes", ".gitignore", ".npmrc", "binder/.dockerignore"];
        let is_source = |file: &PathBuf| {
            let kind = file.extension().map(|extension| extension.to_string_lossy());
            kind.is_none_or(|kind| SOURCE_EXTENSIONS.split(' ').any(|known| known == kind))
        };
        let files = folders.iter().chain(&hidden).flat_map(|top| files_under(&root().join(top)));
        let written = files.filter(|file| is_source(file) && !file.starts_with(assets()));
        written.map(|file| url_path(&file, &root())).collect()
    };
    names.retain(|name| root().join(name).is_file());
    Ok(names)
}

/// The path of `file` below `top`, with forward slashes.
pub fn url_path(file: &Path, top: &Path) -> String {
    let parts = file.strip_prefix(top).unwrap_or(file).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// Writes a file, making its folder first.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().context("a file needs a folder")?;
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file, making its new folder first.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, fs::read(from).with_context(|| format!("cannot read {}", from.display()))?)
}

/// Copies those files of a folder that are wanted, which is asked of their paths below it.
pub fn copy_folder(from: &Path, to: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let names = files_under(from).into_iter().map(|file| url_path(&file, from));
    names
        .filter(|name| is_wanted(name))
        .try_for_each(|name| copy(&from.join(&name), &to.join(&name)))
}

/// Calls `make`, unless it has already succeeded on these same `inputs`.
///
/// The `stamp` file remembers. Keep it among the outputs, so that removing them removes it too.
pub fn when_changed(
    inputs: &[PathBuf],
    stamp: &Path,
    make: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let record = Stamp::new(inputs, stamp)?;
    if record.is_current() {
        return Ok(());
    }
    record.clear()?;
    make()?;
    record.save()
}

/// A file that holds a digest of some inputs, as they were when work on them last succeeded.
pub struct Stamp {
    path: PathBuf,
    digest: String,
}

impl Stamp {
    pub fn new(inputs: &[PathBuf], path: &Path) -> Result<Stamp> {
        let (mut hasher, root) = (DefaultHasher::new(), root());
        for input in inputs {
            let contents =
                fs::read(input).with_context(|| format!("cannot read {}", input.display()))?;
            (input.strip_prefix(&root).unwrap_or(input), contents).hash(&mut hasher);
        }
        Ok(Stamp { path: path.to_owned(), digest: format!("{:016x}", hasher.finish()) })
    }

    pub fn is_current(&self) -> bool {
        fs::read_to_string(&self.path).is_ok_and(|seen| seen == self.digest)
    }

    /// Call this before the work starts, in case it fails or is cut off.
    pub fn clear(&self) -> Result<()> {
        if self.path.exists() { Ok(fs::remove_file(&self.path)?) } else { Ok(()) }
    }

    pub fn save(&self) -> Result<()> {
        write(&self.path, &self.digest)
    }
}
