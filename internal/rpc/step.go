package rpc

import (
	"structlab/internal/lab"
	"structlab/internal/panels/step"
)

// The methods behind the page's first screen. The first both moves the run and
// draws it, so that a step is one round trip.
func init() {
	handleRun("view", drawFrame)
	handleRun("relatives", func(c *call, p relativesParams) (step.Relatives, error) {
		return step.Relate(c.run, p.Target, p.Viewport, c.job)
	})
	handleRun("samples", func(c *call, p step.SampleRequest) (step.Samples, error) { return step.ListSamples(c.run, p, c.job) })
	handleRun("tag", func(c *call, p struct{ Sentence string }) (step.Tagged, error) { return step.Tag(c.run, p.Sentence) })
}

// searchEpochs is how far a search for a kind of step looks. Two epochs' worth
// of steps hold a whole epoch, and so every example, wherever they start.
const searchEpochs = 2

type relativesParams struct {
	Target   step.Target
	Viewport step.Viewport
}

type viewParams struct {
	Move     viewMove
	Viewport step.Viewport
}

// viewMove is where to go before drawing. Without To, the run stays where it is.
type viewMove struct {
	To                  destination
	Count, Step, Epochs int
}

// destination is a way to move a run.
type destination string

const (
	stay      destination = ""
	toStep    destination = "step"
	toBack    destination = "back"
	toSeek    destination = "seek"
	toOpening destination = "opening"
	toTrain   destination = "train"
	// These search for the next step of a kind.
	toMistake    = destination(lab.Mistake)
	toTie        = destination(lab.Tie)
	toZero       = destination(lab.ZeroUpdate)
	toCleanEpoch = destination(lab.CleanEpoch)
)

type viewResult struct {
	step.Frame
	// Found is false when a search found no such step.
	Found bool `json:"found"`
	// Test has the held-out scores after "train".
	Test *lab.Scores `json:"test,omitempty"`
}

func drawFrame(c *call, p viewParams) (result viewResult, err error) {
	run, move := c.run, p.Move
	result.Found = true
	run.Watch(true) // whoever draws a run draws its curves
	switch move.To {
	case stay:
	case toStep:
		err = run.Seek(run.Steps()+move.Count, c.job)
	case toBack:
		err = run.Seek(max(0, run.Steps()-move.Count), c.job)
	case toSeek:
		err = run.Seek(move.Step, c.job)
	case toOpening:
		err = step.SeekOpening(run, move.Step, c.job)
	case toTrain:
		var training lab.Training
		training, err = run.TrainEpochs(move.Epochs, c.job)
		result.Test = training.Test
	case toMistake, toTie, toZero, toCleanEpoch:
		result.Found, err = run.SeekNext(lab.Event(move.To), searchEpochs, c.job)
	default:
		err = lab.Event(move.To).Check()
	}
	if err == nil {
		result.Frame, err = step.Draw(run, p.Viewport, c.job)
	}
	return result, err
}
