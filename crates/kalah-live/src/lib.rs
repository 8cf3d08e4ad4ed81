//! Play against a clock, or at a distance. Nothing here has I/O or reads the time.
//!
//! The page and the server exchange [`messages`] about a [`game::LiveGame`], of which a
//! [`room::Room`] is the referee.

pub mod clock;
pub mod game;
pub mod ids;
pub mod messages;
pub mod pace;
pub mod refusal;
pub mod room;
