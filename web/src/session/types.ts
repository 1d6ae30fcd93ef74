// The types of the session, as they cross in JSON. This file is generated from crates/session:
// UPDATE_TYPES=1 cargo test -p pions-session --lib typescript

/**
 * One input. Columns, colours, clues, corrections and steps count from 0.
 */
export type Action = { "press": Button } | { "type": string } | { "drop": number } | { "pegs": Array<number> } | { "counts": [number, number] } | { "clue": {
/**
 * The clue that it replaces, if it is not a new one.
 */
index: number | null,
/**
 * The guess.
 */
pegs: Array<number>,
/**
 * Its answer.
 */
counts: [number, number], } } | { "edit": {
/**
 * The clue.
 */
index: number,
/**
 * A clue, a guess, counts, or nothing.
 */
text: string, } } | { "remove": number } | { "correct": number } | { "select": number };

/**
 * Something that starts from options.
 */
export type Activity = "connect4" | "analysis" | "connect4-puzzle" | "mastermind" | "challenge" | "mastermind-puzzle" | "assistant" | "connect4-lesson" | "mastermind-lesson" | "connect4-room" | "mastermind-room";

/**
 * Something that makes a game practice, which results do not count.
 */
export type Aid = "hints" | "values" | "take-backs" | "set-position" | "retry" | "link" | "other";

/**
 * An action that needs no more than a press.
 */
export type Button = "hint" | "undo" | "redo" | "values" | "count" | "marks" | "why" | "reveal" | "review" | "rematch" | "another" | "restart" | "resign" | "agree" | "decline" | "key-move" | "next-mistake" | "forward" | "better" | "find" | "retry" | "plan" | "return" | "lesson";

/**
 * A button to draw.
 */
export type ButtonView = {
/**
 * What to press.
 */
button: Button,
/**
 * Its name, in a word or three.
 */
label: string,
/**
 * Whether it can be pressed now.
 */
enabled: boolean,
/**
 * For a switch: whether it is on.
 */
on: boolean | null,
/**
 * Whether it is the natural way on.
 */
primary: boolean, };

/**
 * A place on the board.
 */
export type CellView = {
/**
 * 0 is the leftmost.
 */
column: number,
/**
 * 0 is the lowest.
 */
row: number, };

/**
 * One of the choices of a field.
 */
export type ChoiceView = {
/**
 * The value to set.
 */
key: string,
/**
 * Its name.
 */
label: string, };

/**
 * A code, as pegs and as text.
 */
export type CodeView = {
/**
 * Colours, from 0.
 */
pegs: Array<number>,
/**
 * In the alphabet of the board.
 */
text: string, };

/**
 * One colour of the game.
 */
export type ColorView = {
/**
 * The character on its pegs.
 */
symbol: string,
/**
 * Its name, or else its symbol.
 */
name: string,
/**
 * The keys that place it, in lower case.
 */
keys: Array<string>,
/**
 * Its look.
 */
paint: Paint, };

/**
 * One column of a [`GridView`].
 */
export type ColumnView = {
/**
 * Its digit or letter.
 */
label: string,
/**
 * The owner of each disc, 1 or 2, from the bottom up.
 */
discs: Array<number>,
/**
 * Whether a disc can be dropped in it.
 */
playable: boolean, };

/**
 * One way to end a conflict.
 */
export type CorrectionView = {
/**
 * The clue to change, from 0.
 */
clue: number,
/**
 * Its corrected count of exact pegs.
 */
exact: number,
/**
 * Its corrected count of misplaced pegs.
 */
misplaced: number,
/**
 * The same in words.
 */
text: string, };

/**
 * Every move or guess of a game, for a graph and a list.
 */
export type Course = {
/**
 * From the first.
 */
steps: Array<CourseStep>,
/**
 * The index of the one on show.
 */
selected: number,
/**
 * The index of the one to look at first, once it is known.
 */
key: number | null,
/**
 * How the game went. It is empty or grows while the review is under way.
 */
headline: Array<string>,
/**
 * Whether heights run from -1 (the second side wins) to 1, rather than from 0 to 1.
 */
signed: boolean,
/**
 * Whether the board has left the game, for a line that starts at the selected step.
 */
exploring: boolean, };

