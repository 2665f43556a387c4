//! The parts of Jupyter's file format that we use.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Map, Value, json};

#[derive(Clone, Serialize, Deserialize)]
pub struct Notebook {
    pub cells: Vec<Cell>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Notebook {
    pub fn read(path: &Path) -> Result<Notebook> {
        let read = || Notebook::parse(&fs::read(path)?);
        read().with_context(|| format!("cannot read the notebook {}", path.display()))
    }

    pub fn parse(json: &[u8]) -> Result<Notebook> {
        Ok(serde_json::from_slice(json)?)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        fs::write(path, self.to_json()?).with_context(|| format!("cannot write {}", path.display()))
    }

    /// As Jupyter would write it, so that saving it there changes nothing.
    pub fn to_json(&self) -> Result<Vec<u8>> {
        let mut value = serde_json::to_value(self)?;
        value.sort_all_objects();
        let mut text = Vec::new();
        let formatter = PrettyFormatter::with_indent(b" ");
        value.serialize(&mut Serializer::with_formatter(&mut text, formatter))?;
        text.push(b'\n');
        Ok(text)
    }

    pub fn without_solutions(mut self) -> Notebook {
        self.cells.retain(|cell| !cell.source().contains("<details>"));
        self
    }

    /// A notebook for the same kernel, with only these code cells.
    pub fn with_code(&self, sources: impl IntoIterator<Item = impl AsRef<str>>) -> Notebook {
        let cells = sources.into_iter().enumerate().map(|(id, code)| Cell::code(id, code.as_ref()));
        Notebook { cells: cells.collect(), rest: self.rest.clone() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Cell(Map<String, Value>);

impl Cell {
    pub fn code(id: usize, source: &str) -> Cell {
        let cell = json!({
            "cell_type": "code",
            "execution_count": null,
            "id": id.to_string(),
            "metadata": {},
            "outputs": [],
            "source": source,
        });
        Cell(cell.as_object().cloned().unwrap_or_default())
    }

    fn field(&self, name: &str) -> &Value {
        self.0.get(name).unwrap_or(&Value::Null)
    }

    pub fn is_code(&self) -> bool {
        self.field("cell_type") == "code"
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.field("metadata")["tags"].as_array().is_some_and(|tags| tags.contains(&tag.into()))
    }

    pub fn source(&self) -> String {
        joined(self.field("source"))
    }

    /// The function that the student is to write here, which the cell's last line checks.
    pub fn turn(&self) -> Option<String> {
        let source = self.source();
        Some(source.lines().last()?.strip_prefix("check!(")?.strip_suffix(')')?.to_owned())
    }

    pub fn id(&self) -> &str {
        self.field("id").as_str().unwrap_or_default()
    }

    fn outputs(&self, kind: &str) -> impl Iterator<Item = &Value> {
        let all = self.field("outputs").as_array().into_iter().flatten();
        all.filter(move |output| output["output_type"] == kind)
    }

    /// What was written to `stdout` or to `stderr`.
    pub fn stream(&self, name: &str) -> String {
        let parts = self.outputs("stream").filter(|output| output["name"] == name);
        parts.map(|output| joined(&output["text"])).collect()
    }

    /// The compiler's complaints.
    pub fn errors(&self) -> String {
        let lines = self.outputs("error").filter_map(|output| output["traceback"].as_array());
        lines.flatten().map(|line| joined(line) + "\n").collect()
    }

    /// The value of the cell's last expression, as its media type and content.
    pub fn result(&self) -> Option<(&'static str, String)> {
        let data = &self.outputs("execute_result").next()?["data"];
        let kind = ["text/html", "text/plain"].into_iter().find(|kind| !data[kind].is_null())?;
        Some((kind, joined(&data[kind])))
    }

    /// Keeps what another cell printed and showed, without what differs from run to run.
    pub fn set_outputs(&mut self, number: usize, printed: &str, result: Option<(&str, String)>) {
        let mut outputs = Vec::new();
        if !printed.is_empty() {
            outputs
                .push(json!({"output_type": "stream", "name": "stdout", "text": lines(printed)}));
        }
        if let Some((kind, content)) = result {
            outputs.push(json!({
                "output_type": "execute_result",
                "execution_count": number,
                "metadata": {},
                "data": {kind: lines(&content)},
            }));
        }
        self.0.insert("outputs".into(), outputs.into());
        self.0.insert("execution_count".into(), number.into());
    }
}

/// Jupyter stores text as one string or as a list of lines.
fn joined(text: &Value) -> String {
    match text {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        _ => text.as_str().unwrap_or_default().to_owned(),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}
