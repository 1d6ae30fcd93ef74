## Around every lesson

activity-connect4-lesson = Connect Four lessons
activity-mastermind-lesson = Mastermind lessons
option-connect4-lesson = Lesson
option-mastermind-lesson = Lesson
option-connect4-lesson-note = Each builds on those before it.
option-mastermind-lesson-note = { option-connect4-lesson-note }
button-lesson = Lesson
button-next = Next
link-lesson = Link to this lesson
lesson-unknown = There is no such lesson or exercise.
lesson-exercise = Exercise { $number } of { $count }
lesson-done = { $last ->
    [true] Lesson done. Well played!
   *[false] Well done!
}
lesson-is-done = This exercise is done: go on to the next.
lesson-next = Next lesson: { $title }.
lesson-last = That was the last lesson. Next comes a real game.

## Exercises of Connect Four

lesson-task = You are { $symbol }. { $aim ->
    [quickest] Win in { $moves }.
    [keep-win] Find the strongest move.
    [defend] Find a move that saves the game.
    [win] Beat the expert.
   *[draw] Hold the draw against the expert.
}
lesson-wrong = { $result ->
    [slower] Column { $column } keeps you ahead, but there is a quicker win.
    [draw] Not column { $column }: with the best play, it only draws.
    [loss] Not column { $column }: it is a losing move.
   *[other] Not column { $column }.
}
lesson-reply = { $opponent } would answer in column { $column }.
lesson-missed-line = Look again: you can complete a line right now.
lesson-blocked = { $opponent } blocks your threat in column { $column }, and { $left ->
    [one] you have no second one.
   *[other] you have no win in { $left } from there.
}
lesson-no-threat = It threatens nothing at once, and { $left ->
    [one] so { $opponent } has nothing to block.
   *[other] does not prepare a win in { $left }.
}
lesson-few-lines = Only { $lines } lines of four pass through that cell. You can play one that has { $most }.

## Exercises of Mastermind

lesson-task-count = The secret is { $secret }. How many pegs of { $guess } are exact, and how many misplaced?
lesson-task-fit = { $count ->
    [one] Find the code.
   *[other] Give any code that fits every clue.
}
lesson-task-tell = { $most ->
    [one] Find a guess whose answer is sure to tell you the code.
   *[other] Find a guess that leaves at most { $most } codes, whatever the answer.
}
lesson-wrong-exact = Not quite. Compare the two codes place by place: they agree in { $exact ->
    [one] one place
   *[other] { $exact } places
}.
lesson-wrong-misplaced = The exact pegs are right. Now pair each other peg of the guess with another peg of the secret, one for one.
lesson-codes-left = { $count } codes are left.
lesson-split = Answers to { $guess }, as exact-misplaced: { $codes }.
lesson-split-code = { $code } gives { $exact }-{ $misplaced }
lesson-split-most = At worst, { $guess } leaves { $count } codes.
lesson-wrong-split = If { $guess } got { $counts }, { $count } codes would be left{ $few ->
    [true] : { $codes }.
   *[false] .
}
lesson-try = Try { $code }.

## The lessons. Exercise N has its prompt (-N), its first hint (-N-hint) and what it taught (-N-why).

lesson-win-and-block = Win and block
lesson-win-and-block-summary = Two questions to ask before every move.
lesson-win-and-block-intro = A threat is an empty cell that would complete a line of four. Before every move, ask two questions: can I win now, and if not, can my opponent?
lesson-win-and-block-1 = Your threat is marked. Drop a disc on it.
lesson-win-and-block-1-hint = Three of your discs stand on top of each other.
lesson-win-and-block-1-why = Four in a column. Rows and diagonals count too, and are harder to see. Rows are numbered from the bottom.
lesson-win-and-block-2 = You cannot win yet, so ask the second question.
lesson-win-and-block-2-hint = Where would X play, if X could move again?
lesson-win-and-block-2-why = X was about to win in { $theirs1 }. A threat that can be played has to be blocked at once.
lesson-win-and-block-3 = O is about to win. Which question comes first?
lesson-win-and-block-3-hint = Do not block yet: look along your own diagonals.
lesson-win-and-block-3-why = O’s threat in { $theirs1 } came one move too late. When you can win, there is nothing to block.
lesson-win-and-block-4 = X has a threat, and this one is well hidden.
lesson-win-and-block-4-hint = The missing disc of a line can be in its middle. Follow the diagonal from the bottom left corner.
lesson-win-and-block-4-why = X had three discs on a diagonal, with a gap in { $theirs1 }. After each move, look along every line through the new disc.

