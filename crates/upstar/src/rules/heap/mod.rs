//! Games on heaps of counters, other than Nim.
