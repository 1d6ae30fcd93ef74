server-no-site = This is a Pions server without the web page. To play, give your link to the terminal program: pions join LINK
server-no-such-room = There is no such game on this server. Check the link: a game that nobody plays is deleted after a while.
server-other-version = { $older ->
    [true] This Pions is older than the server. Update it, or reload the page.
   *[false] The server has an older Pions than this one. Ask whoever runs it to update it.
}
server-not-understood = The server did not understand this program.
server-too-large = That is more than the { $kib } KiB that the server takes at once.
server-too-many-connections = The server has too many connections from your network.
server-too-many-messages = The server was sent too much, too fast.
server-too-many-watchers = Too many people are watching this game.
server-too-many-rooms = Too many games were started from your network today. Try again in a few minutes.
server-cannot-save = The server cannot save just now, so nothing was done. Earlier moves are safe.
