package rpc

import "structlab/internal/picture"

// The methods behind the built-in tasks' pictures.
func init() {
	handleRun("picture", func(c *call, _ none) (picture.Picture, error) { return picture.Draw(c.run, c.job) })
	handleRun("letterFont", func(c *call, _ none) ([][]bool, error) { return picture.Font(c.run) })
	handleRun("letterWeights", func(c *call, p struct{ Averaged bool }) (picture.Stencils, error) {
		return picture.DrawStencils(c.run, p.Averaged, c.job)
	})
	handleRun("readLetters", func(c *call, p struct{ Bitmaps [][]bool }) (picture.Word, error) {
		return picture.Read(c.run, p.Bitmaps)
	})
	handleRun("surveyLetters", func(c *call, p struct{ Turn uint }) (picture.Survey, error) {
		return picture.Compare(c.run, p.Turn, c.job)
	})
}
