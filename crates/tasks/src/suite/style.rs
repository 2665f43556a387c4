//! The checks that read the source without running it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::files::sources;
use xtask::places::{root, target};
use xtask::process::{Run, cargo, command, path_with};
use xtask::tools::{
    ACTIONLINT, CROSS_RUSTC, MYPY, OTHER_SYSTEMS, RUFF, SHELLCHECK, node_command, npm_packages,
    use_toolchain,
};

use crate::book::site_step;

/// Each is a file in Python and a file in Rust, with no package.
const ASSIGNMENT_PROGRAMS: [&str; 2] = ["assignment/starter/puzzle", "assignment/model/puzzle"];

/// `cargo xtask format`. Unlike `cargo fmt`, it also reaches the chapters and the starters.
pub fn format() -> Result<()> {
    npm_packages()?;
    run_all(vec![
        with(with(command("rustfmt"), &["--edition=2024"]), &rust_files()?),
        with(with(RUFF.command()?, &["format", "--quiet", "--no-cache"]), &python_files()?),
        with(node_command("npx")?, &["biome", "check", "--write"]),
    ])
}

pub fn style() -> Result<()> {
    npm_packages()?;
    let python = python_files()?;
    run_all(vec![
        with(node_command("npx")?, &["biome", "check", "--error-on-warnings"]),
        with(with(RUFF.command()?, &["check", "--quiet", "--no-cache"]), &python),
        with(with(RUFF.command()?, &["format", "--check", "--quiet", "--no-cache"]), &python),
        with(with(command("rustfmt"), &["--check", "--edition=2024"]), &rust_files()?),
    ])
    .context("`cargo xtask format` mends the layout")
}

fn rust_files() -> Result<Vec<String>> {
    let is_ours = |name: &String| name.ends_with(".rs") && !name.starts_with("tests/released/");
    Ok(sources()?.into_iter().filter(is_ours).collect())
}

pub fn scripts() -> Result<()> {
    // actionlint hands the workflows' scripts to ShellCheck, if that is on PATH.
    let mut actionlint = with(command(ACTIONLINT.ensure()?), &sources_in(".github/workflows/")?);
    actionlint.env("PATH", path_with(&[&SHELLCHECK.ensure()?]));
    let mut scripts = sources()?;
    scripts.retain(|name| fs::read(root().join(name)).is_ok_and(|text| text.starts_with(b"#!/")));
    run_all(vec![with(SHELLCHECK.command()?, &scripts), actionlint])
}

pub fn lint() -> Result<()> {
    site_step("assets").run()?;
    let mut checks = vec![
        with(node_command("npx")?, &["tsc"]),
        with(node_command("npx")?, &["tsc", "--project", "tests/browser"]),
    ];
    for program in ASSIGNMENT_PROGRAMS {
        let mut clippy = with(command("clippy-driver"), &["--edition=2024", "--deny=warnings"]);
        clippy.args(["--emit=metadata", &format!("{program}.rs"), "--out-dir"]).arg(target("lint"));
        checks.push(clippy);
    }
    for script in &python_files()? {
        checks.push(with(MYPY.command()?, &["--strict", "--cache-dir=target/mypy", script]));
    }
    checks.push(clippy("Cargo.toml"));
    let mut doc = with(cargo(), &["doc", "--quiet", "--no-deps", "--all-features"]);
    doc.args(["--package=puzzle-core", "--package=puzzle-figures"]);
    doc.env("RUSTDOCFLAGS", "--deny=warnings");
    checks.push(doc);
    run_all(checks)
}

/// They have a build folder of their own, so that this need not wait for the other suites.
pub fn lint_outside_the_workspace() -> Result<()> {
    let lint = |manifest: &String| {
        let mut clippy = clippy(manifest);
        // Clippy links nothing, so libFuzzer's C++ need not be compiled for the fuzz targets.
        clippy.env("CUSTOM_LIBFUZZER_PATH", "/unused/libfuzzer.a");
        clippy.env("CARGO_TARGET_DIR", target("outside"));
        clippy
    };
    run_all(other_workspaces()?.iter().map(lint).collect())
}

fn clippy(manifest: &str) -> Command {
    let clippy = with(cargo(), &["clippy", "--quiet", "--locked", "--workspace", "--all-targets"]);
    with(clippy, &["--manifest-path", manifest, "--", "--deny=warnings"])
}

/// Clippy on the whole workspace as Windows and macOS would compile it. Nothing is linked or run.
pub fn lint_for_other_systems() -> Result<()> {
    let rustc = CROSS_RUSTC.ensure()?;
    let mut clippy = command(rustc.with_file_name("cargo-clippy"));
    use_toolchain(&mut clippy, &rustc);
    clippy.env("PATH", path_with(&[&rustc]));
    clippy.args(["clippy", "--quiet", "--locked", "--workspace", "--all-targets"]);
    clippy.args(OTHER_SYSTEMS.map(|system| format!("--target={system}")));
    clippy.arg("--target-dir").arg(target("systems")).args(["--", "--deny=warnings"]).run()
}

fn with(mut command: Command, arguments: &[impl AsRef<str>]) -> Command {
    command.args(arguments.iter().map(AsRef::as_ref));
    command
}

fn run_all(checks: Vec<Command>) -> Result<()> {
    let mut failures = Vec::new();
    for mut check in checks {
        failures.extend(check.run().err().map(|error| format!("{error:#}")));
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n       "));
    Ok(())
}

fn python_files() -> Result<Vec<String>> {
    Ok(sources()?.into_iter().filter(|name| name.ends_with(".py")).collect())
}

fn sources_in(folder: &str) -> Result<Vec<String>> {
    let names: Vec<_> = sources()?.into_iter().filter(|name| name.starts_with(folder)).collect();
    ensure!(!names.is_empty(), "there is nothing in {folder}");
    Ok(names)
}

/// The manifests of the packages that stand outside the main workspace.
fn other_workspaces() -> Result<Vec<String>> {
    let is_workspace = |path: PathBuf| {
        fs::read_to_string(path).is_ok_and(|text| text.lines().any(|line| line == "[workspace]"))
    };
    let mut names = sources()?;
    names.retain(|name| name.ends_with("/Cargo.toml") && is_workspace(root().join(name)));
    Ok(names)
}