lesson-centre = The centre
lesson-centre-summary = Where to play when nothing is urgent.
lesson-centre-intro = Every line of four, unless it is vertical, crosses the middle column. A disc there helps many of your lines and cuts as many of your opponent’s. When nothing is urgent, play in the centre.
lesson-centre-1 = The grid is empty. With perfect play, only one first move wins.
lesson-centre-1-hint = Which column is furthest from both edges?
lesson-centre-1-why = This cell lies on 7 lines, and a corner on only 3. Higher up, the middle cells lie on 13.
lesson-centre-2 = Both players have kept to the edges. Be the first to do better.
lesson-centre-2-hint = Do not follow X: the best column is still free.
lesson-centre-2-why = Now the centre is yours and, with perfect play, so is the game.
lesson-centre-3 = O has played on top of you. Is it time to spread out?
lesson-centre-3-hint = The cells halfway up lie on more lines than those at the bottom.
lesson-centre-3-why = Rows 3 and 4 of the middle column are the best cells of the grid. Take one before you play beside it.
lesson-centre-4 = The middle column is full. What now?
lesson-centre-4-hint = Stay as close to the centre as you can.
lesson-centre-4-why = Build outwards from the centre, and keep the edges for last.

lesson-open-three = The open three
lesson-open-three-summary = The trap that ends most first games.
lesson-open-three-intro = Three discs in a row, with a cell that can be played at each end, win by force: your opponent blocks one end, and you take the other. So the time to stop them is when there are only two.
lesson-open-three-1 = Make an open three, then finish.
lesson-open-three-1-hint = Add a disc to your two on the bottom row.
lesson-open-three-1-why = O could block only one end.
lesson-open-three-2 = Your two discs do not touch this time.
lesson-open-three-2-hint = Fill the gap.
lesson-open-three-2-why = Two discs with a gap are as dangerous as two side by side, and easier to overlook.
lesson-open-three-3 = Now X is setting the trap. Stop it in time.
lesson-open-three-3-hint = X has two discs on the bottom row, with room at both ends.
lesson-open-three-3-why = Block right beside the two discs, in column { $answer }. With one end closed, a third disc makes only one threat.
lesson-open-three-4 = The bottom row is closed on the left. Row 2 is open, but its cells cannot all be played yet.
lesson-open-three-4-hint = Make a threat on the bottom row. O’s block will open a cell of row 2.
lesson-open-three-4-why = An open three works on any row, once both its ends can be played.

lesson-under-a-threat = Never under a threat
lesson-under-a-threat-summary = Look at the cell above yours before you play.
lesson-under-a-threat-intro = Every disc opens the cell above it to your opponent. If that cell is their threat, they win there. If it is yours, they block it.
lesson-under-a-threat-1 = X’s two threats are marked. Do not help X to reach them.
lesson-under-a-threat-1-hint = Keep out of the two columns that hold a mark.
lesson-under-a-threat-1-why = A threat with an empty cell under it is harmless, until somebody fills that cell.
lesson-under-a-threat-2 = Three columns are left, and two of them lose at once.
lesson-under-a-threat-2-hint = In each column, picture your disc and then one of X’s on top of it.
lesson-under-a-threat-2-why = X was waiting in { $theirs1 } and in { $theirs2 }. Make this your third question before every move: what am I opening?
lesson-under-a-threat-3 = Both players have threats. Do not help O, and do not waste yours.
lesson-under-a-threat-3-hint = You would win in { $mine1 }, and O in { $theirs1 }. Play under neither.
lesson-under-a-threat-3-why = That was the last safe move. Now O has to play under a threat: you block it if it is O’s, and win if it is yours.

