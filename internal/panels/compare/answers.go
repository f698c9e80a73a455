package compare

// This file plots the answers to one example once, and says which of the dots
// each rule would look at.

import (
	"errors"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/panels/answers"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

const (
	// A small plot shows only the highest scores. It reaches down to every dot that a
	// rule singles out and to the fewestDots best, and then further by a share of that range.
	fewestDots, further = 20, 0.25
	// A probability or a share of the samples singles a dot out if it is at least notableShare.
	notableShare = 0.01
)

// Plots is one step under every rule, over the same dots.
type Plots struct {
	Step int `json:"step"`
	// Tokens is the example, if it is a short sequence.
	Tokens []string `json:"tokens"`
	// Count is the number of answers that exist. All says that none is missing from the range of scores shown.
	Count structure.Count `json:"count"`
	All   bool            `json:"all"`
	// Each dot has a task loss, a score before the step, and its answer in words.
	Costs   []float64 `json:"costs"`
	Scores  []float64 `json:"scores"`
	Spelled []string  `json:"spelled"`
	Rules   []Plot    `json:"rules"`
}

// Plot is what one rule makes of the dots. The step is not taken, so it has no
// second prediction and its shares do not change. A rule that refuses has no facts.
type Plot struct {
	Entrant
	answers.Cast
	Facts *rules.Facts `json:"facts,omitempty"`
	// Moves says that some weight's Δ is not 0.
	Moves bool `json:"moves"`
}

// Answers plots the run's last step, or its first at step 0, under every rule.
func Answers(run *lab.Run, job lab.Job) (Plots, error) {
	c := chart{run: run}
	err := sandbox.Before(run, job, func() error { return c.fill(job) })
	return c.Plots, err
}

// chart gathers the rules' dots, and then picks those to show.
type chart struct {
	Plots
	run  *lab.Run
	list *answers.List
	// whole has every dot of the list.
	whole *answers.Plot
}

// fill visits the rules twice, since all must have added their answers before the dots are scored.
func (c *chart) fill(job lab.Job) error {
	count := len(rules.All)
	c.Step, c.Rules = c.run.Steps()+1, make([]Plot, count)
	for turn := range 2 * count {
		if err := job.Report(lab.Progress{Phase: "compare", Done: turn, Total: 2 * count}); err != nil {
			return err
		}
		plot := &c.Rules[turn%count]
		plot.Entrant = preview(c.run, rules.All[turn%count], func(m *lab.Moment) {
			if c.list == nil {
				c.list = answers.NewList(c.run.Problem, m)
			}
			if c.list.Join(m); turn >= count {
				c.record(plot, m)
			}
		})
	}
	if c.whole == nil {
		return errors.New(c.Rules[0].Refusal)
	}
	c.keepAbove(c.floor())
	return nil
}

func (c *chart) record(plot *Plot, m *lab.Moment) {
	plot.Cast, plot.Facts, plot.Moves = c.list.Cast(), new(step.FactsOf(c.run.Problem, m)), m.Moves()
	delete(plot.Roles, rules.Again)
	if c.whole == nil {
		c.whole = new(c.list.Plot())
	}
}

// floor returns the lowest score to show.
func (c *chart) floor() float64 {
	scores := c.whole.Scores
	ranked := slices.Sorted(slices.Values(scores))
	lowest := ranked[max(0, len(ranked)-fewestDots)]
	for _, plot := range c.Rules {
		for _, dot := range plot.Roles {
			lowest = min(lowest, scores[dot])
		}
		for _, share := range plot.Shares {
			if share.Before >= notableShare {
				lowest = min(lowest, scores[share.Dot])
			}
		}
		// The foot of the bar that rises from the margin to the rival.
		if f := plot.Facts; f != nil && f.Adjusted != nil && f.Toward == rules.Gold {
			lowest = min(lowest, f.Gold.Score-f.Slope*f.Adjusted.Cost)
		}
	}
	return lowest - further*(ranked[len(ranked)-1]-lowest)
}

// keepAbove drops the dots under a score, and numbers the rest afresh.
func (c *chart) keepAbove(floor float64) {
	c.Count, c.All = c.whole.Count, c.whole.All
	example, places := c.run.ExampleAt(c.Step), map[int]int{}
	if c.run.Kind.Parts == nil && c.run.Train.Size(example) <= shownTokens {
		c.Tokens = c.run.Train.Tokens(example)
	}
	for dot, score := range c.whole.Scores {
		if score >= floor {
			places[dot] = len(c.Scores)
			c.Costs, c.Scores = append(c.Costs, c.whole.Costs[dot]), append(c.Scores, score)
			c.Spelled = append(c.Spelled, answers.Spell(c.run.Problem, example, c.list.Outputs[dot]))
		}
	}
	for i := range c.Rules {
		plot := &c.Rules[i]
		for role, dot := range plot.Roles {
			plot.Roles[role] = places[dot]
		}
		var shares []answers.Share
		for _, share := range plot.Shares {
			if place, kept := places[share.Dot]; kept {
				shares = append(shares, answers.Share{Dot: place, Before: share.Before, After: share.Before})
			}
		}
		plot.Shares = shares
	}
}
