//! Signpost's web pages. Each is one HTML file that opens from disk and asks for nothing else.
//!
//! Rust works out all that a page says, and either writes its markup or leaves a script in `web/` to
//! draw it. `docs/pages.md` is the manual.
//!
//! The Rust interface is not a public contract.

mod bundle;
pub mod html;
pub mod lesson;
mod map;
mod page;
pub mod printed;
pub mod progress;
pub mod replay;
mod rings;

pub use map::{Edge, Map, MapView};
pub use page::{Document, Page, data_in};
