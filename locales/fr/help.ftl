# The text of --help, the man pages and the completions. src/args/help.rs says how it is found.

heading-usage = Utilisation :
heading-commands = Commandes{" "}
heading-arguments = Arguments{" "}
heading-options = Options{" "}
heading-rules = Règles{" "}
heading-general = Options générales{" "}
heading-name = Nom
heading-notes = Remarques

value-clue = INDICE
value-code = CODE
value-command = COMMANDE
value-date = DATE
value-difficulty = DIFFICULTÉ
value-file = FICHIER
value-folder = DOSSIER
value-game = PARTIE
value-lesson = LEÇON
value-theme = THÈME
value-guess = ESSAI
value-lang = LANGUE
value-level = NIVEAU
value-method = MÉTHODE
value-mib = MIO
value-n = N
value-position = POSITION
value-preset = VARIANTE
value-rule = RÈGLE
value-seat = JOUEUR
value-seconds = SECONDES
value-secret = SECRET
value-link = LIEN
value-name = NOM
value-url = URL
value-names = NOMS
value-text = TEXTE
value-id = ID
value-share = K/N
value-shell = SHELL
value-size = TAILLE
value-symbol = SYMBOLE
value-symbols = SYMBOLES

## pions

about = Puissance 4 et Mastermind, pour jouer, apprendre et résoudre. Sans commande, ouvre le menu
more =
    Exemples :
      pions puissance4 --p2 hard
      pions puissance4 analyze 4453
      pions mastermind assist --colors 6 aabb=1,1

    Codes de sortie : 0 terminé, 1 la réponse est non, 2 saisie incorrecte.
help-lang = La langue : en ou fr (par défaut, celle du système)
help-seed = Retrouver les mêmes secrets, problèmes et choix de l’ordinateur
help-threads = Le nombre de fils de calcul (par défaut, un par cœur)
help-time = La durée maximale de recherche par position ou par essai, par exemple 0,5
help-json = Écrire un objet JSON par ligne
help-plain = Jouer ligne par ligne, sans le plein écran
help-help = Afficher cette aide
help-version = Afficher la version
help-difficulty = easy (facile), medium (moyen, par défaut) ou hard (difficile)
help-daily = Le problème du jour (UTC), ou celui d’une date comme 2026-03-14
help-game = Un identifiant de « pions games » ou un fichier de partie (par défaut, la dernière partie jouée)

about-join = Rejoindre une partie avec un ami à distance, ou en reprendre une
help-join-link = Le lien que vous avez reçu (par défaut, votre dernière partie inachevée avec un ami)
help-server = Jouer avec un ami à distance, par ce serveur Pions. Le lien à envoyer s’affiche, et vous avez la première place
help-name = Le nom sous lequel un ami à distance vous voit. Il est retenu
about-resume = Reprendre une partie enregistrée
help-resume-game = Un identifiant de « pions games », un fichier de partie ou un lien (par défaut, la dernière partie inachevée)
about-open = Ouvrir un lien, une partie, ou une position à analyser
help-open-text = Une adresse du site Pions ou sa partie « ?… », un fichier (« - » pour l’entrée standard), une liste de coups ou une grille
about-games = Lister les parties enregistrées
about-progress = Voir vos progrès, et quoi travailler ensuite
help-mistakes = Revoir les tournants de vos propres parties
about-export = Écrire toutes les parties et vos progrès en un seul fichier, pour un autre appareil
help-export-game = Cette partie seulement
about-import = Fusionner des parties et des progrès exportés avec ceux d’ici
help-import-files = Des exports ou des fichiers de partie (« - » pour l’entrée standard). Les parties déjà présentes sont ignorées
about-completions = Écrire le script de complétion d’un shell
help-completions-shell = bash, zsh, fish, elvish ou powershell
more-completions =
    Exemple :
      pions completions bash > ~/.local/share/bash-completion/completions/pions
about-man = Écrire la page de manuel
help-man-output = Écrire la page de chaque commande dans ce dossier
about-help = Afficher l’aide d’une commande
help-help-command = La commande, par exemple « connect4 solve »

## pions connect4

