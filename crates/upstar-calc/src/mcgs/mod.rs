//! The test files of the MCGS solver.
