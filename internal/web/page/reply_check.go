package page

// A CheckReply is a job for the page's sandbox, or else the end of a check.
type CheckReply struct {
	ID  string `json:"id,omitempty"` // goes back with the job's outcomes
	Job *Job   `json:"job,omitempty"`
	// Reports has one for each solution in the code, in each of the page's languages.
	Reports map[string][]Report `json:"reports,omitempty"`
}

// A Job is code to run on some inputs. Each input loads the code anew, and calls
// its entry on each line of arguments. With no entry, it holds a whole program's
// input. An empty one only compiles the code.
type Job struct {
	Language     string     `json:"language"`
	Source       string     `json:"source"`
	Entry        string     `json:"entry"`
	Inputs       [][]string `json:"inputs"`
	Milliseconds int        `json:"milliseconds"` // for each call
	Keep         int        `json:"keep"`         // how many characters of what an input prints
	Depth        int        `json:"depth"`        // of recursion, that the inputs may need
}

// An Outcome is what became of an input.
type Outcome struct {
	Answers []string `json:"answers"`
	End     string   `json:"end"` // empty, "crash", "stack", "time", "syntax" or "unsupported"
	Trace   string   `json:"trace,omitempty"`
	Printed string   `json:"printed,omitempty"`
}

// A Report is the verdict on one solution, or why there is none.
type Report struct {
	Subject   string   `json:"subject,omitempty"` // the function and the problem
	Verdict   string   `json:"verdict,omitempty"`
	Headline  string   `json:"headline"`
	Message   string   `json:"message,omitempty"`
	Complaint string   `json:"complaint,omitempty"` // of the syntax
	Command   string   `json:"command,omitempty"`   // checks what the page cannot
	Finding   *Finding `json:"finding,omitempty"`
	Notes     []string `json:"notes,omitempty"`
	CanFix    bool     `json:"canFix,omitempty"`
	Fix       *Fix     `json:"fix,omitempty"`
}

// A Finding is the smallest case that fails, and what is known of the cause.
type Finding struct {
	Facts     []Item    `json:"facts"`
	Trace     string    `json:"trace,omitempty"`
	Printed   string    `json:"printed,omitempty"`
	Mistake   []string  `json:"mistake,omitempty"`
	Table     []string  `json:"table,omitempty"` // what the printed table shows
	WrongCell *Worked   `json:"wrongCell,omitempty"`
	Link      *CaseLink `json:"link,omitempty"` // unless the case is too large for the page
}

// A CaseLink has the fields of a link to a case. Its step is the wrong cell's.
type CaseLink struct {
	Row     string `json:"row"`
	Problem string `json:"problem"`
	Form    string `json:"form,omitempty"`
	Table   string `json:"table,omitempty"`
	Step    int    `json:"step,omitempty"`
}

// A Fix changes one line, unless none was found.
type Fix struct {
	Text string `json:"text"`
	Was  string `json:"was,omitempty"`
	Now  string `json:"now,omitempty"`
}
