## Activities

activity-connect4 = { game-connect4 }
activity-analysis = Grille d’analyse
activity-connect4-puzzle = Problème de Puissance 4
activity-mastermind = { game-mastermind }
activity-challenge = Lancer un défi
activity-mastermind-puzzle = Problème de Mastermind
activity-assistant = Assistant
activity-connect4-room = Puissance 4 avec un ami
activity-mastermind-room = Mastermind avec un ami

## Fields. In a note, $choice is the present value.

option-first = X, joue en premier
option-first-note = { option-seat-note }
option-second = O, joue en second
option-second-note = { option-seat-note }
option-seat-note = { $choice ->
    [beginner] L’ordinateur, tout en douceur.
    [easy] L’ordinateur, qui ne voit pas bien loin.
    [medium] L’ordinateur, à la mesure de la plupart des joueurs.
    [hard] L’ordinateur, qui se trompe rarement.
    [expert] L’ordinateur, parfait dès qu’il a le temps de tout calculer.
   *[human] Une personne devant cet écran.
}
option-first-name = Nom de X
option-first-name-note = { option-names-note }
option-second-name = Nom de O
option-second-name-note = { option-names-note }
option-breaker-name = Nom de qui cherche
option-breaker-name-note = { option-names-note }
option-maker-name = Nom de qui cache
option-maker-name-note = { option-names-note }
option-names-note = Facultatif. La revanche inverse les rôles et tient le score.
option-name = Votre nom
option-name-note = Facultatif. Votre ami le verra.
option-width = Colonnes
option-width-note = La grille classique en a 7.
option-height = Rangées
option-height-note = La grille classique en a 6.
option-connect = Pions à aligner
option-connect-note = En ligne, en colonne ou en diagonale.
option-start = Position de départ
option-start-note = Facultative : les colonnes déjà jouées, par exemple 4453, un lien ou une grille. Une grille fixe la taille.
option-breaker = Cherche le code
option-breaker-note = { $choice ->
    [computer] L’ordinateur cherche, en ne connaissant que les réponses.
   *[human] Une personne devant cet écran cherche.
}
option-maker = Cache le code
option-maker-note = { $choice ->
    [human] Composez-le en secret pour un ami, ou gardez-le en tête face à l’ordinateur.
    [adversary] Ne fixe jamais de code et ne ment jamais : la chance ne vous aidera pas.
   *[computer] L’ordinateur tire un code au hasard.
}
option-secret = Votre secret
option-secret-note = Laissez vide pour garder le code en tête et donner vous-même les réponses.
option-preset = Jeu
option-preset-own = Vos propres règles
option-preset-note = { $choice ->
    [classic] Le jeu en boîte : 4 pions, 6 couleurs.
    [super] 5 pions, 8 couleurs.
    [bulls-and-cows] Quatre chiffres différents, de 0 à 9.
    [lock] Trois chiffres, de 0 à 9.
    [classroom] L’exercice de programmation : 6 pions, 5 couleurs, comptés pion par pion.
   *[own] Choisissez un jeu connu, ou fixez chaque règle ci-dessous.
}
option-pegs = Pions
option-pegs-note = La longueur du code.
option-colors = Couleurs
option-colors-note = La plupart des boîtes en ont 6.
option-symbols = Noms des couleurs
option-symbols-note = Facultatifs : ceux de votre boîte, par exemple rouge, vert, bleu, jaune ou RVBJOM.
option-repeats = Couleurs répétées
option-repeats-yes = Permises
option-repeats-no = Interdites
option-repeats-note = Cela vaut pour le secret comme pour les essais.
option-scoring = Décompte
option-scoring-standard = Standard
option-scoring-per-peg = Pion par pion
option-scoring-note = { $choice ->
    [per-peg] Un pion est mal placé dès que sa couleur figure ailleurs dans le secret.
   *[standard] Chaque pion du secret ne compte qu’une fois.
}
option-turns = Essais
option-turns-note = Le nombre d’essais permis.
option-difficulty = Difficulté
option-difficulty-note = Vous pourrez demander un indice.
option-moves = Coups pour gagner
option-moves-note = En automatique, cela dépend de la difficulté.
option-automatic = auto
option-daily = Problème
option-daily-yes = Du jour
option-daily-no = Au hasard
option-daily-note = Le problème du jour est le même pour tout le monde.
option-day = Jour
option-day-note = Aujourd’hui, sauf si vous donnez une date comme 2027-01-31.

## Refusals

option-out-of-range = { $option } : donnez un nombre entier de { $min } à { $max }.
option-unknown = { $option } : choisissez { $choices }.
name-refused = Un nom compte de 1 à { $most } caractères ordinaires, sur une seule ligne.
start-is-over = Dans cette position, la partie est déjà terminée.
grid-unreachable = Pions ne trouve aucun ordre des coups qui mène à cette grille. Les deux couleurs sont-elles inversées ?
