package page

//go:generate go test -run ReplyJS -update

// A Reply is what the page shows for a request. Coins and scores are strings,
// which JavaScript cannot round; its numbers are only counts and indexes.
// The page's reply.js is generated from these types.
type Reply struct {
	Frame  Frame    `json:"frame"`
	View   string   `json:"view"`
	Rule   string   `json:"rule"`
	About  string   `json:"about"` // what a move takes
	Rows   int      `json:"rows"`  // how many the text holds
	Notes  []string `json:"notes,omitempty"`
	Faults []Fault  `json:"faults,omitempty"`
	// Ambiguous is set if any Settings, such as a layout or a column, would change how the text is read.
	Ambiguous bool     `json:"ambiguous,omitempty"`
	Settings  []string `json:"settings,omitempty"`

	Coins   []string `json:"coins,omitzero"`   // nil if the row or the rule is at fault
	Digest  string   `json:"digest,omitempty"` // the same for two replies if their game is
	Verdict *Verdict `json:"verdict,omitempty"`
	Board   *Board   `json:"board,omitempty"`  // in the views board and play
	Lesson  *Lesson  `json:"lesson,omitempty"` // in the views lesson and quiz
}

// A Fault is something that the user can mend.
type Fault struct {
	Field string `json:"field"` // "row", "rule", "moves" or "link"
	Text  string `json:"text"`
}

// A Verdict is the outcome of the whole row. A reply has none while it would
// give a lesson or a game away.
type Verdict struct {
	Winner string `json:"winner"`
	Text   string `json:"text"`
	Advice string `json:"advice"`
	Judge  string `json:"judge,omitempty"`  // what the chosen problem's judge expects
	Reason string `json:"reason,omitempty"` // why all its rows have that answer
}

// A Span is coins[From:To]. In a circle it may run on past the last coin.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// A Scene is a position that is not just a part of the starting row. Where it has
// Items, the spans of its moves count in those.
type Scene struct {
	Kind  string   `json:"kind"`            // "row", "circle", "piles", "coins" or "text"
	Items []string `json:"items,omitempty"` // the piles' sizes, or the coins
	Text  string   `json:"text,omitempty"`
}

// A Part is what a move takes: some coins, perhaps none.
type Part struct {
	Span
	Count  int   `json:"count,omitempty"`  // how many, of the pile at From
	Places []int `json:"places,omitempty"` // which, if not all of the span
}

// A Take is a move, and what it takes.
type Take struct {
	Part
	Move    string `json:"move"`
	Written string `json:"written,omitempty"` // in a link, if not as Move
	Takes   string `json:"takes"`
}

// A Turn is a move as it was made.
type Turn struct {
	Take
	Player string `json:"player"`
	First  string `json:"first"`
	Second string `json:"second"`
	Grade  *Grade `json:"grade,omitempty"`
}

// A Grade is what a review says of a turn.
type Grade struct {
	Outlook string `json:"outlook"` // the first player's margin with best play after it
	Mistake string `json:"mistake,omitempty"`
	Turning bool   `json:"turning,omitempty"` // it changed the winner
}

// A Board is a line of play, and the position after Step of its turns.
type Board struct {
	Span             // the coins that remain
	Turns   []Turn   `json:"turns"`
	Step    int      `json:"step"`
	Mover   string   `json:"mover,omitempty"` // empty when the game is over
	Status  string   `json:"status"`
	Outlook string   `json:"outlook,omitempty"`
	Choices []Choice `json:"choices"`
	Review  *Review  `json:"review,omitempty"` // not before a game is over
	Match   *Match   `json:"match,omitempty"`

	Scene    *Scene   `json:"scene,omitempty"`
	Score    []string `json:"score,omitempty"` // the two totals so far; none in a game that is only won or lost
	Openings int      `json:"openings"`        // how many first moves the game has
	Fork     *Fork    `json:"fork,omitempty"`
}

// A Fork is where a variation leaves the user's line, after At turns. Its Turns
// are those of the line that is not on the board.
type Fork struct {
	At        int    `json:"at"`
	IsOnBoard bool   `json:"isOnBoard"` // the variation is
	Turns     []Turn `json:"turns"`
}

// A Choice is a legal move. In a game, its value is left out until asked for.
type Choice struct {
	Take
	Does   string `json:"does"` // what it takes and gains, in words
	Worth  string `json:"worth,omitempty"`
	Result string `json:"result,omitempty"`
	IsBest bool   `json:"isBest,omitempty"`
}

// A Review sums a line up.
type Review struct {
	Opening    string     `json:"opening"` // the first player's margin before any move
	Summary    string     `json:"summary"`
	Variations []Shortcut `json:"variations"`
	Greedy     string     `json:"greedy,omitempty"` // the moves of the greedy game
}

// A Shortcut is a button that goes to another line of play.
type Shortcut struct {
	Label string `json:"label"`
	Moves string `json:"moves"`
	Step  int    `json:"step"`
}

// A Match is a game against the engine.
type Match struct {
	Level   string `json:"level"`
	Side    string `json:"side"`
	Result  string `json:"result,omitempty"`  // once the game is over
	Engine  string `json:"engine,omitempty"`  // its move, if the turn is the engine's
	Mistake int    `json:"mistake,omitempty"` // the number of the person's first, once the game is over

	Hindsight string `json:"hindsight,omitempty"` // says what that mistake was
}

// A Frame is what does not depend on the row: labels, and lists to choose from.
// A page that has them already gets only Lang and Random.
type Frame struct {
	Lang     string            `json:"lang"`
	Labels   map[string]string `json:"labels,omitzero"`
	Rules    []Item            `json:"rules,omitzero"`
	Problems []Item            `json:"problems,omitzero"`
	Levels   []Item            `json:"levels,omitzero"`
	Examples []Example         `json:"examples,omitzero"`
	Random   string            `json:"random"` // a new row in each reply

	Layouts   []Item `json:"layouts,omitzero"`
	Decimals  []Item `json:"decimals,omitzero"`
	Depths    []Item `json:"depths,omitzero"`    // of the tree
	Languages string `json:"languages,omitzero"` // says which can be checked here
}

// An Item is a value with a label.
type Item struct {
	Value string `json:"value"`
	Label string `json:"label"`

	// For a rule or a problem: what it is played on, if not on a row of coins, and an example.
	Input  string `json:"input,omitempty"`
	Sample string `json:"sample,omitempty"`
}

// An Example is a position worth a look.
type Example struct {
	Label string `json:"label"`
	Row   string `json:"row"`
	Rule  string `json:"rule"`
	Moves string `json:"moves"`
}
