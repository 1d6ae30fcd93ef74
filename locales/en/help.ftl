# The text of --help, the man pages and the completions. src/args/help.rs says how it is found.

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-rules = Rules
heading-general = General options
heading-name = Name
heading-notes = Notes

value-clue = CLUE
value-code = CODE
value-command = COMMAND
value-date = DATE
value-difficulty = DIFFICULTY
value-file = FILE
value-folder = FOLDER
value-game = GAME
value-lesson = LESSON
value-theme = THEME
value-guess = GUESS
value-lang = LANG
value-level = LEVEL
value-method = METHOD
value-mib = MIB
value-n = N
value-position = POSITION
value-preset = PRESET
value-rule = RULE
value-seat = SEAT
value-seconds = SECONDS
value-secret = SECRET
value-link = LINK
value-name = NAME
value-url = URL
value-names = NAMES
value-text = TEXT
value-id = ID
value-share = K/N
value-shell = SHELL
value-size = SIZE
value-symbol = SYMBOL
value-symbols = SYMBOLS

## pions

about = Connect Four and Mastermind, to play, learn and solve. With no command, opens the menu
more =
    Examples:
      pions connect4 --p2 hard
      pions connect4 analyze 4453
      pions mastermind assist --colors 6 aabb=1,1

    Exit codes: 0 done, 1 the answer is no, 2 bad input.
help-lang = The language: en or fr (default: that of the system)
help-seed = Repeat the same secrets, puzzles and choices of the computer
help-threads = How many threads search (default: one for each core)
help-time = The longest search for each position or guess, such as 0.5
help-json = Write one JSON object a line
help-plain = Play line by line, without the full screen
help-help = Show this help
help-version = Show the version
help-difficulty = easy, medium or hard (default: medium)
help-daily = The puzzle of the day (UTC), or that of a date such as 2026-03-14
help-game = An id from “pions games” or a record file (default: the last game played)

about-join = Join a game with a friend who is elsewhere, or go on with one
help-join-link = The link that you were sent (default: your last unfinished game with a friend)
help-server = Play a friend who is elsewhere, through this Pions server. It prints the link to send, and you have the first seat
help-name = What a friend who is elsewhere sees you as. It is remembered
about-resume = Go on with a saved game
help-resume-game = An id from “pions games”, a record file or a link (default: the last unfinished game)
about-open = Open a link, a record, or a position to analyse
help-open-text = An address of the Pions site or its “?…” part, a file (“-” for standard input), a list of moves or a board
about-games = List the saved games
about-progress = Show your progress, and what to practise next
help-mistakes = Go over the turning points of your own games
about-export = Write all the saved games and your progress as one file, for another device
help-export-game = Only this game, as a record
about-import = Merge exported games and progress with those saved here
help-import-files = Exports or records (“-” for standard input). Games that are already here are skipped
about-completions = Write the completion script of a shell
help-completions-shell = bash, zsh, fish, elvish or powershell
more-completions =
    Example:
      pions completions bash > ~/.local/share/bash-completion/completions/pions
about-man = Write the man page
help-man-output = Write the page of every command into this folder
about-help = Show the help of a command
help-help-command = The command, such as “connect4 solve”

## pions connect4

about-connect4 = Play, analyse or solve Connect Four (also: puissance4)
more-connect4 =
    With no command, starts a game. A position is the columns played, counted from 1: 4453.

    Examples:
      pions connect4 --p1 expert --p2 human
      pions connect4 --size 8 --p2 human
help-size = N for a square grid or WxH, columns by rows, from 2 to 26 (default: 7x6)
help-connect = How many discs in a line win, 3 or more (default: 4)
help-book = Use this opening book instead of the built-in one
help-no-book = Use no opening book
help-memory = The most memory that the Connect Four solver uses, in MiB (default: 1024, or what can be had)
help-p1 = Who plays X and starts: human, beginner, easy, medium, hard or expert (default: human)
help-p2 = Who plays O, with the same choices (default: medium)
help-from = Start from this position
help-zero-based = Read and write columns from 0, in “solve”, “analyze”, “move” and “match”
help-to-move = The side to move on a board where both have as many discs, by its symbol there
help-connect4-names = The names of X and O when two people play, such as Ana,Ben

about-connect4-solve = Give the exact score of each position of a list
more-connect4-solve =
    The score is for the player to move: 0 is a draw, above 0 a win and below 0 a loss.
    The further from 0, the sooner the game ends. “?” was not proven within --time.

    Example:
      echo 4453 | pions connect4 solve --columns
help-connect4-solve-file = A position a line, as moves or as a whole board (default: standard input)
help-check = Each line ends in its expected score; exit with 1 if one differs
help-weak = Give only 1 (win), 0 (draw) or -1 (loss)
help-columns = Give the score of each column, and “-” for a full one
help-stats = Report positions, nodes and search seconds on standard error

