## Around every lesson

activity-connect4-lesson = Leçons de Puissance 4
activity-mastermind-lesson = Leçons de Mastermind
option-connect4-lesson = Leçon
option-mastermind-lesson = Leçon
option-connect4-lesson-note = Chacune s’appuie sur les précédentes.
option-mastermind-lesson-note = { option-connect4-lesson-note }
button-lesson = Leçon
button-next = Suivant
link-lesson = Lien vers cette leçon
lesson-unknown = Cette leçon ou cet exercice n’existe pas.
lesson-exercise = Exercice { $number } sur { $count }
lesson-done = { $last ->
    [true] Leçon terminée. Bravo !
   *[false] Bien joué !
}
lesson-is-done = Cet exercice est terminé : passez au suivant.
lesson-next = Leçon suivante : { $title }.
lesson-last = C’était la dernière leçon. Place à une vraie partie.

## Exercises of Connect Four

lesson-task = Vous jouez { $symbol }. { $aim ->
    [quickest] Gagnez en { $moves }.
    [keep-win] Trouvez le coup le plus fort.
    [defend] Trouvez un coup qui sauve la partie.
    [win] Battez l’expert.
   *[draw] Tenez la nulle contre l’expert.
}
lesson-wrong = { $result ->
    [slower] La colonne { $column } garde l’avantage, mais il y a plus rapide.
    [draw] Pas la colonne { $column } : si l’adversaire joue bien, c’est la nulle.
    [loss] Pas la colonne { $column } : elle est perdante.
   *[other] Pas la colonne { $column }.
}
lesson-reply = { $opponent } répondrait en colonne { $column }.
lesson-missed-line = Regardez bien : vous pouvez compléter un alignement tout de suite.
lesson-blocked = { $opponent } bloque votre menace en colonne { $column }, et { $left ->
    [one] vous n’en avez pas de seconde.
   *[other] il ne vous reste aucun gain en { $left }.
}
lesson-no-threat = Ce coup ne menace rien tout de suite{ $left ->
    [one] {""} : { $opponent } n’a rien à bloquer.
   *[other] , et ne prépare aucun gain en { $left }.
}
lesson-few-lines = Par cette case ne passent que { $lines } alignements. Vous pouvez en jouer une où il en passe { $most }.

## Exercises of Mastermind

lesson-task-count = Le secret est { $secret }. Combien { $guess } a-t-il de pions bien placés et mal placés ?
lesson-task-fit = { $count ->
    [one] Trouvez le code.
   *[other] Donnez un code qui s’accorde avec toutes les réponses.
}
lesson-task-tell = { $most ->
    [one] Trouvez un essai dont la réponse vous dira le code à coup sûr.
   *[other] Trouvez un essai qui laisse au plus { $most } codes, quelle que soit la réponse.
}
lesson-wrong-exact = Pas tout à fait. Comparez les deux codes place par place : ils ont { $exact ->
    [one] un seul pion identique
   *[other] { $exact } pions identiques
}.
lesson-wrong-misplaced = Le compte des bien placés est bon. Pour les mal placés, associez un à un les pions restants de l’essai à ceux du secret.
lesson-codes-left = Il reste { $count } codes.
lesson-split = Réponses à { $guess } (bien placés-mal placés) : { $codes }.
lesson-split-code = { $code } donne { $exact }-{ $misplaced }
lesson-split-most = Au pire, { $guess } laisse { $count } codes.
lesson-wrong-split = Si { $guess } obtenait { $counts }, il resterait { $count } codes{ $few ->
    [true] {" "}: { $codes }.
   *[false] .
}
lesson-try = Essayez { $code }.

## The lessons. Exercise N has its prompt (-N), its first hint (-N-hint) and what it taught (-N-why).

