## The window

tui-too-small = This window is too small: { $width }×{ $height }. Pions needs { $least_width }×{ $least_height }.
tui-more-below = ▼ more (Page Down)
tui-more-above = ▲ back up (Page Up)
tui-terminal-failed = The terminal cannot be used in full screen ({ $why }). --plain plays line by line.
tui-saved = Your game is saved. “pions resume” goes on with it.
tui-no-shell = No shell is waiting behind Pions, so it cannot be suspended.

## The menu

tui-menu = Connect Four and Mastermind
tui-menu-continue = Continue
tui-menu-continue-note = { $title }, { $seats }, { $moves ->
    [one] one move
   *[other] { $moves } moves
} in.
tui-menu-connect4 = { game-connect4 }
tui-menu-connect4-note = Line up four, against a friend or the computer.
tui-menu-mastermind = { game-mastermind }
tui-menu-mastermind-note = Break a hidden code, or hide one from the computer.
tui-menu-puzzles = Puzzles
tui-menu-puzzles-note = Find the winning move, or the only code that fits.
tui-menu-lessons = Lessons
tui-menu-lessons-note = Learn the ideas that win, by playing them.
tui-menu-games = Past games
tui-menu-games-note = Review a game, finish one, or see your results.
tui-menu-assistant = Mastermind assistant
tui-menu-assistant-note = At a real board? Get the codes left and the best guess.
tui-menu-rules = Rules
tui-menu-rules-note = How both games are played.
tui-menu-appearance = Appearance
tui-menu-appearance-note = Dark or light, with or without animations.
tui-menu-more = More
tui-menu-more-note = Your progress, the analysis board, and challenges to send.
tui-menu-progress = { progress }
tui-menu-progress-note = How you play, your mistakes as puzzles, and what to practise.
tui-menu-analysis = { activity-analysis }
tui-menu-analysis-note = Play both sides of Connect Four, and see what each column is worth. Or paste a position.
tui-menu-challenge = { activity-challenge }
tui-menu-challenge-note = Hide a Mastermind code in a link.
tui-menu-language = Language
tui-menu-language-name = English
tui-menu-language-note = Pions parle aussi français.

## Forms

tui-new-game = New game
tui-start = Start
tui-done = Done
tui-start-note = Your choices are kept for next time.
tui-kind = Kind
tui-kind-note = Find the winning move, or the only code that fits.
tui-subject = Game
tui-subject-note = Each game has its own lessons.
tui-set-theme = Colours
tui-set-theme-value = { $choice ->
    [dark] Dark
    [light] Light
    [terminal] Terminal’s own
   *[auto] Automatic
}
tui-set-theme-note = Dark and light need a terminal with 256 colours or more.
tui-set-animations = Animations
tui-set-animations-value = { $choice ->
    [no] Off
   *[yes] On
}
tui-set-animations-note = Discs fall, but never keep you waiting.

## Past games

