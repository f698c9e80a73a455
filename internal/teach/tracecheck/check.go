// Package tracecheck marks the trace that a student's own program wrote. It finds
// the first step that differs from the engine's, and names the likely cause.
package tracecheck

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/counts"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/slips"
)

const (
	maxDifferences = 12
	// lookAhead is how many more steps may decide between slips that explain the first difference.
	lookAhead = 40
)

// Verdict is the result of checking a trace.
type Verdict struct {
	// FirstDifference is a step, or nil when every step agrees.
	FirstDifference *int `json:"firstDifference"`
	// Reason sums up the rest in a few sentences.
	Reason string `json:"reason"`
	Steps  int    `json:"steps"`
	// Differences are the first few of that step, and More counts the others.
	Differences []Difference `json:"differences,omitempty"`
	More        int          `json:"more,omitempty"`
	// Causes explain the differences equally well, the likeliest first.
	Causes []slips.Slip `json:"causes,omitempty"`
	// Note is a hint when no cause is known, or says what a passing trace cannot show.
	Note string `json:"note,omitempty"`
	Settings
}

// A checker trains a model of its own beside a trace, rightly or with a slip.
type checker struct {
	problem *lab.Problem
	rule    lab.RuleOptions
	trace   *Trace
	job     lab.Job
	model   *learn.Model
	trainer *learn.Trainer
	origin  []byte
	// estimator is nil unless the rule counts. The model then holds the counts.
	estimator *counts.Estimator

	slip slips.Flaw
	last slips.Outcome
}

// Check compares a trace with the steps of a run, which is at step 0 and stays there.
func Check(run *lab.Run, trace *Trace, job lab.Job) (Verdict, error) {
	v, err := check(run, trace, job)
	if trace.warning != "" {
		note := "In the trace, " + trace.warning + "."
		v.Reason, v.Note = v.Reason+" "+note, strings.TrimSpace(v.Note+" "+note)
	}
	v.Settings = settingsOf(run)
	v.Reason += " " + v.ComparedWith
	return v, err
}

func check(run *lab.Run, trace *Trace, job lab.Job) (Verdict, error) {
	c, err := newChecker(run, trace, job)
	if err != nil {
		return Verdict{}, err
	}
	differences, err := c.follow(slips.Flaw{}, len(trace.lines))
	switch {
	case err != nil:
		return Verdict{}, err
	case differences == nil:
		return c.pass()
	}
	v := Verdict{FirstDifference: new(c.last.T), Steps: len(trace.lines)}
	v.Differences = differences[:min(len(differences), maxDifferences)]
	v.More = len(differences) - len(v.Differences)
	if v.Causes = c.evident(differences); v.Causes == nil {
		v.Note = c.hint()
		if v.Causes, err = c.diagnose(differences); err != nil {
			return Verdict{}, err
		}
	}
	v.Reason = fmt.Sprintf("Step %d differs in %s.", *v.FirstDifference, differences[0])
	for i, cause := range v.Causes {
		v.Reason, v.Note = v.Reason+[]string{" Likely cause: ", " Or: "}[min(i, 1)]+cause.Text, ""
	}
	if v.Note != "" {
		v.Reason += " " + v.Note
	}
	return v, nil
}

func newChecker(run *lab.Run, trace *Trace, job lab.Job) (c *checker, err error) {
	if err := homework.CheckRule(run.Rule().Rule); err != nil {
		return nil, err
	}
	c = &checker{problem: run.Problem, rule: run.Rule(), trace: trace, job: job, model: learn.NewModel(run.Rows, len(run.Labels), false)}
	initial, o := run.Current(), run.Options()
	if run.Counts {
		c.estimator, initial = counts.NewEstimator(homework.ChainOf(run.Problem).Config()), c.model.Weights()
	}
	for at := range homework.Cells(run.Problem) {
		if value := initial.At(at.Row, at.Column); value != 0 {
			c.model.Set(at.Row, at.Column, value)
		}
	}
	if c.origin, err = c.model.MarshalBinary(); err == nil {
		c.trainer, err = learn.NewTrainer(run.Train.Task, c.model, learn.Order{Seed: *o.Seed, Shuffle: *o.Shuffle})
	}
	return c, err
}

// Check implements [learn.Rule]. The run has checked the rule already.
func (c *checker) Check(learn.Task) error { return nil }

