//! Every tool, with where it comes from. Only the heavy tests need conda.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::source::Source::{self, Apt, Cargo, Conda, Pip, Release, Rustup};
use super::source::{HEAVY, is_usable_python, pinned};
use super::tool::Tool;
use crate::process::{Run, command};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

const CONDA_RUST: Source = Conda(&["rust", "rust-src", "rust-std-wasm32-unknown-unknown"]);

const INSTALL_PYTHON: &str = by_system(
    "It needs Python 3.10 or later: run `winget install Python.Python.3.13`, and open a new terminal",
    "It needs Python 3.10 or later: run `brew install python`, or use the installer from python.org",
    "It needs Python 3.10 or later: run `sudo apt install python3 python3-venv`",
);

pub const MDBOOK: Tool = Tool::new("mdBook", &["mdbook"])
    .accepts(|mdbook| version(mdbook) == pinned("mdbook"))
    .sources(&[Conda(&["mdbook"]), Cargo("mdbook", "0.5.2", &[])])
    .remedy("Run `cargo install --locked mdbook@0.5.2`");

/// Its usual JavaScript engine does not compile with MSVC, and elsewhere needs `patch`.
pub const KATEX: Tool = Tool::new("mdbook-katex", &["mdbook-katex"])
    .accepts(|katex| version(katex) == "0.10.0")
    .sources(&[Cargo("mdbook-katex", "0.10.0", &["--no-default-features", "--features=duktape"])])
    .remedy("Run `cargo install --locked mdbook-katex@0.10.0 --no-default-features -F duktape`");

pub const WASM_RUSTC: Tool = Tool::new("Rust's WebAssembly target", &["rustc"])
    .accepts(|rustc| has_library(rustc, WASM_TARGET))
    .sources(&[Rustup(&["target", "add", WASM_TARGET]), CONDA_RUST])
    .remedy("Run `rustup target add wasm32-unknown-unknown`");

pub const NODE: Tool = Tool::new("Node.js 20 or later, with npm", &["node"])
    .accepts(|node| major_version(node) >= Some(20) && which::which("npm").is_ok())
    .sources(&[Conda(&["nodejs"])])
    .remedy(by_system(
        "Run `winget install OpenJS.NodeJS.LTS`, and open a new terminal",
        "Run `brew install node`, or use the installer from nodejs.org",
        "Run `sudo apt install nodejs npm`; if that one is too old, see nodejs.org",
    ));

pub const JUPYTER: Tool = Tool::new("JupyterLab", &["jupyter-lab"])
    .accepts(|jupyter| version(jupyter) == pinned("jupyterlab"))
    .sources(&[Conda(&["jupyterlab", "nbclient"]), Pip(&["jupyterlab", "nbclient"])])
    .remedy(INSTALL_PYTHON);

/// Always installed afresh, in a class's environment. JupyterHub itself is then added with pip.
pub const HUB_JUPYTER: Tool = Tool::new("JupyterLab, for a hub", &["jupyter-lab"])
    .accepts(|_| false)
    .sources(&[
        Conda(&["jupyter-server-proxy", "jupyterlab", "configurable-http-proxy"]),
        Pip(&["jupyter-server-proxy", "jupyterlab"]),
    ])
    .remedy(INSTALL_PYTHON);

/// With this feature, a kernel can talk through files, and not only on ports.
const IPC: &[&str] = if cfg!(unix) { &["--features=zeromq/ipc-transport"] } else { &[] };

/// It cannot tell its version, so a copy on PATH is not used.
pub const EVCXR: Tool = Tool::new("The Rust kernel (evcxr)", &["evcxr_jupyter"])
    .variable("FIFTEEN_EVCXR")
    .accepts(|_| false)
    .sources(&[Release("evcxr_jupyter", "0.22.0"), Cargo("evcxr_jupyter", "0.22.0", IPC)])
    .remedy("Run `cargo install --locked evcxr_jupyter@0.22.0` and set FIFTEEN_EVCXR to its path");

/// Its makers' release has only ports, on which any account of a shared machine can listen.
pub const HUB_EVCXR: Tool = Tool {
    // Cargo records there the features of what it has installed.
    accepts_cached: |folder| {
        let record = fs::read_to_string(folder.join(".crates2.json"));
        record.is_ok_and(|text| text.contains("ipc-transport"))
    },
    ..Tool::new("The Rust kernel, for a hub", EVCXR.programs)
        .accepts(|_| false)
        .sources(&[Cargo("evcxr_jupyter", "0.22.0", IPC)])
        .remedy("It is compiled with Cargo, which needs a network")
};

pub const KERNEL_RUSTC: Tool = Tool::new("The source of Rust's library", &["rustc"])
    .accepts(|rustc| has_library(rustc, "src/rust/library"))
    .sources(&[Rustup(&["component", "add", "rust-src"]), CONDA_RUST])
    .remedy("Run `rustup component add rust-src`");

