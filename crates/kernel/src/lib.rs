//! The search kernels for classic 9x9 Sudoku, on plain arrays.