// Propose implements [learn.Rule].
func (c *checker) Propose(s *learn.Step) {
	if c.estimator != nil {
		s.Task.Bind(s.Example, c.estimator.Some(s.Weights, *c.rule.Smoothing, c.problem.Train.Task.AppendRows(nil)))
	}
	c.last = slips.Work(c.problem, c.rule, c.slip, s, lab.RuleOptions.Learner)
	if countAfter := c.last.After; c.estimator != nil {
		table := func(row, column int) float64 { return countAfter(homework.Cell{Row: row, Column: column}) }
		c.last.After = func(at homework.Cell) float64 {
			return counts.FractionOf(homework.ChainOf(c.problem).Config(), table, *c.rule.Smoothing, at.Row, at.Column).Weight
		}
	}
}

// propose works out the next step with a slip, and compares it with the trace.
func (c *checker) propose(sl slips.Flaw) (*learn.Step, []Difference, error) {
	if err := c.job.Report(lab.Progress{Phase: "check", Done: c.model.Steps(), Total: len(c.trace.lines)}); err != nil {
		return nil, nil, err
	}
	c.slip = sl
	s, err := c.trainer.Propose(c, nil)
	if err != nil {
		return nil, nil, err
	}
	return s, compare(c.problem, c.rule, c.trace, c.last), nil
}

// follow takes steps up to the last, and stops before one that differs.
func (c *checker) follow(sl slips.Flaw, last int) ([]Difference, error) {
	for c.model.Steps() < min(last, len(c.trace.lines)) {
		s, differences, err := c.propose(sl)
		if err != nil || differences != nil {
			return differences, err
		}
		c.trainer.Apply(s)
	}
	return nil, nil
}

func (c *checker) pass() (Verdict, error) {
	v := Verdict{Steps: len(c.trace.lines), Reason: fmt.Sprintf("All %d steps agree.", len(c.trace.lines))}
	if v.Steps == 1 {
		v.Reason = "The one step agrees."
	}
	if homework.ValueOr(c.rule.Lambda, 0) == 0 {
		return v, nil
	}
	if err := c.model.UnmarshalBinary(c.origin); err != nil {
		return v, err
	}
	differences, err := c.follow(slips.NoShrinkage, v.Steps)
	if err == nil && differences == nil {
		v.Note = "These steps would look the same without shrinkage, which delta leaves out: add loss or weights to each line, or more steps, to check it too."
		v.Reason += " " + v.Note
	}
	return v, unlessDiverged(err)
}

// evident returns a cause that the differences show without any trial.
func (c *checker) evident(differences []Difference) []slips.Slip {
	switch {
	case differsIn(differences, "t"):
		return []slips.Slip{{ID: "step-count", Text: "A step is missing or misnumbered: write a line for every step, even one that changes nothing, and count t from 1 across epochs."}}
	case differsIn(differences, "tokens") || differsIn(differences, "gold"):
		return []slips.Slip{{ID: "other-example", Text: "This is another example: take them in the order of the exported examples, and check with the options that exported them."}}
	case slices.ContainsFunc(differences, func(d Difference) bool { return d.Expected == noSuchWeight }):
		return []slips.Slip{{ID: "unknown-weight", Text: "The model has no weight of that name: use the attributes and labels of the exported examples, as attribute → label → value."}}
	}
	return nil
}

// hint says what to look at when no slip explains the step that was last proposed.
func (c *checker) hint() string {
	if ratio, ok := c.deltaRatio(); ok {
		return fmt.Sprintf("No known slip gives this, but every change in delta is %.3g times what it should be. Check the step size, and the options that set it.", ratio)
	}
	return "No known slip gives this. Check that the rule and the options are those of the exported examples, and work this step by hand."
}

// deltaRatio finds the one number, other than 1, that turns the right delta into the student's.
func (c *checker) deltaRatio() (ratio float64, ok bool) {
	with := comparison{problem: c.problem, trace: c.trace}
	got := *c.trace.lines[c.last.T-1].Delta
	found, _ := with.locate(got)
	var along, norm float64
	for at, right := range c.last.Delta {
		along, norm = along+right*found[at].Value, norm+right*right
	}
	ratio = along / norm
	scaled := map[homework.Cell]float64{}
	for at, right := range c.last.Delta {
		scaled[at] = ratio * right
	}
	with.weights("delta", scaled, got)
	return ratio, along != 0 && math.Abs(ratio-1) > 0.01 && with.differences == nil
}
