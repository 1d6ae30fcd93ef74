server-no-site = Ce serveur Pions n’a pas la page web. Pour jouer, donnez votre lien au programme du terminal : pions join LIEN
server-no-such-room = Cette partie n’existe pas sur ce serveur. Vérifiez le lien : une partie que personne ne joue finit par être supprimée.
server-other-version = { $older ->
    [true] Ce Pions est plus ancien que le serveur. Mettez-le à jour, ou rechargez la page.
   *[false] Le serveur a un Pions plus ancien que celui-ci. Demandez à son responsable de le mettre à jour.
}
server-not-understood = Le serveur n’a pas compris ce programme.
server-too-large = Cela dépasse les { $kib } Kio que le serveur accepte en une fois.
server-too-many-connections = Le serveur a trop de connexions venant de votre réseau.
server-too-many-messages = Le serveur a reçu trop de messages, trop vite.
server-too-many-watchers = Trop de personnes regardent cette partie.
server-too-many-rooms = Trop de parties ont été lancées depuis votre réseau aujourd’hui. Réessayez dans quelques minutes.
server-cannot-save = Le serveur ne peut rien enregistrer pour le moment, donc rien n’a été fait. Les coups précédents sont conservés.