/**
 * One move or guess.
 */
export type CourseStep = {
/**
 * Which disc or guess it is, from 1.
 */
number: number,
/**
 * Who played it: 1 or 2.
 */
player: number,
/**
 * The column or the code.
 */
label: string,
/**
 * "Move 7: X plays 4".
 */
title: string,
/**
 * Its worth, once found.
 */
report: StepReport | null, };

/**
 * What it takes to undo a deletion.
 */
export type Deleted = { name: string, text: string, };

/**
 * A disc of a line of play.
 */
export type DiscView = {
/**
 * Where it lands.
 */
cell: CellView,
/**
 * 1 or 2.
 */
player: number, };

/**
 * What the board is waiting for. Each also takes a typed line.
 */
export type Entry = "column" | "secret" | "code" | "counts" | "clue" | "correction";

/**
 * Between `min` and `max` of the secret's pegs at `places` have one of `colors`.
 */
export type FactView = {
/**
 * From left to right.
 */
places: Array<number>,
/**
 * In order.
 */
colors: Array<number>,
/**
 * The fewest.
 */
min: number,
/**
 * The most.
 */
max: number, };

/**
 * One option. Its messages are `option-KEY` and `option-KEY-note`.
 */
export type Field = "first" | "second" | "first-name" | "second-name" | "name" | "width" | "height" | "connect" | "start" | "breaker" | "maker" | "breaker-name" | "maker-name" | "secret" | "preset" | "pegs" | "colors" | "symbols" | "repeats" | "scoring" | "turns" | "difficulty" | "theme" | "technique" | "moves" | "daily" | "day" | "connect4-lesson" | "mastermind-lesson";

/**
 * One line of a form.
 */
export type FieldView = {
/**
 * What to set.
 */
field: Field,
/**
 * Its name.
 */
label: string,
/**
 * A sentence on the field, or on its present value.
 */
note: string,
/**
 * The text as it was typed, or the key of a choice.
 */
value: string,
/**
 * What it takes.
 */
input: Input,
/**
 * Whether the form's refusal is about this field.
 */
wrong: boolean, };

/**
 * One line of a section.
 */
export type Figure = {
/**
 * "Accuracy".
 */
label: string,
/**
 * "72% of 40 moves where the choice mattered".
 */
value: string, };

/**
 * The codes left, or why none is.
 */
export type FindingsView = {
/**
 * "62 codes left", or which clues conflict.
 */
summary: string,
/**
 * The number of codes left, when it is known exactly.
 */
remaining: number | null,
/**
 * The codes left, when they are few.
 */
codes: Array<CodeView>,
/**
 * What is now certain, or what else would explain a conflict.
 */
notes: Array<string>,
/**
 * A smallest set of clues, from 0, that no code fits. Empty when there is no conflict.
 */
conflict: Array<number>,
/**
 * The single changes that would end the conflict, nearest first.
 */
corrections: Array<CorrectionView>, };

/**
 * The form that starts an activity. It is drawn again after each [`Options::set`].
 */
export type Form = {
/**
 * The activity's name.
 */
title: string,
/**
 * The fields that mean something now, in groups.
 */
sections: Array<Array<FieldView>>,
/**
 * Why the activity cannot start.
 */
refusal: string | null, };

/**
 * One of the two games.
 */
export type GameKind = "connect4" | "mastermind";

/**
 * Everything that is drawn on the grid.
 */
export type GridView = {
/**
 * The move list, as `--from` and `?pos=` take it.
 */
position: string,
/**
 * The number of rows.
 */
height: number,
/**
 * How many discs in a line win.
 */
connect: number,
/**
 * From left to right.
 */
columns: Array<ColumnView>,
/**
 * 1 or 2, or `None` once the game is over.
 */
to_move: number | null,
/**
 * The disc played last.
 */
last: CellView | null,
/**
 * The discs of the winning line.
 */
winning: Array<CellView>,
/**
 * The cells that a hint or a reason speaks of.
 */
lit: Array<CellView>,
/**
 * The landing cell of a suggested or better move.
 */
suggestion: CellView | null,
/**
 * A line of play that is shown but not played, in order.
 */
line: Array<DiscView>,
/**
 * The marks of a plan.
 */
marks: MarksView,
/**
 * The value of each playable column, once asked for and found.
 */
values: Array<ValueView>,
/**
 * Whether the last disc is a wrong try, which the next one replaces.
 */
wrong: boolean, };