lesson-win-and-block = Gagner et bloquer
lesson-win-and-block-summary = Deux questions à se poser avant chaque coup.
lesson-win-and-block-intro = Une menace est une case vide qui compléterait un alignement de quatre. Avant chaque coup, deux questions : puis-je gagner tout de suite ? Sinon, mon adversaire le peut-il ?
lesson-win-and-block-1 = Votre menace est marquée. Posez-y un pion.
lesson-win-and-block-1-hint = Trois de vos pions sont empilés.
lesson-win-and-block-1-why = Quatre dans une colonne. Les rangées (numérotées à partir du bas) et les diagonales comptent aussi, et se voient moins bien.
lesson-win-and-block-2 = Vous ne pouvez pas encore gagner : posez-vous la seconde question.
lesson-win-and-block-2-hint = Où jouerait X, si X pouvait rejouer ?
lesson-win-and-block-2-why = X allait gagner en { $theirs1 }. Une menace jouable se bloque sans attendre.
lesson-win-and-block-3 = O est sur le point de gagner. Quelle question vient en premier ?
lesson-win-and-block-3-hint = Ne bloquez pas encore : suivez vos propres diagonales.
lesson-win-and-block-3-why = La menace de O, en { $theirs1 }, arrive un coup trop tard. Quand on peut gagner, inutile de bloquer.
lesson-win-and-block-4 = X a une menace, et celle-ci est bien cachée.
lesson-win-and-block-4-hint = Le pion qui manque peut être au milieu de l’alignement. Suivez la diagonale qui part du coin en bas à gauche.
lesson-win-and-block-4-why = X avait trois pions en diagonale, avec un trou en { $theirs1 }. Après chaque coup, suivez tous les alignements qui passent par le nouveau pion.

lesson-centre = Le centre
lesson-centre-summary = Où jouer quand rien ne presse.
lesson-centre-intro = Tout alignement de quatre, sauf s’il est vertical, traverse la colonne du milieu. Un pion y sert beaucoup de vos alignements et en coupe autant à l’adversaire. Quand rien ne presse, jouez au centre.
lesson-centre-1 = La grille est vide. Si les deux camps jouent parfaitement, un seul premier coup gagne.
lesson-centre-1-hint = Quelle colonne est la plus éloignée des deux bords ?
lesson-centre-1-why = Par cette case passent 7 alignements, contre 3 dans un coin. Plus haut, au milieu, il en passe 13.
lesson-centre-2 = Les deux camps sont restés sur les bords. À vous de faire mieux.
lesson-centre-2-hint = Ne suivez pas X : la meilleure colonne est encore libre.
lesson-centre-2-why = Le centre est à vous et, si vous jouez parfaitement, la partie aussi.
lesson-centre-3 = O a joué juste au-dessus de vous. Est-il temps de quitter le centre ?
lesson-centre-3-hint = Il passe plus d’alignements à mi-hauteur qu’en bas.
lesson-centre-3-why = Dans la colonne du milieu, les rangées 3 et 4 sont les meilleures cases de la grille. Prenez-en une avant de jouer à côté.
lesson-centre-4 = La colonne du milieu est pleine. Et maintenant ?
lesson-centre-4-hint = Restez aussi près du centre que possible.
lesson-centre-4-why = Construisez à partir du centre, et gardez les bords pour la fin.

lesson-open-three = Le trois ouvert
lesson-open-three-summary = Le piège qui termine la plupart des premières parties.
lesson-open-three-intro = Trois pions côte à côte, avec une case jouable à chaque bout, gagnent à coup sûr : l’adversaire bloque un bout, vous prenez l’autre. Il faut donc les arrêter quand ils ne sont que deux.
lesson-open-three-1 = Faites un trois ouvert, puis concluez.
lesson-open-three-1-hint = Ajoutez un pion aux deux vôtres, sur la rangée du bas.
lesson-open-three-1-why = O ne pouvait bloquer qu’un seul bout.
lesson-open-three-2 = Cette fois, vos deux pions ne se touchent pas.
lesson-open-three-2-hint = Bouchez le trou.
lesson-open-three-2-why = Deux pions séparés par un trou sont aussi dangereux que deux pions voisins, et se remarquent moins.
lesson-open-three-3 = Cette fois, c’est X qui tend le piège. Déjouez-le à temps.
lesson-open-three-3-hint = X a deux pions sur la rangée du bas, avec de la place aux deux bouts.
lesson-open-three-3-why = Il faut bloquer juste à côté des deux pions, en colonne { $answer }. Un bout étant fermé, un troisième pion ne crée plus qu’une menace.
lesson-open-three-4 = La rangée du bas est fermée à gauche. La rangée 2 est ouverte, mais ses cases ne sont pas toutes jouables.
lesson-open-three-4-hint = Menacez sur la rangée du bas : le blocage de O ouvrira une case de la rangée 2.
lesson-open-three-4-why = Un trois ouvert marche sur n’importe quelle rangée, dès que ses deux bouts sont jouables.