about-connect4 = Jouer au Puissance 4, l’analyser ou le résoudre (ou : puissance4)
more-connect4 =
    Sans commande, lance une partie. Une position est la suite des colonnes jouées, comptées à partir de 1 : 4453.

    Exemples :
      pions puissance4 --p1 expert --p2 human
      pions puissance4 --size 8 --p2 human
help-size = N pour une grille carrée, ou LxH (colonnes par rangées), de 2 à 26 (par défaut 7x6)
help-connect = Le nombre de pions à aligner, 3 au moins (par défaut 4)
help-book = Utiliser ce livre d’ouvertures plutôt que celui du programme
help-no-book = N’utiliser aucun livre d’ouvertures
help-memory = La mémoire maximale du solveur de Puissance 4, en Mio (par défaut 1024, ou ce qui est disponible)
help-p1 = Qui a les X et commence : human (humain, par défaut), beginner (débutant), easy (facile), medium (moyen), hard (difficile) ou expert
help-p2 = Qui a les O, avec les mêmes choix (par défaut medium)
help-from = Partir de cette position
help-zero-based = Lire et écrire les colonnes à partir de 0, dans « solve », « analyze », « move » et « match »
help-to-move = Le symbole du camp qui doit jouer, sur une grille où les deux ont autant de pions
help-connect4-names = Les noms de X et de O quand deux personnes jouent, par exemple Ana,Ben

about-connect4-solve = Donner le score exact de chaque position d’une liste
more-connect4-solve =
    Le score est celui du joueur au trait : 0 pour un nul, positif s’il gagne, négatif s’il perd.
    Plus il est loin de 0, plus la fin est proche. « ? » : non prouvé dans le délai de --time.

    Exemple :
      echo 4453 | pions connect4 solve --columns
help-connect4-solve-file = Une position par ligne, en coups ou en grille entière (par défaut, l’entrée standard)
help-check = Chaque ligne finit par son score attendu ; sortir avec 1 si l’un diffère
help-weak = Ne donner que 1 (gain), 0 (nul) ou -1 (perte)
help-columns = Donner le score de chaque colonne, et « - » pour une colonne pleine
help-stats = Indiquer les positions, les nœuds et les secondes de recherche sur la sortie d’erreur

about-connect4-analyze = Montrer la grille, la valeur de chaque colonne et la meilleure suite
help-connect4-analyze-position = Les colonnes jouées, par exemple 4453 (par défaut, la grille vide)
help-connect4-analyze-file = Lire dans ce fichier une grille en trois symboles quelconques, rangée du haut en premier (« - » : l’entrée standard)

about-connect4-move = Donner la colonne que joue l’ordinateur
help-connect4-move-position = Les colonnes jouées, ou « - » pour la grille vide (par défaut, une position par ligne de l’entrée standard, où une ligne vide reste sans réponse)
help-level = beginner (débutant), easy (facile), medium (moyen), hard (difficile) ou expert (par défaut)

about-connect4-review = Revoir une partie : ses erreurs, et leurs raisons
help-connect4-review-game = Un identifiant de « pions games », un fichier de partie, un lien ou une liste de coups (par défaut, la dernière partie jouée)

about-connect4-puzzle = Trouver le coup gagnant
help-moves = Demander un gain en ce nombre de coups
help-connect4-puzzle-theme = line, open-three, double-threat, stacked-threats, forcing-run, quiet-move, defence ou waiting-threat
about-connect4-learn = Apprendre les idées qui font gagner, en les jouant
help-lesson = L’identifiant d’une leçon, tel que --json le donne (par défaut : en choisir une)

about-connect4-book = Construire un livre d’ouvertures
more-connect4-book =
    Exemple :
      pions connect4 book list --size 5x4 --discs 4 > positions.txt
      pions connect4 solve --size 5x4 positions.txt > scores.txt
      pions connect4 book pack --size 5x4 scores.txt --output 5x4.book
about-connect4-book-list = Lister les positions qui manquent encore au livre
help-discs = Le nombre de pions des positions (par défaut 8)
about-connect4-book-pack = Ajouter au livre des positions résolues, et écrire le résultat
help-connect4-book-pack-files = Ce que « solve » a écrit (par défaut, l’entrée standard)
help-connect4-book-pack-output = Le livre à écrire
help-min-moves = Écarter les nouvelles positions qui se gagnent en moins de N coups (par défaut 1)

