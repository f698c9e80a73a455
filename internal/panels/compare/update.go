// Package compare sets the rules side by side: over one example's answers, on one
// update, in a race, and over the values of a parameter. It leaves the run as it was.
package compare

import (
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

const (
	shownTokens  = 12
	shownWeights = 8
)

// Updates is one step as each rule would take it, from the same weights and example.
type Updates struct {
	Step int `json:"step"`
	// Tokens is a window, starting at From, on an example of Length tokens. It is
	// empty for a structure whose outputs have named parts.
	Tokens []string `json:"tokens"`
	From   int      `json:"from"`
	Length int      `json:"length"`
	// Answers are gold, the prediction, and the adjusted outputs that the rules use.
	Answers  []Answer         `json:"answers"`
	TaskLoss float64          `json:"taskLoss"`
	Weights  []lab.WeightName `json:"weights"`
	Columns  []Column         `json:"columns"`
}

// Answer is an output: a number for each token shown, or for each of the structure's parts.
type Answer struct {
	Name   Pull  `json:"name"`
	Output []int `json:"output"`
	// Words has the same for a reader. It is empty for named parts.
	Words []string `json:"words"`
	Score float64  `json:"score"`
	Cost  float64  `json:"cost"`
}

// Pull is what an update moves toward or away from.
type Pull string

// The first four name an [Answer]. Better and Worse are the samples with less and more task loss.
const (
	Gold           = Pull(rules.Gold)
	Predicted      = Pull(rules.Predicted)
	Rival          = Pull(rules.Rival)
	Nudged         = Pull(rules.Nudged)
	Expected       = Pull(rules.Expected)
	Better    Pull = "better"
	Worse     Pull = "worse"
)

func pullOf(rule *rules.Rule, role rules.Role, samples Pull) Pull {
	switch role {
	case rules.Adjusted:
		return Pull(rule.Adjusted.Name)
	case rules.Sample:
		return samples
	}
	return Pull(role)
}

// Entrant is a rule with its parameters, and the reason if it cannot take the step.
type Entrant struct {
	Parameters lab.RuleOptions `json:"parameters"`
	Refusal    string          `json:"refusal,omitempty"`
}

// Column is one rule's update, or why it has none.
type Column struct {
	Entrant
	Toward Pull    `json:"toward"`
	Away   Pull    `json:"away"`
	Loss   float64 `json:"loss"`
	Shrink float64 `json:"shrink"`
	// Moved counts the weights whose Δ is not 0, and Size is ‖Δ‖.
	Moved int     `json:"moved"`
	Size  float64 `json:"size"`
	// Deltas has the Δ of each of the weights shown.
	Deltas []float64 `json:"deltas"`
	// TaskLossAfter is that of this example's prediction after the update.
	TaskLossAfter float64 `json:"taskLossAfter"`
}

// parametersFor gives a run's own rule its own parameters, and the others their defaults.
func parametersFor(p *lab.Problem, own lab.RuleOptions, rule string) (lab.RuleOptions, error) {
	if rule == own.Rule {
		return own, nil
	}
	return p.ResolveRule(lab.RuleOptions{Rule: rule})
}

// preview shows the run's next step as a rule would take it, unless the rule refuses.
func preview(run *lab.Run, rule *rules.Rule, show func(*lab.Moment)) Entrant {
	parameters, err := parametersFor(run.Problem, run.Rule(), rule.ID)
	if err == nil {
		err = run.Preview(parameters, func(m *lab.Moment) error { show(m); return nil })
	}
	if err != nil {
		return Entrant{parameters, err.Error()}
	}
	return Entrant{Parameters: parameters}
}

// Update proposes the run's last step, or its first at step 0, under every rule.
func Update(run *lab.Run, job lab.Job) (Updates, error) {
	t := table{run: run}
	err := sandbox.Before(run, job, func() error { return t.fill(job) })
	return t.Updates, err
}

// table gathers the rules' updates, and then picks the weights to show.
type table struct {
	Updates
	run     *lab.Run
	example *sandbox.Excerpt
	// By column, and nil where the rule refused.
	deltas  []sandbox.Vector
	largest [][]sandbox.Cell
}

func (t *table) fill(job lab.Job) (err error) {
	t.Step = t.run.Steps() + 1
	example := t.run.ExampleAt(t.Step)
	if t.example, err = sandbox.New(t.run.Problem, []int{example}, nil); err != nil {
		return err
	}
	t.deltas, t.largest = make([]sandbox.Vector, len(rules.All)), make([][]sandbox.Cell, len(rules.All))
	t.Columns = make([]Column, len(rules.All))
	for i, rule := range rules.All {
		if err := job.Report(lab.Progress{Phase: "compare", Done: i, Total: len(rules.All)}); err != nil {
			return err
		}
		t.Columns[i].Entrant = preview(t.run, rule, func(m *lab.Moment) { t.record(i, m) })
	}
	t.chooseWeights()
	t.cutToWindow(example)
	return nil
}

func (t *table) record(i int, m *lab.Moment) {
	c := &t.Columns[i]
	rule := m.Rule.Descriptor()
	up, down := rule.Pulls(m.Rate)
	c.Toward, c.Away = pullOf(rule, up, Better), pullOf(rule, down, Worse)
	c.Loss, c.Shrink, c.Size = m.Loss, m.Shrink, math.Abs(m.Rate)*math.Sqrt(m.Direction.SquaredNorm())
	c.Moved, t.largest[i] = sandbox.Moves(m, shownWeights)
	t.deltas[i], t.TaskLoss = t.example.Gather(m.Delta), m.TaskLoss
	t.addAnswer(m, Gold, m.Gold)
	t.addAnswer(m, Predicted, m.Predicted)
	if m.Adjusted != nil {
		t.addAnswer(m, Pull(rule.Adjusted.Name), m.Adjusted)
	}

	after := t.example.Task
	after.Bind(0, t.example.Load(t.example.Gather(m.After)))
	c.TaskLossAfter = after.Loss(after.Decode(0, nil))
}

func (t *table) addAnswer(m *lab.Moment, name Pull, y learn.Output) {
	if !slices.ContainsFunc(t.Answers, func(a Answer) bool { return a.Name == name }) {
		t.Answers = append(t.Answers, Answer{Name: name, Output: slices.Clone(y), Score: m.Task.Score(y), Cost: m.Task.Loss(y)})
	}
}

// chooseWeights lets each rule in turn name the weight that it moves furthest, then its next.
func (t *table) chooseWeights() {
	var cells []sandbox.Cell
	for rank := range shownWeights {
		for _, largest := range t.largest {
			if rank < len(largest) && len(cells) < shownWeights && !slices.Contains(cells, largest[rank]) {
				cells = append(cells, largest[rank])
			}
		}
	}
	slices.SortFunc(cells, func(a, b sandbox.Cell) int {
		return t.example.Index(a.Row, a.Column) - t.example.Index(b.Row, b.Column)
	})
	t.Weights = []lab.WeightName{}
	for _, cell := range cells {
		t.Weights = append(t.Weights, t.run.Name(cell.Row, cell.Column))
		for i, delta := range t.deltas {
			if delta != nil {
				t.Columns[i].Deltas = append(t.Columns[i].Deltas, delta[t.example.Index(cell.Row, cell.Column)])
			}
		}
	}
}

// cutToWindow keeps the tokens from just before the first on which the answers differ.
func (t *table) cutToWindow(example int) {
	t.Tokens, t.Length = []string{}, t.run.Train.Size(example)
	if t.run.Kind.Parts != nil {
		return
	}
	differs := func(token int) bool {
		return slices.ContainsFunc(t.Answers, func(a Answer) bool { return a.Output[token] != t.Answers[0].Output[token] })
	}
	first := slices.IndexFunc(structure.Upto[int](t.Length), differs)
	t.From = max(0, min(first-1, t.Length-shownTokens))
	to := min(t.Length, t.From+shownTokens)
	t.Tokens = t.run.Train.Tokens(example)[t.From:to]
	for i := range t.Answers {
		a := &t.Answers[i]
		a.Output, a.Words = a.Output[t.From:to], t.run.Train.Gloss(example, a.Output)[t.From:to]
	}
}