lesson-under-a-threat = Jamais sous une menace
lesson-under-a-threat-summary = Avant de jouer, regardez la case du dessus.
lesson-under-a-threat-intro = Chaque pion ouvre à l’adversaire la case du dessus. Si c’est sa menace, il y gagne. Si c’est la vôtre, il la bloque.
lesson-under-a-threat-1 = Les deux menaces de X sont marquées. Ne l’aidez pas à les atteindre.
lesson-under-a-threat-1-hint = Évitez les deux colonnes qui portent une marque.
lesson-under-a-threat-1-why = Une menace au-dessus d’une case vide est inoffensive, tant que personne ne remplit cette case.
lesson-under-a-threat-2 = Il reste trois colonnes, et deux d’entre elles perdent aussitôt.
lesson-under-a-threat-2-hint = Dans chaque colonne, imaginez votre pion, puis un pion de X par-dessus.
lesson-under-a-threat-2-why = X attendait en { $theirs1 } et en { $theirs2 }. Voilà une troisième question à se poser avant chaque coup : quelle case vais-je ouvrir ?
lesson-under-a-threat-3 = Chaque camp a des menaces. N’aidez pas O, et ne gâchez pas les vôtres.
lesson-under-a-threat-3-hint = Vous gagneriez en { $mine1 }, et O en { $theirs1 }. Ne jouez sous aucune de ces deux cases.
lesson-under-a-threat-3-why = C’était le dernier coup sans danger. O doit maintenant jouer sous une menace : si c’est la sienne, vous la bloquez ; si c’est la vôtre, vous gagnez.

lesson-double-threat = La double menace
lesson-double-threat-summary = Un pion, deux façons de gagner.
lesson-double-threat-intro = Une menace seule se bloque. Pour gagner, il en faut deux à la fois : cherchez une case où se croisent deux de vos alignements, qui ont déjà deux pions chacun.
lesson-double-threat-1 = Vous avez deux pions sur la rangée du bas, et deux sur une diagonale.
lesson-double-threat-1-hint = Descendez votre diagonale jusqu’à la rangée du bas.
lesson-double-threat-1-why = Un seul pion a créé une menace en { $made1 } et une autre en { $made2 }.
lesson-double-threat-2 = À vous de trouver les deux alignements.
lesson-double-threat-2-hint = L’un des deux est une diagonale qui descend vers la droite.
lesson-double-threat-2-why = O ne pouvait pas bloquer à la fois en { $made1 } et en { $made2 }.
lesson-double-threat-3 = X ne menace encore rien, mais prépare une double menace.
lesson-double-threat-3-hint = X gagnerait en { $theirs1 } : ne jouez pas dessous. Coupez l’autre alignement, sur la rangée du bas.
lesson-double-threat-3-why = X gagnerait en { $theirs1 }, et comptait jouer dessous tout en alignant trois pions en bas. Coupez l’un des deux alignements, et la double menace disparaît.

