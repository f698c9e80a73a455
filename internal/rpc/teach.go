package rpc

import (
	"bytes"
	"errors"

	"structlab/internal/lab"
	"structlab/internal/limits"
	"structlab/internal/teach/examples"
	"structlab/internal/teach/quiz"
	"structlab/internal/teach/tracecheck"
	"structlab/internal/teach/viterbi"
	"structlab/internal/teach/worksheet"
)

// The methods behind the Practice tab. None of them moves the run.
func init() {
	handleRun("quiz", func(c *call, choice quiz.Choice) (quiz.Quiz, error) { return quiz.New(c.run, choice) })
	handleRun("quizMark", func(c *call, a quiz.Answer) (quiz.Feedback, error) { return quiz.Mark(c.run, a) })
	handleRun("quizMistake", func(c *call, s quiz.Search) (int, error) { return quiz.NextMistake(c.run, s, c.job) })
	handleRun("worksheet", printWorksheet)
	handleRun("viterbiQuiz", func(c *call, q viterbi.Question) (viterbi.Quiz, error) {
		exercise, err := setViterbi(c, q)
		return exercise.Quiz(), err
	})
	handleRun("viterbiMark", markViterbi)
	handleRun("viterbiSheet", printViterbi)
	handleRun("examples", exportExamples)
	handleRun("checkTrace", checkTrace)
}

type worksheetParams struct {
	Steps int
	Seed  uint64
	Key   bool
	// KeepDefaults takes all of the run's parameters. Otherwise those at their defaults give way to easy numbers.
	KeepDefaults bool
}

func printWorksheet(c *call, p worksheetParams) (none, error) {
	if !c.run.Trainable() {
		return none{}, errors.New("this file holds weights only, and a worksheet needs examples: choose a task or open data")
	}
	of := c.run.Options()
	o := lab.Options{
		Task: of.Task, Size: of.Size, Noise: of.Noise, DataSeed: of.DataSeed, Holdout: of.Holdout, RuleOptions: of.RuleOptions,
		Seed: &p.Seed, Loss: of.Loss, Costs: of.Costs, Transitions: of.Transitions, Labels: of.Labels,
	}
	if !p.KeepDefaults {
		o.RuleOptions = worksheet.Chosen(c.run)
	}
	sheet, err := worksheet.New(o, c.run.Kind, c.run.Data, p.Steps, c.job)
	if err == nil {
		c.file = sheet.HTML(p.Key)
	}
	return none{}, err
}

func setViterbi(c *call, q viterbi.Question) (viterbi.Exercise, error) {
	if c.run.Tables == nil {
		return viterbi.Exercise{}, errors.New("this exercise is set on typed tables: choose a preset, or open a tables file")
	}
	return viterbi.New(c.run.Tables, q)
}

type viterbiAnswer struct {
	viterbi.Question
	viterbi.Answer
}

func markViterbi(c *call, p viterbiAnswer) (viterbi.Feedback, error) {
	exercise, err := setViterbi(c, p.Question)
	if err != nil {
		return viterbi.Feedback{}, err
	}
	return exercise.Mark(p.Answer)
}

type viterbiSheetParams struct {
	viterbi.Question
	Key bool
}

func printViterbi(c *call, p viterbiSheetParams) (none, error) {
	exercise, err := setViterbi(c, p.Question)
	if err == nil {
		c.file = worksheet.Viterbi(&exercise, p.Key)
	}
	return none{}, err
}

func exportExamples(c *call, p struct{ Steps int }) (none, error) {
	if p.Steps < 1 {
		return none{}, errors.New("the examples need a number of steps, 1 or more")
	}
	run, err := examples.FromStart(c.run, c.job)
	if err != nil {
		return none{}, err
	}
	var out bytes.Buffer
	err = examples.Write(&out, run, p.Steps, func(at lab.Progress) error {
		if out.Len() > limits.MaxFileBytes {
			return errors.New("the examples are too large a file for the page: ask for fewer steps, or use the command line")
		}
		return c.job(at)
	})
	c.file = out.Bytes()
	return none{}, err
}

func checkTrace(c *call, _ none) (tracecheck.Verdict, error) {
	run, err := examples.FromStart(c.run, c.job)
	if err != nil {
		return tracecheck.Verdict{}, err
	}
	trace, err := tracecheck.Read(c.files["trace"], run.Options().Encoding)
	if err != nil {
		return tracecheck.Verdict{}, err
	}
	return tracecheck.Check(run, trace, c.job)
}
