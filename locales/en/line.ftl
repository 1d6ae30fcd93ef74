line-verbatim = { $text }
line-labelled = { $name }: { $text }
line-title = { $name }: { $rules }
line-name = { $activity ->
    [assistant] Mastermind assistant
   *[other] { $title }
}
line-subtitled = { $title } ({ $subtitle })
line-daily = { $title } of { $date } ({ $difficulty })
line-ask-after = Type { $words }, or Enter alone to finish.
line-ask-next = Press Enter for the next exercise.
line-switched = { $on ->
   *[true] { $button ->
        [values] Values are shown until you type values again.
        [count] The codes left are counted until you type count again.
        [why] The steps are shown until you type why again.
        [marks] The plan is shown until you type plan again.
       *[other] { $label }: on, until you type { $word } again.
    }
    [false] { $button ->
        [values] Values are hidden.
        [count] The codes left are no longer counted.
        [why] The steps are hidden.
        [marks] The plan is hidden.
       *[other] { $label }: off.
    }
}
line-still-searching = Still searching…
line-see-help = Type help for the commands, or quit to leave.
line-no-json = A dialogue has no JSON form. “--json” is for “games”, “review”, “puzzle”, “assist” with clues, and the commands that solve.

## The commands, as “help” lists them

line-word-help = help: this text
line-word-hint = hint: a nudge; ask again for more
line-word-undo = undo: take back your last entry
line-word-redo = redo: play again what undo took back
line-word-quit = quit: leave Pions
line-word-menu = menu: go back to the menu
line-word-board = board: the board in words
line-word-link = link: the links to what is in sight
line-word-options = options: change the rules or the seats, and start afresh
line-word-plan = plan: show or hide a plan for the player to move
line-word-why = why: show or hide the steps of the deduction
line-word-step = step 2: step 2 again, with the pegs that it is about in brackets
line-word-values = values: show or hide what each column is worth
line-word-count = count: show or hide how many codes are left
line-word-solution = solution: give up, and see the answer
line-word-next = next: another puzzle, another challenge, or the next exercise
line-word-lesson = lesson: take the lesson that teaches this
line-word-review = review: go through the game with the coach
line-word-rematch = rematch: another game with the same rules; two people swap sides
line-word-retry = retry 7: play again from before move 7, or the one in sight
line-word-move = move 7: go to move 7
line-word-play = play 4: try column 4 on this board, and see what it is worth
line-word-key = key: go to the turning point, or to the costliest guess
line-word-mistake = mistake: go to your next mistake
line-word-find = find: look for the better move yourself
line-word-better = better: put the better move in place of the one played
line-word-forward = forward: play the next disc of the line or the plan
line-word-apply = apply: carry out the plan against the expert
line-word-back = back: leave this line, and go back to the game
line-word-edit = edit 2: change the counts of clue 2; a whole clue may follow the number
line-word-remove = remove 2: drop clue 2
line-word-restart = restart: drop every clue, for a new game

## The menu and its questions

line-welcome = Type a number or a name. Enter alone takes the answer in brackets. help, hint, undo and quit work at every prompt.
line-menu = What would you like to do?
line-menu-resume = Resume a game
line-menu-puzzle = Solve a puzzle
line-menu-learn = Take a lesson
line-menu-assistant = Assistant, for a real board
line-menu-review = Review a game
line-menu-games = Saved games and results
line-menu-more = More: progress, analysis, challenge, links…
line-menu-open = Open a link, a position or a file
line-menu-delete = Delete a saved game
line-menu-quit = Quit
line-question = { $question } [{ $usual }]
line-question-help = Type your answer, or Enter alone for { $usual }. “undo” goes back to the question before.
line-question-help-bare = Type your answer. “undo” goes back.
line-choice = Your choice?
line-number-expected = That is not one of the answers. Type a number from { $min } to { $max }.
line-ask-option = { $ready ->
    [true] Enter alone to start, or the number of an option to change it.
   *[false] Type the number of the option to change.
}
line-ask-value = { $name }? { $note }{ $emptiable ->
    [true] {" "}Type - to leave it empty.
   *[false] {""}
}
line-ask-open = Paste a link or a list of moves, or type the name of a file.
line-ask-real-set = First, the rules of your set. Enter alone at each question keeps these: { $rules }.
line-ask-pegs = How many pegs in a code?
line-ask-colors = How many colours? Or name them, as in red, green, blue or RGBYOP.
line-ask-scoring = Which scoring? Standard is the boxed game’s; per-peg is that of many classroom programs.
line-scoring = { $scoring ->
    [per-peg] { mm-scoring-per-peg }
   *[standard] { mm-scoring-standard }
}{ $repeats ->
    [no] , no repeats
   *[yes] {""}
}
line-ask-game = Which game?

