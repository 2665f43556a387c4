//! The server as a page meets it, on a port of its own and with the real compiler.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use xtask::process::cargo;

use super::library::Library;
use super::routes::{Server, Transport, router};
use super::site::Site;
use super::{bind, new_token};
use crate::scratch::scratch;

const NOTHING: &str = "fn main() {}";

struct Served {
    server: Arc<Server>,
    port: u16,
    token: String,
    _runtime: tokio::sync::oneshot::Sender<()>,
}

fn site(text: &str) -> Site {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::build(cargo()).unwrap());
    let page = format!("<html><head></head><body>{text}</body></html>");
    let files = [("index.html".to_owned(), page.into())].into();
    Site { files, library: LIBRARY.clone(), kept: scratch().unwrap() }
}

impl Served {
    fn start(seconds: u64) -> Served {
        Served::through(Transport::Port, seconds)
    }

    fn through(transport: fn(u16) -> Transport, seconds: u64) -> Served {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(bind(Some(0))).unwrap();
        let address = listener.local_addr().unwrap();
        assert!(address.ip().is_loopback());
        let (port, token) = (address.port(), new_token().unwrap());
        let limit = Duration::from_secs(seconds);
        let server = Arc::new(Server::new(site("first"), transport(port), token.clone(), limit));
        let (keep, dropped) = tokio::sync::oneshot::channel();
        runtime.spawn(axum::serve(listener, router(Arc::clone(&server))).into_future());
        thread::spawn(move || runtime.block_on(dropped));
        Served { server, port, token, _runtime: keep }
    }

    /// Sends the headers that a page would, but for `changes`; an empty value leaves one out.
    fn send(&self, request: &str, changes: &[(&str, &str)], body: &str) -> TcpStream {
        let host = format!("127.0.0.1:{}", self.port);
        let mut text = format!("{request} HTTP/1.1\r\n");
        for (name, usual) in [
            ("Host", &*host),
            ("Origin", &format!("http://{host}")),
            ("X-Fifteen-Token", &self.token),
            ("Content-Type", "application/json"),
            ("Content-Length", &body.len().to_string()),
            ("X-Forwarded-Host", ""),
            ("Connection", "close"),
        ] {
            let value = changes.iter().find(|change| change.0 == name).map_or(usual, |c| c.1);
            if !value.is_empty() {
                text += &format!("{name}: {value}\r\n");
            }
        }
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(format!("{text}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, changes: &[(&str, &str)], body: &str) -> (u16, String) {
        let mut reply = String::new();
        self.send(request, changes, body).read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    fn run(&self, code: &str) -> Value {
        let (status, report) = self.ask("POST /live/run", &[], &submission(code));
        assert_eq!(status, 200, "{report}");
        serde_json::from_str(&report).unwrap()
    }
}

fn submission(code: &str) -> String {
    json!({ "code": code }).to_string()
}

fn field<'a>(report: &'a Value, name: &str) -> &'a str {
    report[name].as_str().unwrap()
}

#[test]
fn a_listing_is_compiled_against_the_core() {
    let report = Served::start(10).run(
        r#"fn main() {
            let unused = 0;
            let board: puzzle_core::Board = "1 2/_ 3".parse().unwrap();
            println!("{:?} {}", board.tiles(), std::env::vars().count());
        }"#,
    );
    assert_eq!(report["outcome"], "finished");
    assert_eq!(report["stdout"], "[1, 2, 0, 3] 0\n");
    assert!(field(&report, "compiler").contains("unused variable"));
}

#[test]
fn a_listing_runs_wherever_cargo_keeps_its_files() {
    let folder = scratch().unwrap();
    let mut cargo = cargo();
    // From here it compiles what a listing can use, and not the whole workspace again.
    cargo.current_dir(xtask::places::root().join("crates/cells"));
    cargo.env("CARGO_TARGET_DIR", folder.path().join("results"));
    cargo.env("CARGO_BUILD_BUILD_DIR", folder.path().join("moved away"));
    // The layout of newer versions, with a folder for each crate.
    cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
    for name in ["puzzle-core", "puzzle-labs"] {
        cargo.arg(format!("--config=profile.dev.package.{name}.opt-level=0"));
    }
    let library = Library::build(cargo).unwrap();
    for usual in ["results/debug/deps", "moved away/debug/deps"] {
        assert!(std::fs::read_dir(folder.path().join(usual)).into_iter().flatten().count() == 0);
    }

    let served = Served::start(10);
    served.server.rebuilt(Ok(Site { library, ..site("second") }));
    let report = served.run(
        r#"fn main() { println!("{}", puzzle_core::rank::arrangements("2x3".parse().unwrap())); }"#,
    );
    assert_eq!(report["stdout"], "720\n", "{report}");
}

