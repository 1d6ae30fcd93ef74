## Games at a distance

remote-unreachable = Impossible de joindre { $server }. { $why }
remote-not-listening = Aucun serveur n’y est lancé.
remote-no-answer = Il ne répond pas.
remote-no-pions = Ce qui répond à cette adresse n’est pas un serveur Pions.
remote-other = Le système dit : { $text }
remote-here = { $name } est en ligne.
remote-how-to-join = Votre ami l’ouvre dans un navigateur, ou le donne à « pions join ».
remote-go-on = Pour reprendre cette partie : pions join '{ $link }'
remote-none = Vous n’avez aucune partie en cours avec un ami. Donnez le lien que vous avez reçu : pions join LIEN
remote-listed = { $title }, { $date } : pions join '{ $link }'
remote-name-alone = « --name » va avec « --server ». Pour deux personnes devant cet écran, utilisez « --names ».
line-ask-consent = { $status } Tapez accepter ou refuser.
line-ask-after-room = Tapez revoir, revanche ou quitter.
tui-resign-again = Pour abandonner cette partie, appuyez de nouveau sur la même touche.
line-c4-how-distant = Tapez une colonne, ou annuler, abandonner, aide ou quitter.
line-mm-how-distant = Tapez un code, par exemple { $example }, ou annuler, abandonner, aide ou quitter.
tui-menu-rejoin = Retrouver votre ami