lesson-stacked-threats = Les menaces superposées
lesson-stacked-threats-summary = Quand c’est le blocage qui fait perdre.
lesson-stacked-threats-intro = Deux menaces l’une sur l’autre sont imparables. Votre adversaire doit bloquer celle du bas, et ce pion même vous permet de jouer celle du haut.
lesson-stacked-threats-1 = Vous avez deux menaces superposées, encore hors d’atteinte.
lesson-stacked-threats-1-hint = Remplissez vous-même la colonne jusqu’à elles.
lesson-stacked-threats-1-why = Jouer sous une menace seule, c’est la gâcher. Sous deux menaces superposées, c’est gagner.
lesson-stacked-threats-2 = Créez les deux menaces avec un seul pion.
lesson-stacked-threats-2-hint = Regardez la colonne 5 : une rangée et une diagonale peuvent y passer.
lesson-stacked-threats-2-why = X a dû bloquer en { $made1 }, ce qui vous a ouvert la case du dessus, en { $made2 }.
lesson-stacked-threats-3 = La même idée, plus haut.
lesson-stacked-threats-3-hint = La rangée 2 et une diagonale se rejoignent à droite.
lesson-stacked-threats-3-why = Les menaces étaient en { $made1 } et en { $made2 }. La rangée et la diagonale se rejoignent comme les traits d’un 7, ici à l’envers : apprenez à repérer cette forme.
lesson-stacked-threats-4 = X est à un coup de former ce 7.
lesson-stacked-threats-4-hint = Cherchez où la diagonale de X rejoint ses pions du bas, et prenez cette case.
lesson-stacked-threats-4-why = Un pion de X à cet endroit aurait créé deux menaces superposées dans la colonne voisine.

lesson-forcing-run = Les suites de menaces
lesson-forcing-run-summary = Choisissez les coups de votre adversaire.
lesson-forcing-run-intro = Une menace ne laisse qu’un coup à l’adversaire : vous savez où tombera son pion. Servez-vous-en comme d’une marche vers une case hors d’atteinte, et menacez jusqu’à avoir deux menaces à la fois.
lesson-forcing-run-1 = Votre première menace oblige O à remplir une case pour vous.
lesson-forcing-run-1-hint = Forcez O à bloquer en { $made1 }. La case du dessus devient alors jouable.
lesson-forcing-run-1-why = Le blocage forcé de O a servi d’appui à la case qu’il vous fallait.
lesson-forcing-run-2 = La colonne 4 est vide, et plusieurs de vos alignements la traversent.
lesson-forcing-run-2-hint = Commencez par une menace en { $made1 }.
lesson-forcing-run-2-why = Chaque blocage a fait monter la colonne d’une case, jusqu’à vos menaces superposées.
lesson-forcing-run-3 = Imaginez chaque blocage avant de jouer.
lesson-forcing-run-3-hint = Commencez par une menace en { $made1 }.
lesson-forcing-run-3-why = O n’a jamais eu le choix. Avec une seule réponse à chaque coup, un gain long se calcule aussi bien qu’un gain court.
lesson-forcing-run-4 = Peu de pions, et une longue suite.
lesson-forcing-run-4-hint = D’abord la rangée 2 : créez une menace en { $made1 }.
lesson-forcing-run-4-why = En partie, ne lancez une suite que si vous en voyez la fin. Une menace qui ne mène à rien est une menace perdue.

lesson-quiet-move = Le coup tranquille
lesson-quiet-move-summary = Tendre le piège d’abord, menacer ensuite.
lesson-quiet-move-intro = Une menace lancée trop tôt se fait bloquer. Un coup tranquille ne menace rien tout de suite, mais tend un piège imparable, comme deux menaces superposées.
lesson-quiet-move-1 = Vous avez une menace. Ajoutez-en une seconde avant de jouer dessous.
lesson-quiet-move-1-hint = Une de vos diagonales peut passer en { $made1 }, juste au-dessus de votre menace.
lesson-quiet-move-1-why = O avait un coup libre, qui ne lui servait à rien. Dans l’ordre inverse, les deux mêmes pions auraient gâché votre menace.
lesson-quiet-move-2 = Trouvez votre menace, puis ajoutez-en une autre dans la même colonne.
lesson-quiet-move-2-hint = Vous gagneriez en { $mine1 }. La rangée 2 peut vous donner la case du dessous.
lesson-quiet-move-2-why = Dès que vous avez une menace, cherchez un alignement qui passe juste au-dessus ou juste en dessous.
lesson-quiet-move-3 = X ne menace rien, mais dispose d’un coup tranquille qui gagne.
lesson-quiet-move-3-hint = Quel pion donnerait à X deux menaces superposées en colonne 7 ? Prenez cette case.
lesson-quiet-move-3-why = Quand rien ne presse, demandez-vous où l’adversaire aimerait jouer : c’est souvent votre meilleur coup.

