## Activities

activity-connect4 = { game-connect4 }
activity-analysis = Analysis board
activity-connect4-puzzle = Connect Four puzzle
activity-mastermind = { game-mastermind }
activity-challenge = Challenge a friend
activity-mastermind-puzzle = Mastermind puzzle
activity-assistant = Assistant
activity-connect4-room = Connect Four with a friend
activity-mastermind-room = Mastermind with a friend

## Fields. In a note, $choice is the present value.

option-first = X, plays first
option-first-note = { option-seat-note }
option-second = O, plays second
option-second-note = { option-seat-note }
option-seat-note = { $choice ->
    [beginner] The computer, at its gentlest.
    [easy] The computer, which sees only a little way ahead.
    [medium] The computer, a fair match for most players.
    [hard] The computer, which seldom slips.
    [expert] The computer, perfect wherever it has time for a proof.
   *[human] Someone at this screen.
}
option-first-name = Name of X
option-first-name-note = { option-names-note }
option-second-name = Name of O
option-second-name-note = { option-names-note }
option-breaker-name = Breaker’s name
option-breaker-name-note = { option-names-note }
option-maker-name = Maker’s name
option-maker-name-note = { option-names-note }
option-names-note = Optional. A rematch swaps the sides and keeps the score.
option-name = Your name
option-name-note = Optional. Your friend will see it.
option-width = Columns
option-width-note = The usual grid has 7.
option-height = Rows
option-height-note = The usual grid has 6.
option-connect = Discs to line up
option-connect-note = In a row, a column or a diagonal.
option-start = Starting position
option-start-note = Optional: the columns already played, such as 4453, a link, or a grid. A grid sets the size.
option-breaker = Breaks the code
option-breaker-note = { $choice ->
    [computer] The computer guesses, knowing only the answers.
   *[human] Someone at this screen guesses.
}
option-maker = Hides the code
option-maker-note = { $choice ->
    [human] Enter it unseen for a friend, or keep it in mind against the computer.
    [adversary] Never settles on a code and never lies: luck will not help you.
   *[computer] The computer draws a code at random.
}
option-secret = Your secret
option-secret-note = Leave this empty to keep the code in mind and give the counts yourself.
option-preset = Game
option-preset-own = Your own rules
option-preset-note = { $choice ->
    [classic] The boxed game: 4 pegs, 6 colours.
    [super] 5 pegs, 8 colours.
    [bulls-and-cows] Four different digits, from 0 to 9.
    [lock] Three digits, from 0 to 9.
    [classroom] The programming exercise: 6 pegs, 5 colours, scored peg by peg.
   *[own] Pick a well-known game, or set each rule below.
}
option-pegs = Pegs
option-pegs-note = The length of the code.
option-colors = Colours
option-colors-note = Most real sets have 6.
option-symbols = Names of the colours
option-symbols-note = Optional: those of your own set, such as red, green, blue, yellow or RGBYOP.
option-repeats = Repeated colours
option-repeats-yes = Allowed
option-repeats-no = Forbidden
option-repeats-note = This binds the secret and the guesses alike.
option-scoring = Scoring
option-scoring-standard = Standard
option-scoring-per-peg = Per peg
option-scoring-note = { $choice ->
    [per-peg] A peg is misplaced whenever its colour stands elsewhere in the secret.
   *[standard] Each peg of the secret is matched only once.
}
option-turns = Turns
option-turns-note = How many guesses the breaker has.
option-difficulty = Difficulty
option-difficulty-note = Hints are there if you need them.
option-moves = Moves to win
option-moves-note = Left automatic, this follows the difficulty.
option-automatic = auto
option-daily = Puzzle
option-daily-yes = Of the day
option-daily-no = At random
option-daily-note = The puzzle of the day is the same for everyone.
option-day = Day
option-day-note = Today, unless you give a date such as 2027-01-31.

## Refusals

option-out-of-range = { $option }: give a whole number from { $min } to { $max }.
option-unknown = { $option }: choose { $choices }.
name-refused = A name has 1 to { $most } ordinary characters, on one line.
start-is-over = The game is already over in this position.
grid-unreachable = Pions finds no order of moves that leads to this grid. Are the two colours the wrong way round?
