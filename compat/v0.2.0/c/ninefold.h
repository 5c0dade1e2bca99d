// Ninefold, a Sudoku engine. MIT OR Apache-2.0.
//
// A grid is an array of `cells` bytes in reading order, with 0 for a blank. `cells` is 81 for a
// classic puzzle, or the square of another size from 3 to 25. A batch is `count` grids end to end.
//
// The caller owns every array and string that it passes, and the library keeps none of them. A
// pointer must lead to as many items as the call says, and text must be UTF-8 that ends with a zero.
// Only `options` and `limits` may be NULL, and arrays that have no items. An array of answers may be
// the array of puzzles itself.
//
// Any thread may make any call at any time.

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Goes up when functions are added. None is ever removed or changed.
#define NINEFOLD_ABI_VERSION 1

// How much of the machine calls may use, and a switch that cancels them. Any number of calls may
// share one. NULL in its place means every core, and no end.
typedef struct NinefoldLimits NinefoldLimits;

// 0 is success. Above 0, the call worked but the puzzle has no such answer. Below 0, the call failed.
// Later versions may add statuses of either sign.
typedef int32_t NinefoldStatus;

// How hard a puzzle is, on Sudoku Explainer's scale. All is 0 if the puzzle was not rated.
typedef struct NinefoldRating {
  // ER, the rating of the hardest step, such as 7.2.
  double rating;
  // The same, up to the first placement.
  double ep;
  // That of the first step.
  double ed;
  // 1 to 6: beginner, easy, medium, hard, expert, extreme.
  int32_t level;
} NinefoldRating;

// Success. For a puzzle that is solved or rated, it has exactly one solution.
#define NINEFOLD_OK 0

// The puzzle has no solution.
#define NINEFOLD_NO_SOLUTION 1

// The puzzle has several solutions.
#define NINEFOLD_NOT_UNIQUE 2

// The time ran out, or the call was cancelled.
#define NINEFOLD_GAVE_UP 3

// The operation does not apply to this kind of puzzle.
#define NINEFOLD_UNSUPPORTED 5

// A null pointer, a bad length or digit, or a wrong option.
#define NINEFOLD_BAD_ARGUMENT -1

// The text is not a puzzle or a game.
#define NINEFOLD_UNREADABLE -2

// The options are well formed, but nothing can meet them.
#define NINEFOLD_IMPOSSIBLE -3

// A fault of the library or the system. Please report it.
#define NINEFOLD_INTERNAL_ERROR -4

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The `NINEFOLD_ABI_VERSION` of the library that is loaded. It must be at least the header's.
uint32_t ninefold_abi_version(void);

// The library's version, such as "0.2.0". Do not free it.
const char *ninefold_version(void);

// Fills `result` with `count` different puzzles, each with one solution. `mode` is 1 for easy, 2 for
// medium and 3 for hard. Each call gives other puzzles.
NinefoldStatus ninefold_course_generate(int count,
                                        int mode,
                                        int (*result)[81]);

// Fills `result` with `count` different puzzles that have from `lower` to `upper` blanks, within 20 to
// 55. `unique` demands one solution, which every puzzle has anyway.
NinefoldStatus ninefold_course_generate_blanks(int count,
                                               int lower,
                                               int upper,
                                               bool unique,
                                               int (*result)[81]);

// Fills the 81 ints of `solution` with a solution of the 81 of `puzzle`, and returns whether it could.
// If not, `solution` is left as it was, and `ninefold_message` says why.
bool ninefold_course_solve(const int *puzzle,
                           int *solution);

// Makes `count` different full grids. A seed yields the same ones everywhere, in every version.
// `options` is the JSON of the other options of `grids`, such as `{"start": 100, "corner": 2}`.
// With `NINEFOLD_GAVE_UP`, the grids that were not made are all zeros.
NinefoldStatus ninefold_grids(uint64_t seed,
                              const char *options,
                              size_t cells,
                              size_t count,
                              uint8_t *grids,
                              const struct NinefoldLimits *limits);