/**
 * What a field takes.
 */
export type Input = { "number": {
/**
 * The least.
 */
min: number,
/**
 * The most.
 */
max: number,
/**
 * What an empty field means, if it may be left empty.
 */
blank: string | null, } } | { "choice": Array<ChoiceView> } | { "text": {
/**
 * Whether it may have several lines.
 */
multiline: boolean, } };

/**
 * A way from progress to a table.
 */
export type Lead = {
/**
 * For a button.
 */
label: string,
/**
 * What it opens.
 */
request: Request, };

/**
 * Something to share.
 */
export type LinkView = {
/**
 * "Link to this game".
 */
label: string,
/**
 * What follows the site's address, from its `?` or its `#`.
 */
query: string,
/**
 * What to send before the link.
 */
message: string | null, };

/**
 * Every saved game.
 */
export type Listing = {
/**
 * The last one played first.
 */
games: Array<Summary>,
/**
 * What is stored as a game but cannot be opened. It is left as it is.
 */
unreadable: Array<Unreadable>,
/**
 * The results of the games that count.
 */
tally: Array<TallyRow>, };

/**
 * A clue to light.
 */
export type LitView = {
/**
 * Its row.
 */
clue: number,
/**
 * The pegs of its guess that the step is about: at least one.
 */
places: Array<number>, };

/**
 * The marks of a plan on the board.
 */
export type MarksView = {
/**
 * Cells to take as soon as the opponent plays under them.
 */
claims: Array<CellView>,
/**
 * Two cells, either of which answers the other.
 */
pairs: Array<[CellView, CellView]>, };

/**
 * A text for each field that was given one. The others have their defaults.
 *
 * ```
 * use pions_session::{Field, Options};
 *
 * let options = Options::default().with(Field::Preset, "super").with(Field::Pegs, 6);
 * let rules = options.board().unwrap().rules();
 * assert_eq!((rules.pegs(), rules.colors()), (6, 8));
 * ```
 */
export type Options = { [key in Field]?: string };

/**
 * Where a move leads, for the player who makes it.
 */
export type Outlook = "win" | "draw" | "loss" | "estimate";

/**
 * The look of a peg.
 */
export type Paint = "red" | "yellow" | "blue" | "green" | "purple" | "orange" | "cyan" | "pink" | "brown" | "white" | "black" | "grey" | "hole" | { "other": number };

/**
 * Everything that is drawn on and beside the board.
 */
export type PegsView = {
/**
 * The length of a code.
 */
pegs: number,
/**
 * In order.
 */
colors: Array<ColorView>,
/**
 * Whether a colour may stand twice in a code.
 */
repeats: boolean,
/**
 * How many guesses the breaker has in all, in a game.
 */
turns: number | null,
/**
 * A code as it would be typed.
 */
example: string,
/**
 * The clues, the oldest first.
 */
rows: Array<RowView>,
/**
 * The guess that waits for its answer.
 */
guess: CodeView | null,
/**
 * The secret, for those who may see it.
 */
secret: CodeView | null,
/**
 * The codes left, or a conflict.
 */
findings: FindingsView | null,
/**
 * The guess that the engine would play.
 */
suggestion: SuggestionView | null,
/**
 * A deduction, to list under `mm-steps-heading` and number from 1. The step in focus, the
 * last one at first, has its clues lit.
 */
steps: Array<StepView<string>>, };

/**
 * One side of a game.
 */
export type PlayerView = {
/**
 * Which one.
 */
side: Side,
/**
 * "X", "O", "Breaker" or "Maker".
 */
role: string,
/**
 * "You", "Player 2", "Computer (Medium)" or a person's name.
 */
name: string,
/**
 * Whether a person sits there.
 */
person: boolean,
/**
 * Whether this side is to move, or has won.
 */
active: boolean,
/**
 * At a distance: whether this person is connected.
 */
connected: boolean | null, };

/**
 * A choice that belongs to no activity.
 */
