package quiz

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/teachtest"
)

func toPlaces(values []float64, places int) []string {
	return homework.Each(values, func(x float64) string { return strconv.FormatFloat(x, 'f', places, 64) })
}

// onScreen is a number as the page prints it.
func onScreen(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return x
}

// count counts a cell's feature in a labelling, by eye.
func count(c AskedCell, y []string) (n float64) {
	for _, use := range c.Uses {
		if y[use.Token] == c.Label {
			n += onScreen(use.Value)
		}
	}
	for i, label := range y {
		if label == c.Label && (c.Kind == "start" && i == 0 || c.Kind == "end" && i == len(y)-1 || c.Kind == "transition" && i > 0 && y[i-1] == c.Feature) {
			n++
		}
	}
	return n
}

// workOut puts the figures on the screen through the rule's formula.
func workOut(quiz Quiz) []float64 {
	q := quiz.Weights
	rule, rate := q.Rule.Descriptor(), 1.0
	switch {
	case q.Rule.C != nil:
		rate = min(*q.Rule.C, max(0, onScreen(q.Loss))/max(onScreen(q.Norm), 1e-300))
	case q.Rule.Eta != nil:
		rate = q.Rule.EtaAt(quiz.Step) / homework.ValueOr(q.Rule.Epsilon, 1)
	}
	return homework.Each(q.Cells, func(c AskedCell) float64 {
		term := func(given *float64, role rules.Role) float64 {
			if s := q.Sentence; given == nil && s != nil {
				return count(c, map[rules.Role][]string{rules.Gold: s.Gold, rules.Predicted: s.Predicted, rules.Adjusted: s.Adjusted}[role])
			}
			return onScreen(homework.ValueOr(given, 0))
		}
		return (1-rate*homework.ValueOr(q.Rule.Lambda, 0))*onScreen(c.Before) + rate*(term(c.Toward, rule.Toward)-term(c.Away, rule.Away))
	})
}

func TestRightAnswersPassAtEveryPrecision(t *testing.T) {
	for _, task := range quizTasks {
		for _, rule := range rules.All {
			shrinking := map[bool]string{true: `, "lambda": 0.003`}[rule.Has("lambda")]
			run := create(t, `"task": %q, "rule": %q, "schedule": "sqrt"%s`, task, rule.ID, shrinking)
			for _, step := range []int{0, 1, 2, 6, 30, 100} {
				teachtest.Must(t, run.Seek(step, nil))
				quiz := ask(t, run, Choice{Ties: true})
				exact := mark(t, run, Answer{Question: 2, Values: make([]string, len(quiz.Weights.Cells))}).Values
				for _, values := range [][]float64{exact, workOut(quiz)} {
					for _, places := range []int{2, 3, 5, 9} {
						if f := mark(t, run, Answer{Question: 2, Values: toPlaces(values, places)}); !f.Correct {
							t.Errorf("%s, %s, step %d: %v is refused for %v", task, rule.ID, quiz.Step, toPlaces(values, places), exact)
						}
					}
					if f := mark(t, run, Answer{Question: 2, Values: toPlaces(values, 1)}); !f.Correct && !teachtest.Names(f.Causes, "rounding") {
						t.Errorf("%s, %s, step %d: %v for %v gets %v", task, rule.ID, quiz.Step, toPlaces(values, 1), exact, f.Causes)
					}
				}
			}
		}
	}
}

func TestRoughWrongAndEmptyAreToldApart(t *testing.T) {
	// The weights become 0.188, 0.204, 0.233, 0.607, 0.903 and 1.058.
	run := create(t, `"task": "pos", "rule": "crf"`)
	teachtest.Must(t, run.Seek(6, nil))
	for _, c := range []struct {
		fifth, cause string
		rough        bool
	}{{"0.92", "rounding", true}, {"0.907", "rounding", true}, {"1.3", "", false}, {"1", "", false}, {"", "left-empty", false}} {
		f := mark(t, run, Answer{Question: 2, Values: []string{"0.19", "0.2", "0,233", "61%", c.fifth, "1.06"}})
		if f.Correct || slices.Index(f.Right, false) != 4 || slices.Contains(f.Rough, true) != c.rough || (f.Causes != nil || c.cause != "") && !teachtest.Names(f.Causes, c.cause) {
			t.Errorf("%q gets %+v", c.fifth, f)
		}
	}
}

func TestATinyStepIsStillMarked(t *testing.T) {
	run := create(t, `"task": "pos", "rule": "crf", "eta": 0.0001`)
	quiz := ask(t, run, Choice{})
	check := func(question int, picks []int, values []string) Feedback {
		return mark(t, run, Answer{Step: quiz.Step, Question: question, Picks: picks, Values: values})
	}
	worst := solve(quiz.Paths[0])
	worst[0] = (worst[0] + 1) % len(quiz.Paths[0].Trellis.Labels)
	if f := check(0, worst, nil); f.Correct || math.Abs(f.Best-f.Chosen) > 0.001 {
		t.Errorf("another path gets %+v", f)
	}
	empty := check(1, nil, make([]string, len(quiz.Weights.Cells)))
	if rounded := check(1, nil, toPlaces(empty.Values, 2)); empty.Correct || !rounded.Correct || rounded.Note == "" {
		t.Errorf("empty boxes get %+v, and two places %+v", empty, rounded)
	}
}

func TestThePathThatTheRoundedFiguresFavourIsRight(t *testing.T) {
	// Y Y has 2.0008 and X X has 2.0006, but the screen shows 1 + 1 against 1.001 + 1.
	o := teachtest.Options(t, `"features": "word", "shuffle": false, "rule": "perceptron", "init": {
		"emission": {"w=a": {"X": 1.0006, "Y": 1.0004}, "w=b": {"X": 1, "Y": 1.0004}}, "transition": {"X": {"Y": -5}, "Y": {"X": -5}}}`)
	run, err := lab.Create(o, lab.Files{Data: []byte("a/X b/Y\n")}, nil)
	teachtest.Must(t, err)
	shown, exact := mark(t, run, Answer{Picks: []int{0, 0}}), mark(t, run, Answer{Picks: []int{1, 1}})
	if !shown.Correct || shown.Note == "" || !exact.Correct || exact.Note != "" || mark(t, run, Answer{Picks: []int{0, 1}}).Correct {
		t.Errorf("got %+v and %+v", shown, exact)
	}
}
