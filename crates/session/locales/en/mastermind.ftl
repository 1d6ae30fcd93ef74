## Rules and counts

mm-rules = { $pegs } { $pegs ->
    [one] peg
   *[other] pegs
}, { $colors } colours ({ $symbols }), { $repeats ->
    [false] no repeats,{" "}
   *[true] {""}
}{ $scoring }
mm-symbol-range = { $first } to { $last }
mm-scoring-standard = standard scoring
mm-scoring-per-peg = per-peg scoring
mm-counts = { $exact } exact, { $misplaced } misplaced
mm-guesses = { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
}
mm-marks = Pegs: { $marks }.
mm-peg-exact = { $symbol } exact
mm-peg-misplaced = { $symbol } misplaced
mm-peg-absent = { $symbol } absent
mm-how-to-play-goal = The maker hides a code of coloured pegs. The breaker looks for it by guessing, and each guess is answered with two counts that do not say which pegs earned them.
mm-how-to-count-standard = Standard scoring: first count the exact pegs, of the right colour in the right place. Among the others, a peg is misplaced if its colour is among the secret’s remaining pegs; each peg of the secret is matched only once.
mm-how-to-count-per-peg = Per-peg scoring: a peg of the right colour in the right place is exact. Any other peg is misplaced if its colour stands anywhere else in the secret, even if that peg is already matched.
mm-how-to-play-end = The breaker wins when every peg is exact. When the turns run out, the secret is shown.
mm-how-to-play-adversary = The adversary is a maker that never settles on a secret. It never lies either: it gives whichever true answer keeps you guessing longest.

## A game. $who is "you", "computer", "named" or "player".

mm-enter-secret = { $waits ->
    [true] { player-subject } is choosing the secret…
   *[false] { $who ->
        [you] Choose the secret.
        [named] { $name }, choose the secret. The breaker looks away.
       *[other] Maker, choose the secret. The breaker looks away.
    }
}
mm-role = { $side ->
    [first] Breaker
   *[second] Maker
}
mm-enter-guess = { $who ->
    [you] Guess { $turn } of { $turns }.
   *[other] { player-subject }: guess { $turn } of { $turns }.
}
mm-enter-counts = Guess { $turn } of { $turns }: the computer tries { $guess }. How many are exact, and how many misplaced?
mm-thinking = The computer is thinking…
mm-mend-conflict = No code fits these answers. Pick a correction, or undo.
mm-won = { $who ->
    [you] You found { $secret } in { mm-guesses }!
    [computer] The computer found { $secret } in { mm-guesses }.
   *[other] { player-subject } found { $secret } in { mm-guesses }!
}
mm-retry-secret-may-change = You have seen the secret, so it may change: any code that fits the clues so far can now be the one.
mm-challenge-no-undo = In a challenge, a guess that has been answered stands.
mm-challenge-choose = Choose the code that your friend will have to find.
mm-challenge-ready = The code is hidden. Send the link to your friend.
mm-lost = No turns left. The secret was { $secret }.
mm-lost-to-adversary = No turns left. The code { $secret } fits every answer.
mm-lost-unseen = The computer has no turns left: you win!
mm-hint-secret = Any code will do: { $rules }.
mm-secret-refused = That is not a code of this game: { $rules }.
mm-no-such-correction = { $count ->
    [0] There is no correction to pick: undo instead.
    [one] Type 1 for the correction, or undo.
   *[other] Pick a correction from 1 to { $count }, or undo.
}

## Games that cannot be

mm-turns-out-of-range = A game has { $min } to { $max } turns.
mm-adversary-has-no-secret = The adversary never fixes a secret, so it cannot be given one.
mm-played-after-end = A guess comes after the end of the game.
mm-guess-after-win = Guess { $number } is the secret, so no guess can follow it.
mm-secret-does-not-fit = The secret does not fit the answers.
mm-secret-missing = The secret is missing.
mm-answer-missing = A guess has no answer.
mm-sealed-unreadable = The secret cannot be read.
mm-symbols-mismatch = The symbols do not name exactly { $colors } colours.