export type Preference = "lang" | "theme" | "animations" | "last-game" | "last-puzzle" | "name";

/**
 * The progress in one game.
 */
export type ProgressSection = {
/**
 * Which of the two.
 */
game: GameKind,
/**
 * "Connect Four".
 */
title: string,
/**
 * Which games the figures are about.
 */
basis: string,
/**
 * In order.
 */
figures: Array<Figure>,
/**
 * `None` until there are games enough.
 */
trend: Trend | null,
/**
 * The daily puzzle, and the player's mistakes.
 */
leads: Array<Lead>, };

/**
 * A player's progress, in one language.
 */
export type ProgressView = {
/**
 * "Progress".
 */
title: string,
/**
 * That games are still to be analysed, or that something stored cannot be read.
 */
notes: Array<string>,
/**
 * One for each game.
 */
sections: Array<ProgressSection>,
/**
 * What to do next, and why.
 */
advice: string,
/**
 * What acts on the advice.
 */
suggestion: Lead, };

/**
 * Something to open.
 */
export type Request = { "new": [Activity, Options] } | { "again": Activity } | { "open": [string, Options] } | { "resume": Source } | { "review": {
/**
 * The game.
 */
source: Source,
/**
 * Which of the two it has to be, if that was said.
 */
game: GameKind | null, } } | { "review-guesses": [Options, Array<string>] } | { "assist": never } | { "mistakes": GameKind } | { "onward": unknown };

/**
 * A game at a distance that may go on.
 */
export type RoomSummary = {
/**
 * What leads back to it.
 */
link: string,
/**
 * "Connect Four with Ana".
 */
title: string,
/**
 * The day it was last seen, in UTC.
 */
date: string, };

/**
 * A guess and its answer.
 */
export type RowView = {
/**
 * The guess.
 */
guess: CodeView,
/**
 * Pegs of the right colour in the right place.
 */
exact: number,
/**
 * Pegs of a right colour in a wrong place.
 */
misplaced: number,
/**
 * Both counts in words.
 */
counts: string,
/**
 * What each peg earned, in a review whose secret is known.
 */
marks: Array<"exact" | "misplaced" | "absent">,
/**
 * Whether the row is one of those that a note says cannot hold together.
 */
conflict: boolean, };

/**
 * The board of one of the two games.
 */
export type Scene = { "grid": GridView } | { "pegs": PegsView };

/**
 * One of the two seats of a game.
 */
export type Side = "first" | "second";

/**
 * How a step is marked.
 */
export type Sign = "plain" | "careless" | "fault" | "unproven";

/**
 * Where to find a game.
 */
export type Source = "last" | { "saved": string } | { "text": [string, Options] };

/**
 * The worth of one move or guess.
 */
export type StepReport = {
/**
 * How the game stands after it, or the codes left on a logarithmic scale.
 */
height: number,
/**
 * Whether the height is an estimate.
 */
estimated: boolean,
/**
 * How to mark it.
 */
sign: Sign,
/**
 * "mistake", or the counts that a guess got.
 */
verdict: string,
/**
 * "loses in 5", or how many codes it left.
 */
value: string,
/**
 * Why, and what was better.
 */
sentences: Array<string>, };

/**
 * One sentence of a deduction, and what to light beside it. Everything counts from 0.
 */
export type StepView<T = string> = {
/**
 * The technique's name in JSON, such as `only-place`.
 */
technique: string,
/**
 * The technique's name for a player, such as "the only place left".
 */
title: T,
/**
 * The sentence.
 */
text: T,
/**
 * The clues that it reads, three at most.
 */
lit: Array<LitView>,
/**
 * The earlier steps that it builds on.
 */
uses: Array<number>,
/**
 * What it concludes.
 */
fact: FactView, };

/**
 * The guess that the engine would play.
 */
export type SuggestionView = {
/**
 * The guess.
 */
guess: CodeView,
/**
 * Whether it is proven optimal.
 */
proven: boolean,
/**
 * Whether it can be the secret, rather than only a probe.
 */
possible: boolean,
/**
 * Whether it is known to win within the turns left, whatever the secret.
 */
secured: boolean,
/**
 * All of this in words.
 */
sentences: Array<string>, };

