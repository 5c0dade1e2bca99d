// A program that was compiled with the header beside it, and calls every function that is in it.

#include "ninefold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static const char PUZZLE[] =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
static const char SOLVED[] =
    "987654321246173985351928746128537694634892157795461832519286473472319568863745219";

// One solution, several, and none.
static uint8_t puzzles[3][81] = {{0}, {0}, {1, 1}};
static uint8_t solved[81];

static void check(bool holds, const char *text, int line) {
    if (!holds) {
        (void)fprintf(stderr, "line %d: %s\n", line, text);
        exit(1);
    }
}

static void solving(const NinefoldLimits *limits) {
    uint8_t grids[3][81];
    NinefoldStatus statuses[3];
    uint64_t found[3];
    CHECK(ninefold_solve(puzzles[0], 81, grids[0], limits) == NINEFOLD_OK);
    CHECK(memcmp(grids[0], solved, 81) == 0);
    CHECK(ninefold_solve(puzzles[0], 80, grids[0], limits) == NINEFOLD_BAD_ARGUMENT);
    CHECK(strlen(ninefold_message()) > 0);
    CHECK(ninefold_solve_batch(puzzles[0], 81, 3, grids[0], statuses, limits) == NINEFOLD_OK);
    CHECK(statuses[1] == NINEFOLD_NOT_UNIQUE && statuses[2] == NINEFOLD_NO_SOLUTION);
    CHECK(ninefold_count(puzzles[1], 81, 5, found, limits) == NINEFOLD_OK && found[0] == 5);
    CHECK(ninefold_count_batch(puzzles[0], 81, 3, 9, found, statuses, limits) == NINEFOLD_OK);
    CHECK(found[0] == 1 && found[1] == 9 && found[2] == 0);
}

// The second rating of a batch is where it should be only if the struct has kept its size.
static void rating(const NinefoldLimits *limits) {
    uint8_t made[2][81];
    uint8_t solutions[2][81];
    NinefoldRating ratings[2];
    NinefoldStatus statuses[2];
    CHECK(ninefold_generate(22, "{\"rating\": 4.2}", 81, 2, made[0], solutions[0], limits) == 0);
    CHECK(ninefold_rate(made[0], 81, ratings, limits) == NINEFOLD_OK && ratings[0].rating == 4.2);
    CHECK(ninefold_rate_batch(made[0], 81, 2, ratings, statuses, limits) == NINEFOLD_OK);
    CHECK(ratings[1].rating == 4.2 && ratings[1].level == 4);
    CHECK(ratings[1].ep >= ratings[1].ed && ratings[1].ed >= 1.0);
}

static void generating(const NinefoldLimits *limits) {
    uint8_t puzzle[81];
    uint8_t grid[81];
    CHECK(ninefold_grids(1, "{\"corner\": 7}", 81, 1, grid, limits) == NINEFOLD_OK && grid[0] == 7);
    CHECK(ninefold_generate(1, "{\"clues\": 16}", 81, 1, puzzle, grid, limits) ==
          NINEFOLD_IMPOSSIBLE);
}

static void calling(const NinefoldLimits *limits) {
    char *reply = NULL;
    CHECK(ninefold_call("solve", PUZZLE, 81, NULL, &reply, limits) == NINEFOLD_OK);
    CHECK(strstr(reply, SOLVED) && strstr(reply, "\"status\":\"unique\""));
    ninefold_free(reply);
    CHECK(ninefold_call("solve", PUZZLE, 80, NULL, &reply, limits) == NINEFOLD_UNREADABLE);
}

static void course(void) {
    int made[1][81];
    int solution[81];
    CHECK(ninefold_course_generate(1, 1, made) == NINEFOLD_OK);
    CHECK(ninefold_course_generate_blanks(1, 30, 40, true, made) == NINEFOLD_OK);
    CHECK(ninefold_course_solve(made[0], solution));
}

int main(void) {
    for (int cell = 0; cell < 81; cell++) {
        puzzles[0][cell] = (uint8_t)(PUZZLE[cell] == '.' ? 0 : PUZZLE[cell] - '0');
        solved[cell] = (uint8_t)(SOLVED[cell] - '0');
    }
    CHECK(ninefold_abi_version() >= NINEFOLD_ABI_VERSION && strlen(ninefold_version()) > 0);
    NinefoldLimits *limits = ninefold_limits_new(1, 0);
    solving(limits);
    rating(limits);
    generating(limits);
    calling(limits);
    course();

    const uint8_t empty[81] = {0};
    uint64_t found = 1;
    ninefold_cancel(limits);
    CHECK(ninefold_count(empty, 81, UINT64_MAX, &found, limits) == NINEFOLD_GAVE_UP && found == 0);
    ninefold_limits_free(limits);
    return 0;
}
