package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/core/corpus"
	"structlab/internal/datasets"
	"structlab/internal/lab"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func trained(t *testing.T, o lab.Options, files lab.Files) *lab.Run {
	t.Helper()
	run := must(lab.Create(o, files, nil))(t)
	if err := run.Seek(30, nil); err != nil {
		t.Fatal(err)
	}
	return run
}

func numbered(count int) (text []byte) {
	for i := range count {
		text = fmt.Appendf(text, "the D\nw%d N\nruns V\n\n", i)
	}
	return text
}

// again makes a run from the files that File writes, as the page does.
func again(t *testing.T, run *lab.Run, change *Relabelling) *lab.Run {
	t.Helper()
	o := run.Options()
	o.Task, o.Size, o.Noise, o.Reading = "", nil, nil, lab.Reading{}
	if change != nil {
		o.Labels = nil
	}
	files := lab.Files{Data: must(File(run, Side{}, change))(t), Test: must(File(run, Side{HeldOut: true}, change))(t)}
	return trained(t, o, files)
}

func TestACopyOfATaskTrainsToTheSameBits(t *testing.T) {
	for _, task := range datasets.All() {
		if task.Structure != "chain" || task.Asset != "" {
			continue
		}
		t.Run(task.ID, func(t *testing.T) {
			run := trained(t, lab.Options{Task: task.ID}, lab.Files{})
			copied := again(t, run, nil)
			if copied.Hash() != run.Hash() || !slices.EqualFunc(copied.Data.Test, run.Data.Test, same) {
				t.Error("the copy differs")
			}
			first, second := must(File(run, Side{}, nil))(t), must(File(copied, Side{}, nil))(t)
			if !slices.Equal(first, second) {
				t.Error("a copy of the copy is written differently")
			}
		})
	}
}

func TestRelabellingChangesOneLabelAndKeepsTheSplit(t *testing.T) {
	for _, side := range []Side{{}, {HeldOut: true}} {
		run := trained(t, lab.Options{Holdout: new(0.3), DataSeed: new(uint64(7))}, lab.Files{Data: numbered(20)})
		changed := again(t, run, &Relabelling{Position{side, 2, 1}, " =1+1 "})
		old := side.Of(run.Problem).Sequences[2].Labels
		if old[1] != "N" {
			t.Fatal("the first run's data was altered")
		}
		old[1] = "=1+1"
		if !slices.EqualFunc(changed.Data.Train, run.Data.Train, same) || !slices.EqualFunc(changed.Data.Test, run.Data.Test, same) {
			t.Errorf("%+v: got %v and %v", side, changed.Data.Train, changed.Data.Test)
		}
	}
}

func TestRelabellingRefusesBadInput(t *testing.T) {
	run := trained(t, lab.Options{Task: "tiny"}, lab.Files{})
	for _, change := range []Relabelling{{Label: " "}, {Label: "a\tb"}, {Position{Sentence: 99}, "N"}, {Position{Token: -1}, "N"}} {
		if _, err := File(run, Side{}, &change); err == nil {
			t.Errorf("%+v was accepted", change)
		}
	}
}

func TestAwkwardTokensAreWrittenUnchanged(t *testing.T) {
	for _, tokens := range [][]string{{"1", "2", "3"}, {"-DOCSTART-", "a", "b"}, {"token", "New York", `"`}, {"#", "<img src=x>", "a\tb"}} {
		want := []corpus.Sequence{{Tokens: tokens, Labels: []string{"label", "B", "C"}, Extra: [][]string{{"x", "y", "z"}}}}
		read := must(corpus.Read(must(write(want))(t), corpus.Options{}))(t)
		if !slices.EqualFunc(read.Sequences, want, same) {
			t.Errorf("%q came back as %v", tokens, read.Sequences)
		}
	}
}

func TestPreviewCountsWhatARunWouldGet(t *testing.T) {
	p := must(Look(lab.Options{Holdout: new(0.25)}, lab.Files{Data: numbered(8)}, nil))(t)
	if p.Format != "columns" || p.Train != (Size{6, 18}) || p.Test != (Size{2, 6}) || p.Labels[0] != (LabelCount{"D", 6, 2}) ||
		len(p.First) != previewPassages || p.First[1].Tokens[1] != "w1" {
		t.Errorf("got %+v", p)
	}
}

