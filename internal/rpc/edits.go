package rpc

import "structlab/internal/view"

// The first screen says when a run has edits, so this method is apart from the editor's.
func init() {
	handleRun("edits", func(c *call, _ none) ([]view.Edit, error) { return view.Edits(c.run), nil })
}
