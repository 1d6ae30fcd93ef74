# The labels of the page. The wording of the games is in the session crate.

## web/build.js copies these two into index.html, so they take one line and no argument.

web-description = Connect Four and Mastermind, with a coach that tells you why. In French and English, and offline.
web-cannot-start = Pions could not start. It needs a recent browser with JavaScript and WebAssembly, and a connection for the first visit.

## Everywhere

web-home = Home
web-close = Close
web-other-language = Français
web-light-theme = Light theme
web-dark-theme = Dark theme
web-reload = Reload
web-new-version = A new version of Pions is ready.
web-engine-failed = The engine has stopped, or could not be downloaded.
web-no-language = The other language could not be downloaded.
web-no-book = The opening book has not arrived. Until it does, the expert and the coach may have to estimate.
web-nothing-here = This address leads nowhere in this tab. Your games are under Past games, and Share gives a link that opens anywhere.
web-storage-failed = This browser’s storage is blocked or full, so games will be gone once you close the page. You can still play, and export a game to keep it.

## Home

web-tagline = Play, see why you lost, then win.
web-connect4-pitch = Line them up before they do.
web-mastermind-pitch = Crack the code, clue by clue.
web-continue = Continue your game
web-play = Play
web-options = Options
web-daily = Daily puzzle
web-puzzles = Puzzles
web-lessons = Lessons
web-games = Past games
web-rules = How to play
web-offline = Works offline.
web-friend = Play a friend
web-to-friend = Back to your friend
web-qr-code = The same link, for a phone’s camera
web-presence = { $connected ->
    [true] connected
   *[false] not connected
}
web-keep-name = Save
web-resign = Give up this game?
web-keep-playing = Play on
web-privacy-with-server = Only games with a friend go through the server.
web-privacy = Your games stay on this device.
web-licences = Licences

## Options

web-start = Start
web-less = { $label }: one less
web-more = { $label }: one more

## At the table

web-new = New

## Connect Four

web-board = Board
web-marks = On the board, a star shows a better move, dashed rings the cells that the coach speaks of, and numbered discs a line of play. On a review’s graph, bars point to the side that is ahead, a full diamond marks a mistake, and a hollow one a careless move.
web-claim = Claimed cell: take it as soon as the opponent plays under it.
web-pair = Pair: if the opponent takes one of these two cells, take the other.
web-disc = { $player ->
    [1] X
   *[2] O
}
web-column = Column { $label }, { $count ->
    [0] empty
   *[other] from the bottom: { $discs }
}
web-values = Values
web-values-title = Value of each column
web-position = Position
web-play-on = Play from here
web-graph = Course of the game
web-previous-move = Previous move
web-next-move = Next move

## Mastermind

web-rows = Guesses
web-row = { $guess }: { $counts }.
web-select-row = Look at guess { $number }
web-hole = Peg { $number }: { $state ->
    [empty] empty
    [masked] hidden
   *[shown] { $name }
}
web-palette = Colours
web-exact = Exact
web-misplaced = Misplaced
web-erase = Take a peg out
web-copy-guess = Copy the last guess
web-guess = Guess
web-hide = Hide the code
web-answer = Answer
web-check = Check
web-use-guess = Use
web-more-corrections = Other corrections
web-add-clue = Add the clue
web-edit-clue = Change clue { $number }
web-change-clue = Save
web-leave-clue = Cancel
web-remove-clue = Remove

## Sharing

web-share = Share
web-copy = Copy the link
web-send = Send the link
web-copied = Copied
web-copy-by-hand = Selected, ready to copy

## Past games

web-tally = Against the computer
web-no-games = No games yet. Each one is saved here as you play it.
web-older-games = Older games
web-games-help = Choose a game to go on with it, or to see how it ended. A browser may erase what a site has stored, and Safari does after seven days without a visit: export your games to keep them. The file also opens in Pions on another device, or in a terminal.
web-export-all = Export all
web-go-on = Continue
web-practice = Practice
web-move-count = { $game ->
    [mastermind] { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
   *[other] { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
}
web-deleted = Deleted: { $game }.
web-export = Export the game
web-delete = Delete the game
web-import = Import
web-file-outcome = { $name }: { $outcome }
web-unreadable-file = This file cannot be read.

## Progress

web-progress = Progress
web-progress-help = Your progress stays on this device. To keep it or take it to another, choose “Export all” in
web-lesson-done = done
web-next-step = What next?

## Keys

web-keys = Keyboard
web-key-column = Play the column with that label
web-key-aim = Choose a column, or a move in a review
web-key-drop = Drop the disc
web-key-paste = Paste a position, a grid, a link or a record
web-key-peg = Place a peg of that colour
web-key-hole = Choose a hole
web-key-counts = Give the two counts, exact first
web-key-submit = Hand in the code or the counts
