## The themes of puzzles, each with its hint

option-theme = Theme
option-theme-note = The idea that solves the puzzle.
option-technique = { option-theme }
option-technique-note = The hardest technique that the puzzle needs.
puzzle-theme = Theme: { $theme }.
theme-any = Any

theme-line = Win at once
theme-line-hint = { c4-idea-win }
theme-open-three = Open three
theme-open-three-hint = Look along the rows, for a line that you can leave open at both ends.
theme-double-threat = Double threat
theme-double-threat-hint = One disc can make two threats at once. Look for a cell where two of your lines cross.
theme-stacked-threats = Stacked threats
theme-stacked-threats-hint = You can get two threats, one on top of the other. Then make { $opponent } block the lower one.
theme-forcing-run = Forcing run
theme-forcing-run-hint = Threaten with every move. Each block fills a cell that you can build on.
theme-quiet-move = Quiet move
theme-quiet-move-hint = { $threatens ->
    [true] Start with a threat. A later move threatens nothing at once, but leaves no good answer.
   *[false] The key move threatens nothing at once, but leaves no good answer.
}
theme-defence = The only defence
theme-defence-hint = { $opponent } threatens nothing yet, but after any move except one, wins in { $moves } at most. Find that attack first, then the cell that it needs.
theme-waiting-threat = The winning threat
theme-waiting-threat-hint = Make a threat that cannot be played yet, on an { $odd ->
    [true] odd
   *[false] even
} row. { $opponent } will end up playing under it.

theme-only-place = The only place left
theme-only-place-hint = Cross out what each clue rules out, until a colour has only one place left.
theme-count = Counting colours
theme-count-hint = Add the two counts of each clue, and work out how often each colour appears.
theme-misplaced = Misplaced pegs
theme-misplaced-hint = Watch the misplaced pegs: once they are all accounted for, any other peg is exact or does not count.
theme-one-change = A small change
theme-one-change-hint = Two guesses are nearly the same. What does the change in exact pegs say?
theme-two-clues = Two clues together
theme-two-clues-hint = Compare how many pegs two of the clues find, and with which colours.
theme-suppose = Supposing
theme-suppose-hint = When nothing more follows, suppose that a peg is right, and see whether a clue fails.
mm-puzzle-no-theme = No puzzle of this theme turned up under these rules.

## Connect Four puzzles of one move

c4-puzzle-study = { $symbol } to play: { $theme ->
    [defence] find the only defence.
   *[waiting-threat] set up the winning threat.
}
c4-puzzle-no-study = { $theme ->
    [defence] This position has no single defence to find.
   *[waiting-threat] This position has no single winning threat to set up.
}
c4-puzzle-only-defence = Only column { $column } holds. After any other move, { $opponent } wins in { $moves } at most.
c4-puzzle-for-instance = For instance: { $play }.
c4-puzzle-no-defence = That lets { $opponent } win in { $moves }: { $play }.

## Why a winning line works. $player wins.

c4-told-line = A disc in { $cell } completes { $line }.
c4-told-run = Every move of { $player } is a threat, so { $opponent } never has a choice.
c4-told-quiet = The disc in { $cell } threatens nothing at once, but no answer holds.
c4-told-double = The disc in { $cell } makes two threats, in { $first } and in { $second }, and { $opponent } can block only one.
c4-told-stacked = After the disc in { $cell }, { $opponent } has to block in { $first }, and { $player } wins just above.
c4-told-squeeze = After the disc in { $cell }, every move of { $opponent } is under a threat: here, the one in { $end }.
