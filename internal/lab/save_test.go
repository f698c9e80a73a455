package lab

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	"structlab/internal/lab/savefile"
	"structlab/internal/rules"
)

func TestASavedRunResumesAsIfNeverStopped(t *testing.T) {
	forEachRule(t, func(t *testing.T, rule *rules.Rule) {
		for task, data := range map[string]string{"names": "", "letters": "", "vowel": "", "": fish} {
			run := must(start(fmt.Sprintf(`{"task":%q,"rule":%q}`, task, rule.ID), data))(t)
			check(t, run.Seek(7, nil))
			reopened := must(Open(must(run.Save())(t), nil))(t)
			check(t, run.Seek(90, nil))
			check(t, reopened.Seek(90, nil))
			if !bytes.Equal(must(run.Save())(t), must(reopened.Save())(t)) {
				t.Errorf("the runs of %q have come apart", task)
			}
		}
	})
}

func TestAWeightsOnlyFilePredictsAndHoldsNoData(t *testing.T) {
	for _, task := range []string{"vowel", "names"} {
		run := must(start(fmt.Sprintf(`{"task":%q}`, task), ""))(t)
		must(run.TrainEpochs(2, nil))(t)
		saved := must(run.SaveWeights())(t)
		small := must(Open(saved, nil))(t)
		assertWeights(t, task, small.EncodeWeights(small.Final()), decodeWeights(t, run.EncodeWeights(run.Final())), 0)
		_, err := small.Step()
		assertError(t, err, "weights only")
		if data := must(savefile.Decode(saved, codecFor))(t).Data; data.Train != nil || data.Test != nil || data.TrainRecords != nil {
			t.Error("the file holds data")
		}
		for _, s := range run.Data.Test {
			if got, want := must(small.Predict(s.Tokens))(t), must(run.Predict(s.Tokens))(t); !slices.Equal(got.Labels, want.Labels) {
				t.Fatalf("%v is tagged %v, not %v", s.Tokens, got.Labels, want.Labels)
			}
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	saved := must(must(start(`{}`, fish))(t).Save())(t)
	for i := range saved {
		flipped := slices.Clone(saved)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{saved[:i], flipped} {
			if _, err := Open(damaged, nil); err == nil {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
		}
	}
	for want, file := range map[string][]byte{
		"cut short":   saved[:len(saved)/2],
		"newer":       bytes.Replace(saved, []byte("run 1\n"), []byte("run 2\n"), 1),
		"not a saved": []byte(fish),
	} {
		_, err := Open(file, nil)
		assertError(t, err, want)
	}
}

// FuzzOpen gets past the checksum and the zipping, to what lies behind them.
func FuzzOpen(f *testing.F) {
	for _, options := range []string{`{"task":"tiny","rule":"probit"}`, `{"task":"tiny","costs":{},"init":{"start":{}}}`} {
		run := must(start(options, ""))(f)
		check(f, run.Seek(3, nil))
		file := must(savefile.Decode(must(run.Save())(f), codecFor))(f)
		f.Add(file.Manifest, file.Model, must(run.SaveWeights())(f))
	}
	base := must(savefile.Decode(must(must(start(`{"task":"tiny"}`, ""))(f).Save())(f), codecFor))(f)
	f.Fuzz(func(t *testing.T, manifest, model, whole []byte) {
		file := base
		file.Manifest, file.Model = manifest, model
		whole = whole[:max(0, len(whole)-crc32.Size)]
		for _, encoded := range [][]byte{file.Encode(), binary.LittleEndian.AppendUint32(slices.Clone(whole), crc32.ChecksumIEEE(whole))} {
			run, err := Open(encoded, nil)
			if err != nil {
				continue
			}
			_, _ = run.Predict([]string{"fish"})
			_, _ = run.Step()
			if _, err := Open(must(run.Save())(t), nil); err != nil {
				t.Fatalf("what opened once does not open again: %v", err)
			}
		}
	})
}

// The files of format 1 stay for good: they must open, replay and resume to the
// same bits in every release.
func TestFixturesOfFormat1(t *testing.T) {
	open := func(name string) *Run { return must(Open(must(os.ReadFile("testdata/format-1/"+name))(t), nil))(t) }
	for name, resumed := range map[string]string{
		"perceptron.structlab": "8a9d3bfd607e163d",
		"svm.structlab":        "6f09c2944ecc21f0",
		"pa.structlab":         "072b3a135c267773",
		"crf.structlab":        "fdf5726612ef7b8e",
		"direct.structlab":     "ea07e1c0133d2020",
		"ramp.structlab":       "deb0e9ecc834cfe0",
		"probit.structlab":     "1488b4af74d13e15",
		"segment.structlab":    "15de3ef3c9ff5dae",
		"points.structlab":     "66a21b802f844a6f",
		"tree.structlab":       "83ff70117b219697",
	} {
		run := open(name)
		saved, step := state(run), run.Steps()
		check(t, run.Seek(0, nil))
		if check(t, run.Seek(step, nil)); state(run) != saved {
			t.Errorf("%s no longer replays to its saved weights", name)
		}
		if check(t, run.Seek(step+20, nil)); run.Hash() != resumed {
			t.Errorf("%s resumes to %s, want %s", name, run.Hash(), resumed)
		}
	}
	if got := must(open("weights-only.structlab").Predict([]string{"they", "fish"}))(t); !slices.Equal(got.Labels, []string{"N", "V"}) {
		t.Errorf("the weights-only file predicts %v", got.Labels)
	}
}
