# What only the command line says: the flag that would accept an input, and what is wrong with a
# book or a strategy. The page does not carry this file.

error-accepted-with = “{ $flag }” would accept it.
error-accepted-without = It would be accepted without “{ $flag }”.
error-wider-board = For a wider board, give “--size”, such as “--size { $width }x6”.
error-size-flag = For a board of another size, give “--size”.
error-check-flag = Positions with no score are read without “--check”.
error-grid-flag = “pions connect4 analyze --file” reads a grid.
error-moves-flag = Give a list of moves without “--file”.
error-connect-flag = If longer lines win in this game, give “--connect”.
error-colors-flag = “--colors { $colors }” would accept it, and “--symbols” names the colours of a real set.
error-from-zero-flag = For colours that count from 0, list them all, as in “--symbols { $digits }”.
error-symbols-flag = “--symbols” names the colours of a real set, as in “--symbols RGBYOP”.
error-time-flag = A longer “--time” lets it go further.
error-memory-flag = Ask for less with “--memory”.
error-not-a-book = This is not an opening book. “pions connect4 book pack” makes one.
error-book-version = This book is in format { $version }, which needs another release of Pions.
error-book-damaged = This book is damaged: it was cut short or altered. Copy it or pack it again.
error-book-rules = This book is for { $book }, not for { $wanted }.
error-book-score = Position { $position } cannot have the score { $score }.
error-book-conflict = Position { $position } has two scores, { $first } and { $second }.
error-weak-flag = A book needs exact scores: solve with the same “--size” and “--connect”, and without “--weak”.
error-assist-flag = “pions mastermind assist” finds the clue that is wrong.
error-optimal-flag = “--method optimal” finds a strategy within the limit, or proves that there is none.
error-solve-flag = “pions mastermind solve” plays on any board.
error-method-flag = Another “--method” needs far less.
error-strategy-syntax = This is not a well-formed strategy: the fault is at line { $line }, column { $column }. Pions reads only its own JSON format, “pions-mastermind-strategy”, which “pions mastermind strategy --output” saves.
error-not-a-strategy = This is not a strategy in Pions’s own JSON format, “pions-mastermind-strategy”, the only one that it reads. “pions mastermind strategy --output” saves one.
error-strategy-version = This strategy is in format { $version }, which needs another release of Pions.
error-strategy-guess = “{ $text }” is not a code under the rules of this strategy.
error-strategy-answer = “{ $text }” is not an answer that another guess can follow.
