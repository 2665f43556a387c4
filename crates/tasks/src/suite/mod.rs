//! `cargo xtask test`: every check, in suites that can be run alone.

mod catalogue;
mod editions;
mod imports;
mod inputs;
mod packaging;
mod proofs;
mod repository;
mod style;

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xtask::files::{Stamp, files_under, url_path};
use xtask::needs;
use xtask::places::{draft, root, site, target};
use xtask::process::{Run, cargo, is_root, step};
use xtask::tools::{EVCXR, FIREFOX, KERNEL_RUSTC, LEAN, SYSTEM_PYTHON, WEBKIT};

use crate::dist::{self, Paper};
use crate::edition::Edition;
use crate::{book, notebooks, playwright};
use catalogue::Suite;
pub use style::format;

#[derive(clap::Args)]
pub struct Options {
    /// The suites to run [default: those that are not slow, if their inputs have changed]
    suites: Vec<Suite>,
    /// Run the slow suites too, which take many minutes, and need Linux, some gigabytes, and root
    #[arg(long, conflicts_with = "suites")]
    all: bool,
}

/// Runs the suites, and goes on after one fails.
pub fn test(options: &Options) -> Result<()> {
    ensure!(draft().is_none(), "the tests need the whole book; unset FIFTEEN_ONLY");
    let (suites, left_out): (Vec<Suite>, Vec<Suite>) = if options.suites.is_empty() {
        Suite::value_variants().iter().partition(|suite| options.all || !suite.is_slow())
    } else {
        (options.suites.clone(), Vec::new())
    };
    needs::check(&suites.iter().flat_map(|suite| suite.tools()).collect::<Vec<_>>())?;

    let may_skip = options.suites.is_empty() && !options.all;
    let (background, foreground): (Vec<Suite>, Vec<Suite>) =
        suites.iter().partition(|suite| suites.len() > 1 && suite.can_run_in_background());
    let mut reports = thread::scope(|scope| {
        // Most suites leave a core idle for much of the time, and these use only that time.
        let behind = scope.spawn(|| {
            #[cfg(target_os = "linux")]
            rustix::process::nice(19)?;
            run_each(&background, may_skip)
        });
        let reports = run_each(&foreground, may_skip);
        anyhow::Ok([reports?, behind.join().expect("a suite panicked")?].concat())
    })?;
    reports.sort_by_key(|report| suites.iter().position(|&suite| suite == report.suite));

    let mut summary = String::new();
    for Report { suite, line, .. } in &reports {
        summary += &format!("\n  {:12}{line}", suite.name());
    }
    let failed = reports.iter().filter(|report| report.has_failed);
    let failed: Vec<String> = failed.map(|report| report.suite.name()).collect();
    for suite in left_out {
        summary += &format!("\n  {:12}left out as slow; name it, or add --all", suite.name());
    }
    println!("{summary}\n");
    ensure!(failed.is_empty(), "to repeat what failed: cargo xtask test {}", failed.join(" "));
    Ok(())
}

#[derive(Clone)]
struct Report {
    suite: Suite,
    line: String,
    has_failed: bool,
}

fn run_each(suites: &[Suite], may_skip: bool) -> Result<Vec<Report>> {
    let (made, mut reports) = (Made { may_skip, ..Made::default() }, Vec::new());
    for &suite in suites {
        let stamp = Stamp::new(&inputs::of(suite)?, &target("passed").join(suite.name()))?;
        if may_skip && stamp.is_current() {
            let line = "skipped: it has passed on these same files".to_owned();
            reports.push(Report { suite, line, has_failed: false });
            continue;
        }
        step(format_args!("Testing: {}", suite.name()));
        let start = Instant::now();
        let result = stamp.clear().and_then(|()| run(suite, &made)).and_then(|()| stamp.save());
        let has_failed = result.inspect_err(report).is_err();
        let verdict = if has_failed { "FAILED" } else { "ok" };
        let line = format!("{verdict:7}{:5} s{}", start.elapsed().as_secs(), made.remark.take());
        reports.push(Report { suite, line, has_failed });
    }
    Ok(reports)
}

