# Why an input was refused: the cause, then what would be accepted.

error-other = { $text }.
error-too-long = Ce texte dépasse 1 Mio, le maximum que lit Pions.

## Connect Four: rules

error-size-unreadable = « { $text } » n’est pas une taille. Écrivez 8 pour un carré, ou 7x6 pour 7 colonnes et 6 rangées.
error-side = Une grille ne peut pas avoir un côté de { $side } : les côtés vont de { $min } à { $max }.
error-connect-short = Un alignement de { $connect } est trop court : il faut au moins { $min } pions pour gagner.
error-connect-long = Un alignement de { $connect } ne tient pas dans une grille de { $width }x{ $height }. Choisissez une grille plus grande ou un alignement plus court.

## Connect Four: moves and positions

error-move-empty = Aucune colonne n’est indiquée. Écrivez son numéro ou sa lettre.
error-move-unreadable = « { $text } » n’est pas une colonne. Écrivez son numéro ou sa lettre.
error-move-zero = Il n’y a pas de colonne 0 : les colonnes se comptent à partir de 1.
error-no-such-column = Il n’y a pas de colonne { $name } : choisissez de 1 à { $width }, ou de a à { $letter }.
error-no-such-index = Il n’y a pas de colonne { $name } : choisissez de 0 à { $last }, ou de a à { $letter }.
error-column-full = La colonne { $number } ({ $letter }) est pleine. Choisissez-en une autre.
error-game-over = La partie est déjà terminée.
error-at-move = Coup { $number } : { $cause }
error-wrong-row = « { $text } » se trompe de rangée : ce pion tombe dans la rangée { $row }, en partant du bas.
error-numbering = Dans cette liste numérotée, il manque « { $expected }. » ou son coup.
error-digit-run = Sur une grille aussi large, « { $text } » est un seul nombre. Séparez les coups, comme dans 4 4 5 3, ou utilisez des lettres.
error-mixed-separators = « { $text } » peut désigner une colonne ou plusieurs. Écrivez 4453 ou 4 4 5 3.
error-mixed-moves = « { $text } » mêle lettres et chiffres. Écrivez 4453, ddec ou d1 d2 e1 c1.
error-unexpected-score = On dirait une position suivie de son score, { $score }. Si ce ne sont que des coups, collez-les ou séparez-les tous par des virgules.
error-missing-score = La ligne doit finir par une espace et un score, comme dans « 4453 -2 ».
error-address = Cette adresse ne contient pas de position : il y faut « ?pos= » suivi des coups.
error-looks-like-grid = On dirait une grille, alors qu’il faut une liste de coups comme 4453.

## Connect Four: grids

error-grid-empty = Il n’y a pas de grille. Écrivez une rangée par ligne, celle du haut en premier, avec . X et O.
error-looks-like-moves = On dirait une liste de coups, alors qu’il faut une grille.
error-grid-symbol = Ligne { $line } : « { $symbol } » est un symbole de trop. Une grille en a un par camp, et un pour les cases vides.
error-grid-several = La grille s’arrête à la ligne { $line }, et d’autres rangées suivent. Donnez une seule grille à la fois.
error-grid-unclosed = Il manque le dernier crochet de cette liste, et peut-être ses dernières rangées.
error-grid-cell-count = Cette ligne a { $found } cases, alors que la grille en a { $expected }.
error-grid-width = Cette grille peut avoir { $narrow } ou { $wide } colonnes : les blancs de part et d’autre sont peut-être des cases. Numérotez ses colonnes, ou mettez un point dans chaque case vide.
error-grid-connect = Cette grille se joue en alignant { $connect } pions, ce qui n’est pas la longueur attendue.
error-grid-colours = Seules les couleurs distinguent les cases de cette grille. Donnez un symbole à chaque camp, comme X et O.
error-grid-size = Cette grille mesure { $width }x{ $height }, ce qui n’est pas la taille attendue.
error-grid-which-empty = Deux symboles de cette grille pourraient désigner les cases vides. Mettez un point dans chaque case vide.
error-grid-sideways = Chaque ligne de cette grille semble être une colonne. Écrivez les rangées, celle du haut en premier.
error-unknown-mover = Ce serait à « { $symbol } » de jouer, mais ce n’est aucun des deux camps de cette position.
error-wrong-mover = Ce serait à « { $symbol } » de jouer, mais dans cette position c’est le tour de l’autre camp.
error-grid-ragged = Les rangées sont inégales : la ligne { $line } a { $found } { $found ->
        [one] case
       *[other] cases
    } et les autres en ont { $expected }. Un blanc ne compte comme une case qu’entre deux barres.
error-grid-labels = La ligne { $line } nomme { $labels } colonnes, mais les rangées ont { $width } cases.
error-grid-floating = Le pion de la colonne { $column }, rangée { $row } en partant du bas, flotte. { $flipped ->
        [true] La grille semble à l’envers : écrivez la rangée du haut en premier.
       *[false] Chaque pion repose sur un autre ou sur le fond.
    }
error-grid-counts = Ce décompte est impossible : { $crosses } contre { $circles }. Le camp qui a commencé a autant de pions que l’autre, ou un de plus.
error-grid-two-winners = Cette grille a deux gagnants, alors qu’une partie s’arrête au premier alignement.
error-grid-after-win = Dans cette grille, le jeu a continué après la victoire de { $winner }.

