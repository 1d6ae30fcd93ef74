#if defined(__unix__) || defined(__APPLE__)
#define _POSIX_C_SOURCE 200809L
#define CAN_FORK
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#include <stdio.h>
#include <stdlib.h>

int aGagne(int **maGrille, int taille);

struct Case {
    const char *kind; /* Its title, on the first case of each kind. The simplest come first. */
    const char *name;
    const char *moves;  /* A letter for each column played. */
    const char *marked; /* Two letters for each disc that matters: column, then row from the bottom. */
    int expected;
};

/* DEFINITIONS */

#define COUNT ((int)(sizeof CASES / sizeof CASES[0]))
#define EMPTY (-1)
#define SECONDS 5

enum Verdict { RIGHT, WRONG, OUTSIDE, CHANGED, STOPPED, HUNG, TRESPASSED };

struct Result {
    const struct Case *test;
    enum Verdict verdict;
    int answer;
};

static void fill(int grid[SIZE][SIZE], const char *moves) {
    int heights[SIZE] = {0};
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        grid[cell / SIZE][cell % SIZE] = EMPTY;
    for (int turn = 0; moves[turn]; turn++) {
        int column = moves[turn] - 'a';
        grid[SIZE - 1 - heights[column]++][column] = 1 + turn % 2;
    }
}

/* Asks about a grid that lies in the middle of a larger one, whose other cells hold `outside`. A
 * read past the edge then finds a known value, where in the student's program it finds chance. */
static struct Result ask(const struct Case *test, int outside) {
    static int cells[3 * SIZE][3 * SIZE];
    int grid[SIZE][SIZE], *rows[3 * SIZE];
    fill(grid, test->moves);
    for (int row = 0; row < 3 * SIZE; row++) {
        for (int column = 0; column < 3 * SIZE; column++) {
            int is_inside = row / SIZE == 1 && column / SIZE == 1;
            cells[row][column] = is_inside ? grid[row - SIZE][column - SIZE] : outside;
        }
        rows[row] = cells[row] + SIZE;
    }
    struct Result result = {test, RIGHT, aGagne(rows + SIZE, SIZE)};
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        if (cells[SIZE + cell / SIZE][SIZE + cell % SIZE] != grid[cell / SIZE][cell % SIZE])
            result.verdict = CHANGED;
    if (result.answer != test->expected)
        result.verdict = WRONG;
    return result;
}

/* The answer must be right whatever lies around the grid. */
static struct Result judge(const struct Case *test) {
    struct Result results[] = {ask(test, EMPTY), ask(test, 1), ask(test, 2)};
    for (int index = 0; index < 3; index++) {
        if (results[index].verdict == RIGHT)
            continue;
        if (results[0].answer != results[1].answer || results[0].answer != results[2].answer)
            results[index].verdict = OUTSIDE;
        return results[index];
    }
    return results[0];
}

#ifdef CAN_FORK
static void tell(int pipe_end, struct Result result) {
    if (write(pipe_end, &result, sizeof result) != (ssize_t)sizeof result)
        _exit(2);
}

/* Room for `bytes`, between two pages that cannot be read and against one of them. */
static void *fenced(size_t bytes, int is_at_end) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    void *pages;
    if (posix_memalign(&pages, page, 3 * page) || mprotect(pages, page, PROT_NONE) ||
        mprotect((char *)pages + 2 * page, page, PROT_NONE))
        _exit(2);
    return (char *)pages + (is_at_end ? 2 * page - bytes : page);
}

/* Crashes if aGagne goes past an edge, even for a value that it does not use. */
static void ask_fenced(const struct Case *test, int is_at_end) {
    static int **grids[2];
    int grid[SIZE][SIZE], **rows = grids[is_at_end];
    if (!rows) {
        rows = grids[is_at_end] = fenced(SIZE * sizeof(int *), is_at_end);
        for (int row = 0; row < SIZE; row++)
            rows[row] = fenced(SIZE * sizeof(int), is_at_end);
    }
    fill(grid, test->moves);
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        rows[cell / SIZE][cell % SIZE] = grid[cell / SIZE][cell % SIZE];
    aGagne(rows, SIZE);
}