/// What several suites use, and only the first makes. A `None` inside means that it failed.
#[derive(Default)]
struct Made {
    may_skip: bool,
    /// What the suite that has just run adds to its line of the summary.
    remark: Cell<String>,
    site: OnceCell<Option<()>>,
    zip: OnceCell<Option<PathBuf>>,
    students_zip: OnceCell<Option<PathBuf>>,
}

impl Made {
    fn site(&self) -> Result<()> {
        let built = self.site.get_or_init(|| book::build().inspect_err(report).ok());
        built.context("the book did not build")
    }

    fn pack(&self) -> Result<dist::Unzipped> {
        self.site()?;
        let make = || dist::pack(&Edition::default(), Paper::A4, &target("dist"));
        let zip = self.zip.get_or_init(|| make().inspect_err(report).ok());
        dist::unzip(zip.as_ref().context("the pack was not made")?)
    }

    fn students_zip(&self) -> Result<&PathBuf> {
        let edition = Edition { student: true, chapters: None };
        let make = || {
            // The course pack holds the students' site.
            if self.zip.get().is_none() {
                book::build_edition(&edition)?;
            }
            dist::pack(&edition, Paper::A4, &target("dist"))
        };
        let zip = self.students_zip.get_or_init(|| make().inspect_err(report).ok());
        zip.as_ref().context("the students' pack was not made")
    }

    fn in_a_browser(&self, project: &str) -> Result<Command> {
        self.site()?;
        let mut playwright = playwright::project(project)?;
        playwright.arg("--workers=2");
        Ok(playwright)
    }
}

fn run(suite: Suite, made: &Made) -> Result<()> {
    match suite {
        Suite::Style => style::style().and(imports::check()),
        Suite::Scripts => style::scripts(),
        Suite::Lint => style::lint(),
        Suite::Rust => cargo_test(&["--bins", "--test=*"]).and(cargo_test(&["--doc"])),
        Suite::Chapters => cargo_test(&["--lib", "--bin=mdbook-puzzle"]),
        Suite::Book => made.site(),
        Suite::Browser => browser(made),
        Suite::Audit => made.in_a_browser("chromium")?.arg("--grep=@audit").run(),
        Suite::Labs => made.in_a_browser("chromium")?.arg("--grep=@labs").run(),
        Suite::Firefox => {
            made.in_a_browser("firefox")?.env("FIFTEEN_FIREFOX", FIREFOX.ensure()?).run()
        }
        Suite::Notebooks => notebooks::check(),
        Suite::Outside => style::lint_outside_the_workspace(),
        Suite::Crates => packaging::install_from_git().and_then(|()| packaging::use_the_package()),
        Suite::Checkout => repository::survives_a_crlf_checkout(),
        Suite::Pack => {
            let pack = made.pack()?;
            book::check(&pack.folder().join("source/book"), &pack.folder().join("site"))?;
            let mut tests = made.in_a_browser("pack")?;
            tests.env("FIFTEEN_PACK", pack.folder()).arg("--grep-invert=@playground").run()
        }
        Suite::Playground => {
            let pack = made.pack()?;
            let mut tests = made.in_a_browser("pack")?;
            tests.env("FIFTEEN_PACK", pack.folder()).arg("--grep=@playground").run()
        }
        Suite::Slides => made.in_a_browser("slides")?.run(),
        Suite::Tables => slow_tests("large_tables::").run(),
        Suite::Assignment => {
            SYSTEM_PYTHON.ensure()?;
            // The command line's tests leave their verdicts here, and the page's compare theirs.
            let verdicts = tempfile::tempdir()?;
            slow_tests("assignment::").env("FIFTEEN_VERDICTS", verdicts.path()).run()?;
            made.in_a_browser("assignment")?.env("FIFTEEN_VERDICTS", verdicts.path()).run()
        }
        Suite::Editions => {
            let (pack, editions) = (made.pack()?, editions::make(made.students_zip()?)?);
            made.in_a_browser("editions")?
                .env("FIFTEEN_PACK", pack.folder())
                .env("FIFTEEN_EDITIONS", editions.path())
                .run()
        }
        Suite::Proofs => {
            let lean = LEAN.ensure()?;
            proofs::check(&lean)?;
            let mut compare = cargo();
            compare.args(["test", "--quiet", "--package=course-tests", "--test=suite", "--"]);
            compare.args(["--ignored", "formal::"]).env("FIFTEEN_LEAN", lean).run()
        }
        Suite::Systems => style::lint_for_other_systems(),
        Suite::Webkit => {
            WEBKIT.ensure()?;
            made.in_a_browser("webkit")?.run()
        }
        Suite::Student => {
            let pack = dist::unzip(made.students_zip()?)?;
            made.in_a_browser("student")?
                .env("FIFTEEN_PACK", pack.folder())
                .env("FIFTEEN_EVCXR", EVCXR.ensure()?)
                .env("FIFTEEN_KERNEL_RUSTC", KERNEL_RUSTC.ensure()?)
                .env("FIFTEEN_PYTHON", SYSTEM_PYTHON.ensure()?)
                .run()
        }
        Suite::Released => notebooks::check_released(),
        Suite::Hub => {
            ensure!(is_root(), "this makes accounts, and removes them: run it as root");
            let pack = made.pack()?;
            made.in_a_browser("hub")?.env("FIFTEEN_PACK", pack.folder()).run()
        }
    }
}

