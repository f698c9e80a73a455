// Package step works out what the page shows of a step: a few facts, and
// windows on the trellis, the weights and the changes. A frame's size depends
// on the viewport, and not on the model.
package step

// Viewport is the part of a step that the page has room for.
type Viewport struct {
	// TokenFrom is the trellis's first token; nil puts it just before the first mistake.
	TokenFrom  *int `json:"tokenFrom"`
	TokenCount int  `json:"tokenCount"`
	// Averaged shows the averaged weights after the step, in place of the current ones before it.
	Averaged bool `json:"averaged"`
	// Search keeps the attributes that contain it, in any letter case.
	Search      string `json:"search"`
	RowFrom     int    `json:"rowFrom"`
	RowCount    int    `json:"rowCount"`
	LabelFrom   int    `json:"labelFrom"`
	LabelCount  int    `json:"labelCount"`
	ChangeFrom  int    `json:"changeFrom"`
	ChangeCount int    `json:"changeCount"`
	// Answers asks for the plot of every answer.
	Answers bool `json:"answers"`
}

// widestWindow bounds every count in a viewport.
const widestWindow = 256

// window fits count items, starting at from, into total.
func window(from, count, total int) (start, end int) {
	count = min(max(count, 1), widestWindow, total)
	start = min(max(from, 0), total-count)
	return start, start + count
}