/* Whatever it answers. A crash that comes only with the fences is their doing. */
static struct Result judge_reads(const struct Case *test, int pipe_end) {
    ask(test, EMPTY);
    tell(pipe_end, (struct Result){test, TRESPASSED, 0});
    ask_fenced(test, 0);
    ask_fenced(test, 1);
    return (struct Result){test, RIGHT, 0};
}

/* The first failure of some cases, found in another process. That one announces each case before
 * it starts, so its last word names the case that crashed, exited or never ended. */
static struct Result first_failure(const struct Case *test, const struct Case *end, int of_reads) {
    struct Result result = {test, STOPPED, 0};
    int ends[2], status = 0;
    fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        perror("fork");
        exit(2);
    }
    if (child == 0) {
        if (!freopen("/dev/null", "r", stdin) || !freopen("/dev/null", "w", stdout))
            _exit(2);
        do {
            tell(ends[1], (struct Result){test, STOPPED, 0});
            alarm(SECONDS);
            result = of_reads ? judge_reads(test, ends[1]) : judge(test);
        } while (result.verdict == RIGHT && ++test < end);
        tell(ends[1], result);
        _exit(0);
    }
    close(ends[1]);
    while (read(ends[0], &result, sizeof result) == (ssize_t)sizeof result)
        continue;
    close(ends[0]);
    if (waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        result.verdict = HUNG;
    return result;
}
#else
static struct Result first_failure(const struct Case *test, const struct Case *end, int of_reads) {
    struct Result result = judge(test);
    (void)of_reads;
    while (result.verdict == RIGHT && ++test < end)
        result = judge(test);
    return result;
}
#endif

static void say_answer(const char *label, int answer) {
    static const char *const MEANINGS[] = {SAYS_ONGOING, SAYS_DRAW, SAYS_X_WINS, SAYS_O_WINS};
    const char *meaning = -1 <= answer && answer <= 2 ? MEANINGS[answer + 1] : SAYS_NONSENSE;
    printf("    %s %d (%s)\n", label, answer, meaning);
}

static void show(struct Result result) {
    const struct Case *test = result.test;
    static const char *const FAULTS[] = {SAYS_OUTSIDE, SAYS_CHANGED, SAYS_STOPPED, SAYS_HUNG,
                                         SAYS_TRESPASSED};
    int grid[SIZE][SIZE], is_marked[SIZE][SIZE] = {{0}};
    fill(grid, test->moves);
    for (const char *cell = test->marked; *cell; cell += 2)
        is_marked[SIZE - 1 - (cell[1] - 'a')][cell[0] - 'a'] = 1;
    printf("    %s\n", test->name);
    for (int row = 0; row < SIZE; row++) {
        printf("    |");
        for (int column = 0; column < SIZE; column++) {
            char disc = grid[row][column] == EMPTY ? '.' : "XO"[grid[row][column] - 1];
            printf(is_marked[row][column] ? "[%c]" : " %c ", disc);
        }
        printf("|\n");
    }
    if (result.verdict != TRESPASSED)
        say_answer(SAYS_EXPECTED, test->expected);
    if (result.verdict < STOPPED)
        say_answer(SAYS_ACTUAL, result.answer);
    if (result.verdict > WRONG)
        printf("    %s\n", FAULTS[result.verdict - OUTSIDE]);
}

/* Returns whether it passed. */
static int report(const char *title, struct Result result) {
    printf("%s %s\n", result.verdict == RIGHT ? "[ok]" : "[!!]", title);
    if (result.verdict != RIGHT)
        show(result);
    return result.verdict == RIGHT;
}

int main(void) {
    int kinds = 0, passed = 0;
    for (int first = 0, end = 0; first < COUNT; first = end, kinds++) {
        do
            end++;
        while (end < COUNT && !CASES[end].kind);
        passed += report(CASES[first].kind, first_failure(CASES + first, CASES + end, 0));
    }
#ifdef CAN_FORK
    passed += report(SAYS_BOUNDS, first_failure(CASES, CASES + COUNT, 1));
    kinds++;
#endif
    printf("%s %d/%d\n", SAYS_TOTAL, passed, kinds);
    return passed != kinds;
}
