//! Reads mazes from text, contest files and pictures; writes them as text, data, SVG, PNG, PDF and GIF.

mod animation;
mod contest;
mod ends;
mod error;
mod format;
mod gaps;
pub mod limits;
mod mask;
mod native;
mod picture;
pub mod print;
mod reading;
mod render;
mod sides;
mod text;
mod writing;

#[doc(hidden)]
pub use animation::Animation;
pub use animation::{AnimationOptions, animate_generation, animate_search};
pub use contest::scenarios::{Scenario, read_scenarios};
pub use error::{Error, ErrorKind, Warning};
pub use format::Format;
pub use mask::read_mask;
pub use picture::draw_on_picture;
#[doc(hidden)]
pub use picture::{Placement, Thumbnail, is_picture, thumbnail};
pub use reading::{ReadOptions, Reading, read};
pub use writing::{WriteOptions, to_text, write, write_streamed};
