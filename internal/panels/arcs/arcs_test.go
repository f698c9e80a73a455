package arcs_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/panels/arcs"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
)

func runAt(t *testing.T, task, rule string, steps int) *lab.Run {
	t.Helper()
	run, err := lab.Create(lab.Options{Task: task, RuleOptions: lab.RuleOptions{Rule: rule}}, lab.Files{}, nil)
	if err == nil {
		err = run.Seek(steps, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func scoreOf(grid arcs.Grid, heads []int) (score float64) {
	for i, head := range heads {
		for _, term := range grid[head][i].Terms {
			score += term.Weight
		}
	}
	return score
}

func TestArcsAddUpToTheScoresThatTheStoryTells(t *testing.T) {
	for _, rule := range rules.All {
		run := runAt(t, "trees", rule.ID, 7)
		s, err := arcs.Draw(run, nil)
		frame, frameErr := step.Draw(run, step.Viewport{}, nil)
		if err != nil || frameErr != nil {
			t.Fatal(err, frameErr)
		}
		for _, o := range []rules.Output{frame.Facts.Gold, frame.Facts.Predicted, frame.Facts.Again} {
			before, after := scoreOf(s.Before, s.Trees[o.Role]), scoreOf(s.After, s.Trees[o.Role])
			if math.Abs(before-o.Score)+math.Abs(after-o.After) > 1e-9 {
				t.Errorf("%s: the arcs give %v and %v for %+v", rule.ID, before, after, o)
			}
		}
		want := 0.0
		if rule.Reports == rules.Marginals || rule.Reports == rules.Samples {
			want = 1
		}
		for i := range s.Words {
			total := 0.0
			for _, from := range s.Before {
				total += from[i].Chance
			}
			if math.Abs(total-want) > 1e-9 {
				t.Errorf("%s: the heads of word %d have the chance %v in all", rule.ID, i+1, total)
			}
		}
	}
}

func TestOnlyTheWordsSettleTheAttachment(t *testing.T) {
	for _, rule := range rules.All {
		run := runAt(t, "trees", rule.ID, 400)
		for sentence, want := range map[string][]int{
			"She ate soup with a spoon.": {2, 0, 2, 6, 6, 2},
			"she ate soup with a cherry": {2, 0, 2, 6, 6, 3},
			"she ate soup with noodles":  {2, 0, 2, 5, 3},
			"she ate soup with friends":  {2, 0, 2, 5, 2},
			"the fox chased a hen":       {2, 3, 0, 5, 3},
		} {
			if p, err := arcs.Try(run, sentence); err != nil || !slices.Equal(p.Heads, want) {
				t.Errorf("%s parses %q as %v (%v)", rule.ID, sentence, p.Heads, err)
			}
		}
	}
}

func TestATypedSentenceHasItsNewWordsMarkedAndALimit(t *testing.T) {
	run := runAt(t, "trees", "svm", 40)
	p, err := arcs.Try(run, "the fox sleeps")
	if err != nil || !slices.Equal(p.Unseen, []bool{false, true, false}) || p.Words[1].Tag != "NOUN" || math.Abs(scoreOf(p.Grid, p.Heads)-p.Score) > 1e-9 {
		t.Errorf("got %+v, %v", p, err)
	}
	if _, err := arcs.Try(run, strings.Repeat("soup ", 31)); err == nil || !strings.Contains(err.Error(), "31 words, and at most 30") {
		t.Errorf("a long sentence gives %v", err)
	}
	if _, err := run.ReadSplit([]byte("a/X b/Y\n"), lab.Reading{}, true); err == nil || !strings.Contains(err.Error(), "no data files") {
		t.Errorf("a file gives %v", err)
	}
	if _, err := arcs.Draw(runAt(t, "pos", "svm", 1), nil); err == nil || !strings.Contains(err.Error(), "no arcs") {
		t.Errorf("a chain gives %v", err)
	}
}

func TestPointingAtAnArcLightsItsWeightsAndTrees(t *testing.T) {
	run := runAt(t, "trees", "perceptron", 3)
	s, _ := arcs.Draw(run, nil)
	head := s.Trees[rules.Gold][0]
	r, err := step.Relate(run, step.Target{Part: &step.Part{At: 0, Label: head}}, step.Viewport{}, nil)
	if err != nil || !slices.Contains(r.Roles, rules.Gold) || len(r.Dots) == 0 || r.Weights[0].Feature != s.Before[head][0].Terms[0].Feature {
		t.Errorf("got %+v, %v", r, err)
	}
	if r, err = step.Relate(run, step.Target{Part: &step.Part{At: 99}}, step.Viewport{}, nil); err != nil || r.Weights != nil {
		t.Errorf("an arc of another sentence gives %+v, %v", r, err)
	}
}

func TestOnlyTheWordSettlesAnAttachment(t *testing.T) {
	for _, rule := range rules.All {
		run := runAt(t, "trees", rule.ID, 400)
		head := func(ending string) int {
			p, err := arcs.Try(run, "she ate the soup with "+ending)
			if err != nil {
				t.Fatal(err)
			}
			return p.Heads[len(p.Heads)-1]
		}
		if got := []int{head("a spoon"), head("spoon"), head("some noodles"), head("noodles")}; !slices.Equal(got, []int{2, 2, 4, 4}) {
			t.Errorf("under %s, spoons and noodles hang from %v", rule.ID, got)
		}
		if with, without := head("a zorp"), head("zorps"); with != without {
			t.Errorf("under %s, an article moves an unseen word from %d to %d", rule.ID, without, with)
		}
	}
}