## The assistant

mm-assist-next = Play a guess, then give its answer.
mm-assist-counts = How many pegs of { $guess } are exact, and how many misplaced?
mm-assist-conflict = Pick a correction, or change a clue.
mm-assist-solved = Solved in { mm-guesses }.
mm-counts-without-guess = No guess is waiting for these counts. Type the guess too, with “=” before its counts.
mm-no-such-clue = { $count ->
    [0] There is no clue yet.
    [one] There is only clue 1.
   *[other] The clues run from 1 to { $count }.
}

## A review

mm-review-found = The secret { $secret } was found in { mm-guesses }.
mm-review-not-found = The secret { $secret } was still hidden after { mm-guesses }.
mm-review-open = The secret is still hidden after { mm-guesses }.
mm-review-conflict = From clue { $clue } on, no code fits the answers: one of them is wrong.
mm-guess-title = Guess { $number }: { $guess }
mm-review-certain = After clue { $clue } only one code fitted: the secret was certain from turn { $turn }.
mm-review-adversary = The adversary always picks the hardest answer, so bad luck against it owes nothing to chance.
mm-review-found-early = It was found before the clues had made it certain.
mm-retry-needs-secret = A guess can be tried again only once the secret is known.

## A puzzle

mm-puzzle-task = Only one code fits these clues. Which?
mm-puzzle-wrong = Not quite: if the secret were { $code }, clue { $clue } would read { $counts }.
mm-puzzle-hint = The code starts with { $pegs }.
mm-puzzle-solved = Solved: the code is { $secret }. Well done!
mm-puzzle-revealed = The code is { $secret }.
mm-puzzle-too-small = These rules allow no puzzle with three useful clues. Add pegs or colours.
mm-puzzle-not-unique = These clues are not known to leave exactly one code, so they make no puzzle.

## What follows from the clues

mm-amount-exact = { $count }
mm-amount-about = about { $count } (estimate)
mm-amount-huge = about { $digits } × 10^{ $power } (estimate)
mm-amount-unknown = an unknown number
mm-codes-left = { $count } { $count ->
    [one] code
   *[other] codes
} left.
mm-codes-left-roughly = Codes left: { $amount }.
mm-no-code-yet = No code that fits was found yet, and no contradiction either.
mm-certain = Certain: { $facts }.
mm-fact-absent = no { $symbol }
mm-fact-at = { $symbol } in place { $place }
mm-fact-exactly = { $symbol } exactly { mm-times }
mm-fact-at-least = { $symbol } at least { mm-times }
mm-times = { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}
mm-conflict = { $count ->
    [one] Conflict: no code fits clue { $clues }.
   *[other] Conflict: clues { $clues } cannot be true together.
}
mm-contradiction = No code fits the clues.
mm-conflict-maybe-smaller = Fewer of these clues may be enough to conflict.
mm-other-scoring = Every clue would fit under { $scoring }.
mm-one-more-color = Every clue would fit if the game had { $colors } colours.
mm-no-correction = No single correction mends it: at least two clues are wrong.
mm-corrections-incomplete = The search for corrections was cut short, so there may be more.
mm-correction = clue { $clue } ({ $guess }) could be { $counts }, { $left }
mm-correction-leaves = which leaves { $amount } codes
mm-correction-leaves-one = which leaves only { $code }

## Advice

mm-estimate = { $proven ->
   *[true] {""}
    [false] {" "}(estimate)
}
mm-suggestion = { $proven ->
    [true] Best guess: { $guess } (proven optimal).
   *[false] Best guess found: { $guess } (not proven optimal).
}
mm-suggestion-probe = It cannot be the secret: it is only a probe, to tell the codes apart.
mm-suggestion-risk = { $proven ->
    [true] No win is secured in the turns left: this guess wins in time against { $percent }% of the codes, and none does better.
   *[false] No win is secured in the turns left: this guess can win in time against at least { $percent }% of the codes.
}
mm-suggestion-expected = On average, { mm-guesses } to go, this one included{ mm-estimate }.
