## Rules

c4-rules = Grille { $width }×{ $height }, { $connect } pions à aligner
c4-how-to-play-turns = Chacun à son tour, les deux joueurs lâchent un pion dans une colonne ; il tombe dans la case libre la plus basse. X commence, puis O.
c4-how-to-play-goal = Le premier qui aligne { $connect } pions en ligne, en colonne ou en diagonale gagne. Si la grille se remplit sans alignement, la partie est nulle.
c4-how-to-play-values = « Gagne en 5 » signifie que le joueur gagne au plus tard avec son cinquième pion, quoi que fasse l’autre. Ce que le moteur n’a pas prouvé est appelé une estimation.

## A game. $who is "you", "computer", "named" or "player".

c4-turn = { $who ->
    [you] À vous de jouer ({ $symbol }).
    [computer] L’ordinateur ({ $symbol }) réfléchit…
    [named] À { $name } ({ $symbol }) de jouer.
   *[player] Au joueur { $number } ({ $symbol }) de jouer.
}
c4-played = { $who ->
    [you] Vous ({ $symbol }) avez joué en colonne { $column }.
   *[other] { player-subject } ({ $symbol }) a joué en colonne { $column }.
}
c4-won = { $who ->
    [you] Vous ({ $symbol }) avez gagné !
    [computer] L’ordinateur ({ $symbol }) a gagné.
   *[other] { player-subject } ({ $symbol }) a gagné !
}
c4-drawn = Partie nulle : la grille est pleine.

## A review

c4-move-title = Coup { $number } : { $symbol } joue en { $column }
c4-move-verdict = { $title } ({ $verdict }, { $value })
c4-try-any = Essayez une colonne pour voir ce qu’elle vaut.
c4-find-task = Au coup { $number }, { $symbol } a joué en colonne { $column }, et c’était une erreur. Trouvez mieux.
c4-find-right = Trouvé ! La colonne { $column } garde le résultat : elle { $value }.
c4-find-wrong = Pas la colonne { $column } : elle { $value }. Essayez-en une autre.
c4-value-best-so-far = { $value } (le meilleur coup trouvé jusqu’ici)
c4-verdict-best = meilleur coup
c4-verdict-good = bon
c4-verdict-mistake = erreur
c4-verdict-unproven = non prouvé
c4-turning-point = { $unproven ->
    [0] Tournant de la partie
   *[other] Dernier tournant prouvé
} : le coup { $number }, où { $symbol } a joué en colonne { $column } et est passé { $change }.
c4-likely-turning-point = Aucun tournant n’a pu être prouvé à temps, mais regardez le coup { $number }, où { $symbol } a joué en colonne { $column }.
c4-no-turning-point = { $unproven ->
    [0] Pas de tournant : aucun coup n’a changé le résultat.
    [one] Aucun tournant trouvé, mais un coup n’est pas prouvé.
   *[other] Aucun tournant trouvé, mais { $unproven } coups ne sont pas prouvés.
}

## A puzzle

c4-puzzle-task = { $symbol } joue et gagne en { $moves }.
c4-puzzle-right = Exact ! { $symbol } répond en colonne { $column }.
c4-puzzle-solved = Résolu. Bravo !
c4-puzzle-revealed = Voici la solution.
c4-puzzle-moves-out-of-range = Sur cette grille, un problème est un gain en 1 à { $most } coups.
c4-puzzle-not-found = Aucun problème n’a été trouvé. Essayez moins de coups, ou une grille plus courante.
c4-puzzle-no-win = Le joueur au trait n’a pas de gain en { $moves } ici.
c4-puzzle-key = Jouez en colonne { $column }.
c4-puzzle-solution = Contre la plus longue défense : { $play }.
c4-puzzle-slower = Ce coup gagne aussi, mais en { $needed }. Il y a un gain en { $moves } : réessayez.
c4-puzzle-wrong = { $outcome ->
    [draw] Ce coup ne mène qu’à la nulle.
    [loss] Ce coup perd.
   *[unknown] Ce coup ne gagne pas en { $moves }.
}
c4-puzzle-refutation = La réfutation : { $play }.

## Values, for the player who makes the move

c4-value = { $kind ->
    [win] gagne en { $moves }
    [draw] mène à la nulle
    [loss] perd en { $moves }
    [strong] semble très solide (estimation)
    [good] semble favorable (estimation)
   *[even] semble neutre (estimation)
    [bad] semble défavorable (estimation)
    [poor] semble très faible (estimation)
}
c4-value-short = { $kind ->
    [win] G{ $moves }
    [draw] =
    [loss] P{ $moves }
    [strong] ++?
    [good] +?
   *[even] =?
    [bad] -?
    [poor] --?
}

## Cells and lines. Rows count from the bottom.

c4-cell = colonne { $column }, rangée { $row }
c4-any-line = un alignement
c4-vertical = la verticale qui va de la rangée { $start } à la rangée { $end }
c4-horizontal = l’horizontale qui va de la colonne { $left } à la colonne { $right }
c4-diagonal = la diagonale qui va de la colonne { $left }, rangée { $start } à la colonne { $right }, rangée { $end }

## Results and lines of play

c4-change = { $from ->
    [win] du gain
   *[draw] de la nulle
} à { $to ->
    [draw] la nulle
   *[loss] la défaite
}
c4-line = { $cut ->
    [true] { $play }, et ainsi de suite
   *[false] { $play }
}
