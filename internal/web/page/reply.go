package page

// A Reply is what the page shows for a request. Coins and scores are strings,
// which JavaScript cannot round; its numbers are only counts and indexes.
// The page's reply.js repeats these types for the type checker.
type Reply struct {
	Frame  Frame    `json:"frame"`
	View   string   `json:"view"`
	Rule   string   `json:"rule"`
	About  string   `json:"about"` // what a move takes
	Rows   int      `json:"rows"`  // how many the text holds
	Notes  []string `json:"notes,omitempty"`
	Faults []Fault  `json:"faults,omitempty"`
	// Ambiguous is set if a layout or a column would change how the text is read.
	Ambiguous bool `json:"ambiguous,omitempty"`

	Coins   []string `json:"coins,omitzero"` // nil if the row or the rule is at fault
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
	Judge  string `json:"judge,omitempty"` // what the chosen problem's judge expects
}

// A Span is coins[From:To].
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// A Turn is a move as it was made.
type Turn struct {
	Span
	Player string `json:"player"`
	Move   string `json:"move"`
	Takes  string `json:"takes"`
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
}

// A Choice is a legal move. In a game, its value is left out until asked for.
type Choice struct {
	Span
	Move   string `json:"move"`
	Takes  string `json:"takes"`
	Worth  string `json:"worth,omitempty"`
	Result string `json:"result,omitempty"`
	IsBest bool   `json:"isBest,omitempty"`
}

// A Review sums a line up.
type Review struct {
	Opening    string     `json:"opening"` // the first player's margin before any move
	Summary    string     `json:"summary"`
	Variations []Shortcut `json:"variations"`
}

// A Shortcut is a button that goes to another line of play.
type Shortcut struct {
	Label string `json:"label"`
	Moves string `json:"moves"`
	Step  int    `json:"step"`
}

// A Match is a game against the engine.
type Match struct {
	Level  string `json:"level"`
	Side   string `json:"side"`
	Result string `json:"result,omitempty"` // once the game is over
	Engine string `json:"engine,omitempty"` // its move, if the turn is the engine's
}

// A Lesson is a table after Step steps: one for each cell, one for the verdict,
// then one for each turn of the best line.
type Lesson struct {
	Span            // the coins that the step is about
	Shape    string `json:"shape"`
	Method   string `json:"method"`
	Formulas []Item `json:"formulas,omitempty"`
	Step     int    `json:"step"`
	Steps    int    `json:"steps"`
	Cells    []Cell `json:"cells"`   // in the order of filling
	Current  int    `json:"current"` // the index of the cell to look at
	Title    string `json:"title"`
	Note     string `json:"note,omitempty"`
	Cases    []Case `json:"cases,omitempty"`
	More     string `json:"more,omitempty"` // counts the cases left out
	Quiz     *Quiz  `json:"quiz,omitempty"`
	Turns    []Turn `json:"turns,omitempty"` // the best line so far
}

// A Cell of the table has no value until its step.
type Cell struct {
	Span
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	Role  string `json:"role,omitempty"` // "write", "read" or "path"
	Tag   string `json:"tag,omitempty"`  // the cases that read it, or the best line's move
}

// A Case is one move of the cell being written.
type Case struct {
	Span
	Name    string `json:"name"`
	Reads   []int  `json:"reads,omitempty"` // indexes of cells
	Working string `json:"working,omitempty"`
	Reply   string `json:"reply,omitempty"`
	Answer  *Span  `json:"answer,omitempty"` // the coins that the reply takes
	IsBest  bool   `json:"isBest,omitempty"`
}

// A Quiz asks for the cell being written, until it is guessed or revealed.
type Quiz struct {
	Asking   bool   `json:"asking"`
	Feedback string `json:"feedback,omitempty"`
}

// A Frame is what does not depend on the row: labels, and lists to choose from.
type Frame struct {
	Lang     string            `json:"lang"`
	Labels   map[string]string `json:"labels"`
	Rules    []Item            `json:"rules"`
	Problems []Item            `json:"problems"`
	Levels   []Item            `json:"levels"`
	Examples []Example         `json:"examples"`
	Random   string            `json:"random"` // a new row in each reply
}

// An Item is a value with a label.
type Item struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// An Example is a position worth a look.
type Example struct {
	Label string `json:"label"`
	Row   string `json:"row"`
	Rule  string `json:"rule"`
	Moves string `json:"moves"`
}
