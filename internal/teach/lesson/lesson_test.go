package lesson

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"structlab/internal/lab"
)

const fixture = "testdata/version-1.json"

// The expected values were worked out from the fixture's weights, not by the engine.
func TestVersion1StillPlays(t *testing.T) {
	l := readFile(t, fixture)
	questions := must(l.Outline())(t).Questions
	if got := questions[0].Say; got != "{Gold} is N V V, in they can fish." {
		t.Errorf("the first stop says %q", got)
	}
	if got := questions[0].Scene; !reflect.DeepEqual(got.Hide, []string{"paths", "formula", "curves"}) || got.Test != "they/N fish/V\n" {
		t.Errorf("the first scene is %+v", got)
	}
	for i, want := range []struct{ kind, prediction, answer, reveal string }{
		{"number", "2.95", "3", "−3,000 and 33.3%; 0.5 0 −0.5"},
		{"path", "N V N", "N V N", "It costs 1."},
		{"choice", "Yes, from 50%", "Yes, from 50%", "It is at 100%."},
	} {
		got := must(l.Check(i+1, want.prediction))(t)
		if string(questions[i].Kind) != want.kind || !got.Right || got.Answer != want.answer || got.Reveal != want.reveal || len(got.Scenes[0].Hide) > 0 {
			t.Errorf("stop %d, a %s, gives %+v", i+1, questions[i].Kind, got)
		}
	}
}

func TestABrokenLessonNamesTheStopAndTheCause(t *testing.T) {
	good := string(must(os.ReadFile(fixture))(t))
	for _, c := range []struct{ old, new, want string }{
		{`"version": 1,`, `"version": 3, "quiz": 1,`, "has version 3"},
		{`"version": 1,`, ``, "this is not a lesson"},
		{`"A path",`, `"A path"`, "line 39 is not valid JSON"},
		{`"ask": "The prediction?",`, `"asks": "",`, `stop 2 (“A path”): there is no option or field named "asks"`},
		{`"ask": "The prediction?",`, ``, `stop 2 (“A path”): "ask" is missing`},
		{`"answer": "hinge",`, ``, `stop 1 (“A number”): give either`},
		{`hinge == 3`, `hinge == 4`, "stop 1 (“A number”): the claim “hinge > 0 && (hinge < 1 || hinge == 4)” is false (it comes to 3 == 4)"},
		{`"loss(plain, step)"`, `"hinge + 1"`, `the value "hinge" is defined by itself`},
		{`"loss(plain, step)"`, `"los(plain, 1)"`, `no measure named "los"`},
		{`"loss(plain, step)"`, `"loss(plain, 0.5)"`, "the form is loss(run, step)"},
		{`"loss(plain, step)"`, `"loss(plan, 1)"`, `no value or run named "plan"`},
		{`"loss(plain, step)"`, `"1 / 0"`, "division by 0"},
		{`"loss(plain, step)"`, `"score(plain, 1, 'N V')"`, "has 2 labels, but the example has 3 tokens"},
		{`"loss(plain, step)"`, `"` + strings.Repeat("(", 5000) + `"`, "nested too deeply"},
		{`'fish as N'`, `'cod as N'`, "no weight 'cod as N'"},
		{`"eta": 0.5`, `"eta": -1`, `stop 1 (“A number”): in "show", the run "plain": `},
		{`"like": "plain"`, `"like": "other"`, `stop 2 (“A path”): in "show", the run "other" is like itself`},
		{`"mode": "explain"`, `"mode": "race"`, `in "then", mode cannot be "race"`},
		{`"point": "weights"`, `"point": "formula"`, "both pointed at and hidden"},
		{`1) <= test`, `1) >= test`, `stop 3 (“A choice”): exactly one choice must be right`},
		{`:%}."`, `"`, "a closing } is missing"},
		{`"answer": "predicted(other, 1)"`, `"answer": "'N V'"`, "the answer has 2 labels"},
	} {
		l, err := Read([]byte(strings.Replace(good, c.old, c.new, 1)), nil, nil)
		if err == nil {
			_, err = l.Outline()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.40s the error is %v, which should say %s", c.new, err, c.want)
		}
	}
}

