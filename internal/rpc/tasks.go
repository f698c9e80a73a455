package rpc

import "structlab/internal/panels/tasks"

// The methods behind the built-in tasks' pictures.
func init() {
	handleRun("picture", func(c *call, _ none) (tasks.Picture, error) { return tasks.Draw(c.run, c.job) })
	handleRun("letterFont", func(c *call, _ none) ([][]bool, error) { return tasks.Font(c.run) })
	handleRun("letterWeights", func(c *call, p struct{ Averaged bool }) (tasks.Stencils, error) {
		return tasks.DrawStencils(c.run, p.Averaged, c.job)
	})
	handleRun("readLetters", func(c *call, p struct{ Bitmaps [][]bool }) (tasks.Word, error) {
		return tasks.Read(c.run, p.Bitmaps)
	})
	handleRun("surveyLetters", func(c *call, p struct{ Turn uint }) (tasks.Survey, error) {
		return tasks.Compare(c.run, p.Turn, c.job)
	})
}
