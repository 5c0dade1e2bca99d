/* Tests the library through its header. .ci/c runs this under valgrind. */

#include <ninefold.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__)
/* A call must return this status, and leave a message that has these words. */
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(ninefold_message(), words))

static const char PROPER[] =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
static const char SOLVED[] =
    "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
static const char RATED_7_2[] =
    "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....";
static const char SMALLEST[] =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
static const uint8_t EMPTY[81] = {0};
static const uint8_t CLASHING[81] = {1, 1};

static void check(bool holds, int line) {
    if (!holds) {
        fprintf(stderr, "line %d failed; the last message was: %s\n", line, ninefold_message());
        exit(1);
    }
}

static uint8_t *parse(const char *line, uint8_t *grid) {
    for (size_t cell = 0; line[cell]; cell++) {
        grid[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
    }
    return grid;
}

static bool equals(const uint8_t *grid, const char *line) {
    uint8_t expected[81];
    return memcmp(grid, parse(line, expected), strlen(line)) == 0;
}

/* By the rules alone. */
static bool solves(const uint8_t *puzzle, const uint8_t *grid) {
    for (int a = 0; a < 81; a++) {
        if (grid[a] < 1 || grid[a] > 9 || (puzzle[a] && puzzle[a] != grid[a])) return false;
        for (int b = 0; b < a; b++) {
            bool share_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            if ((a / 9 == b / 9 || a % 9 == b % 9 || share_box) && grid[a] == grid[b]) return false;
        }
    }
    return true;
}

/* Whether the call works, and its reply has these words. */
static bool replies(const char *operation, const char *input, const char *options,
                    const char *words) {
    char *reply = NULL;
    bool has_words = ninefold_call(operation, input, strlen(input), options, &reply, NULL) == 0 &&
                     strstr(reply, words);
    if (reply && !has_words) fprintf(stderr, "%s replied %.500s\n", operation, reply);
    ninefold_free(reply);
    return has_words;
}

static void test_one_puzzle(void) {
    uint8_t grid[81];
    uint64_t found = 0;
    NinefoldRating rating;
    CHECK(ninefold_solve(parse(PROPER, grid), 81, grid, NULL) == NINEFOLD_OK && equals(grid, SOLVED));
    FAILS(ninefold_solve(EMPTY, 81, grid, NULL), NINEFOLD_NOT_UNIQUE, "several");
    CHECK(equals(grid, SMALLEST));
    FAILS(ninefold_solve(CLASHING, 81, grid, NULL), NINEFOLD_NO_SOLUTION, "no solution");
    CHECK(memcmp(grid, EMPTY, 81) == 0);
    CHECK(ninefold_solve(EMPTY, 16, grid, NULL) == NINEFOLD_NOT_UNIQUE);
    CHECK(equals(grid, "1234341221434321"));

    CHECK(ninefold_count(EMPTY, 16, 1000, &found, NULL) == NINEFOLD_OK && found == 288);
    CHECK(ninefold_count(EMPTY, 81, 5, &found, NULL) == NINEFOLD_OK && found == 5);
    CHECK(ninefold_count(CLASHING, 81, 5, &found, NULL) == NINEFOLD_OK && found == 0);

    CHECK(ninefold_rate(parse(RATED_7_2, grid), 81, &rating, NULL) == NINEFOLD_OK);
    CHECK(rating.rating == 7.2 && rating.ep == 1.2 && rating.ed == 1.2 && rating.level == 6);
    CHECK(ninefold_rate(EMPTY, 81, &rating, NULL) == NINEFOLD_NOT_UNIQUE && rating.level == 0);
}

static void test_batches(void) {
    enum { COUNT = 70 };
    static uint8_t puzzles[COUNT][81], solutions[COUNT][81], answers[COUNT][81];
    NinefoldStatus statuses[COUNT];
    NinefoldRating ratings[COUNT];
    uint64_t found[COUNT];
    const char *easy = "{\"level\": \"easy\"}";
    CHECK(ninefold_generate(7, easy, 81, COUNT, *puzzles, *solutions, NULL) == NINEFOLD_OK);
    memcpy(puzzles[0], CLASHING, 81);
    memcpy(puzzles[1], EMPTY, 81);
    memcpy(answers, puzzles, sizeof puzzles);

    CHECK(ninefold_solve_batch(*answers, 81, COUNT, *answers, statuses, NULL) == NINEFOLD_OK);
    CHECK(statuses[0] == NINEFOLD_NO_SOLUTION && memcmp(answers[0], EMPTY, 81) == 0);
    CHECK(statuses[1] == NINEFOLD_NOT_UNIQUE && equals(answers[1], SMALLEST));
    for (int at = 2; at < COUNT; at++) {
        CHECK(statuses[at] == NINEFOLD_OK && solves(puzzles[at], answers[at]));
        CHECK(memcmp(answers[at], solutions[at], 81) == 0);
    }
    CHECK(ninefold_count_batch(*puzzles, 81, COUNT, 3, found, statuses, NULL) == NINEFOLD_OK);
    CHECK(found[0] == 0 && found[1] == 3 && found[COUNT - 1] == 1 && statuses[0] == NINEFOLD_OK);
    CHECK(ninefold_rate_batch(*puzzles, 81, COUNT, ratings, statuses, NULL) == NINEFOLD_OK);
    CHECK(statuses[0] == NINEFOLD_NO_SOLUTION && statuses[1] == NINEFOLD_NOT_UNIQUE);
    for (int at = 2; at < COUNT; at++) CHECK(statuses[at] == NINEFOLD_OK && ratings[at].level == 2);

    CHECK(ninefold_solve_batch(NULL, 81, 0, NULL, NULL, NULL) == NINEFOLD_OK);
    puzzles[COUNT - 1][10] = 10;
    FAILS(ninefold_solve_batch(*puzzles, 81, COUNT, *puzzles, statuses, NULL),
          NINEFOLD_BAD_ARGUMENT, "puzzle 69: r2c2");
    CHECK(memcmp(puzzles[0], CLASHING, 81) == 0);
}

/* The expected values are what the command prints. */
static void test_seeds(void) {
    uint8_t grids[3][81], solution[81];
    CHECK(ninefold_grids(0, "{\"uniform\": true}", 81, 1, *grids, NULL) == NINEFOLD_OK);
    CHECK(equals(*grids, "375146982982573614164829357726935841549781263813264579697452138451398726"
                         "238617495"));
    CHECK(ninefold_grids(1, "{\"corner\": 2}", 81, 3, *grids, NULL) == NINEFOLD_OK);
    CHECK(ninefold_grids(1, "{\"corner\": 2, \"start\": 2}", 81, 1, solution, NULL) == NINEFOLD_OK);
    CHECK(solves(EMPTY, grids[2]) && grids[2][0] == 2 && memcmp(grids[2], solution, 81) == 0);
    CHECK(ninefold_generate(1, NULL, 81, 1, *grids, solution, NULL) == NINEFOLD_OK);
    CHECK(equals(*grids, "...4.3.9...36..4......5..1..47..........6.1.2...92...79....8...8..34.2..3..1...5."));
    CHECK(ninefold_generate(1, "", 36, 1, *grids, solution, NULL) == NINEFOLD_OK);
    CHECK(equals(*grids, "2.....61.........1.5.6...63.......4."));
}

static void test_bad_arguments(void) {
    const NinefoldStatus bad = NINEFOLD_BAD_ARGUMENT;
    uint8_t grid[81] = {0, 0, 200};
    NinefoldStatus status = 0;
    uint64_t found = 0;
    char *reply = NULL;
    FAILS(ninefold_solve(NULL, 81, grid, NULL), bad, "puzzle is NULL");
    FAILS(ninefold_solve(EMPTY, 81, NULL, NULL), bad, "solution is NULL");
    FAILS(ninefold_solve(EMPTY, 80, grid, NULL), bad, "cells is 80");
    FAILS(ninefold_solve(EMPTY, 0, grid, NULL), bad, "cells is 0");
    FAILS(ninefold_solve(grid, 81, grid, NULL), bad, "r1c3");
    FAILS(ninefold_solve_batch(EMPTY, 81, SIZE_MAX, grid, &status, NULL), bad, "longer");
    FAILS(ninefold_solve_batch(EMPTY, 81, 1, grid, NULL, NULL), bad, "statuses is NULL");
    FAILS(ninefold_count(EMPTY, 81, 0, &found, NULL), bad, "limit is 0");
    FAILS(ninefold_count(EMPTY, 81, 2, NULL, NULL), bad, "found is NULL");
    FAILS(ninefold_rate(EMPTY, 81, NULL, NULL), bad, "rating is NULL");
    FAILS(ninefold_grids(1, "{\"seed\": 1}", 81, 1, grid, NULL), bad, "seed");
    FAILS(ninefold_grids(1, "corner", 81, 1, grid, NULL), bad, "expected an object");
    FAILS(ninefold_generate(1, "{\"levle\": 1}", 81, 1, grid, grid, NULL), bad, "levle");
    FAILS(ninefold_generate(1, "{\"clues\": 10}", 81, 1, grid, grid, NULL), NINEFOLD_IMPOSSIBLE, "17");
    FAILS(ninefold_call(NULL, "", 0, NULL, &reply, NULL), bad, "operation is NULL");
    FAILS(ninefold_call("solve", NULL, 81, NULL, &reply, NULL), bad, "input is NULL");
    FAILS(ninefold_call("solve", PROPER, 81, NULL, NULL, NULL), bad, "reply is NULL");
    FAILS(ninefold_call("rate", "1..4.4....4.4.21", 16, "{\"invariant\": true}", &reply, NULL), NINEFOLD_UNSUPPORTED, "9x9");
    FAILS(ninefold_call("dance", "", 0, NULL, &reply, NULL), bad, "explain");
    FAILS(ninefold_call("solve", PROPER, 80, NULL, &reply, NULL), NINEFOLD_UNREADABLE, "line 1");
    FAILS(ninefold_call("solve", "\xff", 1, NULL, &reply, NULL), NINEFOLD_UNREADABLE, "UTF-8");
    CHECK(reply == NULL);
}

static void test_operations(void) {
    char twice[2 * 82 + 1];
    snprintf(twice, sizeof twice, "%s\n%s\n", PROPER, PROPER);
    CHECK(replies("solve", PROPER, NULL, SOLVED));
    CHECK(replies("solve", PROPER, "{\"variant\": \"x\"}", "\"status\":\"no solution\""));
    CHECK(replies("count", "................", NULL, "\"count\":288"));
    CHECK(replies("check", PROPER, NULL, "\"status\":\"unique\""));
    CHECK(replies("candidates", "123.............", NULL, "\"status\""));
    CHECK(replies("minimize", PROPER, NULL, PROPER));
    CHECK(replies("rate", RATED_7_2, NULL, "\"rating\":7.2"));
    CHECK(replies("hint", RATED_7_2, NULL, "hidden-single"));
    CHECK(replies("explain", PROPER, NULL, "\"steps\""));
    CHECK(replies("read", twice, NULL, "\"line\":2"));
    CHECK(replies("generate", "", "{\"seed\": 1}", "...4.3.9...36..4......5..1..47..........6.1.2...92...79....8...8..34.2..3..1...5."));
    CHECK(replies("generate", "", "{\"size\": 4, \"variant\": \"killer\"}", "https://"));
    CHECK(replies("grids", "", "{\"seed\": 0, \"uniform\": true}", "[\"375146982"));
    CHECK(replies("canon", PROPER, NULL, "..............1..2.34....5.......36.....7....1...."));
    CHECK(replies("canon", "................", NULL, "\"status\":\"unsupported\""));
    CHECK(replies("shuffle", PROPER, "{\"seed\": 1}", "...6.3..52........4......9.....4..1..6...........9"));
    CHECK(replies("dedupe", twice, NULL, "\"of\":0"));
    /* Exchanging two columns keeps the boxes, but moves the given off the diagonal. */
    CHECK(replies("dedupe", "1...............\n.1..............\n", NULL, "\"repeated\""));
    CHECK(!replies("dedupe", "1...............\n.1..............\n", "{\"variant\": \"x\"}", "\"repeated\""));
    CHECK(replies("dedupe", "1...............\n", "{\"variant\": \"x\"}", "\"first\""));
    CHECK(replies("dedupe", "1...............\nunreadable\n2...............\n", NULL, "\"unreadable\"},{\"of\":0"));
    CHECK(replies("scan", "GIF89a", NULL, "\"status\":\"unreadable\""));
    CHECK(replies("print", twice, "{\"perPage\": 2}", "\"pdf\":\"JVBERi"));
}

static void test_course(void) {
    int puzzles[3][81], solution[81];
    uint8_t givens[81], digits[81];
    NinefoldRating rating;
    for (int mode = 1; mode <= 3; mode++) {
        CHECK(ninefold_course_generate(1, mode, puzzles) == NINEFOLD_OK);
        for (int cell = 0; cell < 81; cell++) givens[cell] = (uint8_t)puzzles[0][cell];
        CHECK(ninefold_rate(givens, 81, &rating, NULL) == NINEFOLD_OK && rating.level == mode + 1);
    }
    CHECK(ninefold_course_generate_blanks(3, 40, 42, true, puzzles) == NINEFOLD_OK);
    for (int at = 0; at < 3; at++) {
        int blanks = 0;
        CHECK(ninefold_course_solve(puzzles[at], solution));
        for (int cell = 0; cell < 81; cell++) {
            givens[cell] = (uint8_t)puzzles[at][cell];
            digits[cell] = (uint8_t)solution[cell];
            blanks += givens[cell] == 0;
        }
        CHECK(blanks >= 40 && blanks <= 42 && solves(givens, digits));
    }
    solution[0] = solution[1];
    FAILS(ninefold_course_solve(solution, solution), false, "no solution");
    solution[80] = 257;
    FAILS(ninefold_course_solve(solution, solution), false, "puzzle[80] is 257");
    FAILS(ninefold_course_solve(NULL, solution), false, "NULL");
    FAILS(ninefold_course_generate(1, 4, puzzles), NINEFOLD_BAD_ARGUMENT, "mode is 4");
    FAILS(ninefold_course_generate(-1, 1, puzzles), NINEFOLD_BAD_ARGUMENT, "count is -1");
    FAILS(ninefold_course_generate(1, 1, NULL), NINEFOLD_BAD_ARGUMENT, "NULL");
    FAILS(ninefold_course_generate_blanks(1, 30, 56, false, puzzles), NINEFOLD_BAD_ARGUMENT, "55");
}

static void *count_for_ever(void *limits) {
    uint64_t found = 1;
    FAILS(ninefold_count(EMPTY, 81, UINT64_MAX, &found, limits), NINEFOLD_GAVE_UP, "cancelled");
    CHECK(found == 0);
    return NULL;
}

static void test_cancelling(void) {
    NinefoldLimits *limits = ninefold_limits_new(2, 0);
    pthread_t threads[2];
    uint8_t grid[81], solution[81];
    char *reply;
    for (int at = 0; at < 2; at++) CHECK(!pthread_create(&threads[at], NULL, count_for_ever, limits));
    CHECK(ninefold_solve(parse(PROPER, grid), 81, grid, limits) == NINEFOLD_OK);
    CHECK(ninefold_solve(NULL, 81, grid, limits) == NINEFOLD_BAD_ARGUMENT);
    ninefold_cancel(limits);
    for (int at = 0; at < 2; at++) CHECK(!pthread_join(threads[at], NULL));
    CHECK(strstr(ninefold_message(), "NULL"));
    FAILS(ninefold_call("print", RATED_7_2, 81, NULL, &reply, limits), NINEFOLD_GAVE_UP, "time");
    ninefold_limits_free(limits);

    limits = ninefold_limits_new(1, 20);
    count_for_ever(limits);
    CHECK(ninefold_generate(1, "{\"clues\": 17}", 81, 1, grid, solution, limits) == NINEFOLD_GAVE_UP);
    CHECK(memcmp(grid, EMPTY, 81) == 0);
    ninefold_limits_free(limits);
    ninefold_limits_free(NULL);
    ninefold_cancel(NULL);
}

int main(void) {
    CHECK(ninefold_abi_version() >= NINEFOLD_ABI_VERSION && strchr(ninefold_version(), '.'));
    test_one_puzzle();
    test_batches();
    test_seeds();
    test_bad_arguments();
    test_operations();
    test_course();
    test_cancelling();
    puts("passed");
    return 0;
}
