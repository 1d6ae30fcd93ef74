## The themes of puzzles, each with its hint

option-theme = Thème
option-theme-note = L’idée qui résout le problème.
option-technique = { option-theme }
option-technique-note = La technique la plus difficile que demande le problème.
puzzle-theme = Thème : { $theme }.
theme-any = Peu importe

theme-line = Gain immédiat
theme-line-hint = { c4-idea-win }
theme-open-three = Trois ouvert
theme-open-three-hint = Cherchez sur les rangées un alignement que vous pouvez laisser ouvert aux deux bouts.
theme-double-threat = Double menace
theme-double-threat-hint = Un seul pion peut créer deux menaces. Cherchez une case où se croisent deux de vos alignements.
theme-stacked-threats = Menaces superposées
theme-stacked-threats-hint = Vous pouvez obtenir deux menaces l’une sur l’autre. Forcez alors { $opponent } à bloquer celle du bas.
theme-forcing-run = Suite de menaces
theme-forcing-run-hint = Menacez à chaque coup. Chaque blocage remplit une case sur laquelle vous appuyer.
theme-quiet-move = Coup tranquille
theme-quiet-move-hint = { $threatens ->
    [true] Commencez par une menace. Vient ensuite un coup qui ne menace rien tout de suite, mais ne laisse aucune bonne réponse.
   *[false] Le coup clé ne menace rien tout de suite, mais ne laisse aucune bonne réponse.
}
theme-defence = La seule défense
theme-defence-hint = { $opponent } ne menace encore rien, mais gagne en { $moves } au plus après tous vos coups, sauf un. Trouvez d’abord cette attaque, puis la case dont elle dépend.
theme-waiting-threat = La menace gagnante
theme-waiting-threat-hint = Créez une menace encore hors d’atteinte, sur une rangée { $odd ->
    [true] impaire
   *[false] paire
}. { $opponent } sera forcé de jouer dessous.

theme-only-place = La seule place
theme-only-place-hint = Rayez ce que chaque réponse exclut, jusqu’à ce qu’une couleur n’ait plus qu’une place.
theme-count = Compter les couleurs
theme-count-hint = Additionnez les deux nombres de chaque réponse, et cherchez combien de fois figure chaque couleur.
theme-misplaced = Les mal placés
theme-misplaced-hint = Surveillez les mal placés : quand ils sont tous trouvés, tout autre pion est bien placé ou ne compte pas.
theme-one-change = Un petit changement
theme-one-change-hint = Deux essais sont presque identiques. Que dit l’écart entre leurs bien placés ?
theme-two-clues = Deux réponses à la fois
theme-two-clues-hint = Comparez combien de pions trouvent deux des essais, et avec quelles couleurs.
theme-suppose = Supposer
theme-suppose-hint = Quand plus rien ne se déduit, supposez qu’un pion est bon, et voyez si une réponse le contredit.
mm-puzzle-no-theme = Aucun problème sur ce thème n’a été trouvé avec ces règles.

## Connect Four puzzles of one move

c4-puzzle-study = { $symbol } joue : { $theme ->
    [defence] trouvez la seule défense.
   *[waiting-threat] créez la menace qui gagne.
}
c4-puzzle-no-study = { $theme ->
    [defence] Il n’y a pas de défense unique à trouver dans cette position.
   *[waiting-threat] Il n’y a pas de menace gagnante unique à créer dans cette position.
}
c4-puzzle-only-defence = Seule la colonne { $column } tient. Après tout autre coup, { $opponent } gagne en { $moves } au plus.
c4-puzzle-for-instance = Par exemple : { $play }.
c4-puzzle-no-defence = Ce coup laisse { $opponent } gagner en { $moves } : { $play }.

## Why a winning line works. $player wins.

c4-told-line = Un pion en { $cell } complète { $line }.
c4-told-run = Chaque coup de { $player } est une menace : { $opponent } n’a jamais le choix.
c4-told-quiet = Le pion en { $cell } ne menace rien tout de suite, mais aucune réponse ne tient.
c4-told-double = Le pion en { $cell } crée deux menaces, en { $first } et en { $second }, et { $opponent } ne peut en bloquer qu’une.
c4-told-stacked = Après le pion en { $cell }, { $opponent } doit bloquer en { $first }, et { $player } gagne juste au-dessus.
c4-told-squeeze = Après le pion en { $cell }, { $opponent } ne peut plus jouer que sous une menace : ici, celle en { $end }.