/**
 * A saved game in a list. It never shows a secret. In English, it is a line of
 * `pions games --json`.
 */
export type Summary = {
/**
 * The name under which it is stored.
 */
id: string,
/**
 * In seconds since 1970.
 */
saved_at: number,
/**
 * Which of the two games.
 */
game: GameKind,
/**
 * The game's name and size: "Connect Four 7×6".
 */
title: string,
/**
 * Who played: "Human vs Medium".
 */
seats: string,
/**
 * "You won", "Found in 5" or "Unfinished".
 */
result: string,
/**
 * The day it was saved, in UTC.
 */
date: string,
/**
 * How many moves or guesses were played.
 */
moves: number,
/**
 * Whether the game has ended.
 */
over: boolean,
/**
 * 1 or 2 in Connect Four; in Mastermind 1 for the breaker and 2 for the maker.
 */
winner: number | null,
/**
 * Why results do not count it. Empty for a game that was played unaided from the start.
 */
practice: Array<Aid>, };

/**
 * The games that count against one opponent.
 */
export type TallyRow = {
/**
 * "Connect Four, Medium".
 */
opponent: string,
/**
 * Games that the person won.
 */
won: number,
/**
 * Games drawn.
 */
drawn: number,
/**
 * Games that the person lost.
 */
lost: number,
/**
 * The three counts in words.
 */
results: string, };

/**
 * A chart with a bar for each recent game.
 */
export type Trend = {
/**
 * What the bars measure, and their scale.
 */
title: string,
/**
 * From the oldest game.
 */
points: Array<TrendPoint>, };

/**
 * One game in a chart.
 */
export type TrendPoint = {
/**
 * From 0 to 1.
 */
height: number,
/**
 * "72%".
 */
value: string,
/**
 * When it was played.
 */
day: string, };

/**
 * A record that is damaged or from a newer Pions.
 */
export type Unreadable = {
/**
 * The name under which it is stored, or that of the folder if none can be listed.
 */
id: string,
/**
 * Why.
 */
cause: string, };

/**
 * The value of one playable column.
 */
export type ValueView = {
/**
 * The column, from 0.
 */
column: number,
/**
 * Where it leads.
 */
outlook: Outlook,
/**
 * Whether no column is better. Where that is not proven, `text` says so.
 */
best: boolean,
/**
 * "wins in 5", or "looks good (estimate)".
 */
text: string,
/**
 * The same in four characters at most: "W5", "=", "L3", "+?".
 */
short: string, };

/**
 * A table as one asker sees it, in one language.
 */
export type View = {
/**
 * The activity, or the one that is being reviewed.
 */
activity: Activity,
/**
 * "Connect Four", "Mastermind puzzle".
 */
title: string,
/**
 * The date and the difficulty of a puzzle.
 */
subtitle: string | null,
/**
 * The rules in a few words.
 */
rules: string,
/**
 * The board.
 */
scene: Scene,
/**
 * The two sides of a game.
 */
players: Array<PlayerView>,
/**
 * The running score of a series of games.
 */
score: string | null,
/**
 * The steps of a review.
 */
course: Course | null,
/**
 * Who played the last move, and where.
 */
last_move: string | null,
/**
 * What to do now, or how it ended.
 */
status: string,
/**
 * A hint, an explanation or the answer to a try, a paragraph each.
 */
notes: Array<string>,
/**
 * Why the engine could not do its job.
 */
failure: string | null,
/**
 * That this game is practice, and why.
 */
practice: string | null,
/**
 * How to play, a paragraph each.
 */
help: Array<string>,
/**
 * What the board takes now.
 */
entry: Entry | null,
/**
 * The buttons, in order.
 */
buttons: Array<ButtonView>,
/**
 * What can be shared, the most natural first.
 */
links: Array<LinkView>,
/**
 * What a form that is opened from here starts with, besides the options used last.
 */
options: Options,
/**
 * The name under which the game is stored, with all its moves.
 */
saved: string | null,
/**
 * The query or the fragment that leads back here, where there is one.
 */
address: string | null,
/**
 * Whether the game, the puzzle or the lesson has ended.
 */
over: boolean,
/**
 * Whether something is waiting for a job.
 */
thinking: boolean, };