tui-games-none = No game has been saved yet. Games are saved as you play.
tui-games-count = { $count ->
    [one] one game
   *[other] { $count } games
}
tui-games-when = { $date } at { $time } UTC, after { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
tui-games-deleted = Deleted: { $title }, { $seats }. “u” brings it back.
tui-games-unreadable = { $count ->
    [one] One file cannot be read
   *[other] { $count } files cannot be read
}: “pions games” says why.

## Games, reviews and puzzles

tui-reviewing = Reviewing the game…
tui-secret = secret
tui-seat = { $role }: { $name }
tui-graph-all-codes = all codes
tui-graph-one-code = one code
tui-editing = Change clue { $clue }.
tui-legend-exact = exact: right place
tui-legend-misplaced = misplaced: wrong place
tui-legend-claim = claimed: take it when they play under it
tui-legend-pair = pair: answer one cell with its twin
tui-counts-missing = Give the two counts: exact, then misplaced.
tui-count-is-a-number = A count is a number from 0 to { $pegs }.
tui-row-full = The row is full. Press Enter, or go back to change a peg.
tui-no-such-colour = “{ $key }” is not a colour here. Type { $symbols }.
tui-secret-key-refused = That key placed no peg.
tui-links = Links
tui-links-how = Select a link with the mouse, and copy it as you do in this terminal. Pasted into Pions, it opens there. If you quit now, the links stay on the terminal.
tui-links-no-site = For a browser, put the site’s address before the “?”. With PIONS_SITE set to that address, Pions does it for you.

## Keys. The help shows the longer wording where there is one.

tui-name-enter = Enter
tui-name-escape = Esc
tui-name-backspace = Bksp
tui-name-delete = Del
tui-name-tab = Tab
tui-name-left-right = Left/Right
tui-name-up-down = Up/Down
tui-name-arrows = Arrows
tui-key-help = help
tui-key-help-help = show or close this help
tui-key-quit = quit
tui-key-quit-help = quit; games are saved after every move
tui-key-back = back
tui-key-back-help = go back to the previous screen
tui-key-close = close
tui-key-choose = choose
tui-key-change = change
tui-key-open = open
tui-key-start = start
tui-key-confirm = confirm
tui-key-resume = resume
tui-key-delete = delete
tui-key-restore = undelete
tui-key-restore-help = bring back the game deleted last
tui-key-links = link
tui-key-links-help = show the links of what is in sight, to copy them
tui-key-lessons = lessons
tui-key-lessons-help = choose another lesson
tui-key-options = options
tui-key-options-help = start again with other options
tui-key-button = { $name }{ $on ->
    [true] {" "}✓
   *[false] {""}
}
tui-key-other-game = other game
tui-key-column = aim
tui-key-column-help = choose a column, or point at it with the mouse
tui-key-drop = drop
tui-key-drop-help = drop a disc there; so do Space and a click
tui-key-direct = play
tui-key-direct-help = play a column at once, by its label
tui-key-try = try
tui-key-try-help = try a column here, and see what it is worth
tui-key-hint-help = get a hint: the idea first, then the move
tui-key-undo-help = take back your last move; in a review, step back
tui-key-redo-help = play again what you took back
tui-key-values-help = show where each column leads under perfect play
tui-key-review = review
tui-key-reasoning = steps
tui-key-reasoning-help = go through the steps of a deduction; the pegs of each are marked “!”
tui-key-review-help = go through the game with the coach
tui-key-rematch-help = play again, with the sides swapped
tui-key-marks-help = show a plan that holds, and its marks
tui-key-why-help = show the reasoning, step by step
tui-key-key-move-help = go to the turning point, or to the costliest guess
tui-key-find-help = hide the better move, and look for it yourself
tui-key-better-help = put the better move in place of the one played
tui-key-forward-help = play the next disc of the line on show
tui-key-plan-help = carry out the plan against the expert
tui-key-reveal-help = give up and see the solution
tui-key-step = step
tui-key-step-help = go to the previous or next move; Home and End go to the ends
tui-key-retry-help = play on from just before this move, against the computer at its best
tui-key-guess = guess
tui-key-guess-help = choose a guess, or click on it
tui-key-colour = colour
tui-key-colour-help = place a peg, or click on it beside the board
tui-key-number = count
tui-key-number-help = type a count: exact first, then misplaced
tui-key-edit = edit
tui-key-edit-help = move along the row, and change what is under the cursor
tui-key-erase = erase
tui-key-copy = copy
tui-key-copy-help = start from the previous guess
tui-key-count-help = show how many codes still fit the answers
tui-key-correct = correct
tui-key-correct-help = apply one of the corrections offered
tui-key-accept = take suggestion
tui-key-edit-clue = earlier clue
tui-key-edit-clue-help = change an earlier clue, or click on it
tui-key-remove = remove clue

## Help

tui-help = Help
tui-help-form = The mouse works too: click on an entry, on its arrows, or on a key at the foot of the window.
tui-help-options = ← and → change an option. Numbers and texts are typed or pasted; Delete empties them.
tui-help-paste = Paste a link, a saved game, a list of moves or a grid to open it.
tui-help-games = “*” marks a practice game, which your results do not count. Paste a saved game, or what the web page exports, to add it here.
tui-help-grid = [X] is the last move and ★X★ the winning line. ★ is a suggested move, “!” a cell that matters, and numbers show a line of play. In a plan, ◇ is a claimed cell, and two cells with the same letter are a pair.
tui-help-graph = The graph rises when X stands better and falls when O does. Under it, ◆ marks the turning point, “!” a mistake, “~” a careless move and “?” one that is not proven. Click on a bar to see its move.
tui-help-explore = Once you try a column or follow a line, the board has left the game and the arrows aim. Esc goes back to the game.
tui-help-codes-graph = The graph shows the codes left after each guess, on a logarithmic scale: it reaches the floor when one is left. Under it, ◆ marks the costliest guess and “!” one that the clues had ruled out.
tui-help-pegs = ● counts the exact pegs and ○ the misplaced ones, in no particular order. Page Up, Page Down and the wheel scroll a long game.
tui-help-marks = In a review, the small pegs follow the order of the guess: ● exact, ○ misplaced, · absent.
tui-help-clues = Type the guess that you played, or take the suggestion, then its two counts. If the answers cannot all be right, “!” marks the clues to check.
