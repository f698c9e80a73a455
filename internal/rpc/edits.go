package rpc

import "structlab/internal/panels/step"

// The first screen says when a run has edits, so the starter engine has this method, though not the editor's.
func init() {
	handleRun("edits", func(c *call, _ none) ([]step.Edit, error) { return step.Edits(c.run), nil })
}
