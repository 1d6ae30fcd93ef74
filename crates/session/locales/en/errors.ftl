# Why an input was refused: the cause, then what would be accepted.

error-other = { $text }.
error-too-long = This text is longer than 1 MiB, the most that Pions reads.

## Connect Four: rules

error-size-unreadable = “{ $text }” is not a size. Write 8 for a square, or 7x6 for 7 columns and 6 rows.
error-side = A board cannot have a side of { $side }: sides run from { $min } to { $max }.
error-connect-short = A line of { $connect } is too short: it takes at least { $min } discs to win.
error-connect-long = A line of { $connect } does not fit on a { $width }x{ $height } board. Choose a larger board or a shorter line.

## Connect Four: moves and positions

error-move-empty = No column was given. Write its number or its letter.
error-move-unreadable = “{ $text }” is not a column. Write its number or its letter.
error-move-zero = There is no column 0: columns count from 1.
error-no-such-column = There is no column { $name }: choose from 1 to { $width }, or from a to { $letter }.
error-no-such-index = There is no column { $name }: choose from 0 to { $last }, or from a to { $letter }.
error-column-full = Column { $number } ({ $letter }) is full. Choose another one.
error-game-over = The game is already over.
error-at-move = Move { $number }: { $cause }
error-wrong-row = “{ $text }” names the wrong row: this disc lands on row { $row }, counted from the bottom.
error-numbering = In this numbered list, “{ $expected }.” or its move is missing.
error-digit-run = On a board this wide, “{ $text }” is one number. Separate the moves, as in 4 4 5 3, or use letters.
error-mixed-separators = “{ $text }” may be one column or several. Write 4453 or 4 4 5 3.
error-mixed-moves = “{ $text }” mixes letters and digits. Write 4453, ddec or d1 d2 e1 c1.
error-unexpected-score = This looks like a position followed by its score, { $score }. If these are all moves, run them together or put a comma between each two.
error-missing-score = The line should end in a space and a score, as in “4453 -2”.
error-address = This address holds no position: it should have “?pos=” and the moves.
error-looks-like-grid = This looks like a grid, but a list of moves is expected, such as 4453.

## Connect Four: grids

error-grid-empty = There is no grid. Write a row a line, top row first, with . X and O.
error-looks-like-moves = This looks like a list of moves, but a grid is expected.
error-grid-symbol = Line { $line }: “{ $symbol }” is one symbol too many. A grid has one for each side, and one for an empty cell.
error-grid-several = The grid stops at line { $line }, and more rows follow. Give one board at a time.
error-grid-unclosed = This list lacks its last bracket, so its last rows may be missing.
error-grid-cell-count = This line has { $found } cells, but the board has { $expected }.
error-grid-width = This grid may be { $narrow } or { $wide } columns wide: the blanks beyond its outer bars may be cells. Number its columns, or write a dot in each empty cell.
error-grid-connect = This board is for lines of { $connect }, which is not the length asked for.
error-grid-colours = Only colours tell the cells of this grid apart. Give each side its own symbol, such as X and O.
error-grid-size = This grid is { $width }x{ $height }, which is not the size of the board.
error-grid-which-empty = Two symbols of this grid could be the empty cell. Write a dot in each empty cell.
error-grid-sideways = Each row of this grid seems to be a column. Write the rows, top row first.
error-unknown-mover = “{ $symbol }” is said to be to move, but is neither side in this position.
error-wrong-mover = “{ $symbol }” is said to be to move, but in this position it is the other side’s turn.
error-grid-ragged = The rows are ragged: line { $line } has { $found } { $found ->
        [one] cell
       *[other] cells
    } and the others have { $expected }. A blank counts as a cell only between bars.
error-grid-labels = Line { $line } labels { $labels } columns, but the rows have { $width } cells.
error-grid-floating = The disc in column { $column }, row { $row } from the bottom, is floating. { $flipped ->
        [true] The grid seems upside down: write the top row first.
       *[false] Every disc rests on another or on the bottom.
    }
error-grid-counts = These counts are impossible: { $crosses } against { $circles }. The side that began has as many discs as the other, or one more.
error-grid-two-winners = This grid has two winners, but a game ends at the first line.
error-grid-after-win = In this grid, play went on after { $winner } had won.