lesson-odd-and-even = Menaces paires et impaires
lesson-odd-and-even-summary = Pourquoi la rangée d’une menace décide d’une longue partie.
lesson-odd-and-even-intro = Une menace hors d’atteinte attend que quelqu’un soit forcé de jouer dessous. En fin de partie, X obtient en général les rangées impaires (1, 3 et 5), et O les paires. À chacun d’y placer ses menaces.
lesson-odd-and-even-1 = Créez une menace sur une rangée impaire.
lesson-odd-and-even-1-hint = Une de vos diagonales peut passer en { $made1 }.
lesson-odd-and-even-1-why = Votre menace attend en { $made1 }. Ne jouez jamais dessous : O sera à court de coups avant vous.
lesson-odd-and-even-2 = Cette fois, vous jouez en second : il vous faut une menace sur une rangée paire.
lesson-odd-and-even-2-hint = Trouvez le pion qui crée une menace en { $made1 }.
lesson-odd-and-even-2-why = Votre menace, en { $made1 }, est sur une rangée paire : X sera forcé de jouer dessous.
lesson-odd-and-even-3 = O a une menace paire en { $theirs1 }. Prenez-le de vitesse.
lesson-odd-and-even-3-hint = Créez votre propre menace plus bas dans la même colonne.
lesson-odd-and-even-3-why = Une colonne se remplit par le bas : votre menace, en { $made1 }, passe la première. Celle de O ne servira jamais.
lesson-odd-and-even-4 = Créez une menace impaire, puis attendez que l’expert soit à court de coups.
lesson-odd-and-even-4-hint = Il vous faut une menace en { $made1 }. Ensuite, ne jouez jamais juste dessous, et coupez les alignements de O.
lesson-odd-and-even-4-why = L’expert l’a vu venir sans rien pouvoir y faire. Entre bons joueurs, la plupart des parties se gagnent ainsi.

lesson-follow-up = Suivre dans la même colonne
lesson-follow-up-summary = Une règle qui joue la fin de partie à votre place.
lesson-follow-up-intro = Supposez qu’après votre coup, chaque colonne ait un nombre pair de cases vides. Vous pourrez toujours suivre, c’est-à-dire jouer sur le pion adverse, et toutes les cases vides des rangées paires seront à vous.
lesson-follow-up-1 = Votre menace est sur une rangée paire. Assurez-vous cette case.
lesson-follow-up-1-hint = Quelle colonne a un nombre impair de cases vides ?
lesson-follow-up-1-why = Désormais, vous suivez. Tôt ou tard, X devra jouer sous votre menace, en { $mine1 }.
lesson-follow-up-2 = X a une menace, et vous aucune. Regardez la rangée 4.
lesson-follow-up-2-hint = X vient d’ouvrir une colonne.
lesson-follow-up-2-why = En suivant, vous obtenez toutes les cases paires : vous bloquez X en { $theirs1 }, et vous alignez quatre pions sur la rangée 4.
lesson-follow-up-3 = X aussi peut suivre. Laissez de côté la colonne de votre menace impaire, et comptez les cases vides des autres.
lesson-follow-up-3-hint = Une seule des autres colonnes a un nombre impair de cases vides.
lesson-follow-up-3-why = Vous suivez maintenant dans les autres colonnes. Quand elles seront pleines, O devra jouer sous votre menace, en { $mine1 }.
lesson-follow-up-4 = Pas encore de menace, mais voyez quelles cases vous obtiendrez en suivant.
lesson-follow-up-4-hint = Jouez sur le dernier pion de X, à chaque fois. La rangée 2 fera le reste.
lesson-follow-up-4-why = Vous avez battu l’expert avec une seule règle. Avant de vous y fier, vérifiez que les cases impaires ne font pas gagner l’adversaire d’abord.