lesson-double-threat = Double threats
lesson-double-threat-summary = One disc, two ways to win.
lesson-double-threat-intro = One threat is simply blocked. To win you need two at once, so look for a cell where two of your lines cross, each with two discs already.
lesson-double-threat-1 = You have two discs on the bottom row, and two on a diagonal.
lesson-double-threat-1-hint = Follow your diagonal down to the bottom row.
lesson-double-threat-1-why = One disc made a threat in { $made1 } and another in { $made2 }.
lesson-double-threat-2 = Find the two lines yourself.
lesson-double-threat-2-hint = One of them is a diagonal that comes down to the right.
lesson-double-threat-2-why = O could not block both { $made1 } and { $made2 }.
lesson-double-threat-3 = X threatens nothing yet, but is one move from a double threat.
lesson-double-threat-3-hint = X would win in { $theirs1 }, so do not play under it. Spoil the other line: the bottom row.
lesson-double-threat-3-why = X meant to play under { $theirs1 }, with three on the bottom row as well. Break either line, and the double threat is gone.

lesson-stacked-threats = Stacked threats
lesson-stacked-threats-summary = Make the block itself lose.
lesson-stacked-threats-intro = Two threats on top of each other cannot be stopped. Your opponent has to block the lower one, and that very disc lets you play the upper one.
lesson-stacked-threats-1 = You have two stacked threats, which nobody can reach yet.
lesson-stacked-threats-1-hint = Fill the column up to them yourself.
lesson-stacked-threats-1-why = Playing under a single threat wastes it. Under two stacked ones, it wins.
lesson-stacked-threats-2 = Make both threats with one disc.
lesson-stacked-threats-2-hint = Look at column 5: a row and a diagonal can both pass through it.
lesson-stacked-threats-2-why = X had to block in { $made1 }, just under { $made2 }.
lesson-stacked-threats-3 = The same idea, higher up.
lesson-stacked-threats-3-hint = Row 2 and a diagonal meet on the right.
lesson-stacked-threats-3-why = The threats were in { $made1 } and in { $made2 }. The row and the diagonal meet like the strokes of a 7, here upside down: learn to see that shape.
lesson-stacked-threats-4 = X is one move from making that 7.
lesson-stacked-threats-4-hint = Find where X’s bottom row meets X’s diagonal, and get there first.
lesson-stacked-threats-4-why = A disc of X there would have made two stacked threats in the next column.

lesson-forcing-run = Forcing runs
lesson-forcing-run-summary = Choose your opponent’s moves for them.
lesson-forcing-run-intro = A threat leaves your opponent one move, so you know where their disc will land. Use it as a step to a cell that you could not reach, and keep threatening until you have two threats at once.
lesson-forcing-run-1 = Your first threat makes O fill a cell for you.
lesson-forcing-run-1-hint = Make O block in { $made1 }. The cell above it can then be played.
lesson-forcing-run-1-why = O’s forced block held up the very cell that you needed.
lesson-forcing-run-2 = Column 4 is empty, and several of your lines cross it.
lesson-forcing-run-2-hint = Start with a threat in { $made1 }.
lesson-forcing-run-2-why = Each block raised the column by one cell, up to your stacked threats.
lesson-forcing-run-3 = Picture each block before you play.
lesson-forcing-run-3-hint = Start with a threat in { $made1 }.
lesson-forcing-run-3-why = O never had a choice. With one reply to each move, a long win is as easy to work out as a short one.
lesson-forcing-run-4 = Few discs, and a long run.
lesson-forcing-run-4-hint = Row 2 comes first: make a threat in { $made1 }.
lesson-forcing-run-4-why = In a game, start a run only when you see its end. A threat that leads nowhere is a threat lost.