## Connect Four: how a board was read

reading-drawn-as = “{ $symbol }” is drawn as { $drawn }.
reading-width = The edges of this grid are unclear: it is taken to be { $width } columns wide and { $height } rows high.
reading-width-flag = “--size” settles it.
reading-mover = Both sides have as many discs: { $symbol } is taken to move.
reading-mover-flag = If not, give “--to-move { $symbol }”.

## Mastermind: rules and colours

error-pegs = A code has 1 to { $max } pegs, not { $found }.
error-colors = There can be 2 to { $max } colours, not { $found }.
error-too-few-colors = Without repeats, { $pegs } pegs need at least as many colours, and there are { $colors }.
error-symbol-kind = “{ $symbol }” cannot name a colour. Use a letter or a digit for each, as in RGBYOP, or names between commas, as in red,green,blue.
error-symbol-twice = “{ $symbol }” names two colours. Give each its own letter or digit.
error-name-twice = “{ $name }” names two colours. Give each its own name.
error-long-name = The name of a colour has at most { $max } characters. Put commas between the names.

## Mastermind: the usual games

preset-classic = Classic
preset-super = Super
preset-bulls-and-cows = Bulls and cows
preset-lock = Three-digit lock
preset-classroom = Classroom

## Mastermind: codes

error-no-code = No code was given. Write a letter or a digit for each peg.
error-unknown-color = “{ $symbol }” is not a colour: the colours are { $colors }.
error-unknown-name = “{ $name }” is not a colour: the colours are { $names }.
error-ambiguous-name = “{ $start }” may be { $names }. Write more of the name.
error-color-range = { $first } to { $last }
error-color-list = { $symbols }
error-color-number = There is no colour number { $color }: there are { $colors } colours.
error-mixed-code = This code mixes letters and digits. Write aabc or 1123.
error-digits-too-few = Digits name ten colours at most. Use the letters { $colors }.
error-long-number = { $number } is not a peg: each peg is one digit, and 0 is the tenth colour.
error-code-length = This code has { $found } { $found ->
        [one] peg
       *[other] pegs
    }, but { $expected } { $expected ->
        [one] is
       *[other] are
    } expected.
error-repeated = “{ $symbol }” appears twice, but colours may not repeat in this game.

## Mastermind: counts

error-no-counts = The two counts are missing: exact, then misplaced, as in aabb=1,2.
error-not-two-counts = Two counts are expected, not { $found }: exact, then misplaced, as in 1,2.
error-lone-label = A lone “{ $count }B” is ambiguous: B may stand for exact or for misplaced. Give both counts, as in 1,2 or 1B2W.
error-unknown-label = “{ $label }” does not say whether it counts exact or misplaced pegs. Give both counts, exact then misplaced, as in 1,2 or 1B2W.
error-sentence = Pions does not read sentences. Write the two counts, exact then misplaced: “682: one digit is right and well placed” is 682=1,0, and “206: two are right but wrongly placed” is 206=0,2.
error-unreadable-counts = These counts cannot be read. Write exact, then misplaced, as in 1,2 or 1B2W.
error-counts-above-pegs = The two counts cannot add up to more than { $pegs }, the number of pegs.
error-only-per-peg = Under standard scoring, no code gives { $exact } exact and 1 misplaced: the last peg has nowhere else to go.

## Searches

error-stopped = The search was stopped before it had proven its answer.
error-other-rules = This position is for another board than the solver’s.
error-memory = The system cannot give the solver { $mib } MiB of memory.
error-board = { $width }x{ $height } with lines of { $connect }

## Mastermind: strategies

error-no-strategy = No such strategy finds every secret within { $max } { $max ->
        [one] guess
       *[other] guesses
    }: this is proven.
error-over-limit = This method needs up to { $worst } guesses, which is more than { $max }.
error-too-many-codes = This board has more than { $max } codes, too many for a whole strategy to fit in memory.
error-search-memory = This search needs { $needed } MiB of memory, and may take { $limit } at most.
error-out-of-memory = The system refuses this search another { $mib } MiB of memory. Free some, or choose a smaller board or another method.
