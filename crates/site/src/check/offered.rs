//! What a reader may have kept of a site: the addresses, and the names that saved work is under.

use anyhow::Result;
use scraper::Html;
use serde_json::Value;

use crate::select::all;

/// One line for each, as `tests/released/site.txt` has them.
pub fn in_page(name: &str, document: &Html) -> Result<Vec<String>> {
    let mut lines = vec![name.to_owned()];
    if name == "print.html" {
        return Ok(lines);
    }
    for element in all(document.root_element(), "main *") {
        let old_anchor = element.attr("name").filter(|_| element.value().name() == "a");
        lines.extend(element.attr("id").or(old_anchor).map(|id| format!("{name}#{id}")));
        for kind in ["listing", "line", "writing"] {
            lines
                .extend(element.attr(&format!("data-{kind}")).map(|name| format!("{kind} {name}")));
        }
        lines.extend(element.attr("data-cell").map(|cell| format!("{name} has the cell {cell}")));
        if let (Some(key), Some(answer)) = (element.attr("data-key"), element.attr("data-answer")) {
            let answer: Value = serde_json::from_str(answer)?;
            lines.push(format!("answer {key} is {}", answer["kind"]));
            // A choice is saved by its words.
            for option in answer["options"].as_array().into_iter().flatten() {
                lines.push(format!("answer {key} may be {option}"));
            }
        }
    }
    Ok(lines)
}