lesson-holding-a-draw = Tenir la nulle
lesson-holding-a-draw-summary = Ne pas perdre quand on ne peut plus gagner.
lesson-holding-a-draw-intro = Quand vous n’espérez plus aucun alignement, comptez ceux de l’adversaire. Si chacun passe par une case qui vous revient à coup sûr, vous ne pouvez pas perdre. Suivre dans la même colonne vous garantit ces cases.
lesson-holding-a-draw-1 = Ouvrir une colonne vide, c’est céder ses rangées paires.
lesson-holding-a-draw-1-hint = Il reste un coup qui n’ouvre rien.
lesson-holding-a-draw-1-why = C’est X qui doit ouvrir les colonnes vides. Vous suivez, et prenez les cases paires dont ses alignements ont besoin.
lesson-holding-a-draw-2 = X a deux menaces. Avant de vous affoler, regardez leur rangée.
lesson-holding-a-draw-2-hint = Laissez un nombre pair de cases vides dans chaque colonne.
lesson-holding-a-draw-2-why = Les deux menaces sont sur une rangée paire : en suivant, vous obtiendrez les deux cases.
lesson-holding-a-draw-3 = La menace de O est sur une rangée impaire. Elle est inoffensive, pourvu que ce soit O qui joue dessous.
lesson-holding-a-draw-3-hint = Ne touchez pas à cette colonne, et laissez un nombre pair de cases vides dans les autres.
lesson-holding-a-draw-3-why = O devra jouer sous sa menace, en { $theirs1 }, et vous la bloquerez.
lesson-holding-a-draw-4 = La moitié de la grille est encore vide. Ne laissez aucune chance à l’expert.
lesson-holding-a-draw-4-hint = Jouez sur le dernier pion de X.
lesson-holding-a-draw-4-why = Une nulle contre le jeu parfait. Essayez maintenant le niveau moyen : il tombe rarement dans un piège, alors visez une menace sur la bonne rangée.

lesson-counts = Lire les réponses
lesson-counts-summary = Ce que veulent dire « bien placé » et « mal placé ».
lesson-counts-intro = Un pion est bien placé si le secret a la même couleur à la même place. Il est mal placé si sa couleur figure parmi les autres pions du secret. Pour apprendre à lire les réponses, donnez-les vous-même.
lesson-counts-1 = Comptez d’abord les bien placés.
lesson-counts-1-hint = Comparez les codes place par place. Une couleur absente du secret ne rapporte rien.
lesson-counts-1-why = La réponse dit combien de pions sont bons, jamais lesquels.
lesson-counts-2 = Mettez les bien placés de côté, puis regardez le reste.
lesson-counts-2-hint = Les couleurs a et b figurent dans le secret, mais pas à ces places.
lesson-counts-2-why = Additionnez les deux nombres, et vous savez combien de pions de l’essai ont une bonne couleur : ici, trois.
lesson-counts-3 = La couleur a figure trois fois dans l’essai, et une seule dans le secret.
lesson-counts-3-hint = L’unique a du secret a déjà servi pour le bien placé.
lesson-counts-3-why = Chaque pion du secret ne sert qu’une fois : les deux a en trop ne rapportent rien.
lesson-counts-4 = Cette fois, les deux codes répètent une couleur.
lesson-counts-4-hint = Le secret ne contient que deux a : seuls deux des a de l’essai peuvent compter.
lesson-counts-4-why = Un a est bien placé, un autre mal placé, et le troisième ne rapporte rien. Le c est mal placé lui aussi.