func TestPreviewOfRefusedDataSaysWhatWouldHelp(t *testing.T) {
	broken := lab.Files{Data: []byte(strings.Repeat("the D\ncat N\n\n", 9) + "a D\nlonely\ncat N\n")}
	p := must(Look(lab.Options{}, broken, nil))(t)
	if r := p.Refusal; r == nil || r.Skippable != 1 || !r.Mendable || len(p.Columns) != 2 || p.Sample[0][0] != "the" {
		t.Errorf("got %+v, refused as %+v", p, r)
	}
	if p := must(Look(lab.Options{Reading: lab.Reading{SkipBad: true}}, broken, nil))(t); p.Refusal != nil || p.Train.Sequences != 9 {
		t.Errorf("with skipBad, got %+v", p)
	}
	if p := must(Look(lab.Options{}, lab.Files{Data: numbered(8), Test: broken.Data}, nil))(t); p.Refusal == nil || p.Refusal.Skippable != 1 {
		t.Errorf("with broken test data, got %+v", p)
	}
	for _, hopeless := range []string{"\n", "%PDF-1.4"} {
		if r := must(Look(lab.Options{}, lab.Files{Data: []byte(hopeless)}, nil))(t).Refusal; r == nil || r.Mendable {
			t.Errorf("%q is refused as %+v", hopeless, r)
		}
	}
}

func TestLongSequencesArePagedInPassages(t *testing.T) {
	long := corpus.Sequence{Tokens: slices.Repeat([]string{"a"}, 200), Labels: slices.Repeat([]string{"X"}, 200)}
	long.Tokens[170] = "Needle"
	if page := Sentences([]corpus.Sequence{long}, "", Window{From: 1, Count: 1}); page.Total != 3 || page.Passages[0].From != 80 {
		t.Errorf("got %+v", page)
	}
	if page := Sentences([]corpus.Sequence{long}, "neeD", Window{Count: 5}); page.Total != 1 || page.Passages[0].From != 160 {
		t.Errorf("the search found %+v", page)
	}
}

func TestEveryCellLeadsToAsManyTokensAsItCounts(t *testing.T) {
	for _, task := range []string{"names", "vowel"} {
		run, side := must(lab.Create(lab.Options{Task: task}, lab.Files{}, nil))(t), Side{HeldOut: true}
		report := must(Score(run, side, nil))(t)
		if len(report.Mistakes) == 0 || (report.F1 != nil) != (task == "names") {
			t.Fatalf("%s: got %+v", task, report)
		}
		for _, mistake := range report.Mistakes {
			if found := tokensBehind(t, run, side, mistake.Cell); found != mistake.Count {
				t.Errorf("%s: %+v leads to %d tokens", task, mistake, found)
			}
		}
	}
}

func tokensBehind(t *testing.T, run *lab.Run, side Side, cell Cell) (count int) {
	t.Helper()
	for from, total := 0, 1; from < total; from += longestPage {
		page := must(Behind(run, side, cell, Window{From: from, Count: longestPage}, nil))(t)
		total = page.Total
		for _, p := range page.Passages {
			for i := range p.Tokens {
				if (Cell{p.Labels[i], p.Predicted[i]}) == cell {
					count++
				}
			}
		}
	}
	return count
}

func TestResumeGoesOnOrStartsAfresh(t *testing.T) {
	files := lab.Files{Data: numbered(10)}
	run := trained(t, lab.Options{Holdout: new(0.2), RuleOptions: lab.RuleOptions{Rule: "svm"}}, files)
	saved := must(run.Save())(t)
	for _, o := range []lab.Options{{}, run.Options()} {
		if resumed := must(Resume(saved, o, nil))(t); resumed.Steps() != 30 || resumed.Hash() != run.Hash() {
			t.Errorf("with %+v the run did not resume", o)
		}
	}
	other := run.Options()
	other.RuleOptions, other.Features = lab.RuleOptions{Rule: "crf"}, "word,shape"
	fresh := must(Resume(saved, other, nil))(t)
	if want := must(lab.Create(other, files, nil))(t); !reflect.DeepEqual(fresh.Info(), want.Info()) {
		t.Errorf("got %+v, want %+v", fresh.Info(), want.Info())
	}
	if _, err := Resume(must(run.SaveWeights())(t), other, nil); err == nil || !strings.Contains(err.Error(), "weights only") {
		t.Errorf("retraining weights alone gave %v", err)
	}
}

func TestASavedRunOfAGeneratedTaskTakesOtherExamples(t *testing.T) {
	for _, task := range datasets.All() {
		if !task.Generated {
			continue
		}
		run := trained(t, lab.Options{Task: task.ID}, lab.Files{})
		other := run.Options()
		other.Size = new(5)
		if got := must(Resume(must(run.Save())(t), other, nil))(t).Train.Len(); got != 5 {
			t.Errorf("%s has %d examples, not 5", task.ID, got)
		}
	}
}
