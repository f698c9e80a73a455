package lab

// This file keeps the changes that a user makes between steps. They are logged,
// and made again whenever the run passes that step, so that going back and
// replaying gives the same weights.

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
)

// EngineVersion numbers the arithmetic of training. It changes only when the
// same recipe would give other bits.
const EngineVersion = 1

const maxChanges = 10_000

// Change is something that a user did between two steps: set a weight, or set
// the rule's parameters from then on.
type Change struct {
	// After is the number of steps taken before it.
	After      int          `json:"after"`
	Weight     *WeightName  `json:"weight,omitempty"`
	Value      float64      `json:"value,omitempty"`
	Parameters *RuleOptions `json:"parameters,omitempty"`
}

// Recipe is what, with its options and data, rebuilds a run's state.
type Recipe struct {
	Engine  int      `json:"engine"`
	Step    int      `json:"step"`
	Changes []Change `json:"changes,omitempty"`
}

// Recipe returns the run's position and changes, including those still ahead of it.
func (r *Run) Recipe() Recipe {
	return Recipe{Engine: EngineVersion, Step: r.Steps(), Changes: slices.Clone(r.changes)}
}

// Restore replaces the run's changes with a recipe's, and moves to its step.
func (r *Run) Restore(recipe Recipe, job Job) error {
	changes, err := r.checkRecipe(recipe)
	if err != nil {
		return err
	}
	if len(changes) > 0 || len(r.changes) > 0 {
		if err := r.findOrigin(job); err != nil {
			return err
		}
		r.changes = changes
		r.forgetFrom(0)
		if err := r.rewind(job); err != nil {
			return err
		}
	}
	return r.Seek(recipe.Step, job)
}

func (r *Run) checkRecipe(recipe Recipe) ([]Change, error) {
	if recipe.Engine > EngineVersion {
		return nil, errors.New("this run was made by a newer StructLab: open it there")
	}
	if len(recipe.Changes) > maxChanges {
		return nil, errTooManyChanges
	}
	changes, rule := inOrder(recipe.Changes), r.options.RuleOptions
	for i := range changes {
		if err := r.resolveChange(&changes[i], rule); err != nil {
			return nil, err
		}
		rule = *cmp.Or(changes[i].Parameters, &rule)
	}
	return changes, nil
}

// SortChanges splits changes into those that this run can make and the others,
// which name a weight that it lacks or another rule's parameters.
func (r *Run) SortChanges(changes []Change) (fitting, others []Change) {
	rule := r.options.RuleOptions
	for _, change := range inOrder(changes) {
		if resolved := change; r.resolveChange(&resolved, rule) == nil {
			fitting, rule = append(fitting, change), *cmp.Or(resolved.Parameters, &rule)
		} else {
			others = append(others, change)
		}
	}
	return fitting, others
}

func inOrder(changes []Change) []Change {
	return slices.SortedStableFunc(slices.Values(changes), func(a, b Change) int { return cmp.Compare(a.After, b.After) })
}

// resolveChange checks a change, and fills in the parameters that it leaves as they were.
func (r *Run) resolveChange(c *Change, rule RuleOptions) error {
	if c.After < 0 || (c.Weight == nil) == (c.Parameters == nil) {
		return errors.New("a change needs a step, and either a weight or parameters")
	}
	if c.Weight != nil && r.Counts {
		return errCountedEdit
	}
	if c.Weight != nil {
		row, _, err := r.Locate(*c.Weight)
		if err == nil && !r.Uses(row) {
			err = fmt.Errorf("there are no %s weights with transitions %q", c.Weight.Kind, r.options.Transitions)
		}
		return cmp.Or(err, checkWeight(c.Value))
	}
	if cmp.Or(c.Parameters.Rule, rule.Rule) != rule.Rule {
		return errors.New("a run keeps its rule: start a new run for another")
	}
	rule, err := c.Parameters.Over(rule)
	if err != nil {
		return err
	}
	c.Parameters = &rule
	return r.checkRule(rule)
}

// Edit sets a current weight. The edit is part of the run from this step on.
func (r *Run) Edit(weight WeightName, value float64) error {
	return r.change(Change{After: r.Steps(), Weight: &weight, Value: value})
}

// Configure sets some of the rule's parameters for the steps to come.
func (r *Run) Configure(parameters RuleOptions) error {
	return r.change(Change{After: r.Steps(), Parameters: &parameters})
}

var errTooManyChanges = fmt.Errorf("a run holds at most %d edits and parameter changes: to set many weights, use init", maxChanges)

func (r *Run) change(c Change) error {
	if len(r.changes) >= maxChanges {
		return errTooManyChanges
	}
	if err := r.resolveChange(&c, r.rule); err != nil {
		return err
	}
	r.changes = slices.Insert(r.changes, r.pending, c)
	r.forgetFrom(c.After)
	r.applyChanges()
	r.record()
	return nil
}

func (r *Run) forgetFrom(step int) {
	r.history.ForgetFrom(step)
	r.curves.forgetFrom(step)
	r.reach = step
}

// applyChanges applies the pending changes that belong to the present step.
func (r *Run) applyChanges() {
	for ; r.pending < len(r.changes) && r.changes[r.pending].After == r.Steps(); r.pending++ {
		c := r.changes[r.pending]
		if c.Parameters != nil {
			r.rule, r.learner = *c.Parameters, c.Parameters.Learner()
			continue
		}
		row, column, _ := r.Locate(*c.Weight) // resolveChange found it
		r.model.Set(row, column, c.Value)
		r.history.ForgetUndos()
	}
}

// syncChanges finds the rule and the pending changes after a jump.
func (r *Run) syncChanges() {
	r.rule, r.pending = r.options.RuleOptions, 0
	for ; r.pending < len(r.changes) && r.changes[r.pending].After <= r.Steps(); r.pending++ {
		r.rule = *cmp.Or(r.changes[r.pending].Parameters, &r.rule)
	}
	r.learner = r.rule.Learner()
}

// Hash returns a fingerprint of the exact bits of the current weights. A link
// carries it, to prove that a replay gave the same run.
func (r *Run) Hash() string {
	hash, w := fnv.New64a(), r.Current()
	if r.Tables != nil {
		hash.Write(r.Tables.JSON())
	}
	var word []byte
	for row := range r.Rows {
		word = word[:0]
		for column := range r.Labels {
			word = binary.LittleEndian.AppendUint64(word, math.Float64bits(w.At(row, column)+0)) // −0 is 0
		}
		hash.Write(word)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}
