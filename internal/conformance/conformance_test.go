package conformance

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/random"
	"structlab/internal/panels/compare"
	"structlab/internal/panels/landscape"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

const steps = 6

var viewport = step.Viewport{TokenCount: 8, RowCount: 8, LabelCount: 8, ChangeCount: 8, Answers: true}

func TestEveryRuleOnEveryStructure(t *testing.T) {
	forEachPair(t, func(t *testing.T, rule *rules.Rule, o lab.Options) {
		c := create(t, o)
		states := c.stepAndCheck()
		for at := steps - 1; at >= steps-3; at-- {
			if frame := c.view(params{"to": "back", "count": 1}); frame.Step != at || c.state() != states[at] {
				t.Fatalf("going back to step %d gives another state", at)
			}
		}
		for _, at := range []int{steps, 0, 2} {
			if c.view(params{"to": "seek", "step": at}); c.state() != states[at] {
				t.Fatalf("seeking step %d gives another state", at)
			}
		}

		call[any](c, "save", nil)
		resumed := begin(t, "resume", nil, map[string][]byte{"run": c.received})
		for _, at := range []int{2, steps, 0} {
			if resumed.view(params{"to": "seek", "step": at}); resumed.state() != states[at] {
				t.Fatalf("the saved run has another state at step %d", at)
			}
		}
		call[any](c, "save", params{"weightsOnly": true})
		small := begin(t, "open", nil, map[string][]byte{"run": c.received})
		if got, want := small.weights(true), c.weights(true); !maps.Equal(got, want) || small.view(nil).Trainable {
			t.Errorf("the file of weights has %v, want %v", got, want)
		}

		frame := c.view(nil)
		c.checkStory(frame)
		c.checkAnswers(rule, frame)
		c.checkRelatives(frame)
		c.checkComparison(rule, frame.Trace)
		c.checkLandscape(rule, frame.Trace)
		if c.state() != states[2] {
			t.Error("looking at the run has changed it")
		}
	})
}

func (c *page) view(move params) step.Frame {
	return call[step.Frame](c, "view", params{"move": move, "viewport": viewport})
}

func (c *page) weights(averaged bool) map[lab.WeightName]float64 {
	w := call[lab.Weights](c, "weights", params{"averaged": averaged})
	return maps.Collect(w.All)
}

// stepAndCheck holds each step's trace against the weights, and returns the state before the first and after each.
func (c *page) stepAndCheck() []string {
	states := []string{c.state()}
	for range steps {
		want := c.weights(false)
		trace := call[struct {
			T      int
			Shrink float64
			Delta  lab.Weights
		}](c, "step", nil)
		for name := range want {
			want[name] *= trace.Shrink
		}
		for name, delta := range trace.Delta.All {
			want[name] += delta
		}
		for name, value := range c.weights(false) {
			want[name] -= value
		}
		for name, gap := range want {
			if !near(gap, 0) {
				c.Errorf("step %d leaves %v off by %v", trace.T, name, gap)
			}
		}
		states = append(states, c.state())
	}
	return states
}

func (c *page) checkStory(frame step.Frame) {
	working := frame.Formula.Working
	if len(frame.Story) != 4 || slices.ContainsFunc(frame.Story, func(beat rules.Beat) bool { return len(beat.Says) == 0 }) ||
		len(frame.Formula.Update) == 0 || *working[len(working)-1].Number != frame.Trace.Loss {
		c.Errorf("the story is %+v, and the formula %+v", frame.Story, frame.Formula)
	}
}