lesson-quiet-move = The quiet move
lesson-quiet-move-summary = Set the trap first, and threaten afterwards.
lesson-quiet-move-intro = A threat played too early is only blocked. A quiet move threatens nothing at once, but builds a trap that nothing can undo, such as two stacked threats.
lesson-quiet-move-1 = You have one threat. Add a second before you play under it.
lesson-quiet-move-1-hint = A diagonal of yours can pass through { $made1 }, just above your threat.
lesson-quiet-move-1-why = O had a free move, and no way to use it. Played in the other order, the same two discs would have wasted your threat.
lesson-quiet-move-2 = Find your threat, then add another in the same column.
lesson-quiet-move-2-hint = You would win in { $mine1 }. Row 2 can give you the cell under it.
lesson-quiet-move-2-why = Once you have a threat, look for a line through the cell above it, or the cell under it.
lesson-quiet-move-3 = X threatens nothing, but has a quiet move that wins.
lesson-quiet-move-3-hint = Which disc would give X two stacked threats in column 7? Take that cell.
lesson-quiet-move-3-why = When nothing is urgent, ask where your opponent would most like to play. It is often your own best move.

lesson-odd-and-even = Odd and even threats
lesson-odd-and-even-summary = Why the row of a threat decides a long game.
lesson-odd-and-even-intro = A threat that cannot be played yet waits until someone has to play under it. As the last columns fill up, X, who began, usually gets the odd rows (1, 3 and 5) and O the even ones. So X wants odd threats, and O even threats.
lesson-odd-and-even-1 = Make a threat on an odd row.
lesson-odd-and-even-1-hint = A diagonal of yours can pass through { $made1 }.
lesson-odd-and-even-1-why = Your threat waits in { $made1 }. Never play under it: O will run out of other moves first.
lesson-odd-and-even-2 = You play second this time, so you need a threat on an even row.
lesson-odd-and-even-2-hint = Find the disc that makes a threat in { $made1 }.
lesson-odd-and-even-2-why = Your threat in { $made1 } is on an even row, so X will end up playing under it.
lesson-odd-and-even-3 = O has an even threat in { $theirs1 }. Get there first.
lesson-odd-and-even-3-hint = Make a threat of your own lower down in the same column.
lesson-odd-and-even-3-why = A column fills from the bottom, so your threat in { $made1 } comes first. O’s will never be played.
lesson-odd-and-even-4 = Make an odd threat, then wait for the expert to run out of moves.
lesson-odd-and-even-4-hint = Your threat belongs in { $made1 }. Once you have it, never play just under it, and stop O’s lines.
lesson-odd-and-even-4-why = The expert saw it coming and could do nothing. Most games between good players are won like this.

lesson-follow-up = Following in the same column
lesson-follow-up-summary = A rule that plays the end of the game for you.
lesson-follow-up-intro = Suppose that after your move every column has an even number of empty cells. Then you can always follow, by playing on top of your opponent’s disc, and every empty cell on an even row will be yours.
lesson-follow-up-1 = Your threat is on an even row. Make sure of it.
lesson-follow-up-1-hint = Which column has an odd number of empty cells?
lesson-follow-up-1-why = From now on you follow. Sooner or later X has to play under { $mine1 }.
lesson-follow-up-2 = X has a threat, and you have none. Look at row 4.
lesson-follow-up-2-hint = X has just opened a column.
lesson-follow-up-2-why = By following you get every even cell: that blocks X in { $theirs1 }, and gives you a line on row 4.
lesson-follow-up-3 = X can follow too. Leave out the column of your odd threat, and count the empty cells of the others.
lesson-follow-up-3-hint = Only one of the other columns has an odd number of empty cells.
lesson-follow-up-3-why = Now you follow in the other columns. When they are full, O has to play under { $mine1 }.
lesson-follow-up-4 = No threat yet, but count the cells that following will give you.
lesson-follow-up-4-hint = Play on top of X’s last disc, every time. Row 2 will do the rest.
lesson-follow-up-4-why = You beat the expert with a single rule. Before you rely on it, check that the odd cells give your opponent no line first.

