list-and = and
list-or = or

game-connect4 = Connect Four
game-mastermind = Mastermind

## Seats and difficulties

seat-human = Human
seat-computer = Computer
seat-adversary = Adversary
seat-beginner = Beginner
seat-easy = Easy
seat-medium = Medium
seat-hard = Hard
seat-expert = Expert
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

## Actions that cannot be taken

game-is-over = The game is over.
game-not-over = The game is not over yet.
computers-turn = It is the computer’s turn.
not-your-turn = It is not your turn.
not-offered = That cannot be done here.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
out-of-time = The search ran out of time.
puzzle-preparing = Preparing the puzzle…
puzzle-unavailable = No puzzle.
puzzle-wait = One moment: your last try has not been answered yet.
puzzle-of-day = Puzzle of { $day } · { $difficulty }
puzzle-is-over = This puzzle is over.
review-empty = Nothing was played in this game, so there is nothing to review.
date-unreadable = “{ $text }” is not a date. Write the year, the month and the day, as in 2027-01-31.

## Records and links

record-too-large = This is too large to be a saved game: the limit is 1 MiB.
record-foreign = This is not a game saved by Pions.
record-is-export = This is an export of several games: import it, with “pions import” or from the past games.
record-newer = This game was saved by a newer Pions (format { $version }; this one reads up to format { $known }). Update Pions to open it.
record-damaged = This saved game is damaged. { $cause }
record-malformed = Its JSON is cut short or wrong near line { $line }.
record-bad-field = Its “{ $name }” field is missing or wrong.
record-illegal-move = Move { $number } cannot be played.
link-unreadable = This link cannot be opened. { $cause }
link-too-long = It is too long.
link-other-board = This address is for another board: { $width }x{ $height }, with { $connect } in a line.
link-bad-field = Its “{ $name }” part is missing or wrong.
link-wrong-field = Its “{ $name }” part is wrong. { $cause }
link-empty = This link holds nothing to open.
link-no-game = This link holds no game.
link-no-position = This link holds no Connect Four position.
link-game = Link to this game
link-position = Link to this position
link-puzzle = Link to this puzzle
link-challenge = Challenge to find this code

## The list of games

summary-c4-title = Connect Four { $width }×{ $height }
summary-mm-title = Mastermind { $pegs }×{ $colors }
summary-seats = { $first } vs { $second }
summary-seat = { $who ->
    [named] { $name }
   *[other] { $seat ->
        [computer] Computer
        [adversary] Adversary
        [beginner] Beginner
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[human] Human
    }
}
summary-won = { $who ->
    [you] You won
    [computer] Computer ({ $symbol }) won
    [named] { $name } won
   *[player] Player { $number } won
}
summary-drawn = Draw
summary-found = Found in { $guesses }
summary-not-found = Not found
summary-unfinished = Unfinished
tally-opponent = { $game }, { $opponent }
tally-results = { tally-won }, { $drawn } drawn, { tally-lost }
tally-results-no-draw = { tally-won }, { tally-lost }
tally-won = { $won } won
tally-lost = { $lost } lost

## Saved games

none-unfinished = There is no unfinished game to resume.
none-saved = { $game ->
    [connect4] No game of Connect Four is saved yet.
    [mastermind] No game of Mastermind is saved yet.
   *[any] No game is saved yet.
}
no-such-game = No game is saved here as “{ $name }”.
in-game = { $name }: { $cause }
review-other-game = { $game ->
    [connect4] This is a game of Connect Four: “pions connect4 review” reviews it.
   *[mastermind] This is a game of Mastermind: “pions mastermind review” reviews it.
}
changed-elsewhere = This was changed elsewhere in the meantime. Look again before you go on.
storage-declined = Nothing is stored on this run.
game-now-practice = This game is reviewed before its end, so it is now practice: your results will not count it.
game-forked = This game went on elsewhere in the meantime. Both are kept: this one goes on as a new game.
export-damaged = This export is damaged: its JSON is cut short or wrong near line { $line }.
export-newer = This export comes from a newer Pions (format { $version }; this one reads up to format { $known }). Update Pions to import it.
import-added = { $count ->
    [one] { $count } game imported.
   *[other] { $count } games imported.
}
import-updated = { $count ->
    [one] { $count } game brought up to date.
   *[other] { $count } games brought up to date.
}
import-known = { $count ->
    [one] { $count } game was already here.
   *[other] { $count } games were already here.
}
import-refused = { $count ->
    [one] { $count } game could not be imported. { $cause }
   *[other] { $count } games could not be imported. The first: { $cause }
}
progress-newer = This progress was stored by a newer Pions. Update Pions to read it.
progress-damaged = The stored progress is damaged: its lessons, puzzles and streaks cannot be read.
import-progress = Progress merged.
import-progress-refused = The progress in this file was not imported. { $cause }
import-empty = This file holds nothing that is not already here.

## Games. $who is "you", "computer", "named" (with a $name) or "player" (with a $number).

player-name = { $who ->
    [you] You
    [named] { $name }
    [computer] { $seat ->
        [computer] { $level }
        [adversary] { $level }
       *[other] Computer ({ $level })
    }
   *[player] Player { $number }
}
player-subject = { $who ->
    [named] { $name }
    [computer] The computer
   *[player] Player { $number }
}
series-wins = { $player } { $won }
series-score = Score: { $first }, { $second }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } drawn
}
practice = Practice ({ $aids }): your results do not count it.
aid-hints = hints
aid-values = values shown
aid-take-backs = take-backs
aid-set-position = set position
aid-retry = second try
aid-link = from a link
aid-other = other help
game-looking-back = This game is finished, and stays as it was. A move from here starts another game.
game-resigned = { $who ->
    [you] You resigned.
   *[other] { player-subject } resigned.
}
review = Review

## Play at a distance

room-connecting = Connecting…
room-offline = { $busy ->
    [true] No connection. Your move will be sent as soon as it is back…
   *[false] No connection to the server. Trying again…
}
room-refused = { $reason } Trying again…
room-local-link = This link works only on this computer. For a friend on another, use the server’s address on the network.
room-too-long = That is far too long to be a move.
room-says = { $reason }
room-bad-server = That is not the address of a server, such as http://192.168.1.20:8000.
room-bad-link = That is not a whole link to a game with a friend. It ends with #room/ and 16 letters or digits.
room-needs-server = A game with a friend who is elsewhere needs a Pions server.

## Buttons

button-hint = Hint
button-undo = Undo
button-redo = Redo
button-values = Values
button-count = Codes left
button-marks = Plan
button-why = Why?
button-reveal = Solution
button-review = Review
button-rematch = Rematch
button-another = Another
button-restart = New game
button-resign = Resign
button-agree = Agree
button-decline = Decline
button-key-move = Key move
button-next-mistake = Next mistake
button-forward = Play on
button-better = Better line
button-find = Find the better move
button-retry = Try again
button-plan = Carry out the plan
button-return = Back to the game