lesson-colours = Trouver les couleurs
lesson-colours-summary = Additionner les deux nombres, et se servir de ce qui manque.
lesson-colours-intro = Cherchez d’abord les couleurs, ensuite leurs places. La somme des deux nombres dit combien de pions de l’essai ont une bonne couleur. Un essai d’une seule couleur dit combien de fois elle figure.
lesson-colours-1 = Peu importe l’ordre, si les couleurs sont les bonnes.
lesson-colours-1-hint = La réponse 1 dit qu’il y a deux a. Lisez les autres de la même façon.
lesson-colours-1-why = Deux a, un c et un d. Sur 625 codes, il n’en reste que { $left }.
lesson-colours-2 = Ces réponses ne trouvent que deux pions.
lesson-colours-2-hint = Une couleur n’a pas été essayée.
lesson-colours-2-why = Les deux autres pions étaient forcément des e. Inutile d’essayer la dernière couleur.
lesson-colours-3 = Avec deux couleurs par essai, on va plus vite. Attention aussi aux places.
lesson-colours-3-hint = La réponse 3 trouve trois pions, et la réponse 2 dit combien sont des c. Aucun n’est à sa place.
lesson-colours-3-why = Deux c, donc un seul d, et le pion restant ne peut être qu’un e. Un zéro, comme à la réponse 1, est une bonne nouvelle : il élimine des couleurs entières.

lesson-places = Trouver les places
lesson-places-summary = Rayer des places jusqu’à ce qu’il n’en reste qu’une.
lesson-places-intro = Une réponse sans bien placé est précieuse : aucun pion de l’essai n’est à sa place. Rayez ces places, couleur par couleur, jusqu’à ce qu’il n’en reste qu’une.
lesson-places-1 = Les quatre pions ont une bonne couleur, et aucun n’est à sa place.
lesson-places-1-hint = Les a ne sont ni en première ni en deuxième place.
lesson-places-1-why = Il restait à chaque couleur tout juste assez de places.
lesson-places-2 = D’après la réponse 1, il n’y a pas de e : un e ne fait que boucher un trou.
lesson-places-2-hint = Dans les essais 2 et 3, un seul pion peut être le bien placé.
lesson-places-2-why = Une couleur absente permet de tester un pion tout seul. Ensuite d, qui n’est pas dernier, n’avait plus qu’une place.
lesson-places-3 = Commencez par la couleur qui figure deux fois.
lesson-places-3-hint = Les a sont aux places 3 et 4. Quel est alors le bien placé de l’essai 2 ?
lesson-places-3-why = Le bien placé de l’essai 2 est son a. Son b est donc mal placé : b n’est pas premier.
lesson-places-4 = Pas un seul bien placé, et pourtant un seul code convient.
lesson-places-4-hint = Notez les places où b ne peut pas être, puis celles où d ne peut pas être.
lesson-places-4-why = Il ne restait que la première place pour b, et la troisième pour d. Enfin, le a n’est pas deuxième : il est donc dernier.

lesson-two-clues = Comparer deux réponses
lesson-two-clues-summary = Un petit changement révèle quel pion comptait.
lesson-two-clues-intro = Quand deux essais ne diffèrent qu’à une place, tout changement de la réponse vient de là. Un bien placé de plus : le nouveau pion est le bon. Un de moins : c’était l’ancien.
lesson-two-clues-1 = Comparez les essais 2 et 3 à l’essai 1.
lesson-two-clues-1-hint = De l’essai 1 à l’essai 2, seul le premier pion change, et un bien placé apparaît.
lesson-two-clues-1-why = Ainsi c est premier et d dernier. Les deux bien placés de l’essai 1 étaient donc ceux du milieu.
lesson-two-clues-2 = Un compte qui baisse en dit autant qu’un compte qui monte.
lesson-two-clues-2-hint = Comparez chacun des autres essais à l’essai 2.
lesson-two-clues-2-why = Le e a fait gagner un bien placé. Retirer le b, puis le a, en a fait perdre un chaque fois. Le mal placé de l’essai 4 était un second b.
lesson-two-clues-3 = Ici, deux pions ont échangé leurs places.
lesson-two-clues-3-hint = Échanger a et b a fait perdre le bien placé : c’était l’un des deux. La réponse 3 dit lequel.
lesson-two-clues-3-why = Puisque c est deuxième, le bien placé de l’essai 1 était le a. Et d, qui n’est pas dernier, est troisième.

