## Rules

c4-rules = { $width }×{ $height } grid, { $connect } in a line
c4-how-to-play-turns = Two players take turns to drop a disc into a column, where it falls to the lowest free cell. X starts, and O follows.
c4-how-to-play-goal = The first to line up { $connect } discs in a row, a column or a diagonal wins. If the grid fills up with no line, the game is a draw.
c4-how-to-play-values = “Wins in 5” means that the player wins with their fifth disc from now at the latest, whatever the other does. What the engine has not proven is called an estimate.

## A game. $who is "you", "computer", "named" or "player".

c4-turn = { $who ->
    [you] Your turn ({ $symbol }).
    [computer] The computer ({ $symbol }) is thinking…
    [named] { $name } ({ $symbol }) to play.
   *[player] Player { $number } ({ $symbol }) to play.
}
c4-played = { $who ->
    [you] You ({ $symbol }) played column { $column }.
   *[other] { player-subject } ({ $symbol }) played column { $column }.
}
c4-won = { $who ->
    [you] You ({ $symbol }) win!
    [computer] The computer ({ $symbol }) wins.
   *[other] { player-subject } ({ $symbol }) wins!
}
c4-drawn = Draw: the grid is full.

## A review

c4-move-title = Move { $number }: { $symbol } plays { $column }
c4-move-verdict = { $title } ({ $verdict }, { $value })
c4-try-any = Try any column, and see what it is worth.
c4-find-task = At move { $number }, { $symbol } played column { $column }, and that was a mistake. Find a better move.
c4-find-right = Found! Column { $column } keeps the result: it { $value }.
c4-find-wrong = Not column { $column }: it { $value }. Try another.
c4-value-best-so-far = { $value } (the best found so far)
c4-verdict-best = best
c4-verdict-good = good
c4-verdict-mistake = mistake
c4-verdict-unproven = unproven
c4-turning-point = { $unproven ->
    [0] Turning point
   *[other] Last proven turning point
}: move { $number }, where { $symbol } played column { $column } and went { $change }.
c4-likely-turning-point = No turning point could be proven in time, but look at move { $number }, where { $symbol } played column { $column }.
c4-no-turning-point = { $unproven ->
    [0] No turning point: no move changed the result.
    [one] No turning point was found, but one move is unproven.
   *[other] No turning point was found, but { $unproven } moves are unproven.
}

## A puzzle

c4-puzzle-task = { $symbol } to play and win in { $moves }.
c4-puzzle-right = Right! { $symbol } answers in column { $column }.
c4-puzzle-solved = Solved. Well done!
c4-puzzle-revealed = Here is the solution.
c4-puzzle-moves-out-of-range = On this board, a puzzle is a win in 1 to { $most } moves.
c4-puzzle-not-found = No puzzle turned up. Try fewer moves, or a more usual board.
c4-puzzle-no-win = The player to move has no win in { $moves } here.
c4-puzzle-key = Play column { $column }.
c4-puzzle-solution = Against the longest defence: { $play }.
c4-puzzle-slower = That wins too, but in { $needed }. There is a win in { $moves }: try again.
c4-puzzle-wrong = { $outcome ->
    [draw] That only draws.
    [loss] That loses.
   *[unknown] That does not win in { $moves }.
}
c4-puzzle-refutation = The refutation: { $play }.

## Values, for the player who makes the move

c4-value = { $kind ->
    [win] wins in { $moves }
    [draw] draws
    [loss] loses in { $moves }
    [strong] looks strong (estimate)
    [good] looks good (estimate)
   *[even] looks even (estimate)
    [bad] looks weak (estimate)
    [poor] looks bad (estimate)
}
c4-value-short = { $kind ->
    [win] W{ $moves }
    [draw] =
    [loss] L{ $moves }
    [strong] ++?
    [good] +?
   *[even] =?
    [bad] -?
    [poor] --?
}

## Cells and lines. Rows count from the bottom.

c4-cell = column { $column }, row { $row }
c4-any-line = a line
c4-vertical = the vertical line from row { $start } to row { $end }
c4-horizontal = the horizontal line from column { $left } to column { $right }
c4-diagonal = the diagonal from column { $left }, row { $start } to column { $right }, row { $end }

## Results and lines of play

c4-change = from { $from ->
    [win] a win
   *[draw] a draw
} to { $to ->
    [draw] a draw
   *[loss] a loss
}
c4-line = { $cut ->
    [true] { $play }, and so on
   *[false] { $play }
}