#[test]
fn many_warnings_do_not_stop_sound_code() {
    let unused: String = (0..600).map(|n| format!("let unused_{n} = 0;\n")).collect();
    let report = Served::start(10).run(&format!("fn main() {{ {unused} }}"));
    assert_eq!(report["outcome"], "finished");
    assert_eq!(field(&report, "compiler").len(), 64 << 10);
}

#[test]
fn errors_and_panics_name_their_line() {
    let served = Served::start(10);
    let report = served.run("fn main() {\n    let n: u8 = \"one\";\n}");
    assert_eq!(report["outcome"], "not-compiled");
    assert!(field(&report, "compiler").contains("--> listing.rs:2:17"));
    let report = served.run("fn main() {\n    println!(\"so far\");\n    panic!(\"no\");\n}");
    assert_eq!((field(&report, "outcome"), field(&report, "stdout")), ("failed", "so far\n"));
    assert!(field(&report, "stderr").contains("listing.rs:3:5"));
}

#[test]
fn only_the_books_own_pages_may_run_code() {
    let served = Served::start(10);
    let other_name = format!("book.invalid:{}", served.port);
    let other_origin = format!("http://{other_name}");
    let another_launch = new_token().unwrap();
    for changes in [
        &[("X-Fifteen-Token", "")][..],
        &[("X-Fifteen-Token", &another_launch)],
        &[("X-Fifteen-Token", &served.token[..31])],
        &[("Origin", "")],
        &[("Origin", "null")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Origin", &other_origin)],
        &[("Host", &other_name), ("Origin", &other_origin)],
        &[("X-Forwarded-Host", &other_name), ("Origin", &other_origin)],
        &[("Origin", &format!("https://127.0.0.1:{}", served.port))],
    ] {
        assert_eq!(served.ask("POST /live/run", changes, "").0, 403, "{changes:?}");
    }
    let local = format!("localhost:{}", served.port);
    let by_name = [("Host", &*local), ("Origin", &format!("http://{local}"))];
    assert_eq!(served.ask("POST /live/run", &by_name, &submission(NOTHING)).0, 200);

    assert_eq!(served.ask("GET /", &[("Host", &other_name)], "").0, 403);
}

#[test]
fn no_answer_holds_any_of_the_token() {
    let served = Served::start(10);
    for path in ["/", &format!("/?token={}", served.token), "/live/status", "/missing.html"] {
        let mut reply = String::new();
        served.send(&format!("GET {path}"), &[], "").read_to_string(&mut reply).unwrap();
        assert!(
            !reply.contains(&served.token[..8]) && !reply.contains(&served.token[24..]),
            "{reply}"
        );
    }
}

#[test]
fn behind_a_proxy_any_name_will_do_but_a_run_needs_its_origin() {
    let served = Served::through(|_| Transport::Socket, 10);
    let (host, origin) = (("Host", "hub.invalid"), ("Origin", "https://hub.invalid"));
    assert!(served.ask("GET /", &[host], "").1.contains("data-hosted"));
    for (changes, status) in [
        (&[host, origin][..], 200),
        (&[("X-Forwarded-Host", "hub.invalid, localhost"), origin], 200),
        (&[host, origin, ("X-Fifteen-Token", "")], 200),
        (&[host, ("Origin", "https://other.invalid")], 403),
        (&[host, ("Origin", "https://")], 403),
        (&[host, ("Origin", "")], 403),
    ] {
        assert_eq!(served.ask("POST /live/run", changes, &submission(NOTHING)).0, status);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_socket_must_be_private_and_replaces_only_a_socket() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let folder = crate::scratch::private_folder(&std::env::temp_dir(), "socket").unwrap();
    let bind = |name| super::socket::bind(&folder.path().join(name));
    drop(bind("left").unwrap());
    drop(bind("left").unwrap());
    fs::write(folder.path().join("work"), "mine").unwrap();
    assert!(bind("work").is_err());
    assert_eq!(fs::read_to_string(folder.path().join("work")).unwrap(), "mine");
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o711)).unwrap();
    assert!(bind("open").unwrap_err().to_string().contains("closed to other accounts"));
}

#[test]
fn bad_requests_are_refused() {
    let served = Served::start(10);
    assert_eq!(served.ask("GET /live/run", &[], "").0, 405);
    assert_eq!(served.ask("POST /live/run", &[], "fn main").0, 400);
    let (status, advice) = served.ask("POST /live/run", &[], &" ".repeat((256 << 10) + 1));
    assert_eq!((status, &*advice), (413, "The code is too long: the limit is 256 KiB."));
    for path in ["/missing.html", "/../Cargo.toml", "/%2e%2e/Cargo.toml"] {
        assert_eq!(served.ask(&format!("GET {path}"), &[], "").0, 404);
    }
}

