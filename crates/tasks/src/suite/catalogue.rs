//! The suites of the tests, and the tools that each needs.

use clap::ValueEnum;
use xtask::needs::{BOOK, CLASS, LABS};
use xtask::tools::{
    ACTIONLINT, CHROMIUM, CROSS_RUSTC, FIREFOX, LEAN, MYPY, NODE, RUFF, SHELLCHECK, SYSTEM_PYTHON,
    Tool, WEBKIT,
};

/// In the order in which they run, with the slow ones last.
#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
pub enum Suite {
    /// rustfmt, Biome and Ruff
    Style,
    /// Clippy, rustdoc, tsc and mypy
    Lint,
    /// The library, the command line and the tools, with the examples in their docs
    Rust,
    /// Each chapter's theorems, answer keys, scenes and exercises, and the preprocessor
    Chapters,
    /// Build the site and check its formulas and links
    Book,
    /// The explorables, the Run button and every page, in Chromium
    Browser,
    /// Execute the notebooks and compare their outputs with the saved ones
    Notebooks,
    /// Clippy on the benchmarks and the fuzz targets, which are outside the workspace
    Outside,
    /// Install the command line from git, and use the packaged library in a new project
    Crates,
    /// Clone the sources as Git for Windows does
    Checkout,
    /// Make the course pack, unzip it elsewhere, and press Run in its site
    Pack,
    /// Slow: step through every deck and every guided proof, and measure each step
    Slides,
    /// Slow: ShellCheck on the shell scripts, and actionlint on the workflows
    Scripts,
    /// Slow: each page's weight and accessibility, wide and at 360 px, light and dark
    Audit,
    /// Slow: run every lab in its page, and compare the outputs with the kernel's
    Labs,
    /// Slow: the explorables again, in Firefox
    Firefox,
    /// Slow: every listing and every exercise's solution, on the mock Playground
    Playground,
    /// Slow: judge the assignment's models and planted mistakes, also in its page, and mark mock classes
    Assignment,
    /// Slow: search the student editions for solutions, and mark the assignment from the packs
    Editions,
    /// Slow: build the large pattern tables, compare them with the released ones, and solve
    Tables,
    /// Slow: check the theorems in Lean, and compare their definitions with the library
    Proofs,
    /// Slow: Clippy for Windows and macOS
    Systems,
    /// Slow: the explorables in WebKit, Safari's engine
    Webkit,
    /// Slow: serve the students' pack and open a lab as an ordinary user, with empty caches and no conda
    Student,
    /// Slow: run a student's copy of each lab, as it was released
    Released,
    /// Slow: two accounts under serve and on a real JupyterHub, and the recipes; needs root and conda
    Hub,
}

impl Suite {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no suite is hidden").get_name().to_owned()
    }

    /// Whether it takes conda or root to install its tools, gigabytes of disk or memory, or minutes more.
    pub fn is_slow(self) -> bool {
        self >= Suite::Slides
    }

    /// Whether it has its own build folder, needs no site, and would not mind being held up.
    pub fn can_run_in_background(self) -> bool {
        matches!(self, Suite::Notebooks | Suite::Outside | Suite::Systems | Suite::Released)
    }

    pub fn tools(self) -> Vec<&'static Tool> {
        match self {
            Suite::Style => vec![&NODE, &RUFF],
            Suite::Scripts => vec![&SHELLCHECK, &ACTIONLINT],
            Suite::Lint => [BOOK, &[&MYPY]].concat(),
            Suite::Assignment | Suite::Editions => [BOOK, &[&CHROMIUM, &SYSTEM_PYTHON]].concat(),
            Suite::Rust | Suite::Chapters | Suite::Book => BOOK.to_vec(),
            Suite::Browser
            | Suite::Slides
            | Suite::Audit
            | Suite::Labs
            | Suite::Pack
            | Suite::Playground => [BOOK, &[&CHROMIUM]].concat(),
            Suite::Firefox => [BOOK, &[&CHROMIUM, &FIREFOX]].concat(),
            Suite::Notebooks | Suite::Released => LABS.to_vec(),
            Suite::Outside | Suite::Crates | Suite::Checkout | Suite::Tables => Vec::new(),
            Suite::Proofs => vec![&LEAN],
            Suite::Systems => vec![&CROSS_RUSTC],
            Suite::Webkit => [BOOK, &[&WEBKIT]].concat(),
            Suite::Student => [BOOK, LABS, &[&CHROMIUM, &SYSTEM_PYTHON]].concat(),
            Suite::Hub => [BOOK, CLASS, &[&CHROMIUM]].concat(),
        }
    }
}
