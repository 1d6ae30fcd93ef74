## The window

tui-too-small = Cette fenêtre est trop petite : { $width }×{ $height }. Il faut { $least_width }×{ $least_height } à Pions.
tui-more-below = ▼ suite (Page suiv.)
tui-more-above = ▲ début (Page préc.)
tui-terminal-failed = Ce terminal ne permet pas le plein écran ({ $why }). --plain fait jouer ligne par ligne.
tui-saved = Votre partie est enregistrée. « pions resume » la reprend.
tui-no-shell = Aucun shell n’attend derrière Pions : impossible de le suspendre.

## The menu

tui-menu = Puissance 4 et Mastermind
tui-menu-continue = Continuer
tui-menu-continue-note = { $title }, { $seats }, après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
tui-menu-connect4 = { game-connect4 }
tui-menu-connect4-note = Alignez quatre pions avant un ami ou l’ordinateur.
tui-menu-mastermind = { game-mastermind }
tui-menu-mastermind-note = Percez un code secret, ou faites deviner le vôtre.
tui-menu-puzzles = Problèmes
tui-menu-puzzles-note = Trouvez le coup gagnant, ou le seul code possible.
tui-menu-lessons = Leçons
tui-menu-lessons-note = Apprenez les idées qui font gagner, en les jouant.
tui-menu-games = Parties jouées
tui-menu-games-note = Analysez une partie, finissez-en une, voyez votre bilan.
tui-menu-assistant = Assistant Mastermind
tui-menu-assistant-note = Devant un vrai plateau ? Obtenez les codes restants et le meilleur essai.
tui-menu-rules = Règles
tui-menu-rules-note = Comment se jouent les deux jeux.
tui-menu-appearance = Apparence
tui-menu-appearance-note = Sombre ou claire, avec ou sans animations.
tui-menu-more = Plus
tui-menu-more-note = Vos progrès, le plateau d’analyse, et des défis à envoyer.
tui-menu-progress = { progress }
tui-menu-progress-note = Votre jeu, vos erreurs en problèmes, et quoi travailler.
tui-menu-analysis = { activity-analysis }
tui-menu-analysis-note = Jouez les deux camps au Puissance 4, et voyez ce que vaut chaque colonne. Ou collez une position.
tui-menu-challenge = { activity-challenge }
tui-menu-challenge-note = Cachez un code de Mastermind dans un lien.
tui-menu-language = Langue
tui-menu-language-name = Français
tui-menu-language-note = Pions also speaks English.

## Forms

tui-new-game = Nouvelle partie
tui-start = Commencer
tui-done = Terminé
tui-start-note = Vos choix sont gardés pour la prochaine fois.
tui-kind = Type
tui-kind-note = Trouvez le coup gagnant, ou le seul code possible.
tui-subject = Jeu
tui-subject-note = Chaque jeu a ses leçons.
tui-set-theme = Couleurs
tui-set-theme-value = { $choice ->
    [dark] Sombres
    [light] Claires
    [terminal] Du terminal
   *[auto] Automatiques
}
tui-set-theme-note = Les thèmes sombre et clair demandent un terminal d’au moins 256 couleurs.
tui-set-animations = Animations
tui-set-animations-value = { $choice ->
    [no] Non
   *[yes] Oui
}
tui-set-animations-note = Les pions tombent, sans jamais vous faire attendre.

## Past games

tui-games-none = Aucune partie pour l’instant. Elles sont enregistrées au fil du jeu.
tui-games-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
tui-games-when = { $date } à { $time } UTC, après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
tui-games-deleted = Partie supprimée : { $title }, { $seats }. « u » la rétablit.
tui-games-unreadable = { $count ->
    [one] Un fichier est illisible
   *[other] { $count } fichiers sont illisibles
} : « pions games » dit pourquoi.

## Games, reviews and puzzles

tui-reviewing = Analyse de la partie…
tui-secret = secret
tui-seat = { $role } : { $name }
tui-graph-all-codes = tous les codes
tui-graph-one-code = un seul
tui-editing = Modifiez la réponse { $clue }.
tui-legend-exact = pion bien placé
tui-legend-misplaced = pion mal placé
tui-legend-claim = case réservée : à prendre dès qu’on joue dessous
tui-legend-pair = paire : répondre à une case par sa jumelle
tui-counts-missing = Donnez les deux nombres : bien placés, puis mal placés.
tui-count-is-a-number = Il faut ici un nombre de 0 à { $pegs }.
tui-row-full = La rangée est pleine. Appuyez sur Entrée, ou revenez sur un pion.
tui-no-such-colour = « { $key } » n’est pas une couleur ici. Tapez { $symbols }.
tui-secret-key-refused = Cette touche n’a posé aucun pion.
tui-links = Liens
tui-links-how = Sélectionnez un lien à la souris, et copiez-le comme d’habitude dans ce terminal. Collé dans Pions, il s’y ouvre. Si vous quittez maintenant, les liens restent affichés.
tui-links-no-site = Pour un navigateur, ajoutez l’adresse du site devant le « ? ». Si PIONS_SITE contient cette adresse, Pions le fait pour vous.

## Keys. The help shows the longer wording where there is one.