lesson-suppose = Supposer
lesson-suppose-summary = Quand plus rien ne se déduit, essayer chaque cas.
lesson-suppose-intro = Quand rien ne se déduit, prenez la réponse qui laisse le moins de cas. Supposez l’un d’eux, et relisez les autres réponses. Si l’une le contredit, rayez-le et passez au suivant.
lesson-suppose-1 = Un seul pion de l’essai 1 est faux. Supposez tour à tour que c’est chacun d’eux.
lesson-suppose-1-hint = Si le secret commençait par a, combien l’essai 2 aurait-il de mal placés ?
lesson-suppose-1-why = Avec a en première place, l’essai 2 aurait eu un mal placé. Le a était donc faux, et seul un d à sa place s’accorde avec les deux réponses.
lesson-suppose-2 = Encore quatre cas, avec davantage à vérifier dans chacun.
lesson-suppose-2-hint = C’est le nouveau pion qui doit donner à l’essai 2 son bien placé. Formez ces quatre codes, et comptez leurs mal placés.
lesson-suppose-2-why = Les trois autres cas donnaient trop de mal placés à l’essai 2. Avant de jouer un code, confrontez-le à toutes les réponses.
lesson-suppose-3 = L’essai 2 a un bien placé, et rien d’autre. Supposez lequel.
lesson-suppose-3-hint = Supposez que a est premier : b et e sont alors absents. Que reste-t-il à l’essai 3 ?
lesson-suppose-3-why = Si a est premier, la réponse 3 met c en deuxième place et élimine d. Une bonne supposition règle tout le reste.

lesson-telling-guess = L’essai qui en dit le plus
lesson-telling-guess-summary = Choisir un essai pour ce que sa réponse vous apprendra.
lesson-telling-guess-intro = Un bon essai reçoit de chaque code restant une réponse différente : elle vous dit alors lequel est le secret.
lesson-telling-guess-1 = Le code est abab, abba, baab ou baba. Aucun ne départage les trois autres.
lesson-telling-guess-1-hint = Prenez l’un des codes, et mettez une couleur absente à l’une de ses places.
lesson-telling-guess-1-why = Quatre codes, quatre réponses : vous gagnez à coup sûr à l’essai suivant.
lesson-telling-guess-2 = Seul le dernier pion est inconnu. Essayer les codes un par un peut prendre trois essais.
lesson-telling-guess-2-hint = Mettez une couleur à la dernière place, une autre ailleurs, et laissez la troisième de côté.
lesson-telling-guess-2-why = Bien placé, mal placé ou absent : un seul essai a testé trois couleurs. Un essai qui ne peut pas gagner est parfois le chemin le plus court.
lesson-telling-guess-3 = Deux pions sont à échanger, mais lesquels ? Aucun essai ne départage les six codes.
lesson-telling-guess-3-hint = Deux paires de couleurs suffisent, si vous les disposez bien.
lesson-telling-guess-3-why = Jugez un essai à sa pire réponse. Moins elle laisse de codes, moins vous comptez sur la chance.
lesson-telling-guess-4 = Nouvelle partie : vous ne savez encore rien.
lesson-telling-guess-4-hint = Une seule couleur, c’est trop peu ; quatre, c’est trop vague. Essayez une paire, ou deux.
lesson-telling-guess-4-why = Deux paires, ou une paire et deux autres couleurs : voilà l’ouverture la plus sûre.