#[test]
fn a_failed_rebuild_leaves_the_last_good_book() {
    let served = Served::start(10);
    let status = || serde_json::from_str::<Value>(&served.ask("GET /live/status", &[], "").1);
    let first = status().unwrap();
    served.server.rebuilt(Err(anyhow::anyhow!("a dead link")));
    assert_eq!(status().unwrap(), json!({ "edition": first["edition"], "failure": "a dead link" }));
    assert!(served.ask("GET /", &[], "").1.contains("first"));

    served.server.rebuilt(Ok(site("second")));
    let second = status().unwrap();
    assert!(second["edition"] != first["edition"] && second["failure"].is_null());
    assert!(served.ask("GET /", &[], "").1.contains("second"));
}

#[test]
fn only_the_books_own_pages_may_stop_a_run_and_a_stop_may_overtake_it() {
    let served = Served::start(10);
    let stop = json!({ "id": "mine" }).to_string();
    assert_eq!(served.ask("POST /live/stop", &[("X-Fifteen-Token", "")], &stop).0, 403);
    assert_eq!(served.ask("POST /live/stop", &[], &stop).0, 200);
    let outcome = |id: &str| {
        let body = json!({ "code": "fn main() {}", "id": id }).to_string();
        serde_json::from_str::<Value>(&served.ask("POST /live/run", &[], &body).1).unwrap()
    };
    assert_eq!(outcome("mine")["outcome"], "stopped");
    assert_eq!(outcome("another")["outcome"], "finished");
}

#[test]
fn endless_printing_is_cut_off() {
    let report = Served::start(10).run(r#"fn main() { loop { println!("again"); } }"#);
    assert_eq!(report["outcome"], "too-much-output");
    assert_eq!(field(&report, "stdout").len(), 64 << 10);
}

#[cfg(target_os = "linux")]
mod limits {
    use std::fs;

    use super::*;

    /// A listing that starts a copy of itself, writes down both ids, and goes on with `rest`.
    fn with_a_child(ids: &std::path::Path, rest: &str) -> String {
        format!(
            r#"fn main() {{
                if std::env::args().len() > 1 {{ loop {{ std::thread::park(); }} }}
                let me = std::env::current_exe().unwrap();
                let child = std::process::Command::new(me).arg("child").spawn().unwrap();
                std::fs::write({ids:?}, format!("{{}} {{}}", std::process::id(), child.id())).unwrap();
                {rest}
            }}"#
        )
    }

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let waited = |_| holds() || (thread::sleep(Duration::from_millis(50)), false).1;
        assert!((0..1200).any(waited), "{what} did not happen");
    }

    fn assert_both_end(ids: &std::path::Path) {
        let ids = fs::read_to_string(ids).unwrap();
        assert_eq!(ids.split(' ').count(), 2);
        for id in ids.split(' ') {
            // An orphan stays listed, as a zombie, until the system collects it.
            let state = || fs::read_to_string(format!("/proc/{id}/stat")).ok();
            eventually("the end of a process", || state().is_none_or(|s| s.contains(") Z ")));
        }
    }

    #[test]
    fn an_endless_loop_ends_with_a_message_and_leaves_no_process() {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let served = Served::start(2);
        let report = served.run(&with_a_child(ids.path(), r#"println!("begun"); loop {}"#));
        assert_eq!(report["outcome"], "out-of-time");
        assert_eq!(report["message"], "Stopped after 2 s. Is there a loop that never ends?");
        assert_eq!(report["stdout"], "begun\n");
        assert_both_end(ids.path());
        assert_eq!(served.run(NOTHING)["outcome"], "finished");
    }

    #[test]
    fn a_listing_that_finishes_takes_its_children_with_it() {
        let ids = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(Served::start(30).run(&with_a_child(ids.path(), ""))["outcome"], "finished");
        assert_both_end(ids.path());
    }

    #[test]
    fn closing_the_page_or_the_server_stops_the_listing() {
        for close_page in [true, false] {
            let ids = tempfile::NamedTempFile::new().unwrap();
            let served = Served::start(600);
            let code = with_a_child(ids.path(), "loop { std::thread::park(); }");
            let page = served.send("POST /live/run", &[], &submission(&code));
            eventually("the start", || fs::metadata(ids.path()).unwrap().len() > 0);
            if close_page {
                drop(page);
            } else {
                drop(served);
            }
            assert_both_end(ids.path());
        }
    }

    #[test]
    fn memory_is_limited() {
        let served = Served::start(10);
        let asking = |mib| format!("fn main() {{ std::hint::black_box(vec![0u8; {mib} << 20]); }}");
        assert_eq!(served.run(&asking(900))["outcome"], "finished");
        assert_eq!(served.run(&asking(1100))["outcome"], "out-of-memory");
    }
}