// checkAnswers holds the step's plot against its facts, and against the same rule's plot among all the others.
func (c *page) checkAnswers(own *rules.Rule, frame step.Frame) {
	plot, plots := frame.Answers, call[compare.Plots](c, "compareAnswers", nil)
	cast := plots.Rules[slices.Index(rules.All, own)].Cast
	for _, answer := range []*rules.Output{&frame.Facts.Gold, &frame.Facts.Predicted, frame.Facts.Adjusted, &frame.Facts.Again} {
		if answer == nil {
			continue
		}
		if dot := plot.Roles[answer.Role]; plot.Costs[dot] != answer.Cost || plot.Scores[dot] != answer.Score || plot.After[dot] != answer.After {
			c.Errorf("the dot %d is not at %+v", dot, answer)
		}
		if dot := cast.Roles[answer.Role]; answer.Role != rules.Again && (plots.Costs[dot] != answer.Cost || plots.Scores[dot] != answer.Score) {
			c.Errorf("among all the rules, the dot %d is not at %+v", dot, answer)
		}
	}
	shared := own.Reports == rules.Marginals || own.Reports == rules.Samples
	if !plot.Count.AtMost(len(plot.Costs)) || (len(plot.Shares) > 0) != shared || (len(cast.Shares) > 0) != shared {
		c.Errorf("%+v answers have %d dots, with %d shares and %d", plot.Count, len(plot.Costs), len(plot.Shares), len(cast.Shares))
	}
}

// checkRelatives goes from the prediction to its weights, and from each of those back to it.
func (c *page) checkRelatives(frame step.Frame) {
	relate := func(target step.Target) step.Relatives {
		return call[step.Relatives](c, "relatives", params{"target": target, "viewport": viewport})
	}
	relatives, sum := relate(step.Target{Role: rules.Predicted}), 0.0
	for _, term := range relatives.Answer.After.Terms {
		sum += term
	}
	if relatives.Answer.Dot != frame.Answers.Roles[rules.Predicted] || !near(sum, frame.Facts.Predicted.After) || len(relatives.Weights) == 0 {
		c.Errorf("the prediction is %+v, with the weights %v", relatives.Answer, relatives.Weights)
	}
	for _, weight := range relatives.Weights {
		if roles := relate(step.Target{Weight: &weight}).Roles; !slices.Contains(roles, rules.Predicted) {
			c.Errorf("the prediction uses %v, which lights only %v", weight, roles)
		}
	}
	if samples := call[step.Samples](c, "samples", params{"count": 3}); samples.Total != frame.Parameters.Draws() {
		c.Errorf("%d samples are listed, of %d", samples.Total, frame.Parameters.Draws())
	}
}

func (c *page) checkComparison(own *rules.Rule, trace *lab.Trace) {
	columns := call[compare.Updates](c, "compareUpdate", nil).Columns
	for i, rule := range rules.All {
		if column := columns[i]; column.Refusal != "" || column.Parameters.Rule != rule.ID || rule == own && column.Loss != trace.Loss {
			c.Errorf("the column of %s is %+v, and the step's loss is %v", rule.ID, column, trace.Loss)
		}
	}
}

func (c *page) checkLandscape(rule *rules.Rule, trace *lab.Trace) {
	curves := call[landscape.Profile](c, "landscapeLine", params{"along": "update"}).Curves
	want := map[rules.LossName]float64{rules.TaskLoss: trace.TaskLoss}
	if rule.Surrogate != "" {
		want[rule.Surrogate] = trace.Loss
	}
	for name, loss := range want {
		i := slices.IndexFunc(curves, func(curve landscape.Curve) bool { return curve.Loss == name })
		if i < 0 || curves[i].Refusal != "" || !near(curves[i].Before, loss) {
			c.Errorf("the %s loss does not pass through the step's %v", name, loss)
		}
	}
	plane := call[landscape.Map](c, "landscapePlane", params{"axes": "components", "loss": rules.TaskLoss})
	if len(plane.Values) != plane.Side*plane.Side || len(plane.Path) < 2 {
		c.Errorf("the plane has %d values and a path of %d", len(plane.Values), len(plane.Path))
	}
}

func TestEveryRuleLearnsEveryStructure(t *testing.T) {
	forEachStructure(t, func(t *testing.T, _ *structure.Kind, o lab.Options) {
		lanes := call[compare.Results](create(t, o), "compareRace", params{"epochs": 10, "seeds": 1}).Lanes
		for i, rule := range rules.All {
			if lane := lanes[i]; lane.Failure != "" || lane.Train[len(lane.Train)-1].Mean >= lane.Train[0].Mean {
				t.Errorf("%s does not lower its training loss: %+v", rule.ID, lane)
			}
		}
	})
}

