## Hints

c4-idea-win = You can complete a line right now.
c4-idea-block = Your opponent is about to complete a line.
c4-idea-double-threat = One disc can make two threats at once.
c4-idea-forcing-run = Make a threat with every disc, and you win in { $moves }.
c4-idea-trap = There is a win in { $moves }. It needs a quiet move, which threatens nothing at once.
c4-idea-only-move = Only one column is left.
c4-idea-stop-double-threat = Careful: most moves would let your opponent make two threats with one disc.
c4-idea-stop-forcing-run = Careful: most moves would let your opponent win by a run of threats.
c4-idea-resist = Against best play this is lost. Hold out as long as you can, and your opponent may slip.
c4-idea-build-threat = Make a threat that cannot be blocked yet, above an empty cell.
c4-idea-keep-threat = You have a threat at { $cell }. Do not play under it, or your opponent will block it.
c4-idea-avoid-cell = Your opponent would win at { $cell }. Do not play under it.
c4-idea-centre = Look at the middle of the board, where the most lines cross.
c4-idea-quiet = Nothing is urgent. Think about where your future lines can run.
c4-idea-careful = This move matters more than it seems. Look for lines that one side could start, and the other should block now.
c4-idea-unclear = It is too early to be sure of anything. Look for a cell that helps your lines and blocks your opponent’s.
c4-idea-most-keep = Most moves keep { $wins ->
    [true] the win
   *[false] the draw
}, but not all.
c4-idea-keeping = { $count ->
    [one] Only one move keeps
   *[other] Only { $count } moves keep
} { $wins ->
    [true] the win
   *[false] the draw
}.
c4-hint-move = { $lost ->
    [true] Every column loses against best play. Column { $column } holds out longest: it { $value }.
   *[false] Play column { $column }: it { $value }.
}

## Reasons. $player made the move.

c4-reason-missed-line = { $player } could have won at once at { $cell }, completing { $line }.
c4-reason-left-line-open = { $opponent } was threatening to win at { $cell }, completing { $line }, and this does not block it.
c4-reason-played-under = This disc lets { $opponent } play on top of it, at { $cell }, and complete { $line }.
c4-reason-spoiled-threat = { $player } had a winning cell at { $cell }, on { $line }. Playing under it lets { $opponent } take it.
c4-reason-missed-double-threat = A disc at { $cell } would have made two threats: at { $first } and at { $second }. { $opponent } could not have blocked both.
c4-reason-allowed-double-threat = { $opponent } can now play at { $cell } and make two threats: at { $first } and at { $second }. { $player } cannot block both.
c4-reason-missed-forcing-run = { $player } could have won by making a threat with every disc: { $play }.
c4-reason-allowed-forcing-run = { $opponent } can now win by making a threat with every disc: { $play }.
c4-reason-missed-trap = { $player } could have won with a quiet move at { $cell }, which has no answer: { $play }.
c4-reason-allowed-trap = { $opponent } can now win with a quiet move at { $cell }, which has no answer: { $play }.
c4-reason-missed-waiting-threat = { $player } has a threat waiting at { $cell }, on { $line }. After the better move, { $opponent } would have run out of moves and had to play under it.
c4-reason-lost-waiting-threat = { $opponent } has a threat waiting at { $cell }, on { $line }. With best play, { $player } will now run out of moves and have to play under it.
c4-missed-a-win = { $player } could have won { $reason ->
    [missed_line] at once.
    [missed_double_threat] by making two threats with one disc.
    [missed_forcing_run] by making a threat with every disc.
   *[missed_trap] with a quiet move.
}
c4-find-invitation = There was a better move. Can you find it?
c4-in-the-game = In the game, you played column { $column }, which { $value }.
c4-better-move = { $proven ->
   *[true] Better was column { $column }, which { $value }.
    [false] Column { $column } may be better: it { $value }.
}
c4-quicker-move = Column { $column } was quicker: it { $value }.
c4-tougher-move = Column { $column } would have held out longer: it { $value }.
c4-no-short-reason = No short idea explains this one. Best play now goes: { $play }.
c4-other-moves = { $count ->
    [0] No other move
    [one] Column { $columns } also
   *[other] Columns { $columns } also
} kept { $wins ->
    [true] the win
   *[false] the draw
}.
c4-verdict-oversight = oversight

## Plans: what $player plays for (an $aim), why it works, and how it starts.

