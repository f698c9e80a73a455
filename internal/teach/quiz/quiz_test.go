package quiz

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"testing"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/teachtest"
)

// solve answers a path question from what it shows, and nothing else.
func solve(q PathQuestion) (picks []int) {
	top := math.Inf(-1)
	consider := func(total float64, y []int) {
		if total > top+1e-9 {
			top, picks = total, y
		}
	}
	if c := q.Choices; c != nil {
		for i, loss := range c.Losses {
			total := q.Factor * loss
			for row, w := range c.Weights {
				total += w * c.Features[row][i]
			}
			consider(total, []int{i})
		}
		return picks
	}
	for _, y := range labellings(len(q.Trellis.Tokens), len(q.Trellis.Labels)) {
		slices.Reverse(y) // now in the order that wins ties
		consider(shownTotal(q.Trellis, q.Factor, y), y)
	}
	return picks
}

func shownTotal(t *Trellis, a float64, y learn.Output) (total float64) {
	wrong := t.WrongOutside
	for i, label := range y {
		total, wrong = total+t.Emission[label][i], wrong || t.Labels[label] != t.Gold[i]
		if t.Loss != nil {
			total += a * t.Loss[label][i]
		}
		if i > 0 && t.Transition != nil {
			total += t.Transition[y[i-1]][label]
		}
	}
	if t.Entering != nil {
		total += t.Entering[y[0]]
	}
	if t.Leaving != nil {
		total += t.Leaving[y[len(y)-1]]
	}
	if t.WholeLoss && wrong {
		total += a
	}
	return total
}

func typed(values []float64) []string {
	return homework.Each(values, func(x float64) string { return strconv.FormatFloat(x, 'f', 7, 64) })
}

func mark(t *testing.T, run *lab.Run, answer Answer) Feedback {
	t.Helper()
	answer.Step = cmp.Or(answer.Step, run.Steps()+1)
	f, err := Mark(run, answer)
	teachtest.Must(t, err)
	return f
}

func TestEveryRunCanBeQuizzed(t *testing.T) {
	for _, rule := range rules.All {
		for _, task := range []string{`"pos", "loss": "zero-one"`, `"names", "transitions": "inner"`, `"alarms"`, `"letters"`, `"vowel"`} {
			run, err := lab.Create(teachtest.Options(t, `"task": %s, "rule": %q, "warmStart": 0`, task, rule.ID), lab.Files{}, nil)
			teachtest.Must(t, err)
			for range 6 {
				quiz, err := New(run, Choice{Ties: true})
				teachtest.Must(t, err)
				for i, q := range quiz.Paths {
					if f := mark(t, run, Answer{Question: i, Picks: solve(q)}); !f.Correct {
						t.Errorf("%s, %s, step %d: picked %v, want %v", rule.ID, task, quiz.Step, solve(q), f.Picks)
					}
				}
				fork, err := run.Fork(nil)
				teachtest.Must(t, err)
				teachtest.Must(t, fork.Seek(quiz.Step, nil))
				after := homework.Each(quiz.Weights.Cells, func(c AskedCell) float64 { return fork.Current().At(c.cell.Row, c.cell.Column) })
				if f := mark(t, run, Answer{Question: 2, Values: typed(after)}); !f.Correct || len(after) == 0 {
					t.Errorf("%s, %s, step %d: entered %v, want %v", rule.ID, task, quiz.Step, after, f.Values)
				}
				teachtest.Must(t, run.Seek(quiz.Step, nil))
			}
		}
	}
}

func TestTheQuizNamesSlipsInWeights(t *testing.T) {
	for _, rule := range []string{"svm", "crf", "ramp", "probit"} {
		noise := map[string]string{"probit": `"noiseStd": 2,`}[rule]
		run := teachtest.SmallRun(t, rule, 1, noise+`"eta": 0.5, "lambda": 0.4, "schedule": "sqrt",`)
		teachtest.Must(t, run.Seek(3, nil))
		step, err := NextMistake(run, Search{Choice{Ties: true}, 4}, nil)
		if teachtest.Must(t, err); step <= 4 || run.Steps() != 3 {
			t.Fatalf("%s: found step %d, and moved to %d", rule, step, run.Steps())
		}
		teachtest.Must(t, run.Seek(step-1, nil))
		answers := map[string][]float64{}
		teachtest.Must(t, run.Preview(run.Rule(), func(m *lab.Moment) error {
			for _, c := range askWeights(run.Problem, m).Cells {
				delta := m.Delta(c.cell.Row, c.cell.Column)
				for id, value := range map[string]float64{
					"flipped-sign": m.Shrink*c.Before - delta, "no-shrinkage": c.Before + delta, "change-only": delta,
					"constant-rate": 0.8*c.Before + delta*math.Sqrt(float64(m.T)),
				} {
					answers[id] = append(answers[id], value)
				}
			}
			return nil
		}))
		for id, values := range answers {
			if f := mark(t, run, Answer{Question: 2, Values: typed(values)}); f.Correct || !teachtest.Names(f.Causes, id) {
				t.Errorf("%s, %s: got %+v", rule, id, f)
			}
		}
	}
}

// labellings lists every labelling, in the order of a dictionary.
func labellings(tokens, labels int) []learn.Output {
	all := []learn.Output{{}}
	for range tokens {
		var longer []learn.Output
		for _, y := range all {
			for label := range labels {
				longer = append(longer, append(slices.Clip(y), label))
			}
		}
		all = longer
	}
	return all
}