## pions mastermind

about-mastermind = Jouer au Mastermind ou le résoudre
more-mastermind =
    Sans commande, lance une partie. Un code s’écrit aabc ou 1123.

    Exemples :
      pions mastermind --colors 6
      pions mastermind --maker human --breaker computer
help-preset = classic (4 pions, 6 couleurs), super (5 et 8), bulls-and-cows, lock (3 chiffres) ou classroom ; les autres options l’emportent
help-pegs = Le nombre de pions d’un code, de 1 à 64 (par défaut 4)
help-colors = Le nombre de couleurs, de 2 à 26 (par défaut 5, notées de a à e)
help-symbols = Les couleurs de votre jeu : une lettre ou un chiffre chacune, comme RVBJOM, ou des noms, comme rouge,bleu,blanc,vide
help-no-repeats = Une couleur figure au plus une fois dans un code
help-scoring = standard (par défaut), ou per-peg : un pion est mal placé dès que sa couleur figure ailleurs dans le secret
help-turns = Le nombre d’essais, de 1 à 999 (par défaut 10, davantage sur les grands plateaux)
help-maker = Qui tient le secret : human (humain), computer (ordinateur, par défaut) ou adversary (adversaire), qui n’en fixe jamais
help-breaker = Qui cherche : human (humain, par défaut) ou computer (ordinateur)
help-secret = Le code secret
help-mastermind-names = Les noms de qui cherche et de qui cache quand deux personnes jouent, par exemple Ana,Ben

about-mastermind-score = Compter les pions bien placés et mal placés d’un essai
help-mastermind-score-code = Le code secret
help-mastermind-score-guess = L’essai
help-marks = Ajouter la marque de chaque pion : exact (bien placé), misplaced (mal placé) ou absent

about-mastermind-assist = Aider devant un vrai plateau : les codes restants et le meilleur essai
help-mastermind-assist-clues = Un essai et sa réponse, bien placés puis mal placés : aabb=1,2 (par défaut, les demander)
help-mastermind-assist-file = Lire dans ce fichier un essai et sa réponse par ligne (« - » : l’entrée standard)
more-mastermind-assist =
    --turns compte depuis le début de la partie, essais déjà joués compris.
    Avec --json et sans essai, donne le premier essai et ne lit rien : pour lire un tube, ajoutez « --file - ».

    Exemple :
      pions mastermind assist --symbols RVBJOM RRVV=1,1 RBRJ=0,2

about-mastermind-solve = Faire chercher à l’ordinateur chaque secret d’une liste
help-mastermind-solve-file = Un secret par ligne (par défaut, l’entrée standard)

about-mastermind-strategy = Calculer une stratégie qui trouve tous les secrets
more-mastermind-strategy = Ici --turns, comme --max-guesses, compte les essais qui suivent ceux déjà joués. Dans « assist », il compte depuis le début de la partie.
help-mastermind-strategy-clues = Partir de ces indices, par exemple aabb=1,2
help-method = knuth, parts, entropy, expected, first, optimal ou auto (par défaut)
help-first = Commencer par cet essai
help-max-guesses = Ne jamais dépasser ce nombre d’essais
help-mastermind-strategy-output = Enregistrer la stratégie en JSON
help-work = Avec « --method optimal », garder la preuve dans ce fichier et repartir de ce qu’il contient
help-merge = Reprendre d’abord ces autres fichiers de travail
help-share = Ne faire que la part K sur N de la preuve, par exemple 3/8

about-mastermind-verify = Rejouer une stratégie enregistrée contre chaque secret
help-mastermind-verify-file = Ce que « strategy --output » a enregistré (par défaut, l’entrée standard)

about-mastermind-review = Revoir une partie, essai par essai
help-mastermind-review-game = Un identifiant de « pions games », un fichier de partie ou un lien (par défaut, la dernière partie jouée) ; avec --secret, les essais
about-mastermind-puzzle = Trouver le seul code qui respecte les indices
help-mastermind-puzzle-theme = only-place, count, misplaced, one-change, two-clues ou suppose ; il fixe la difficulté
about-mastermind-learn = Apprendre à lire les réponses et à choisir un essai