## Saved games

line-result = { $result }{ $counted ->
    [true] {""}
   *[false] , { $moves } { $moves ->
        [one] move
       *[other] moves
    }
}{ $practice ->
    [true] {" "}(practice)
   *[false] {""}
}
line-tally = Your results against the computer
line-ask-saved = Which game?
line-ask-delete = Which game should be deleted? Enter alone keeps them all.
line-deleted = Game { $id } is deleted. Type undo to bring it back.
line-restored = The game is back.
line-resuming = Resuming game { $id }.
line-saved = The game is saved. To go on with it: pions resume { $id }

## Connect Four

line-c4-how = { $activity ->
    [connect4-lesson] Type a column, or hint.
    [connect4-puzzle] Type a column, or hint, solution or help.
   *[other] Type a column to drop a disc in it, or help.
}
line-c4-help = Type a column by its number or its letter: 3 and c are the same.{ $reveal ->
    [true] {" "}A wrong try is refuted and taken back; a right one meets the best defence.
   *[false] {""}
}
line-column = Column { $column }, from the bottom: { $discs }.
line-column-full = Column { $column }, full, from the bottom: { $discs }.
line-column-empty = Column { $column }: empty.
line-value = Column { $column }: { $value }{ $best ->
    [true] {" "}(best)
   *[false] {""}
}
line-key-played = ( ) the move played
line-key-suggested = + where to play
line-key-lit = ! the cells that matter
line-key-line = x1, o2… the discs that lead to the plan, in order
line-key-claim = * a claim: take it as soon as the opponent plays under it
line-key-pair = a, b… the pairs: when the opponent takes one cell, take the other
line-claims = The plan claims: { $cells }.
line-pairs = Its pairs: { $cells }.

## Mastermind

line-mm-seats = Maker: { $maker }. Breaker: { $breaker }.
line-mm-how-guess = { $activity ->
    [mastermind-lesson] Type a code such as { $example }, or hint.
    [mastermind-puzzle] Type a code, or hint, solution or help.
   *[other] Type a code such as { $example }, or help.
}
line-mm-how-counts = Think of a code and keep it to yourself. Answer each guess with two counts, exact then misplaced, such as 1 0, or type help.
line-mm-how-to-count = Type two counts, exact then misplaced, such as 1 0, or hint.
line-mm-help-code = This game has { $rules }. Type a colour for each peg, as in { $example }; case does not matter. If a code is spelt like a command, put spaces between its pegs.
line-mm-help-counts = Type the counts as 1 2 or 1,2, exact first, or with labels in either order: 1B2W (black, white) or 1A2B. When the answers conflict, the number of a correction applies it.
line-unseen = { $question } What you type stays hidden.
line-secret-kept = The secret is set. Over to the breaker.
line-read-as = Read as: { $guess } has { $counts }.
line-lit = Clue { $clue }:
line-row = { $counts }{ $conflict ->
    [true] {"  "}(conflict)
   *[false] {""}
}
line-assist-how = After playing the suggested guess, type its counts, exact then misplaced: 1 0. For another guess, type both: { $example }=1,0. Type help for more.
line-assist-done = { $status } Type restart for another game, or quit.

## Reviews

line-review = { $title } review
line-reviewing = Moves reviewed so far: { $done } of { $total }…
line-verdict = { $title } ({ $verdict }), { $value }
line-see-above = The turning point: see above.
line-retry-command = To try again from before move { $number }: { $command }
line-review-help = A number alone goes to that move or guess. Once the board has left the game, a number is a column to try, and Enter alone plays on.
line-ask-review = Type { $grid ->
    [true] a move’s number to see its board, play 2 to try column 2,
   *[false] the number of a guess,
} { $words }. Enter alone finishes.
line-ask-exploring = Type { $open ->
    [true] a column to try it,{" "}
   *[false] {""}
}{ $words }. Enter alone { $forward ->
    [true] plays on
   *[false] goes back to the game
}.
