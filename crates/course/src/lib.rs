//! What the chapters in `book/chapters` are built from. Nothing here knows any one chapter.

pub mod answer;
pub mod boards;
pub mod boundary;
pub mod counting;
pub mod game;
pub mod gap;
pub mod lines;
pub mod link;
pub mod pictures;
pub mod proof;
pub mod scene;
pub mod solver;
pub mod values;
pub mod wording;

use anyhow::Result;

use proof::Proof;
use values::Values;

/// All that the build needs of one chapter's code.
pub struct Chapter {
    /// Computes the numbers, tables and answer keys of its text, and its explorables' settings.
    pub values: fn(&mut Values) -> Result<()>,
    pub figures: fn(&mut Values) -> Result<()>,
    pub proofs: &'static [Proof],
}
