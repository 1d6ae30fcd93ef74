# What the commands say, and what is wrong with their arguments and files.

cli-at = { $place }: { $cause }
cli-line = line { $line }
cli-file-line = { $name }, line { $line }
cli-clue = clue { $number } ({ $text })
cli-clue-line = line { $line } ({ $text })
cli-verbatim = { $text }

## Arguments

cli-unknown-flag = This command has no flag “{ $flag }”.
cli-extra-argument = “{ $text }” is one argument too many. Put quotes around an argument that has spaces.
cli-unknown-command = There is no command “{ $name }”.
cli-missing-command = A command is missing: { $choices }.
cli-missing-argument = This command needs { $names }.
cli-missing-value = “{ $flag }” needs a value.
cli-extra-value = “{ $flag }” takes no value.
cli-flag-twice = “{ $flag }” is given twice.
cli-flags-conflict = “{ $flag }” cannot go with “{ $other }”.
cli-argument-not-text = An argument is not valid UTF-8 text.
cli-bad-arguments = These arguments cannot be read.
cli-see-help = “--help” lists what is accepted.
cli-did-you-mean = Did you mean { $names }?
cli-goes-after = It goes after { $commands }.
cli-level-in-play = { $place } In a game, “--p1” and “--p2” take the level, as in “--p2 hard”.
cli-size-as-command = For a board of that size, write “pions connect4 --size { $size }”.
cli-position-as-command = For a position, write “pions connect4 analyze { $position }” or “pions connect4 --from { $position }”.
cli-quoted = “{ $text }”
cli-not-whole = “{ $text }” is not a whole number from { $min } to { $max }.
cli-not-seconds = “{ $text }” is not a number of seconds above 0, such as 2 or 0.5.
cli-not-a-choice = “{ $text }” is not a choice here. Write { $choices }.
cli-play-only = “{ $flag }” sets up a game to play, so it cannot go with this command.
cli-names = “--names” takes two names with a comma between them, as in Ana,Ben, and both seats must be “human”.
cli-unknown-lesson = There is no such lesson. Choose { $ids }.
cli-lesson-rules = Lessons are played under the usual rules: leave out the flags that change them.
cli-other-grid = This grid is { $width }x{ $height }, not the size given. A grid sets its own size: leave out “--size”.
cli-position-flag = “{ $flag }” goes only with “solve”, “analyze” and “move”, and “--zero-based” with “match” too.
cli-zero-based-flag = “--zero-based” counts them from 0.
cli-file-as-position = “{ $name }” is a file, but a list of moves is expected, such as 4453. “pions connect4 analyze --file” reads a grid, and “pions connect4 solve” a list of positions.
cli-adversary-secret = The adversary never settles on a secret. Leave out “--secret”, or choose another “--maker”.
cli-symbols-count = “--symbols” names { $named } colours, but “--colors” asks for { $colors }. “--symbols” alone is enough.
cli-meant-symbols = “{ $flags }”{ $replaces ->
        [true] , in place of “--colors”,
       *[false] {""}
    } would accept it, if those are all the colours of your set.
cli-meant-names = To call colours by name, list all those of your set: “{ $flags }”.
cli-no-clues = The file has no clue. Write one a line, such as “aabb=1,2”: what follows a “#” is a comment.
cli-guesses-without-secret = Give one saved game, or the secret and its guesses: “--secret CODE GUESS...”.
cli-secret-without-guesses = The guesses are missing: “--secret CODE GUESS...”.

## Files

cli-line-too-long = This line is longer than 1 MiB, the most that Pions reads.
cli-line-not-text = This line is not text. Pions reads UTF-8 and UTF-16.
cli-line-json = This line is JSON, which this command does not read. Give it plain lines, as written without “--json”.
cli-line-spreadsheet-error = This line starts with a spreadsheet’s error. Mend the cell, or put a space after “#” to make it a comment.
cli-entry-unproven = This is a position whose score was not proven. To solve it again, leave out the “?”.
cli-entry-empty-cell = { $cell ->
        [1] The first cell is empty. It holds the position, and “-” is the empty board.
       *[other] The second cell is empty. It holds the score.
    }