c4-plan-next = { $player } now gets { $aim }.
c4-plan-later = { $player } can now { $held ->
    [true] count on
   *[false] play for
} { $aim }.
c4-plan-missed = { $player } could have { $held ->
    [true] counted on
   *[false] played for
} { $aim }.
c4-plan-hinted = { $held ->
    [true] Count on
   *[false] Look ahead: your next moves can build
} { $aim }.
c4-plan-feared = Careful: after a wrong move, { $player } could { $held ->
    [true] count on
   *[false] go on to build
} { $aim }.
c4-plan-draw = { $player } can now hold the draw.
c4-plan-draw-hinted = You can hold the draw.
c4-plan-first = { $player } starts in column { $column }, and then { $wins ->
    [true] wins
   *[false] cannot lose,
} whatever { $opponent } does.
c4-plan-lead-in = One line of play among others: { $play }. From there { $player } { $wins ->
    [true] wins
   *[false] cannot lose,
} whatever { $opponent } does.
c4-plan-none = There is no simple plan from here.

c4-will = { $supposed ->
    [true] would
   *[false] will
}
c4-aim-line = a win at once, at { $cell }
c4-aim-double-threat = two threats at once: at { $first } and at { $second }
c4-why-double-threat = { $opponent } cannot block both.
c4-aim-stacked-threats = two stacked threats in column { $column }, on rows { $lower } and { $upper }
c4-why-stacked-threats = If { $opponent } blocks the lower one, { $player } wins on top of it.
c4-aim-waiting-threat = a threat at { $cell }
c4-why-waiting-threat = That row is { $parity ->
    [odd] odd
   *[even] even
}, which suits { $player }: as the grid fills up, { $opponent } { c4-will } run out of moves and have to play under it.
c4-aim-two-waiting-threats = two threats: at { $first } and at { $second }
c4-why-two-waiting-threats = One threat on an { $parity ->
    [odd] odd
   *[even] even
} row is not enough for { $player }, but two are: as the grid fills up, { $opponent } { c4-will } run out of moves and have to play under one of them.
c4-aim-undercut = a threat at { $cell }, which undercuts { $opponent }’s on row { $above }
c4-why-undercut = The lower threat comes first, { $wins ->
    [true] and its row is { $parity ->
        [odd] odd
       *[even] even
    }, which suits { $player }: { $opponent } { c4-will } run out of moves and have to play under it.
   *[false] so { $opponent }’s is of no use and { $player } holds the draw.
}
c4-aim-waiting-row = a line along row { $row }, from column { $left } to column { $right }
c4-why-waiting-row = That row is { $parity ->
    [odd] odd
   *[even] even
}, which suits { $player }: as the grid fills up, { $opponent } { c4-will } have to play under each cell that the line still needs.
c4-why-waiting-line = Its last empty cells fall on { $parity ->
    [odd] odd
   *[even] even
} rows, which suit { $player }: as the grid fills up, { $opponent } { c4-will } have to play under each of them.
c4-aim-two-lines = two lines at once: one through { $first }, the other through { $second }
c4-why-two-lines = { $opponent } can block only one of the two, and { $player } gets the other cells of each line just by waiting.
c4-why-harmless-threat = A threat at { $cell } is harmless, because { $parity ->
    [odd] odd
   *[even] even
} rows do not suit { $opponent }: { $player } waits until { $opponent } plays under it, and then blocks it.
c4-why-blockade = Every line that { $opponent } could still make can be stopped in time.

## The rule of a plan, said to its player

c4-rule-win = Win if you can.
c4-rule-claims = Take a claimed cell as soon as { $opponent } plays under it. You claim: { $cells }.
c4-rule-pairs = When { $opponent } takes one cell of a pair, take the other. The pairs: { $cells }.
c4-rule-wait = Otherwise, play anywhere{ $claims ->
    [0] .
   *[other] {" "}but just under a claimed cell.
}
c4-rule-cells = column { $column }, { $count ->
    [one] row
   *[other] rows
} { $rows }
c4-rule-apart = { $first } with { $second }
c4-rule-list = { $rest }; { $last }

## Carrying a plan out

c4-step-line = On the way to the plan, { $mover } plays column { $column }.
c4-step-theirs = Whatever { $opponent } plays, the plan has an answer.
c4-step-win = Complete your line at { $cell }.
c4-step-claim = { $opponent } has played under a cell that you claim: take it, at { $cell }.
c4-step-answer = { $opponent } has taken one cell of a pair: take the other, at { $cell }.
c4-step-wait = There is nothing to answer. { $anywhere ->
    [true] Play anywhere.
   *[false] Keep from under your claimed cells: play column { $columns }.
}
c4-step-done = The plan has been carried out.
c4-step-left = The game has left the plan, so its marks no longer promise anything.