about-connect4-analyze = Show a board, the value of every column and the best line
help-connect4-analyze-position = The columns played, such as 4453 (default: the empty board)
help-connect4-analyze-file = Read a board in any three symbols, top row first, from this file (“-”: standard input)

about-connect4-move = Give the column that the computer plays
help-connect4-move-position = The columns played, or “-” for the empty board (default: a position on each line of standard input, where a blank line gets no answer)
help-level = beginner, easy, medium, hard or expert (default: expert)

about-connect4-review = Go over a game: its mistakes, and why they were
help-connect4-review-game = An id from “pions games”, a record file, a link or a move list (default: the last game played)

about-connect4-puzzle = Find the move that wins
help-moves = Ask for a win in this many moves
help-connect4-puzzle-theme = line, open-three, double-threat, stacked-threats, forcing-run, quiet-move, defence or waiting-threat
about-connect4-learn = Learn the ideas that win, by playing them
help-lesson = The id of a lesson, as --json lists them (default: choose one)

about-connect4-book = Build an opening book
more-connect4-book =
    Example:
      pions connect4 book list --size 5x4 --discs 4 > todo.txt
      pions connect4 solve --size 5x4 todo.txt > scores.txt
      pions connect4 book pack --size 5x4 scores.txt --output 5x4.book
about-connect4-book-list = List the positions that the book still lacks
help-discs = How many discs the positions have (default: 8)
about-connect4-book-pack = Add scored positions to the book, and write the result
help-connect4-book-pack-files = What “solve” wrote (default: standard input)
help-connect4-book-pack-output = The book to write
help-min-moves = Leave out the new positions whose winner needs fewer moves than this (default: 1)

## pions mastermind

about-mastermind = Play or solve Mastermind
more-mastermind =
    With no command, starts a game. A code is written aabc or 1123.

    Examples:
      pions mastermind --colors 6
      pions mastermind --maker human --breaker computer
help-preset = classic (4 pegs, 6 colours), super (5 and 8), bulls-and-cows, lock (3 digits) or classroom; other flags override it
help-pegs = The pegs in a code, from 1 to 64 (default: 4)
help-colors = The number of colours, from 2 to 26 (default: 5, written a to e)
help-symbols = The colours of your set: a letter or digit each, such as RGBYOP, or names, such as red,green,blue,empty
help-no-repeats = A colour appears at most once in a code
help-scoring = standard (default), or per-peg: a peg is misplaced whenever its colour stands elsewhere in the secret
help-turns = How many guesses the breaker has, from 1 to 999 (default: 10, more on large boards)
help-maker = Who holds the secret: human, computer (default) or adversary, who never settles on one
help-breaker = Who guesses: human (default) or computer
help-secret = The maker’s secret
help-mastermind-names = The names of the breaker and the maker when two people play, such as Ana,Ben

about-mastermind-score = Count the exact and misplaced pegs of a guess
help-mastermind-score-code = The secret code
help-mastermind-score-guess = The guess
help-marks = Add the mark of each peg: exact, misplaced or absent

about-mastermind-assist = Help at a real board: the codes left and the best next guess
help-mastermind-assist-clues = A guess and its counts, exact then misplaced: aabb=1,2 (default: ask for them)
help-mastermind-assist-file = Read a clue a line from this file (“-”: standard input)
more-mastermind-assist =
    --turns counts from the start of the game, the clues included.
    With --json and no clue, gives the first guess and reads nothing: piped clues need “--file -”.

    Example:
      pions mastermind assist --symbols RGBYOP RRGG=1,1 RBRY=0,2

about-mastermind-solve = Have the computer break each secret of a list
help-mastermind-solve-file = A secret a line (default: standard input)

about-mastermind-strategy = Compute a strategy that finds every secret
more-mastermind-strategy = Here --turns, like --max-guesses, counts the guesses after the clues. In “assist” it counts from the start of the game.
help-mastermind-strategy-clues = Start after these clues, such as aabb=1,2
help-method = knuth, parts, entropy, expected, first, optimal or auto (default: auto)
help-first = Open with this guess
help-max-guesses = Never take more guesses than this
help-mastermind-strategy-output = Save the strategy as JSON
help-work = With “--method optimal”, keep the proof in this file, and go on from what it holds
help-merge = First take in these other work files
help-share = Do only share K of N of the proof, such as 3/8

about-mastermind-verify = Replay a saved strategy against every secret
help-mastermind-verify-file = What “strategy --output” saved (default: standard input)

about-mastermind-review = Go over a game, guess by guess
help-mastermind-review-game = An id from “pions games”, a record file or a link (default: the last game played); with --secret, the guesses
about-mastermind-puzzle = Find the only code that fits the clues
help-mastermind-puzzle-theme = only-place, count, misplaced, one-change, two-clues or suppose; it sets the difficulty
about-mastermind-learn = Learn to read the clues and to choose a guess
