package fix

// A Fix is a line of the source, rewritten.
type Fix struct {
	Line int    `json:"line"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}