lesson-holding-a-draw = Holding a draw
lesson-holding-a-draw-summary = How not to lose when you cannot win.
lesson-holding-a-draw-intro = When you have no line left to hope for, count your opponent’s. If each of them needs a cell that you are sure to get, you cannot lose. Following in the same column is how you make sure.
lesson-holding-a-draw-1 = Whoever opens an empty column gives away its even rows.
lesson-holding-a-draw-1-hint = There is one move that opens nothing.
lesson-holding-a-draw-1-why = X has to open the empty columns. You follow, and take the even cells that X’s lines need.
lesson-holding-a-draw-2 = X has two threats. Look at their row before you panic.
lesson-holding-a-draw-2-hint = Leave an even number of empty cells in every column.
lesson-holding-a-draw-2-why = Both threats are on an even row, and by following you will get both cells.
lesson-holding-a-draw-3 = O’s threat is on an odd row. It is harmless, as long as O is the one who plays under it.
lesson-holding-a-draw-3-hint = Leave that column alone, and leave an even number of empty cells in the others.
lesson-holding-a-draw-3-why = O will have to play under { $theirs1 }, and you will block it.
lesson-holding-a-draw-4 = Half the grid is still empty. Do not give the expert a single chance.
lesson-holding-a-draw-4-hint = Play on top of X’s last disc.
lesson-holding-a-draw-4-why = A draw against perfect play. Now try these ideas against the medium level: it seldom falls for a trap, so play for a threat on the right row.

lesson-counts = Reading the counts
lesson-counts-summary = What exact and misplaced really mean.
lesson-counts-intro = A peg is exact if the secret has the same colour in the same place. It is misplaced if its colour is among the secret’s other pegs. To learn to read the counts, give them yourself.
lesson-counts-1 = Count the exact pegs first.
lesson-counts-1-hint = Compare the codes place by place. A colour that the secret lacks earns nothing.
lesson-counts-1-why = The counts say how many pegs are right, but never which ones.
lesson-counts-2 = Set the exact pegs aside, then look at the rest.
lesson-counts-2-hint = The colours a and b are in the secret, but not in these places.
lesson-counts-2-why = Add the two counts, and you know how many pegs of your guess have a right colour: three here.
lesson-counts-3 = The colour a is in the guess three times, and in the secret only once.
lesson-counts-3-hint = The secret’s only a is used up by the exact peg.
lesson-counts-3-why = Each peg of the secret counts only once, so the two spare a’s earn nothing.
lesson-counts-4 = Now both codes repeat a colour.
lesson-counts-4-hint = The secret has two a’s, so only two of the guess’s a’s can count.
lesson-counts-4-why = One a is exact, one is misplaced, and the third earns nothing. The c is misplaced too.

lesson-colours = Finding the colours
lesson-colours-summary = Add the two counts, and use what is missing.
lesson-colours-intro = Find the colours first, and their places later. Exact and misplaced together tell how many pegs of a guess have a right colour. A guess in one colour tells exactly how often it appears.
lesson-colours-1 = Any order will do, so long as the colours are right.
lesson-colours-1-hint = Clue 1 says that there are two a’s. Read the others in the same way.
lesson-colours-1-why = Two a’s, a c and a d. Of 625 codes, only { $left } are left.
lesson-colours-2 = These clues find only two pegs.
lesson-colours-2-hint = One colour has not been tried.
lesson-colours-2-why = The other two pegs had to be e. You never need to try the last colour.
lesson-colours-3 = Two colours in one guess go faster. Mind the places, too.
lesson-colours-3-hint = Clue 3 finds three pegs, and clue 2 says how many of them are c. None of them is in its place.
lesson-colours-3-why = Two c’s, so only one d, and the remaining peg can only be e. A count of zero, as in clue 1, is good news: it rules out whole colours.

lesson-places = Finding the places
lesson-places-summary = Cross out places until one is left.
lesson-places-intro = A clue with no exact peg is precious: every one of its pegs is in a wrong place. Cross those places out, colour by colour, until only one is left.
lesson-places-1 = All four pegs have a right colour, and none is in its place.
lesson-places-1-hint = The a’s are neither first nor second.
lesson-places-1-why = Each colour had just enough places left.
lesson-places-2 = Clue 1 shows that there is no e, so an e is only a blank.
lesson-places-2-hint = In clues 2 and 3, only one peg can be the exact one.
lesson-places-2-why = Blanks let you test one peg alone. Then d, which is not last, had only one place.
lesson-places-3 = Start with the colour that appears twice.
lesson-places-3-hint = The a’s are third and fourth. Which peg of clue 2 is exact, then?
lesson-places-3-why = The last a is the exact peg of clue 2, so its b is misplaced: b is not first.
lesson-places-4 = Not one exact peg, and yet only one code fits.
lesson-places-4-hint = List the places where b cannot be, then those where d cannot be.
lesson-places-4-why = Only the first place was left for b, and the third for d. Then a, which is not second, came last.