func TestADescriptorSaysWhatItsRuleDoes(t *testing.T) {
	forEachPair(t, func(t *testing.T, rule *rules.Rule, o lab.Options) {
		run, err := lab.Create(o, lab.Files{}, nil)
		check(t, err)
		for range steps {
			check(t, run.StepWith(func(m *lab.Moment) error {
				if m.Toward != nil && (!slices.Equal(m.Toward, m.Output(rule.Toward)) || !slices.Equal(m.Away, m.Output(rule.Away))) {
					t.Errorf("step %d moves from %v to %v, not from %s to %s", m.T, m.Away, m.Toward, rule.Away, rule.Toward)
				}
				if (m.Away == nil) != (m.Output(rule.Away) == nil) || (m.Samples != nil) != (rule.Reports == rules.Samples) {
					t.Errorf("step %d moves away from %v, with %d samples", m.T, m.Away, len(m.Samples))
				}
				return nil
			}))
		}
		task := run.Train.Task
		for name, c := range map[string]struct {
			task   learn.Task
			needed bool
		}{
			"added loss":        {unaugmented{task}, rule.Augmented},
			"expected features": {onlyPerturbable{task, task}, rule.Probabilistic},
			"the rows in use":   {onlyProbabilistic{task, task}, rule.Perturbable},
		} {
			if err := run.Rule().Learner().Check(c.task); (err != nil) != c.needed {
				t.Errorf("a task without %s gives the error %v", name, err)
			}
		}
	})
}

type (
	unaugmented     struct{ structure.Task }
	onlyPerturbable struct {
		learn.Task
		learn.Perturbable
	}
	onlyProbabilistic struct {
		learn.Task
		learn.Probabilistic
	}
)

func (unaugmented) CheckAugmented() error { return errors.New("this loss cannot be added") }

func TestAStructureHasTheViewsThatItLists(t *testing.T) {
	forEachStructure(t, func(t *testing.T, kind *structure.Kind, o lab.Options) {
		c := create(t, o)
		for _, m := range []struct {
			view   structure.View
			method string
			params params
		}{
			{structure.DecodeView, "decode", params{"mode": "viterbi"}},
			{structure.SentencesView, "dataFile", nil},
			{structure.TryView, "tag", params{"sentence": "fish swim"}},
			{structure.QuizView, "quiz", nil},
			{structure.HomeworkView, "worksheet", params{"steps": 2}},
			{structure.HomeworkView, "examples", params{"steps": 2}},
		} {
			_, err := c.try(m.method, m.params)
			if (err == nil) != kind.Shows(m.view) {
				t.Errorf("%s gives the error %v", m.method, err)
			}
			for _, other := range lab.Structures {
				if err != nil && other != kind && strings.Contains(err.Error(), other.Finds) {
					t.Errorf("%s takes this structure for another: %v", m.method, err)
				}
			}
		}
		signal := call[struct{ Segment any }](c, "picture", nil).Segment
		if (c.view(nil).Trellis != nil) != kind.Shows(structure.TrellisView) || (signal != nil) != kind.Shows(structure.SignalView) {
			t.Error("the step has a figure that the structure does not list, or lacks one")
		}
		// These suit every structure.
		for method, p := range map[string]params{
			"curves": nil, "scoreReport": nil, "landscapeWeights": nil,
			"export": {"what": "predictions", "as": "csv"}, "seekClean": {"to": steps},
			"compareSweep": {"parameter": "eta", "epochs": 1, "seeds": 1},
		} {
			call[any](c, method, p)
		}
	})
}

func TestAStructureNamesItsWeights(t *testing.T) {
	forEachStructure(t, func(t *testing.T, _ *structure.Kind, o lab.Options) {
		run, err := lab.Create(o, lab.Files{}, nil)
		check(t, err)
		for i := range run.Rows * len(run.Labels) {
			name := run.Name(i/len(run.Labels), i%len(run.Labels))
			if row, column, err := run.Locate(name); err != nil || row*len(run.Labels)+column != i {
				t.Errorf("%v is found at %d, %d (%v)", name, row, column, err)
			}
		}
	})
}

