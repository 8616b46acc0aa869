//! Pictures of positions, thermographs and game trees.
