# `pions connect4 match`

about-connect4-match = Play a match between two levels or programs, and rate the first
more-connect4-match =
    A program reads a line with the columns played, such as 4453, and answers with a line that
    holds its column. It forfeits a game if it takes longer than --time (default: 5 s), ends, writes
    more than that line or plays an illegal column.

    Examples:
      pions connect4 match hard medium
      pions connect4 match "python3 bot.py" easy --games 50 --zero-based
value-a = A
value-b = B
help-connect4-match-a = The player to rate: beginner, easy, medium, hard, expert, or a command in quotes
help-connect4-match-b = Its opponent: a level or a command
help-connect4-match-games = The number of games; each opening is played from both sides (default: 200)

match-no-player = “{ $name }” is neither a level (beginner, easy, medium, hard, expert) nor a command that can be run.
match-shell-said = The shell said: { $text }
match-cannot-start = Cannot start “{ $name }”: { $why }.
match-progress = Game { $game } of { $games }: { $score }

match-forfeit = Game { $game }: { $player } forfeits. { $cause }
match-timeout = It gave no line within { $seconds } s. Does it flush its output after each answer?
match-exit = It ended with exit code { $code }, where it should answer every line until its input closes.
match-crash = It crashed, or closed its output.
match-flood = It wrote more than one column. Anything else belongs on standard error.
match-no-column = Its answer is not a column from { $first } to { $last }.
match-full-column = That column is full.
match-from-zero = If it counts columns from 0, add “--zero-based”.

match-result = { $a } (A) against { $b } (B): { $score }.
match-score = { $won } won, { $drawn } drawn, { $lost } lost
match-forfeits = Forfeits: { $a } by A, { $b } by B.
match-elo = Elo of A over B: { $elo } (95% interval: { $low } to { $high }).
match-accuracy = Accuracy of A: { $percent }% ({ $correct } of { $choices } where the choice mattered).
match-no-accuracy = Accuracy of A: no move was proven to matter.
match-unjudged = Moves too hard to judge: { $moves }.
match-mistakes = The worst mistakes of A, each the last move of its game here:
match-mistake = Column { $column } { $value }, where column { $better } { $best }.
