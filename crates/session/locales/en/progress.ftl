## Progress

progress = Progress
progress-analysing = { $count ->
    [one] { $count } game has yet to be analysed.
   *[other] { $count } games have yet to be analysed.
}
progress-basis = { $games ->
    [0] No finished game against the computer yet. Practice does not count.
    [one] { $games } game against the computer.
   *[other] { $all ->
        [true] { $games } games against the computer.
       *[false] { $games } games against the computer; your play is measured on { $recent } of the latest.
    }
}
progress-list = { $items }
progress-percent = { $percent }%
progress-accuracy = Accuracy
progress-accuracy-value = { progress-percent } over { $choices } { $choices ->
    [one] move
   *[other] moves
} where the choice mattered
progress-last-game = Last game
progress-recurring = Mistakes that recur
progress-in-games = { $kind } ({ $games } games)
progress-kind-win = missing a win
progress-kind-block = leaving a line open
progress-kind-under = playing under a threat
progress-kind-double = overlooking a double threat
progress-kind-stacked = allowing stacked threats
progress-kind-run = overlooking a forcing run
progress-kind-waiting = misjudging a waiting threat
progress-kind-clue = ignoring a clue
progress-kind-other = other mistakes
progress-guesses = Guesses
progress-guesses-value = { $guesses } for each code found; the best play needs { $best }
progress-skill = Skill
progress-skill-value = your choices cost { mm-guesses } a game
progress-luck = Luck
progress-luck-value = { $good ->
    [true] saved you { mm-guesses } a game
   *[false] cost you { mm-guesses } a game
}
progress-ignored = Clues ignored
progress-ignored-value = { $guesses ->
    [0] none
   *[other] in { mm-guesses }
}
progress-level = { $level } level
progress-maker = { $maker ->
    [adversary] Against the adversary
   *[other] Against the computer
}
progress-puzzles = Puzzles solved
progress-puzzles-value = { $named ->
    [0] { $solved }
   *[other] { $solved } · { $themes }
}
progress-of-theme = { $theme } ({ $count })
progress-lessons = Lessons done
progress-lessons-value = { $done } of { $all }
progress-streak = Daily streak
progress-streak-value = { $best ->
    [0] none yet
   *[other] { daily-days } (best: { $best })
}
progress-trend = { $game ->
    [connect4] Accuracy in each game, from 0 to 100% (latest on the right)
   *[mastermind] Guesses lost in each game, from 0 to { $top } (latest on the right)
}
progress-daily = { $solved ->
    [true] Daily puzzle (solved)
   *[false] Daily puzzle
}
progress-mistakes = { mistakes } ({ $count })

## The suggestion

suggest-mistakes = { $count ->
    [one] A mistake that caught you out again is back today.
   *[other] { $count } mistakes that caught you out again are back today.
}
suggest-new-mistakes = { $count ->
    [one] One of your games turned on a mistake. Can you do better now?
   *[other] { $count } of your games turned on a mistake. Can you do better now?
}
suggest-remedy = In { $games } of your last { $recent } games, the same mistake: { $kind }.
suggest-lesson = A lesson that you have not taken is waiting.
suggest-lesson-label = Lesson: { $lesson }
suggest-theme-label = Puzzles: { $theme }
suggest-level = You won { $won } of your last { $games } games at the { $level } level. Time to move up.
suggest-level-label = Play at the { $level } level
suggest-game = { $enough ->
    [true] Keep playing: each game shows more of what to practise.
   *[false] Play a few games, without hints, to see what you should practise.
}
suggest-game-label = Play { $game }

## Your mistakes

mistakes = Your mistakes
mistakes-of-day = { mistakes } · game of { $day }
mistakes-searching = Looking through your games…
mistakes-none = No mistake to go over today.
mistakes-about = { $game ->
    [connect4] Your last mistake in each game against the computer becomes a puzzle.
   *[mastermind] When the clues left only one code and you played another, they become a puzzle.
} One that you miss comes back on later days.
mistake-returns = { $days ->
    [0] This one is due again.
    [1] This one will come back tomorrow.
   *[other] This one will come back in { $days } days.
}
mistake-learnt = You have this one: it will not come back.

## The daily puzzle

daily-name = Pions · { $title } · { $day } · { $difficulty }
daily-result = { $name }: { $solved ->
    [true] { $tries ->
        [1] solved at the first try
       *[other] solved in { $tries } tries
    }
   *[false] not solved
}{ $hints ->
    [0] {""}
    [1] , with a hint
   *[other] , with { $hints } hints
}.
daily-days = { $days } { $days ->
    [one] day
   *[other] days
}
daily-streak = Streak: { daily-days } (best: { $best }).
daily-next = The next daily puzzle comes in { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}, at midnight UTC.
daily-waiting = Today’s puzzle is waiting for you.
daily-share = Your result, with no spoiler
