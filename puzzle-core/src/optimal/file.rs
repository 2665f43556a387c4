//! Pattern tables as bytes.
//!
//! In order: the magic, the version (4 bytes), the board's rows and columns (4 each), each table's
//! name (3, or 5 on a 5x5), each table's words, and the XXH64 of all that (8). Numbers are little-endian.

use std::collections::HashSet;

use xxhash_rust::xxh64::xxh64;

use super::layout::{self, Pattern, Tables};
use super::pinwheel;
use super::table::Table;
use crate::{Board, Size};

const MAGIC: &[u8] = b"fifteen patterns";

/// Raised whenever the same goal would give other bytes.
const VERSION: u32 = 1;

/// Why bytes were refused as pattern tables.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TablesError {
    /// They do not begin as tables do.
    #[error("this is not a file of pattern tables")]
    NotTables,
    /// They are in another version of the format.
    #[error("the tables are in version {0} of the format, not version {VERSION}")]
    OtherVersion(u32),
    /// They do not match their checksum.
    #[error("the tables are cut off or corrupt")]
    Damaged,
    /// They are sound, but not the tables that were asked for.
    #[error("the tables are of another size, or for another goal")]
    OtherTables,
}

impl Tables {
    /// A name for the file that keeps these tables, or `None` unless they are a 4x4's or a 5x5's large ones:
    /// others are as quick to build as to read. Goals get the same name if they can share a file.
    ///
    /// ```
    /// use puzzle_core::{Goal, Size, optimal::Tables};
    ///
    /// let name = |goal: Goal| Tables::Large.file_name(&goal.board(Size::FIFTEEN));
    /// assert_eq!(name(Goal::Last), name(Goal::First));
    /// assert_ne!(name(Goal::Last), name(Goal::Spiral));
    /// ```
    pub fn file_name(self, goal: &Board) -> Option<String> {
        let kind = match self {
            Tables::Small => "small",
            Tables::Large => "large",
        };
        if self == Tables::Large && pinwheel::suits(goal.size()) {
            return Some(format!("5x5-{kind}-{}-v{VERSION}.tables", pinwheel::home_name(goal)));
        }
        let name = || format!("4x4-{kind}-{}-v{VERSION}.tables", layout::turn(goal).0.name());
        (goal.size() == Size::FIFTEEN).then(name)
    }

    /// Roughly the length of the large tables' file, if this goal has such tables.
    pub fn large_bytes(goal: &Board) -> Option<u64> {
        Tables::Large.file_name(goal)?;
        let (partitions, bytes_each) = match pinwheel::suits(goal.size()) {
            true => (pinwheel::partitions(goal), 24 << 20),
            false => (layout::partitions(goal, Tables::Large), 94 << 20),
        };
        let tables: HashSet<_> = partitions.iter().flatten().map(Pattern::table).collect();
        Some(tables.len() as u64 * bytes_each)
    }
}

/// The bytes that say which tables follow.
fn contents(size: Size, tables: &[Table]) -> Vec<u8> {
    let sides = [size.rows(), size.cols()].map(|side| (side as u32).to_le_bytes());
    sides.into_iter().flatten().chain(tables.iter().flat_map(|table| table.name(size))).collect()
}

fn length_of(tables: &[Table]) -> usize {
    tables.iter().map(|table| 8 * table.bits.len()).sum()
}

pub(super) fn write(size: Size, tables: &[Table]) -> Vec<u8> {
    let mut bytes = [MAGIC, &VERSION.to_le_bytes(), &contents(size, tables)].concat();
    bytes.reserve_exact(length_of(tables) + 8);
    for table in tables {
        bytes.extend(table.bits.iter().flat_map(|word| word.to_le_bytes()));
    }
    bytes.extend(xxh64(&bytes, 0).to_le_bytes());
    bytes
}

/// Fills empty tables from their bytes.
pub(super) fn read(size: Size, tables: &mut [Table], bytes: &[u8]) -> Result<(), TablesError> {
    let cut_off = MAGIC.starts_with(bytes);
    let stranger = if cut_off { TablesError::Damaged } else { TablesError::NotTables };
    let rest = bytes.strip_prefix(MAGIC).ok_or(stranger)?;
    let (version, rest) = rest.split_first_chunk().ok_or(TablesError::Damaged)?;
    if *version != VERSION.to_le_bytes() {
        return Err(TablesError::OtherVersion(u32::from_le_bytes(*version)));
    }
    let (rest, checksum) = rest.split_last_chunk().ok_or(TablesError::Damaged)?;
    if xxh64(&bytes[..bytes.len() - 8], 0) != u64::from_le_bytes(*checksum) {
        return Err(TablesError::Damaged);
    }
    let words = rest.strip_prefix(&contents(size, tables)[..]);
    let words = words.filter(|words| words.len() == length_of(tables));
    let mut words = words.ok_or(TablesError::OtherTables)?.as_chunks().0.iter();
    for table in tables {
        for (word, bytes) in table.bits.iter_mut().zip(&mut words) {
            *word = u64::from_le_bytes(*bytes);
        }
    }
    Ok(())
}
