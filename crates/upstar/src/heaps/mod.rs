//! Impartial heap games: their nim values and proved periods.