lesson-two-clues = Comparing two clues
lesson-two-clues-summary = A small change tells you which peg counted.
lesson-two-clues-intro = When two guesses differ in one place, any change in the counts comes from that place. One more exact peg means that the new peg is right. One fewer means that the old one was.
lesson-two-clues-1 = Compare clues 2 and 3 with clue 1.
lesson-two-clues-1-hint = From clue 1 to clue 2, only the first peg changes, and an exact peg appears.
lesson-two-clues-1-why = So c is first and d is last. The two exact pegs of clue 1 had to be the middle ones.
lesson-two-clues-2 = Watch the counts go down as well as up.
lesson-two-clues-2-hint = Compare each of the other clues with clue 2.
lesson-two-clues-2-why = Adding e gained a peg. Removing the b, then the a, each lost one. The misplaced peg of clue 4 was a second b.
lesson-two-clues-3 = Here two pegs have changed places.
lesson-two-clues-3-hint = Swapping a and b lost the exact peg, so it was one of those two. Clue 3 says which.
lesson-two-clues-3-why = With c second, the exact peg of clue 1 was the a. And d, which is not last, is third.

lesson-suppose = Supposing
lesson-suppose-summary = When nothing follows, try each case in turn.
lesson-suppose-intro = When you are stuck, pick the clue that leaves the fewest cases. Suppose one of them, and read the other clues. If one cannot be met, cross that case out and try the next.
lesson-suppose-1 = One peg of guess 1 is wrong. Suppose that it is each of them in turn.
lesson-suppose-1-hint = If the secret began with a, what would clue 2 say of its misplaced pegs?
lesson-suppose-1-why = With a in first place, guess 2 would have had a misplaced peg. So the a was wrong, and only a d in its place fits both clues.
lesson-suppose-2 = Four cases again, and more to check in each.
lesson-suppose-2-hint = The new peg has to give guess 2 its exact peg. Build those four codes, and count their misplaced pegs.
lesson-suppose-2-why = The other three cases gave guess 2 too many misplaced pegs. Check a code against every clue before you play it.
lesson-suppose-3 = Guess 2 has one exact peg, and nothing else. Suppose which.
lesson-suppose-3-hint = Suppose that a is first: then b and e are absent. What is left for guess 3?
lesson-suppose-3-why = With a first, clue 3 puts c second and rules out d. One good supposition settles all the rest.

lesson-telling-guess = A guess that tells the most
lesson-telling-guess-summary = Choose a guess for what its answer will teach you.
lesson-telling-guess-intro = A good guess gets a different answer from each code that is left, and so tells you which is the secret.
lesson-telling-guess-1 = The code is abab, abba, baab or baba. None of them tells the other three apart.
lesson-telling-guess-1-hint = Take one of the codes, and put a colour that is absent in one of its places.
lesson-telling-guess-1-why = Four codes, four answers: you are sure to win with the next guess.
lesson-telling-guess-2 = Only the last peg is unknown. Trying the codes in turn could take three guesses.
lesson-telling-guess-2-hint = Try one colour in the last place, another elsewhere, and leave the third out.
lesson-telling-guess-2-why = Exact, misplaced or absent: one guess tested three colours. A guess that cannot win may be the quickest way to win.
lesson-telling-guess-3 = Two pegs have to change places, but which two? No guess separates all six codes.
lesson-telling-guess-3-hint = Two pairs of colours will do, if they are well placed.
lesson-telling-guess-3-why = Judge a guess by its worst answer. The fewer codes that one leaves, the less you need luck.
lesson-telling-guess-4 = A new game: you know nothing yet.
lesson-telling-guess-4-hint = One colour asks too little, and four ask too vaguely. Try a pair, or two.
lesson-telling-guess-4-why = Two pairs, or a pair and two other colours, make the safest opening.