func fixtureScope(t *testing.T) *scope {
	return &scope{Lesson: readFile(t, fixture), stop: &stop{}, known: map[string]any{}}
}

func TestExpressions(t *testing.T) {
	s := fixtureScope(t)
	for _, condition := range []string{
		"1 + 2 * 3 == 7", "8 - 2 - 1 == 5", "8 / 2 / 2 == 2", "-(1 - 3) == 2", "0.1 + 0.2 == 0.3", "1 > 2 && 1 > 2 || 2 > 1",
		"abs(-2) + min(1, 2) + max(1, 2) == 5", "label('N V', 2) == 'V'", "length(' N  V ') == 2",
		"adjusted(plain, 1) == 'N N N'", "ranked(plain, 1, 2) == 'N N N'", "greedy(plain, 0) == 'N V N'",
		"score(plain, 1, 'N V N') == 4", "prefix(plain, 1, 2, 'V') == 2.5", "paths(plain, 1) == 8",
		"abs(probability(plain, 1, 'N V N') / probability(plain, 1, 'N N N') - 1.6487) < 0.0001",
		"rate(plain, 1) == 0.5", "changed(plain, 1) == 9", "norm(plain, 1) == 12",
		"weight(plain, 1, 'N → N') == -1", "averaged(plain, 1, 'w=fish as V') == 0.5",
		"updates(other, 20) == 1", "tag(other, 1, 'they fish') == 'N V'", "testLoss(other, 0) == 1",
		"trainAccuracy(other, 0) == 2 / 3", "examples(other) + labels(other) == 3", "option(other, 'rule') == 'perceptron'",
	} {
		if truth, compared, err := s.holds(condition); !truth {
			t.Errorf("%s: %s %v", condition, compared, err)
		}
	}
}

func TestAnyCallGivesAValueOrAnError(t *testing.T) {
	s := fixtureScope(t)
	names := rapid.SampledFrom(strings.Split(listKeys(functions), ", "))
	argument := rapid.SampledFrom([]string{"0", "2", "-1", "99", "0.5", "1e300", "'N'", "'N V V'", "'X Y Z'", "''", "'N -> V'", "other", "1 < 2", ""})
	rapid.Check(t, func(t *rapid.T) {
		lead := rapid.SampledFrom([]string{"", "plain, ", "plain, 1, "}).Draw(t, "lead")
		call := names.Draw(t, "name") + "(" + lead + strings.Join(rapid.SliceOfN(argument, 1, 2).Draw(t, "arguments"), ", ") + ")"
		if value, err := s.evaluate(call); value == nil && err == nil {
			t.Fatalf("%s gives nothing", call)
		}
	})
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ ask, answer, right, wrong string }{
		{"How much?", "1.5", "1 1/2;1½;3/2;1,5;150%", "11/2;5.5"},
		{"How much?", "5.5", "11/2", "1 1/2"},
		{"How many?", "1024", "1,024;1 024", "1.024"},
		{"How likely?", "0.2", "20%;1/5;0.2", "20"},
		{"What percentage?", "20", "20;20%;1/5;0.2", "1/4;2"},
		{"How many?", "50", "50;100/2", "1/2;0.5"},
	} {
		l := readFile(t, fixture)
		l.stops[0].Ask, l.stops[0].Answer, l.stops[0].Within = c.ask, c.answer, nil
		for want, list := range map[bool]string{true: c.right, false: c.wrong} {
			for typed := range strings.SplitSeq(list, ";") {
				if got := must(l.Check(1, typed))(t).Right; got != want {
					t.Errorf("%s %s: %q counts as right: %v", c.ask, c.answer, typed, got)
				}
			}
		}
	}
	for _, typed := range []string{"half", "1/0", "NaN", "%", "1 2"} {
		if _, err := readFile(t, fixture).Check(1, typed); err == nil {
			t.Errorf("%s is taken for a number", typed)
		}
	}
}

func TestPlayingCanBeCancelled(t *testing.T) {
	cancelled := errors.New("cancelled")
	l := must(Read(must(os.ReadFile(fixture))(t), nil, func(lab.Progress) error { return cancelled }))(t)
	if _, err := l.Outline(); !errors.Is(err, cancelled) {
		t.Errorf("the error is %v", err)
	}
}