cli-entry-columns = This looks like a line of “solve --columns”: a position, then a score for each column. Keep only the position, { $position }.
cli-entry-guesses = This looks like a line of “mastermind solve”: a secret, then its guesses. Keep only the secret, { $secret }.
cli-file-too-long = { $name } is longer than { $mib } MiB, the most that Pions reads here.
cli-file-not-text = { $name } is not text. Pions reads UTF-8 and UTF-16.
cli-cannot-read = Cannot read { $name }: { $why }.
cli-not-a-list = This command reads a list. For one entry, write “echo { $text } | pions { $game } solve”.
cli-cannot-write = Cannot write { $name }: { $why }.
cli-io-not-found = there is no such file or folder
cli-io-denied = permission is denied
cli-io-folder = it is a folder
cli-io-full = the disk is full
cli-io-other = { $text }

## Progress

cli-progress = { $status } ({ $seconds } s)
cli-searching = Searching
cli-after-line = Done up to line { $line }
cli-progress-bounds = { $position }: the score is from { $lower } to { $upper }, after { $nodes } nodes
cli-progress-parts = Searching: { $done } of { $total }

## Connect Four

cli-finished-won = This game is finished: { $winner } has won.
cli-finished-drawn = This game is finished: it is a draw.
cli-mismatch = The score of { $position } is { $found }, but { $expected } was expected.
cli-book-discs = On this board, a game that is not over has at most { $max } discs. Give a smaller “--discs”.
cli-book-too-many = Listing the positions of { $discs } discs would take more than { $mib } MiB. Give a smaller “--discs” or a larger “--memory”.
cli-book-weak = The exact score of { $position } is { $exact }. A book needs exact scores: solve without “--weak”.
cli-book-would-lose = { $name } holds scores that the new book would lose. Add to it with “--book { $name }”, or remove it first.
cli-book-not-replaced = It was left as it is: remove it, or give another “--output”.
cli-book-not-written = The book was not written, because of { $bad } bad { $bad ->
        [one] line
       *[other] lines
    }.
cli-book-packed = The book holds { $positions } { $positions ->
        [one] position
       *[other] positions
    } ({ $added } new) in { $bytes } bytes.
cli-book-unproven = { $count ->
        [one] 1 line had no proven score, and was left out.
       *[other] { $count } lines had no proven score, and were left out.
    }
cli-to-move = { $symbol } to move.
cli-column = {"  "}Column { $column }: { $value }
cli-best = { $proven ->
        [true] Best: { $columns }. Best line: { $line }
       *[false] Best (estimate): { $columns }. Likely line: { $line }
    }

## Mastermind

cli-clue-read = {"  "}{ $number }. { $guess }: { $counts }
cli-corrections = { $count ->
        [one] This correction would mend it:
       *[other] Any one of these corrections would mend it:
    }
cli-strategy =
    Opening: { $opening }
    Secrets: { $secrets }
    Total guesses: { $total } ({ $mean } on average)
    Worst case: { $worst }
    Found in 1, 2, … guesses: { $distribution }
cli-strategy-proof = { $optimal ->
        [true] Proven optimal: no strategy { $bound ->
            [true] within these limits has a lower total.
           *[false] has a lower total.
        }
       *[false] Not proven optimal. “--method optimal” looks for the lowest total.
    }
cli-strategy-bounds = Not proven optimal yet: the lowest total { $bound ->
        [true] within these limits is
       *[false] is
    } between { $lower } and { $upper }.
cli-progress-total = The lowest total is between { $lower } and { $upper }
cli-not-share = “{ $text }” is not a share. Write K/N, such as 3/8, with K from 1 to N and N at most { $max }.
cli-work-method = Only a proof has a work file: add “--method optimal”.
cli-work-advice = Give it more with “--time”. With “--work FILE”, a proof can go on from where it stopped.
cli-work-kept = The proof is kept in { $name }: the same command goes on with it.
cli-work-not-a-file = { $name } cannot be a work file: give the name of an ordinary file.
cli-work-other = { $name } is the proof of another question. Give the same rules, clues, “--first” and “--max-guesses” as when it was started.
cli-work-same-output = “--output” would replace the work file. Give it another name.
cli-work-unreadable = { $name } is not the work file of a proof, or it is damaged. It was left as it is.
cli-work-version = { $name } is in format { $version }, which needs another release of Pions.
cli-verified = Verified: the strategy finds every secret{ $clues ->
        [0] {"."}
       *[other] {" "}that fits the clues above.
    }
cli-too-slow = The strategy needs up to { $worst } guesses, but “--turns” allows { $turns }.
cli-missed = The strategy does not find { $secret }: it has nothing to play after guess { $guesses }.
cli-other-strategy = { $name } is a strategy for other rules ({ $rules }). The file sets the rules: leave out their flags.
