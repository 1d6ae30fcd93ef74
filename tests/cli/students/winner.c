/* aGagne as students write it. It is right, unless BUG names one of the usual mistakes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int has(const char *bug) {
    static const char *chosen;
    if (!chosen)
        chosen = getenv("BUG") ? getenv("BUG") : "";
    return *chosen == *bug && !strcmp(chosen, bug);
}

static volatile int peeked;

static int line(int **g, int n, int row, int column, int down, int right) {
    int cells[4];
    for (int k = 0; k < 4; k++) {
        int r = row + k * down, c = column + k * right;
        if (has("modulo"))
            c = (c + n) % n;
        if (has("flat") && c >= n)
            r++, c -= n;
        if ((has("peeks-down") && r == n) || (has("peeks-right") && r < n && c == n) ||
            (has("peeks-left") && r < n && c == -1))
            peeked = g[r][c];
        int rows = has("past-bottom") ? n + 1 : has("short-loop") ? n - 1 : n;
        if (r < has("no-top-row") || r >= rows || c < -has("past-left") || c >= n)
            return -1;
        cells[k] = g[r][c];
    }
    if (has("chained"))
        return ((cells[0] == cells[1]) == cells[2]) == cells[3] ? cells[0] : -1;
    if (has("three"))
        cells[3] = cells[2];
    if (has("skips-a-cell"))
        cells[1] = cells[2];
    return cells[0] == cells[1] && cells[1] == cells[2] && cells[2] == cells[3] ? cells[0] : -1;
}

static int counted(int **g, int n, int player) {
    for (int row = 0; row < n; row++)
        for (int column = 0, count = 0; column < n; column++) {
            if (g[row][column] == 3 - player)
                count = 0;
            if (g[row][column] == player && ++count == 4)
                return 1;
        }
    return 0;
}

int aGagne(int **g, int n) {
    static const int STEPS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int free_cells = 0, full_columns = 0, bottom = 0;
    for (int column = 0; column < n; column++) {
        full_columns += g[0][column] != -1;
        bottom += g[n - 1][column] != -1;
    }
    free_cells = n - full_columns;
    if (has("draw-first") && !free_cells)
        return 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            for (int way = 0; way < 4 - has("one-diagonal"); way++) {
                int winner = line(g, n, row, column, STEPS[way][0], STEPS[way][1]);
                if (winner == -1)
                    continue;
                printf("Bravo !\n");
                if (has("exits"))
                    exit(0);
                if (has("erases"))
                    g[row][column] = -1;
                return has("always-one") ? 1 : winner;
            }
    if (has("gap-ignored"))
        for (int player = 1; player <= 2; player++)
            if (counted(g, n, player))
                return player;
    if (has("crashes") && !free_cells)
        abort();
    if ((has("bottom-row-draw") && bottom == n) || (has("full-column-draw") && full_columns))
        return 0;
    return free_cells || has("no-draw") ? -1 : 0;
}
