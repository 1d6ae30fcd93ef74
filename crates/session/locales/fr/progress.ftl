## Progress

progress = Progrès
progress-analysing = { $count ->
    [one] Il reste { $count } partie à analyser.
   *[other] Il reste { $count } parties à analyser.
}
progress-basis = { $games ->
    [0] Aucune partie terminée contre l’ordinateur. L’entraînement ne compte pas.
    [one] { $games } partie contre l’ordinateur.
   *[other] { $all ->
        [true] { $games } parties contre l’ordinateur.
       *[false] { $games } parties contre l’ordinateur ; votre jeu est mesuré sur { $recent } des plus récentes.
    }
}
progress-list = { $items }
progress-percent = { $percent } %
progress-accuracy = Précision
progress-accuracy-value = { progress-percent } sur { $choices } { $choices ->
    [one] coup
   *[other] coups
} où le choix comptait
progress-last-game = Dernière partie
progress-recurring = Erreurs fréquentes
progress-in-games = { $kind } ({ $games } parties)
progress-kind-win = manquer un gain
progress-kind-block = oublier de bloquer
progress-kind-under = jouer sous une menace
progress-kind-double = ne pas voir une double menace
progress-kind-stacked = permettre des menaces superposées
progress-kind-run = ne pas voir une suite de menaces
progress-kind-waiting = mal juger une menace en attente
progress-kind-clue = négliger une réponse
progress-kind-other = autres erreurs
progress-guesses = Essais
progress-guesses-value = { $guesses } par code trouvé ; en jouant au mieux, { $best }
progress-skill = Maîtrise
progress-skill-value = vos choix coûtent { mm-guesses } par partie
progress-luck = Hasard
progress-luck-value = { $good ->
    [true] vous a épargné { mm-guesses } par partie
   *[false] vous a coûté { mm-guesses } par partie
}
progress-ignored = Réponses négligées
progress-ignored-value = { $guesses ->
    [0] aucune
   *[other] dans { mm-guesses }
}
progress-level = Niveau { $level }
progress-maker = { $maker ->
    [adversary] Contre l’adversaire retors
   *[other] Contre l’ordinateur
}
progress-puzzles = Problèmes résolus
progress-puzzles-value = { $named ->
    [0] { $solved }
   *[other] { $solved } · { $themes }
}
progress-of-theme = { $theme } ({ $count })
progress-lessons = Leçons suivies
progress-lessons-value = { $done } sur { $all }
progress-streak = Série quotidienne
progress-streak-value = { $best ->
    [0] pas encore
   *[other] { daily-days } (record : { $best })
}
progress-trend = { $game ->
    [connect4] Précision par partie, de 0 à 100 % (la dernière à droite)
   *[mastermind] Essais perdus par partie, de 0 à { $top } (la dernière à droite)
}
progress-daily = { $solved ->
    [true] Problème du jour (résolu)
   *[false] Problème du jour
}
progress-mistakes = { mistakes } ({ $count })

## The suggestion

suggest-mistakes = { $count ->
    [one] Une erreur qui vous a résisté revient aujourd’hui.
   *[other] { $count } erreurs qui vous ont résisté reviennent aujourd’hui.
}
suggest-new-mistakes = { $count ->
    [one] Une de vos parties a basculé sur une erreur. Ferez-vous mieux ?
   *[other] { $count } de vos parties ont basculé sur une erreur. Ferez-vous mieux ?
}
suggest-remedy = Dans { $games } de vos { $recent } dernières parties, la même erreur : { $kind }.
suggest-lesson = Une leçon que vous n’avez pas encore suivie vous attend.
suggest-lesson-label = Leçon : { $lesson }
suggest-theme-label = Problèmes : { $theme }
suggest-level = Vous avez gagné { $won } de vos { $games } dernières parties au niveau { $level }. Passez au suivant.
suggest-level-label = Jouer au niveau { $level }
suggest-game = { $enough ->
    [true] Continuez à jouer : chaque partie précise ce qui reste à travailler.
   *[false] Jouez quelques parties, sans indice, pour savoir quoi travailler.
}
suggest-game-label = Faire une partie de { $game }

## Your mistakes

mistakes = Vos erreurs
mistakes-of-day = { mistakes } · partie du { $day }
mistakes-searching = Recherche dans vos parties…
mistakes-none = Aucune erreur à revoir aujourd’hui.
mistakes-about = { $game ->
    [connect4] Votre dernière erreur de chaque partie contre l’ordinateur devient un problème.
   *[mastermind] Quand les réponses ne laissaient qu’un code et que vous en avez joué un autre, elles deviennent un problème.
} Si vous le manquez, il revient les jours suivants.
mistake-returns = { $days ->
    [0] Ce problème est de nouveau à revoir.
    [1] Ce problème reviendra demain.
   *[other] Ce problème reviendra dans { $days } jours.
}
mistake-learnt = C’est acquis : ce problème ne reviendra pas.

## The daily puzzle

daily-name = Pions · { $title } · { $day } · { $difficulty }
daily-result = { $name } : { $solved ->
    [true] { $tries ->
        [1] résolu du premier coup
       *[other] résolu en { $tries } essais
    }
   *[false] non résolu
}{ $hints ->
    [0] {""}
    [1] , avec un indice
   *[other] , avec { $hints } indices
}.
daily-days = { $days } { $days ->
    [one] jour
   *[other] jours
}
daily-streak = Série : { daily-days } (record : { $best }).
daily-next = Prochain problème du jour dans { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}, à minuit UTC.
daily-waiting = Le problème d’aujourd’hui vous attend.
daily-share = Votre résultat, sans la solution
