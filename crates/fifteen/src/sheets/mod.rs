//! Problem sheets: their codes, their problems, their pages, and the marking of one answer.

mod code;
mod exam;
mod marking;
mod page;
mod parts;
mod practice;
mod problem;
mod secret;
mod setter;

pub use code::{Code, Edition, REASON_MARKS, Topic};
pub use marking::{Mark, is_blank, mark};
pub use page::{Audience, Sheet, document, has_unnamed_sheet, is_sheet};
pub use secret::{SECRET_FILE, Secret};
pub use setter::problems;
