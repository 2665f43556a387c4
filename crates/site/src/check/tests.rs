//! Each fault is put into a small book, which the real mdBook and KaTeX build without complaint.

use xtask::files::write;
use xtask::process::Run;
use xtask::tools::mdbook;

use super::check;

const SETTINGS: &str = r#"
[preprocessor.katex]
after = ["links"]
no-css = true
output = "htmlAndMathml"
"#;

const SOUND: &str = r#"
A prize of \$1000, or $n^2 \ast \$2$, in `$HOME` or [there](other.md#the-end), by
[someone](https://example.org/). ![A dot](<a dot.svg>) [Up](#page)
<span id="explore-board">[Try](#x1.board.1.e30)</span>

$$
a + b
$$

```sh
echo $1 $
```
"#;

/// The pages are `page-0`, `page-1` and so on.
fn faults(pages: &[&str], released: &str, draft: Option<&[String]>) -> String {
    let book = tempfile::tempdir().unwrap();
    let mut summary = String::new();
    for (number, markdown) in pages.iter().enumerate() {
        let name = format!("page-{number}.md");
        write(&book.path().join("src").join(&name), format!("# Page\n\n{markdown}\n")).unwrap();
        summary += &format!("- [Page]({name})\n");
    }
    for (name, text) in [
        ("book.toml", SETTINGS),
        ("src/SUMMARY.md", &(summary + "- [Other](other.md)")),
        ("src/other.md", "# Other\n\n## The end\n"),
        ("src/a dot.svg", "<svg/>"),
        ("src/code.rs", "fn main() {}"),
    ] {
        write(&book.path().join(name), text).unwrap();
    }
    mdbook().unwrap().arg("build").arg(book.path()).read().unwrap();
    let verdict = check(&book.path().join("src"), &book.path().join("book"), released, draft);
    verdict.err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn a_sound_book_passes() {
    assert_eq!(faults(&[SOUND], "", None), "");
}

#[test]
fn each_fault_fails_the_build() {
    let too_long = "word $x + y$ ".repeat(3250);
    let cases = [
        (r"So $\nonsense{x}$ holds.", ".html: broken formula"),
        (r"So $2^{x$ holds.", ".html: broken formula"),
        ("So $a*b*c$ holds.", "Markdown has read part of a formula"),
        ("Fine: $x$.\nHe offered $1000.", ".md:4: stray dollar"),
        ("He offered $1000 and paid $0.", ".md:3: stray dollar"),
        ("From $5-$10.", ".md:3: stray dollar"),
        ("He offered $1000.\n\nLet ($x$) be.", ".md:3: stray dollar"),
        ("```rust\n{{#include missing.rs}}\n```", "unexpanded directive: {{#include missing.rs}}"),
        ("```text\n{{#include code.rs:missing}}\n```", "empty code block"),
        ("::: theorem", "unexpanded block"),
        ("[Gone](gone.md)", "dead link to gone.html"),
        ("[Out](../other.md)", "dead link to ../other.html"),
        ("![Gone](gone.png)", "dead link to gone.png"),
        ("[Gone](other.md#gone)", "missing anchor in other.html#gone"),
        ("[Gone](#gone)", "missing anchor in #gone"),
        ("[Try](other.md#x1.board.1.e30)", "missing anchor"),
        (r#"<a name="old" data-moved="other.html#gone"></a>"#, "missing anchor"),
        (&too_long, "6501 words of prose"),
        ("[Top](/other.md)", "would not work from disk"),
        (r#"<p id="twin">a</p><p id="twin">b</p>"#, "duplicate id \"twin\""),
        ("![Far](https://example.org/a.png)", "outside request for https://example.org/a.png"),
        (r#"<script src="//example.org/a.js"></script>"#, "outside request"),
        (r#"<style>@import "https://example.org/a.css";</style>"#, "outside request"),
        (r#"<p style="background: url(https://example.org/a.png)">a</p>"#, "outside request"),
    ];
    let all = faults(&cases.map(|(markdown, _)| markdown), "", None);
    for (number, (markdown, fault)) in cases.iter().enumerate() {
        let page = format!("  page-{number}.");
        let is_found = all.lines().any(|line| line.starts_with(&page) && line.contains(fault));
        assert!(is_found, "{markdown:.80} should give {fault:?} on page {number}, but {all}");
    }
}

#[test]
fn a_draft_is_spared_only_its_links() {
    let draft = ["page-0".to_owned()];
    assert_eq!(faults(&["[Gone](gone.md) [Gone](other.md#gone)"], "", Some(&draft)), "");
    assert!(faults(&["He offered $1000."], "", Some(&draft)).contains("stray dollar"));
}

#[test]
fn what_was_released_may_not_go() {
    let markdown = r#"## A part

<a name="old" data-moved="other.html#the-end"></a>
<div data-listing="laps"></div>
<div data-key="page/sum" data-answer='{"kind":"choice","options":["Yes"]}'></div>
"#;
    let kept = [
        "other.html",
        "page-0.html#a-part",
        "page-0.html#old",
        "listing laps",
        r#"answer page/sum is "choice""#,
        r#"answer page/sum may be "Yes""#,
    ];
    let gone = [
        "third.html",
        "other.html#a-part",
        "other.html#old",
        "listing lap",
        r#"answer page/total is "choice""#,
        r#"answer page/sum may be "No""#,
    ];
    let faults = faults(&[markdown], &[kept, gone].concat().join("\n"), None);
    let reported =
        faults.lines().skip(1).map(|line| line.replace("  released, and now gone: ", ""));
    assert_eq!(reported.collect::<Vec<_>>(), gone);
}
