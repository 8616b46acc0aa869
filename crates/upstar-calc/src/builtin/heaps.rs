//! The heap games.

use super::Builtin;

pub(super) const HEAP_GAMES: &[Builtin] = &[];
