package rpc

import (
	"errors"

	"structlab/internal/panels/em"
	"structlab/internal/tables"
)

// The methods behind the editor of tables and the EM tab.
func init() {
	var course em.Course
	handleRun("tablesSheet", ofTables((*tables.Tables).Sheet))
	handleRun("tablesGuess", ofTables((*tables.Tables).Guesses))
	handle("tablesCheck", func(_ *call, p checkParams) (tables.Checked, error) { return p.Sheet.Check(p.Shown) })
	handle("tablesPaste", func(_ *call, p tables.Paste) (tables.Pasted, error) { return p.Apply() })
	handleRun("em", func(c *call, r em.Request) (em.Iteration, error) { return course.Describe(c.run, r, c.job) })
	handleRun("emTables", func(c *call, r em.Request) (_ none, err error) {
		t, err := course.After(c.run, r, c.job)
		if err == nil {
			c.file = t.JSON()
		}
		return none{}, err
	})
}

func ofTables[R any](read func(*tables.Tables) R) func(*call, none) (R, error) {
	return func(c *call, _ none) (result R, err error) {
		if c.run.Tables == nil {
			return result, errors.New("this run is trained, and has no tables: export its weights, and open those")
		}
		return read(c.run.Tables), nil
	}
}

type checkParams struct {
	Sheet tables.Sheet
	Shown tables.Scale
}
