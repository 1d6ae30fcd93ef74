# `pions connect4 cases`

about-connect4-cases = Écrire des grilles avec leur gagnant, pour tester un programme
more-connect4-cases =
    Le fichier C teste « int aGagne(int** maGrille, int taille) » : ligne du haut en premier, cases à -1
    (vide), 1 ou 2. Elle renvoie le gagnant, 0 pour une partie nulle, ou -1 si la partie continue.

    Exemple :
      pions connect4 cases --size 8 --format c > cas.c
      gcc -Wall cas.c puissance4.c -o test && ./test
value-format = FORMAT
help-connect4-cases-format = json (par défaut) pour un cas par ligne, ou c pour un programme de test
cases-not-square = La grille de « aGagne » est carrée. Donnez son côté, par exemple « --size 8 ».

# These go into C strings and a C comment, so they hold no straight quote and no backslash.
cases-heading =
    Teste aGagne. Écrit par « pions connect4 cases ».
    À compiler avec le fichier qui définit aGagne, et sans celui qui contient main.
cases-says-expected = Attendu :
cases-says-actual = aGagne a renvoyé :
cases-says-ongoing = la partie continue
cases-says-draw = partie nulle
cases-says-x-wins = X gagne
cases-says-o-wins = O gagne
cases-says-nonsense = ni -1, ni 0, ni 1, ni 2
cases-says-outside = Sa réponse change pour une même grille : elle lit hors de la grille, ou une variable non initialisée.
cases-says-changed = Elle a modifié la grille.
cases-says-stopped = aGagne a planté, ou a mis fin au programme.
cases-says-hung = aGagne ne rend pas la main : une boucle est peut-être infinie.
cases-says-trespassed = aGagne lit une case hors de la grille. Testez les bornes avant la case.
cases-says-bounds = Toutes les lectures restent dans la grille
cases-says-total = Familles de cas réussies :
cases-kind =
    { $kind ->
        [empty] La grille vide
        [row] Un alignement horizontal
        [column] Un alignement vertical
        [rising] Une diagonale qui monte vers la droite
        [falling] Une diagonale qui descend vers la droite
        [long-line] Un alignement avec un pion de plus qu’il n’en faut
        [near-miss] Un alignement auquel il manque un pion
        [split] Assez de pions, mais avec une coupure
        [edge] Presque un alignement, contre un bord
        [wrap] Des pions qui ne s’alignent qu’en passant d’un bord à l’autre
        [full-row] La ligne du bas pleine
        [full-column] Une colonne qui atteint la ligne du haut
        [nearly-full] Une seule case libre
        [draw] Une partie nulle
       *[last-disc] Une victoire au dernier pion
    }

# `pions mastermind cases` and `score --check`

about-mastermind-cases = Écrire des secrets et des essais avec leur réponse, pour tester un programme
more-mastermind-cases =
    Chaque ligne donne un secret, un essai, puis le nombre de pions bien placés et mal placés.

    Exemple :
      pions mastermind cases --no-counts | ./programme | pions mastermind score --check
help-mastermind-cases-no-counts = Omettre les réponses, pour qu’un programme les donne
help-mastermind-score-check = Corriger les réponses d’un programme à « pions mastermind cases », lues dans FICHIER ou sur l’entrée standard ; sortir avec 1 si l’une est fausse

check-unreadable = Une ligne donne deux nombres, comme « 1 2 », ou un secret, un essai et ces nombres, comme « abcd aabb 1 1 ».
check-too-many = Il y a plus de réponses que de cas. Soit le programme répond une fois de trop à la fin de son entrée, soit les règles ne sont pas celles données à « pions mastermind cases ».
check-total = Bonnes réponses : { $right } sur { $answers }.
check-missing = Cas sans réponse : { $missing }, à partir du secret { $secret } et de l’essai { $guess }.
check-simplest = L’erreur la plus simple porte sur le secret { $secret } et l’essai { $guess }.
check-expected = Attendu : { $counts }.
check-actual = Le programme : { $counts }.
check-cause =
    Une même cause explique toutes les réponses : { $cause ->
        [per_peg] un pion est mal placé dès que sa couleur est dans le secret, même si ce pion du secret a déjà servi. C’est la règle de « --scoring per-peg ».
        [other_scoring] chaque pion du secret ne sert qu’une fois. C’est la règle de « --scoring standard ».
        [swapped] les deux nombres sont inversés. Les bien placés viennent en premier.
        [exact_twice] les pions bien placés sont recomptés parmi les mal placés.
        [no_misplaced] aucun pion n’est jamais compté comme mal placé.
        [last_peg_skipped] le dernier pion est oublié.
        [first_peg_skipped] le premier pion est oublié.
        [any_present] tout pion dont la couleur est dans le secret compte comme mal placé, même s’il est bien placé.
        [reversed] les pions du secret sont cherchés un à un dans l’essai, si bien qu’un pion de l’essai sert plusieurs fois.
        [reused] les pions bien placés sont mis de côté, mais un autre pion du secret sert plusieurs fois.
        [every_pair] un pion compte autant de fois que sa couleur figure ailleurs dans le secret.
        [colors_once] une couleur commune aux deux codes ne compte qu’une fois, quel que soit le nombre de ses pions.
       *[one_pass] un pion mal placé consomme un pion du secret qui est bien placé plus loin. Cherchez d’abord tous les bien placés.
    }