/// The paths are where Playwright looks for Chrome and Edge, whose installers leave PATH alone.
/// Chromium's headless shell is first, because it does the same work in less time.
const BROWSERS: &[&str] = &[
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/opt/google/chrome/chrome",
    "/opt/microsoft/msedge/msedge",
    "%LOCALAPPDATA%/Google/Chrome/Application/chrome.exe",
    "%LOCALAPPDATA%/Microsoft/Edge/Application/msedge.exe",
    "%PROGRAMFILES%/Google/Chrome/Application/chrome.exe",
    "%PROGRAMFILES%/Microsoft/Edge/Application/msedge.exe",
    "%PROGRAMFILES(X86)%/Google/Chrome/Application/chrome.exe",
    "%PROGRAMFILES(X86)%/Microsoft/Edge/Application/msedge.exe",
];

pub const CHROMIUM: Tool = Tool::new("Chrome, Edge or Chromium", BROWSERS)
    .variable("FIFTEEN_CHROMIUM")
    .sources(&[Apt(&["chromium", "chromium-headless-shell"])])
    .remedy(by_system(
        "Run `winget install Google.Chrome`, or set FIFTEEN_CHROMIUM to the path of yours",
        "Run `brew install --cask google-chrome`, or set FIFTEEN_CHROMIUM to the path of yours",
        "Run `sudo apt install chromium`, or set FIFTEEN_CHROMIUM to the path of yours",
    ));

pub const RUFF: Tool = Tool::new("Ruff", &["ruff"])
    .accepts(|ruff| version(ruff) == pinned("ruff"))
    .sources(&[Conda(&["ruff"]), Pip(&["ruff"])])
    .remedy(INSTALL_PYTHON);

pub const MYPY: Tool = Tool::new("mypy", &["mypy"])
    .accepts(|mypy| version(mypy) == pinned("mypy"))
    .sources(&[Conda(&["mypy"]), Pip(&["mypy"])])
    .remedy(INSTALL_PYTHON);

pub const SHELLCHECK: Tool = heavy("ShellCheck", &["shellcheck"]);
pub const ACTIONLINT: Tool = heavy("actionlint", &["actionlint"]);

pub const FIREFOX: Tool = heavy("Firefox", &["firefox"])
    .variable("FIFTEEN_FIREFOX")
    .accepts(|firefox| version(firefox) == pinned("firefox"));

pub const LEAN: Tool = heavy("Lean", &["lean"])
    .variable("FIFTEEN_LEAN")
    .accepts(|lean| version(lean) == pinned("lean4"));

pub const CROSS_RUSTC: Tool = Tool::new("Rust's targets for Windows and macOS", &["rustc"])
    .accepts(|rustc| OTHER_SYSTEMS.iter().all(|target| has_library(rustc, target)))
    .sources(&[Rustup(&["target", "add", OTHER_SYSTEMS[0], OTHER_SYSTEMS[1]]), Conda(HEAVY)])
    .remedy("Run `rustup target add x86_64-pc-windows-msvc aarch64-apple-darwin`");

pub const WEBKIT: Tool = Tool::new("WebKitGTK's driver, with Xvfb", &["WebKitWebDriver"])
    .accepts(|_| which::which("xvfb-run").is_ok())
    .sources(&[Apt(&["webkit2gtk-driver", "xvfb", "xauth"])])
    .remedy("On Linux, run `sudo apt install webkit2gtk-driver xvfb xauth`");

/// One that every account can run, wherever the tester keeps their own.
pub const SYSTEM_PYTHON: Tool = Tool::new("The system's Python", &["/usr/bin/python3"])
    .accepts(is_usable_python)
    .sources(&[Apt(&["python3", "python3-venv"])])
    .remedy("On Linux, run `sudo apt install python3 python3-venv`");

const fn heavy(title: &'static str, programs: &'static [&'static str]) -> Tool {
    Tool::new(title, programs)
        .sources(&[Conda(HEAVY)])
        .remedy("Install the version that environment.yml names")
}

const fn by_system(windows: &'static str, mac: &'static str, linux: &'static str) -> &'static str {
    match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => windows,
        (_, true) => mac,
        _ => linux,
    }
}

/// The first version number in what `--version` prints, or nothing.
fn version(program: &Path) -> String {
    let text = command(program).arg("--version").read().unwrap_or_default();
    let mut words = text.split_whitespace().map(|word| word.trim_matches(['v', ',']));
    words.find(|word| word.starts_with(|c: char| c.is_ascii_digit())).unwrap_or_default().into()
}

fn major_version(program: &Path) -> Option<u32> {
    version(program).split('.').next()?.parse().ok()
}

fn has_library(rustc: &Path, folder: &str) -> bool {
    sysroot(rustc).is_ok_and(|top| top.join("lib/rustlib").join(folder).is_dir())
}

/// The top of the toolchain to which this `rustc` belongs.
pub fn sysroot(rustc: &Path) -> Result<PathBuf> {
    Ok(command(rustc).args(["--print", "sysroot"]).read()?.into())
}
