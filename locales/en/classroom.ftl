# `pions connect4 cases`

about-connect4-cases = Write grids with their winner, to test a program
more-connect4-cases =
    The C file tests “int aGagne(int** maGrille, int taille)”: rows top first, cells -1 (empty), 1 or 2.
    It returns the winner, 0 for a draw, or -1 while the game goes on.

    Example:
      pions connect4 cases --size 8 --format c > cases.c
      gcc -Wall cases.c puissance4.c -o check && ./check
value-format = FORMAT
help-connect4-cases-format = json (the default) for a case on each line, or c for a test program
cases-not-square = The grid of “aGagne” is a square. Give its side, as in “--size 8”.

# These go into C strings and a C comment, so they hold no straight quote and no backslash.
cases-heading =
    Tests aGagne. Written by “pions connect4 cases”.
    Compile it with the file that defines aGagne, and without the one that holds main.
cases-says-expected = Expected:
cases-says-actual = aGagne returned:
cases-says-ongoing = the game goes on
cases-says-draw = a draw
cases-says-x-wins = X wins
cases-says-o-wins = O wins
cases-says-nonsense = not one of -1, 0, 1 and 2
cases-says-outside = Its answer changes when the grid does not: it reads past the edge, or a variable that was never set.
cases-says-changed = It changed the grid.
cases-says-stopped = aGagne crashed, or ended the program.
cases-says-hung = aGagne did not return: a loop may never end.
cases-says-trespassed = aGagne reads a cell outside the grid. Test the bounds before the cell.
cases-says-bounds = Every read stays inside the grid
cases-says-total = Kinds of case passed:
cases-kind =
    { $kind ->
        [empty] The empty grid
        [row] A line in a row
        [column] A line in a column
        [rising] A diagonal that rises to the right
        [falling] A diagonal that falls to the right
        [long-line] A line with one disc more than it needs
        [near-miss] A line that lacks one disc
        [split] Enough discs, with a break among them
        [edge] Almost a line, against an edge
        [wrap] Discs that line up only round an edge
        [full-row] A full bottom row
        [full-column] A column that reaches the top row
        [nearly-full] One free cell
        [draw] A draw
       *[last-disc] A win with the last disc
    }

# `pions mastermind cases` and `score --check`

about-mastermind-cases = Write secrets and guesses with their counts, to test a program
more-mastermind-cases =
    Each line is a secret, a guess, the exact count and the misplaced count.

    Example:
      pions mastermind cases --no-counts | ./program | pions mastermind score --check
help-mastermind-cases-no-counts = Leave the counts out, for a program to give them
help-mastermind-score-check = Mark a program’s answers to “pions mastermind cases”, from FILE or standard input; exit with 1 if one is wrong

check-unreadable = A line is two counts, as in “1 2”, or a secret, a guess and their counts, as in “abcd aabb 1 1”.
check-too-many = There are more answers than cases. Either the program answers once more at the end of its input, or the rules here are not those given to “pions mastermind cases”.
check-total = Right answers: { $right } of { $answers }.
check-missing = Cases with no answer: { $missing }, from the secret { $secret } and the guess { $guess }.
check-simplest = The simplest wrong answer is for the secret { $secret } and the guess { $guess }.
check-expected = Expected: { $counts }.
check-actual = The program: { $counts }.
check-cause =
    One cause fits every answer: { $cause ->
        [per_peg] a peg is misplaced whenever its colour is in the secret, even if that peg of the secret is already matched. That is the rule of “--scoring per-peg”.
        [other_scoring] each peg of the secret is matched only once. That is the rule of “--scoring standard”.
        [swapped] the two counts are in the wrong order. Exact comes first.
        [exact_twice] exact pegs are counted again as misplaced.
        [no_misplaced] no peg is ever counted as misplaced.
        [last_peg_skipped] the last peg is left out.
        [first_peg_skipped] the first peg is left out.
        [any_present] every peg whose colour is in the secret counts as misplaced, even an exact one.
        [reversed] the secret’s pegs are looked for in the guess one by one, so a peg of the guess serves several times.
        [reused] exact pegs are set aside, but another peg of the secret serves several times.
        [every_pair] a peg counts once for each peg of its colour elsewhere in the secret.
        [colors_once] a colour that both codes have counts once, however many pegs they share.
       *[one_pass] a misplaced peg uses up a peg of the secret that is exact further on. Find all the exact pegs first.
    }
