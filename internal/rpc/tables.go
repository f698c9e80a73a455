package rpc

import (
	"errors"

	"structlab/internal/panels/em"
	"structlab/internal/tables"
)

// The methods behind the editor of tables and the EM tab.
func init() {
	var course em.Course
	handleRun("tablesSheet", func(c *call, _ none) (tables.Sheet, error) {
		if c.run.Tables == nil {
			return tables.Sheet{}, errors.New("this run is trained, and has no tables: export its weights, and open those")
		}
		return c.run.Tables.Sheet(), nil
	})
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

type checkParams struct {
	Sheet tables.Sheet
	Shown tables.Scale
}