/// Always for the whole workspace, since a choice of packages would compile their dependencies again.
fn cargo_test(targets: &[&str]) -> Result<()> {
    cargo().args(["test", "--workspace", "--quiet", "--no-fail-fast"]).args(targets).run()
}

/// A page's own tests are skipped while the page, as it is built, is the same.
fn browser(made: &Made) -> Result<()> {
    let mut playwright = made.in_a_browser("chromium")?;
    let (mut stamps, mut skipped) = (Vec::new(), Vec::new());
    for file in files_under(&site()).iter().filter(|file| file.parent() == Some(&site())) {
        let name = url_path(file, &site());
        let Some(topic) = name.strip_suffix(".html") else { continue };
        let stamp = Stamp::new(&inputs::of_page(topic)?, &target("passed/pages").join(topic))?;
        if made.may_skip && stamp.is_current() {
            skipped.push(topic.to_owned());
        } else {
            stamp.clear()?;
            stamps.push(stamp);
        }
    }
    if !skipped.is_empty() {
        made.remark.set(format!("; skipped the tests of unchanged pages: {}", skipped.join(" ")));
    }
    playwright
        .env("FIFTEEN_UNCHANGED", skipped.join(","))
        .arg("--grep-invert=@audit|@labs")
        .run()?;
    stamps.iter().try_for_each(Stamp::save)
}

fn slow_tests(module: &str) -> Command {
    let mut test = cargo();
    test.args(["test", "--workspace", "--quiet", "--lib", "--test=cli", "--", "--ignored", module]);
    test
}

/// Adds the site's new pages, anchors and stored keys to the list that every build checks.
pub fn promise() -> Result<()> {
    ensure!(draft().is_none(), "this needs the whole book; unset FIFTEEN_ONLY");
    book::build()?;
    let offered = book::site_step("offered").arg(site()).read()?;
    let list = root().join("tests/released/site.txt");
    let listed = fs::read_to_string(&list)?;
    let new = offered.lines().filter(|line| !listed.lines().any(|old| old == *line));
    Ok(fs::write(list, new.fold(listed.clone(), |text, line| text + line + "\n"))?)
}

fn report(error: &anyhow::Error) {
    eprintln!("error: {error:#}");
}
