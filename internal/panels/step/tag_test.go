package step_test

import (
	"slices"
	"strings"
	"testing"

	"structlab/internal/lab"
	"structlab/internal/panels/step"
)

func tag(t *testing.T, run *lab.Run, sentence string) step.Tagged {
	t.Helper()
	tagged, err := step.Tag(run, sentence)
	if err != nil {
		t.Fatal(err)
	}
	return tagged
}

func TestTagFoldsAwayWhatTheTrainingDataLacks(t *testing.T) {
	for _, c := range []struct {
		task, typed, tokens string
		lowered, stripped   bool
	}{
		{"pos", "they can fish", "they can fish", false, false},
		{"pos", "They can fish.", "they can fish", true, true},
		{"pos", "“they can, fish” ?!", "they can fish", false, true},
		{"pos", "ÉCOLE don't", "école don't", true, false},
		{"pos", "...", "...", false, false},
		{"pos", "", "", false, false},
		{"names", "Ada joined Lego.", "Ada joined Lego", false, true},
		{"outliers", "-3° 4°", "-3° 4°", false, false},
	} {
		got := tag(t, runAt(t, c.task, "svm", 0), c.typed)
		if strings.Join(got.Tokens, " ") != c.tokens || len(got.Labels) != len(got.Tokens) ||
			got.Lowered != c.lowered || got.Stripped != c.stripped {
			t.Errorf("%s reads %q as %+v", c.task, c.typed, got)
		}
	}
}

func TestTagAloneFolds(t *testing.T) {
	run := runAt(t, "pos", "perceptron", 400)
	if got := tag(t, run, "They can fish.").Labels; !slices.Equal(got, []string{"NOUN", "VERB", "VERB"}) {
		t.Errorf("the labels are %v", got)
	}
	if got, err := run.Predict([]string{"They", "fish", "."}); err != nil || !slices.Equal(got.Unseen, []bool{true, false, true}) {
		t.Errorf("Predict gave %+v, %v", got, err)
	}
}

func TestTagCutsPunctuationAndFlagsUnseenWords(t *testing.T) {
	run, err := lab.Create(lab.Options{}, lab.Files{Data: []byte("Mr. N\nLee N\nsleeps V\n! P\n\nthe D\ncat N\nsleeps V\n! P\n")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := tag(t, run, " Mr.  Wug sleeps.")
	if !slices.Equal(got.Tokens, []string{"Mr.", "Wug", "sleeps", "."}) ||
		!slices.Equal(got.Unseen, []bool{false, true, false, true}) || got.Lowered || got.Stripped {
		t.Errorf("got %+v", got)
	}
}
