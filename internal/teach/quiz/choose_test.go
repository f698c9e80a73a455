package quiz

import (
	"reflect"
	"slices"
	"testing"

	"structlab/internal/datasets/assets"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/teach/teachtest"
)

var quizTasks = []string{"tiny", "pos", "names", "casino", "letters", "alarms", "outliers", "stress", "vowel"}

func create(t *testing.T, format string, args ...any) *lab.Run {
	t.Helper()
	run, err := lab.Create(teachtest.Options(t, format, args...), lab.Files{Asset: assets.Read}, nil)
	teachtest.Must(t, err)
	return run
}

func ask(t *testing.T, run *lab.Run, choice Choice) Quiz {
	t.Helper()
	quiz, err := New(run, choice)
	teachtest.Must(t, err)
	return quiz
}

// winners counts the labellings with the highest total on the screen.
func winners(q PathQuestion) (count int) {
	top := shownTotal(q.Trellis, q.Factor, solve(q))
	for _, y := range labellings(len(q.Trellis.Tokens), len(q.Trellis.Labels)) {
		if shownTotal(q.Trellis, q.Factor, y) > top-1e-9 {
			count++
		}
	}
	return count
}

func TestAFreshRunIsAskedAboutRealScoresAndStaysPut(t *testing.T) {
	for _, task := range quizTasks {
		for _, rule := range rules.All {
			for _, start := range []string{"", `, "warmStart": 0`} {
				run := create(t, `"task": %q, "rule": %q%s`, task, rule.ID, start)
				hash, quiz := run.Hash(), ask(t, run, Choice{})
				for i, q := range quiz.Paths {
					if q.Trellis != nil && winners(q) != 1 || q.Choices != nil && slices.Max(q.Choices.Weights) == slices.Min(q.Choices.Weights) {
						t.Errorf("%s, %s%s: a tie decides question %d of step %d", task, rule.ID, start, i+1, quiz.Step)
					}
					if f := mark(t, run, Answer{Step: quiz.Step, Question: i, Picks: solve(q)}); !f.Correct {
						t.Errorf("%s, %s%s: %+v", task, rule.ID, start, f)
					}
				}
				if trellis := quiz.Paths[0].Trellis; trellis != nil && trellis.scoredTokens() == 0 {
					t.Errorf("%s, %s%s: every emission of step %d is 0", task, rule.ID, start, quiz.Step)
				}
				if run.Steps() != 0 || run.Hash() != hash {
					t.Errorf("%s, %s%s: the run has changed", task, rule.ID, start)
				}
				teachtest.Must(t, run.Seek(quiz.Step-1, nil))
				if there := ask(t, run, Choice{}); there.Step != quiz.Step || !reflect.DeepEqual(there.Paths, quiz.Paths) {
					t.Errorf("%s, %s%s: step %d is another question once the run gets there", task, rule.ID, start, quiz.Step)
				}
			}
		}
	}
}

func TestLookingAheadKeepsEditsAndCurves(t *testing.T) {
	run := create(t, `"task": "pos", "rule": "perceptron", "epochs": 0`)
	teachtest.Must(t, run.Seek(1, nil))
	teachtest.Must(t, run.Edit(lab.WeightName{Kind: "start", Label: "ADJ"}, 0.5))
	teachtest.Must(t, run.Seek(0, nil))
	recipe, hash := run.Recipe(), run.Hash()
	curves, err := run.Curves(nil)
	teachtest.Must(t, err)
	quiz := ask(t, run, Choice{})
	mistake, err := NextMistake(run, Search{After: quiz.Step}, nil)
	teachtest.Must(t, err)
	after, err := run.Curves(nil)
	teachtest.Must(t, err)
	if quiz.Step < 3 || mistake <= quiz.Step || !reflect.DeepEqual(run.Recipe(), recipe) || run.Hash() != hash || after.End != curves.End {
		t.Errorf("steps %d and %d leave %+v, and curves to step %d", quiz.Step, mistake, run.Recipe(), after.End)
	}
	if tie := ask(t, run, Choice{Ties: true}); tie.Step != 1 || !tie.NextTied {
		t.Errorf("with ties, the quiz is on step %d", tie.Step)
	}
}

func TestWhereOnlyTiesAreToComeTheNextStepIsAsked(t *testing.T) {
	// The tie rule gets the one label right, so the weights stay 0.
	run, err := lab.Create(teachtest.Options(t, `"rule": "perceptron", "labels": ["X", "Y"]`), lab.Files{Data: []byte("a/X b/X\nb/X c/X\n")}, nil)
	teachtest.Must(t, err)
	if quiz := ask(t, run, Choice{}); quiz.Step != 1 || !quiz.NextTied || run.Steps() != 0 {
		t.Errorf("the quiz is on step %d, and the run on %d", quiz.Step, run.Steps())
	}
}
