//! One planner for every family. It is shown only the cards that a person sees.
//!
//! It has its own quick copy of the rules, and Python replays each line through the real ones.

pub mod chance;
pub mod families;
pub mod net;
pub mod player;
pub mod rules;
pub mod search;
pub mod table;
mod wire;