## Connect Four: how a board was read

reading-drawn-as = « { $symbol } » est représenté par { $drawn }.
reading-width = Les bords de cette grille sont incertains : on lui suppose { $width } colonnes et { $height } rangées.
reading-width-flag = « --size » lève le doute.
reading-mover = Les deux camps ont autant de pions : on suppose que c’est à { $symbol } de jouer.
reading-mover-flag = Sinon, indiquez « --to-move { $symbol } ».

## Mastermind: rules and colours

error-pegs = Un code compte de 1 à { $max } pions, et non { $found }.
error-colors = Il peut y avoir de 2 à { $max } couleurs, et non { $found }.
error-too-few-colors = Sans répétition, { $pegs } pions demandent au moins autant de couleurs, et il y en a { $colors }.
error-symbol-kind = « { $symbol } » ne peut pas nommer une couleur. Donnez à chacune une lettre ou un chiffre, comme dans RVBJOM, ou un nom, comme dans rouge,vert,bleu.
error-symbol-twice = « { $symbol } » nomme deux couleurs. Donnez à chacune sa propre lettre ou son propre chiffre.
error-name-twice = « { $name } » nomme deux couleurs. Donnez à chacune son propre nom.
error-long-name = Le nom d’une couleur compte au plus { $max } caractères. Séparez les noms par des virgules.

## Mastermind: the usual games

preset-classic = Classique
preset-super = Super
preset-bulls-and-cows = Taureaux et vaches
preset-lock = Cadenas à trois chiffres
preset-classroom = Exercice de cours

## Mastermind: codes

error-no-code = Aucun code n’est indiqué. Écrivez une lettre ou un chiffre par pion.
error-unknown-color = « { $symbol } » n’est pas une couleur : utilisez les symboles { $colors }.
error-unknown-name = « { $name } » n’est pas une couleur : les couleurs sont { $names }.
error-ambiguous-name = « { $start } » peut désigner { $names }. Écrivez le nom en entier.
error-color-range = de { $first } à { $last }
error-color-list = { $symbols }
error-color-number = Il n’y a pas de couleur numéro { $color } : il y a { $colors } couleurs.
error-mixed-code = Ce code mêle lettres et chiffres. Écrivez aabc ou 1123.
error-digits-too-few = Les chiffres ne nomment que dix couleurs. Utilisez les lettres { $colors }.
error-long-number = { $number } n’est pas un pion : chaque pion s’écrit d’un seul chiffre, et 0 est la dixième couleur.
error-code-length = Ce code a { $found } { $found ->
        [one] pion
       *[other] pions
    }, alors qu’il en faut { $expected }.
error-repeated = « { $symbol } » figure deux fois, alors que les couleurs ne se répètent pas dans cette partie.

## Mastermind: counts

error-no-counts = Il manque les deux nombres : bien placés, puis mal placés, comme dans aabb=1,2.
error-not-two-counts = Il faut deux nombres, et non { $found } : bien placés, puis mal placés, comme dans 1,2.
error-lone-label = « { $count }B » seul est ambigu : B peut désigner les bien placés ou les mal placés. Donnez les deux nombres, comme dans 1,2 ou 1N2B.
error-unknown-label = « { $label } » ne dit pas s’il s’agit des pions bien placés ou mal placés. Donnez les deux nombres dans cet ordre, comme dans 1,2 ou 1BP 2MP.
error-sentence = Pions ne lit pas les phrases. Écrivez les deux nombres, bien placés puis mal placés : « 682 : un chiffre est bon et bien placé » s’écrit 682=1,0, et « 206 : deux sont bons mais mal placés » s’écrit 206=0,2.
error-unreadable-counts = Réponse non comprise. Écrivez les bien placés, puis les mal placés, comme dans 1,2 ou 1BP 2MP.
error-counts-above-pegs = La somme des deux nombres ne peut pas dépasser { $pegs }, le nombre de pions.
error-only-per-peg = Avec le décompte standard, aucun code ne donne { $exact } { $exact ->
        [one] bien placé
       *[other] bien placés
    } et 1 mal placé : le dernier pion n’a pas d’autre place où aller.

## Searches

error-stopped = La recherche a été arrêtée avant d’avoir prouvé sa réponse.
error-other-rules = Cette position ne correspond pas à la grille du solveur.
error-memory = Le système ne peut pas donner { $mib } Mio de mémoire au solveur.
error-board = du { $width }x{ $height } avec { $connect } pions à aligner

## Mastermind: strategies

error-no-strategy = Aucune stratégie de ce type ne trouve tous les secrets en { $max } { $max ->
        [one] essai
       *[other] essais
    } : c’est prouvé.
error-over-limit = Cette méthode demande jusqu’à { $worst } essais, soit plus de { $max }.
error-too-many-codes = Ce plateau compte plus de { $max } codes : une stratégie complète ne tiendrait pas en mémoire.
error-search-memory = Cette recherche demande { $needed } Mio de mémoire, pour un maximum de { $limit }.
error-out-of-memory = Le système refuse à cette recherche { $mib } Mio de mémoire de plus. Libérez-en, ou choisissez un plateau plus petit ou une autre méthode.
