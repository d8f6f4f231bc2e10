package page

// A Lesson is a table after Step steps: one for each cell, one for the verdict,
// then one for each turn of the best line.
type Lesson struct {
	Span            // the coins that the step is about
	Shape    string `json:"shape"`
	Method   string `json:"method"`
	Formulas []Item `json:"formulas,omitempty"`
	Step     int    `json:"step"`
	Steps    int    `json:"steps"`
	Cells    []Cell `json:"cells"`   // in the order of filling; in a lean reply, those near the current one
	Current  int    `json:"current"` // the index of the cell to look at
	Title    string `json:"title"`
	Note     string `json:"note,omitempty"`
	Cases    []Case `json:"cases,omitempty"`
	More     string `json:"more,omitempty"` // counts the cases left out
	Quiz     *Quiz  `json:"quiz,omitempty"`
	Turns    []Turn `json:"turns,omitempty"` // the best line so far

	Count    int      `json:"count"` // of all cells
	Scene    *Scene   `json:"scene,omitempty"`
	Unscored bool     `json:"unscored,omitempty"` // the game is only won or lost
	Form     string   `json:"form"`
	Forms    []Item   `json:"forms,omitempty"` // those that hold
	Table    string   `json:"table,omitempty"`
	Tables   []Item   `json:"tables,omitempty"` // the best line's cells or all, where there is that choice
	Tree     *Node    `json:"tree,omitempty"`
	TreeNote string   `json:"treeNote,omitempty"`
	Sheet    []Worked `json:"sheet,omitempty"`   // the working of every cell, for printing
	Skipped  string   `json:"skipped,omitempty"` // names the questions that were just passed over
	Tally    *Tally   `json:"tally,omitempty"`
}

// A Cell of the table has no value until its step.
type Cell struct {
	Span
	Index int    `json:"index,omitempty"` // among all cells
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	Role  string `json:"role,omitempty"` // "write", "read" or "path"
	Tag   string `json:"tag,omitempty"`  // the cases that read it, or the best line's move
}

// A Case is one move of the cell being written.
type Case struct {
	Part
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
	Mark     string `json:"mark,omitempty"` // for this answer: a letter of Request.Marks
}

// A Tally says how a quiz went.
type Tally struct {
	Headline string `json:"headline"`
	Details  string `json:"details,omitempty"`
	Open     bool   `json:"open,omitempty"` // some questions have no answer yet
}

// A Node is a position in the game tree, and the move that led to it.
type Node struct {
	Move     string `json:"move,omitempty"`
	Name     string `json:"name"`
	Value    string `json:"value"`
	IsBest   bool   `json:"isBest,omitempty"`
	IsRepeat bool   `json:"isRepeat,omitempty"`
	Children []Node `json:"children,omitempty"`
	More     int    `json:"more,omitempty"` // how many moves are left out
}

// A Worked cell has a line for each move.
type Worked struct {
	Title string   `json:"title"`
	Lines []string `json:"lines"`
}