// Makes `count` puzzles that have one solution each. A seed yields the same ones everywhere, in
// every version. `options` is the JSON of the other options of `generate`, such as
// `{"level": "hard", "symmetry": "rotate180"}`. With `NINEFOLD_GAVE_UP`, the puzzles that were not
// made are all zeros.
NinefoldStatus ninefold_generate(uint64_t seed,
                                 const char *options,
                                 size_t cells,
                                 size_t count,
                                 uint8_t *puzzles,
                                 uint8_t *solutions,
                                 const struct NinefoldLimits *limits);

// Does any operation, such as "hint", on any kind of puzzle. `input` is `length` bytes: a puzzle in any
// format, a saved game, or a whole file. `options` is the JSON of an object.
//
// With `NINEFOLD_OK`, `*reply` is JSON, which the caller frees with `ninefold_free`. Its `status` says
// whether the puzzle had an answer. With any other status, `*reply` is NULL.
NinefoldStatus ninefold_call(const char *operation,
                             const void *input,
                             size_t length,
                             const char *options,
                             char **reply,
                             const struct NinefoldLimits *limits);

// Frees a reply of `ninefold_call`, which must be unchanged. NULL is ignored.
void ninefold_free(char *reply);

// New limits, to be freed with `ninefold_limits_free`. Each call may use `threads` threads, and take
// `timeout_ms` milliseconds in all. 0 means one thread a core, and no timeout.
struct NinefoldLimits *ninefold_limits_new(uint32_t threads,
                                           uint32_t timeout_ms);

// Makes every call that has these limits give up, now and later. Call it from another thread.
// A call that needs next to no search may still answer.
void ninefold_cancel(const struct NinefoldLimits *limits);

// Frees limits, once no call is using them. NULL is ignored.
void ninefold_limits_free(struct NinefoldLimits *limits);

// Solves a puzzle. With `NINEFOLD_NOT_UNIQUE`, `solution` is the smallest. With
// `NINEFOLD_NO_SOLUTION` or `NINEFOLD_GAVE_UP` it is all zeros.
NinefoldStatus ninefold_solve(const uint8_t *puzzle,
                              size_t cells,
                              uint8_t *solution,
                              const struct NinefoldLimits *limits);

// Solves `count` puzzles, several times as fast as one by one. Each gets the status and the solution
// that `ninefold_solve` would give it. The call itself returns `NINEFOLD_OK` unless it fails.
NinefoldStatus ninefold_solve_batch(const uint8_t *puzzles,
                                    size_t cells,
                                    size_t count,
                                    uint8_t *solutions,
                                    NinefoldStatus *statuses,
                                    const struct NinefoldLimits *limits);

// Counts a puzzle's solutions, and stops at `limit`. So `found` equal to `limit` means at least that
// many. No solution is a count like any other. With `NINEFOLD_GAVE_UP`, `found` is 0.
NinefoldStatus ninefold_count(const uint8_t *puzzle,
                              size_t cells,
                              uint64_t limit,
                              uint64_t *found,
                              const struct NinefoldLimits *limits);

// `ninefold_count` for `count` puzzles, each with a status of its own.
NinefoldStatus ninefold_count_batch(const uint8_t *puzzles,
                                    size_t cells,
                                    size_t count,
                                    uint64_t limit,
                                    uint64_t *found,
                                    NinefoldStatus *statuses,
                                    const struct NinefoldLimits *limits);

// Rates a puzzle, which must have exactly one solution.
NinefoldStatus ninefold_rate(const uint8_t *puzzle,
                             size_t cells,
                             struct NinefoldRating *rating,
                             const struct NinefoldLimits *limits);

// `ninefold_rate` for `count` puzzles, each with a status of its own.
NinefoldStatus ninefold_rate_batch(const uint8_t *puzzles,
                                   size_t cells,
                                   size_t count,
                                   struct NinefoldRating *ratings,
                                   NinefoldStatus *statuses,
                                   const struct NinefoldLimits *limits);

// Why this thread's latest call did not return `NINEFOLD_OK`, in English. Do not free it. It lasts
// until the thread's next call that returns another status than that.
const char *ninefold_message(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
