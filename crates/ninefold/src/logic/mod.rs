//! Solving techniques, as people use them.
