package cli_test

import (
	"math"
	"strings"
	"testing"

	"structlab/internal/lab"
)

func TestTheHMMTrainsResumesAndExports(t *testing.T) {
	inFolder(t)
	write(t, "fish.txt", "they N\nfish V\n\nfish N\n")
	contains(t, run(t, "train fish.txt --rule hmm --smoothing 1 --model m", "").stderr, "2 words and no other features", "smoothing=1")
	output(t, "train --resume m --smoothing 2 --epochs 1 --model small --weights-only")
	for model, want := range map[string]float64{"m": 1.0 / (2 + 3), "small": 2.0 / (2 + 2*3)} {
		if got := math.Exp(decode[lab.Weights](t, output(t, "weights --model "+model)).Unseen["N"]); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: an unseen word as N has the probability %v, want %v", model, got, want)
		}
		equal(t, pipe(t, "they sing\n", "predict - --model "+model), "they\tN\nsing\tV\n")
	}
	contains(t, output(t, "weights --model m --csv"), "emission,(unseen),N,-1.609")
	contains(t, run(t, "train fish.txt --rule crf --init m --model n", "").stderr, "unseen are left out")
	contains(t, run(t, "worksheet --task tiny --rule hmm", "").stderr, "only counts")
}

func TestATraceOfTheHMMIsChecked(t *testing.T) {
	inFolder(t)
	const options = " --task tiny --rule hmm --shuffle=false"
	trace := output(t, "trace --steps 6"+options)
	contains(t, pipe(t, trace, "check -"+options), "All 6 steps agree")
	contains(t, run(t, "check - --smoothing 2"+options, trace).stdout, "Step 2 is the first that differs")
	contains(t, run(t, "check -"+options, strings.ReplaceAll(trace, `:1}`, `:-1}`)).stdout, "Step 1 is the first that differs", "A flipped sign")

	output(t, "train --epochs 1 --model m"+options)
	last := `{"weights":` + strings.TrimSpace(output(t, "weights --model m")) + `,"delta":{}}`
	contains(t, pipe(t, trace+last, "check -"+options), "All 7 steps agree")
}