func TestAStructuresAnswersAgree(t *testing.T) {
	forEachStructure(t, func(t *testing.T, _ *structure.Kind, o lab.Options) {
		run, err := lab.Create(o, lab.Files{}, nil)
		check(t, err)
		for range steps {
			check(t, run.StepWith(func(m *lab.Moment) error {
				answers := run.Train.Answers(m.Example)
				all := slices.Collect(answers.All())
				checkCount(t, answers, all)
				checkBest(t, m, answers, all)
				checkRandom(t, answers, all)
				checkErrors(t, run.Train, m, all)
				return nil
			}))
		}
	})
}

func checkCount(t *testing.T, answers structure.Answers, all []learn.Output) {
	distinct := slices.CompactFunc(slices.SortedFunc(slices.Values(all), slices.Compare), slices.Equal)
	count, n := answers.Count(), len(all)
	if len(distinct) != n || !count.AtMost(n) || count.AtMost(n-1) || !near(count.Log10, math.Log10(float64(n))) {
		t.Errorf("the count is %+v, but there are %d answers, of which %d differ", count, n, len(distinct))
	}
}

func checkBest(t *testing.T, m *lab.Moment, answers structure.Answers, all []learn.Output) {
	var scores []float64
	for _, y := range all {
		scores = append(scores, m.Task.Score(y))
	}
	slices.Sort(scores)
	slices.Reverse(scores)
	const k = 12
	best := answers.Best(k)
	if len(best) != min(k, len(all)) || !slices.Equal(best[0], m.Predicted) {
		t.Fatalf("the best are %v, and the prediction is %v", best, m.Predicted)
	}
	for i, y := range best {
		if !near(m.Task.Score(y), scores[i]) || slices.IndexFunc(best, func(other learn.Output) bool { return slices.Equal(other, y) }) != i {
			t.Errorf("the answer of rank %d is %v, which is repeated or does not score %v", i+1, y, scores[i])
		}
	}
	for _, a := range []float64{-1, 1} {
		total := func(y learn.Output) float64 { return m.Task.Score(y) + a*m.Task.Loss(y) }
		top := math.Inf(-1)
		for _, y := range all {
			top = max(top, total(y))
		}
		if y := m.Task.Decode(a, nil); !near(total(y), top) {
			t.Errorf("decoding at the slope %v finds %v, but some answer has %v", a, total(y), top)
		}
	}
}

// checkRandom applies Pearson's test, with a bound of five standard deviations.
func checkRandom(t *testing.T, answers structure.Answers, all []learn.Output) {
	const each = 40
	counts, dice := map[string]float64{}, random.New(1)
	for range each * len(all) {
		counts[fmt.Sprint(answers.Random(dice))]++
	}
	chiSquared, freedom := 0.0, float64(len(all)-1)
	for _, y := range all {
		gap := counts[fmt.Sprint(y)] - each
		chiSquared += gap * gap / each
	}
	if len(counts) != len(all) || chiSquared > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("random draws give %d of the %d answers, with χ² = %v", len(counts), len(all), chiSquared)
	}
}

func checkErrors(t *testing.T, split *lab.Split, m *lab.Moment, all []learn.Output) {
	i := m.Example
	gold := split.Spell(i, split.Gold(i))
	for _, y := range all {
		wrong := 0
		for token, name := range split.Spell(i, y) {
			if name != gold[token] {
				wrong++
			}
		}
		loss := m.Task.Loss(y)
		if split.Wrong(i, y) != wrong || split.Loss(i, y) != loss || loss > 0 && !split.Mistake(i, y) || wrong == 0 && split.Mistake(i, y) {
			t.Fatalf("%v has %d wrong tokens and the loss %v, which the split judges otherwise", y, wrong, loss)
		}
	}
}

func TestAnAstronomicalCountKeepsItsSize(t *testing.T) {
	if got := structure.Power(2, 53); got.Exact != 1<<53 {
		t.Errorf("2⁵³ is %+v", got)
	}
	if got := structure.Power(100, 10_000); got.Exact != 0 || got.AtMost(math.MaxInt) || !near(got.Log10, 20_000) {
		t.Errorf("100 labels on 10,000 tokens give %+v", got)
	}
}
