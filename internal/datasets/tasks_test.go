package datasets_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"structlab/core/corpus"
	"structlab/internal/datasets"
	"structlab/internal/datasets/assets"
)

func find(t *testing.T, id string) datasets.Task {
	t.Helper()
	task, ok := datasets.Find(id)
	if !ok {
		t.Fatalf("no task %q", id)
	}
	return task
}

func load(t *testing.T, task datasets.Task, s datasets.Settings) datasets.Data {
	t.Helper()
	var asset []byte
	if task.Asset != "" {
		var err error
		if asset, err = assets.Read(task.Asset); err != nil {
			t.Fatal(err)
		}
	}
	data, err := task.Data(s, asset)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheTasks(t *testing.T) {
	var ids []string
	for _, task := range datasets.All() {
		ids = append(ids, task.ID)
	}
	if got := strings.Join(ids, " "); got != "tiny pos names casino letters alarms outliers stress vowel points trees" {
		t.Errorf("tasks are %s", got)
	}
	if _, ok := datasets.Find("chess"); ok {
		t.Error("found a task that does not exist")
	}
}

func TestSequencesAreSmallAndFullyLabelled(t *testing.T) {
	for _, task := range datasets.All() {
		t.Run(task.ID, func(t *testing.T) {
			data := load(t, task, task.Defaults)
			for _, s := range slices.Concat(data.Train, data.Test) {
				if len(s.Tokens) < 2 && !task.TakesPoints || len(s.Tokens) > 12 || len(s.Labels) != len(s.Tokens) {
					t.Errorf("%v has the labels %v", s.Tokens, s.Labels)
				}
				if task.Structure != "tree" && slices.ContainsFunc(s.Labels, func(l string) bool { return !slices.Contains(task.Labels, l) }) {
					t.Errorf("%v has an unlisted label in %q", s.Tokens, s.Labels)
				}
			}
			if _, err := task.Sequence(strings.Fields(task.Sample)); err != nil {
				t.Errorf("the sample is refused: %v", err)
			}
		})
	}
}

func TestHeldOutExamplesAreMostlyNew(t *testing.T) {
	for _, task := range datasets.All() {
		t.Run(task.ID, func(t *testing.T) {
			data := load(t, task, task.Defaults)
			train := append(printed(data.Train), printed(data.TrainRecords)...)
			test := append(printed(data.Test), printed(data.TestRecords)...)
			fresh := slices.DeleteFunc(slices.Clone(test), func(s string) bool { return slices.Contains(train, s) })
			if len(test) == 0 || 2*len(fresh) <= len(test) || (task.Features == "word" && !task.Generated && len(fresh) < len(test)) {
				t.Errorf("%d of %d held-out examples are new", len(fresh), len(test))
			}
		})
	}
}

func printed[E any](examples []E) (texts []string) {
	for _, example := range examples {
		texts = append(texts, fmt.Sprint(example))
	}
	return texts
}

func TestControls(t *testing.T) {
	for _, task := range datasets.All() {
		if !task.Generated {
			continue
		}
		t.Run(task.ID, func(t *testing.T) {
			s := task.Defaults
			base := load(t, task, s)
			if !reflect.DeepEqual(base, load(t, task, s)) {
				t.Error("the same settings gave other data")
			}
			for _, other := range []datasets.Settings{
				{Size: s.Size, Noise: task.NoiseRange.Max, Seed: s.Seed},
				{Size: s.Size, Noise: s.Noise, Seed: s.Seed + 1},
			} {
				if reflect.DeepEqual(base, load(t, task, other)) {
					t.Errorf("%+v changed nothing", other)
				}
			}
			small := load(t, task, datasets.Settings{Size: 1, Noise: s.Noise, Seed: s.Seed})
			if len(small.Train)+len(small.TrainRecords) != 1 {
				t.Error("size is not the number of training examples")
			}
			if !reflect.DeepEqual(small.Test, base.Test) || !reflect.DeepEqual(small.TestRecords, base.TestRecords) {
				t.Error("size changed the held-out data")
			}
		})
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		id       string
		settings datasets.Settings
		want     string
	}{
		{"casino", datasets.Settings{Size: 0}, "size is 0"},
		{"casino", datasets.Settings{Size: 1 << 30}, "1 to 2000"},
		{"outliers", datasets.Settings{Size: 5, Noise: 0.9}, "0 to 0.25"},
		{"vowel", datasets.Settings{Size: 5, Noise: math.NaN()}, "noise is NaN"},
		{"pos", datasets.Settings{Size: 5}, "fixed data"},
		{"stress", datasets.Settings{}, "needs the words"},
	} {
		if _, err := find(t, c.id).Data(c.settings, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %+v: got %v, want %q", c.id, c.settings, err, c.want)
		}
	}
}

func TestHeldOutWordsOfPosAreKnown(t *testing.T) {
	data := load(t, find(t, "pos"), datasets.Settings{})
	var known []string
	for _, s := range data.Train {
		known = append(known, s.Tokens...)
	}
	for _, s := range data.Test {
		for _, token := range s.Tokens {
			if !slices.Contains(known, token) {
				t.Errorf("%q is not in the training data", token)
			}
		}
	}
}

func TestOutliersCorruptOnlyTrainingLabels(t *testing.T) {
	data := load(t, find(t, "outliers"), datasets.Settings{Size: 2000, Noise: 0.2, Seed: 3})
	corrupted := func(sequences []corpus.Sequence) float64 {
		wrong, total := 0.0, 0.0
		for _, s := range sequences {
			for i, token := range s.Tokens {
				total++
				if strings.HasPrefix(token, "-") != (s.Labels[i] == "ICE") {
					wrong++
				}
			}
		}
		return wrong / total
	}
	if train, test := corrupted(data.Train), corrupted(data.Test); math.Abs(train-0.2) > 0.015 || test != 0 {
		t.Errorf("corrupted shares are %g and %g, want 0.2 and 0", train, test)
	}
}

func TestBitmapsSurviveTheRoundTrip(t *testing.T) {
	seen := map[string]bool{}
	for _, letter := range find(t, "letters").Labels {
		glyph, _ := datasets.Glyph(letter)
		attributes, err := datasets.BitmapAttributes(glyph)
		if err != nil || !slices.Equal(datasets.Bitmap(attributes), glyph) || seen[fmt.Sprint(glyph)] {
			t.Errorf("%s is lost, or looks like another letter: %v", letter, err)
		}
		seen[fmt.Sprint(glyph)] = true
	}
	drawn := make([]bool, datasets.GridWidth*datasets.GridHeight)
	drawn[2*datasets.GridWidth+1] = true
	if got, _ := datasets.BitmapAttributes(drawn); got[1].Name != "pixel=2,1" || datasets.PixelName(2, 1) != "pixel=2,1" {
		t.Errorf("row 2, column 1 became %v", got)
	}
	if _, err := datasets.BitmapAttributes(drawn[1:]); err == nil {
		t.Error("a short bitmap was accepted")
	}
}

func TestTypedTokens(t *testing.T) {
	typed, err := find(t, "outliers").Sequence([]string{"−5°", "12"})
	if err != nil || typed.Attributes[0][1].Value != -0.5 || typed.Attributes[1][1].Value != 1.2 {
		t.Errorf("got %v, %v", typed, err)
	}
	for _, id := range []string{"outliers", "letters"} {
		if _, err := find(t, id).Sequence([]string{"NaN"}); err == nil || !strings.Contains(err.Error(), `"NaN" is not`) {
			t.Errorf("%s: got %v", id, err)
		}
	}
}

func TestStressKeepsVariantsTogether(t *testing.T) {
	data := load(t, find(t, "stress"), datasets.Settings{})
	if len(data.TrainCaptions) != len(data.Train) || len(data.TestCaptions) != len(data.Test) {
		t.Fatal("a word has no spelling")
	}
	if len(slices.Compact(slices.Clone(data.TestCaptions))) == len(data.Test) {
		t.Error("no held-out word has a variant, so this test shows nothing")
	}
	for _, word := range data.TestCaptions {
		if slices.ContainsFunc(data.TrainCaptions, func(other string) bool { return other[:4] == word[:4] }) {
			t.Errorf("%s has a relative in the training data", word)
		}
	}
}

func TestDamagedOrMissingStressFile(t *testing.T) {
	if _, err := find(t, "stress").Data(datasets.Settings{}, []byte("# notice\n<!doctype html>")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
	if _, err := assets.Read("absent.txt"); err == nil || !strings.Contains(err.Error(), "./build.sh") {
		t.Errorf("got %v", err)
	}
}