tui-name-enter = Entrée
tui-name-escape = Échap
tui-name-backspace = Ret.arr
tui-name-delete = Suppr
tui-name-tab = Tab
tui-name-left-right = Gauche/Droite
tui-name-up-down = Haut/Bas
tui-name-arrows = Flèches
tui-key-help = aide
tui-key-help-help = afficher ou fermer cette aide
tui-key-quit = quitter
tui-key-quit-help = quitter ; la partie est enregistrée à chaque coup
tui-key-back = retour
tui-key-back-help = revenir à l’écran précédent
tui-key-close = fermer
tui-key-choose = choisir
tui-key-change = modifier
tui-key-open = ouvrir
tui-key-start = commencer
tui-key-confirm = valider
tui-key-resume = reprendre
tui-key-delete = supprimer
tui-key-restore = rétablir
tui-key-restore-help = rétablir la dernière partie supprimée
tui-key-links = lien
tui-key-links-help = afficher les liens de ce qui est à l’écran, pour les copier
tui-key-lessons = leçons
tui-key-lessons-help = choisir une autre leçon
tui-key-options = options
tui-key-options-help = recommencer avec d’autres options
tui-key-button = { $name }{ $on ->
    [true] {" "}✓
   *[false] {""}
}
tui-key-other-game = autre jeu
tui-key-column = viser
tui-key-column-help = choisir une colonne, ou la pointer à la souris
tui-key-drop = lâcher
tui-key-drop-help = y lâcher un pion ; de même avec Espace ou un clic
tui-key-direct = jouer
tui-key-direct-help = jouer une colonne par son chiffre ou sa lettre
tui-key-try = essayer
tui-key-try-help = essayer une colonne, et voir ce qu’elle vaut
tui-key-hint-help = demander un indice : d’abord l’idée, puis le coup
tui-key-undo-help = reprendre votre dernier coup ; en analyse, reculer
tui-key-redo-help = rejouer le coup annulé
tui-key-values-help = montrer où mène chaque colonne si personne ne se trompe
tui-key-review = revoir
tui-key-reasoning = étapes
tui-key-reasoning-help = parcourir les étapes d’une déduction ; leurs pions sont marqués « ! »
tui-key-review-help = revoir la partie coup par coup
tui-key-rematch-help = rejouer en échangeant les rôles
tui-key-marks-help = montrer un plan sûr, et ses marques
tui-key-why-help = montrer le raisonnement, pas à pas
tui-key-key-move-help = aller au tournant, ou à l’essai le plus coûteux
tui-key-find-help = cacher le meilleur coup, et le chercher vous-même
tui-key-better-help = remplacer le coup joué par le meilleur
tui-key-forward-help = jouer le pion suivant de la suite affichée
tui-key-plan-help = appliquer le plan contre l’expert
tui-key-reveal-help = abandonner et voir la solution
tui-key-step = parcourir
tui-key-step-help = coup précédent ou suivant ; Début et Fin mènent aux extrémités
tui-key-retry-help = reprendre juste avant ce coup, contre l’ordinateur à son meilleur niveau
tui-key-guess = essai
tui-key-guess-help = choisir un essai, ou cliquer dessus
tui-key-colour = couleur
tui-key-colour-help = poser un pion, ou cliquer dessus à côté du plateau
tui-key-number = nombre
tui-key-number-help = taper un nombre : les bien placés, puis les mal placés
tui-key-edit = modifier
tui-key-edit-help = parcourir la rangée, et changer ce qui est sous le curseur
tui-key-erase = effacer
tui-key-copy = copier
tui-key-copy-help = repartir de l’essai précédent
tui-key-count-help = montrer combien de codes restent possibles
tui-key-correct = corriger
tui-key-correct-help = appliquer l’une des corrections proposées
tui-key-accept = suivre le conseil
tui-key-edit-clue = revenir
tui-key-edit-clue-help = modifier une réponse précédente, ou cliquer dessus
tui-key-remove = supprimer

## Help

tui-help = Aide
tui-help-form = La souris fonctionne aussi : cliquez sur une ligne, sur ses flèches, ou sur une touche en bas de la fenêtre.
tui-help-options = ← et → changent une option. Nombres et textes se tapent ou se collent ; Suppr les efface.
tui-help-paste = Collez un lien, une partie, une liste de coups ou une grille pour l’ouvrir.
tui-help-games = « * » marque une partie d’entraînement, que le bilan ne compte pas. Collez une partie, ou un export de la page web, pour l’ajouter ici.
tui-help-grid = [X] est le dernier coup et ★X★ l’alignement gagnant. ★ est un coup conseillé, « ! » une case décisive, et les numéros montrent une suite de coups. Dans un plan, ◇ est une case réservée, et deux cases de même lettre forment une paire.
tui-help-graph = Le graphique monte quand X a l’avantage et descend quand c’est O. Dessous, ◆ marque le tournant, « ! » une erreur, « ~ » une inattention et « ? » un coup non prouvé. Cliquez sur une barre pour voir son coup.
tui-help-explore = Dès que vous essayez une colonne ou suivez une variante, le plateau quitte la partie et les flèches visent. Échap revient à la partie.
tui-help-codes-graph = Le graphique montre les codes restants après chaque essai, en échelle logarithmique : il touche le sol quand il n’en reste qu’un. Dessous, ◆ marque l’essai le plus coûteux et « ! » un essai que les réponses excluaient.
tui-help-pegs = ● compte les pions bien placés et ○ les mal placés, sans ordre particulier. Page préc., Page suiv. et la molette font défiler une longue partie.
tui-help-marks = Dans l’analyse, les petits pions suivent l’ordre de l’essai : ● bien placé, ○ mal placé, · absent.
tui-help-clues = Tapez l’essai joué, ou suivez le conseil, puis ses deux nombres. Si les réponses se contredisent, « ! » marque celles à vérifier.
