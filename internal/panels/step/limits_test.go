package step_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"structlab/internal/limits"
	"structlab/internal/panels/step"
	"structlab/internal/rules"
)

func TestWhatIsSentStaysSmallAtTheLimits(t *testing.T) {
	sentences := func(count, tokens, labels int) string {
		var text strings.Builder
		for i := range count * tokens {
			fmt.Fprintf(&text, "w%d/L%d ", i%37, i*7%labels)
			if i%tokens == tokens-1 {
				text.WriteString("\n")
			}
		}
		return text.String()
	}
	long, wide := sentences(1, limits.MaxSequenceLength, 3), sentences(32, 16, limits.MaxLabels)
	v := step.Viewport{TokenCount: 8, RowCount: 24, LabelCount: 7, ChangeCount: 8, Answers: true}
	for _, c := range []struct {
		name, options, data string
		mostDots            int
	}{
		{"tokens", `"rule": "svm"`, long, 40},
		{"tokens and probabilities", `"rule": "crf"`, long, 40},
		{"tokens and samples", `"rule": "probit", "samples": 30, "noiseStd": 50`, long, 70},
		{"labels", `"rule": "svm"`, wide, 400},
		{"labels and probabilities", `"rule": "crf"`, wide, 400},
		{"samples", `"rule": "probit", "samples": 20000, "noiseStd": 50`, sentences(1, 9, 4), 600},
	} {
		t.Run(c.name, func(t *testing.T) {
			run := create(t, `{"features": "word", "holdout": 0, "warmStart": 0, `+c.options+`}`, c.data)
			seek(t, run, 2)
			frame := draw(t, run, v)
			answer, weight := relate(t, run, step.Target{Role: rules.Predicted}, v), relate(t, run, step.Target{Weight: new(run.Name(0, 0))}, v)
			samples := listSamples(t, run, step.SampleRequest{Count: 1 << 30})
			// The trace and the list of mistakes grow with the example, and nothing else may.
			frame.Trace, frame.Trellis.Mistakes, frame.TrellisAfter.Mistakes = nil, nil, nil
			encoded, err := json.Marshal([]any{frame, answer, weight, samples})
			check(t, err)
			if dots := len(frame.Answers.Costs); dots > c.mostDots || len(encoded) > 600_000 {
				t.Errorf("there are %d dots, and %d bytes in all", dots, len(encoded))
			}
		})
	}
}
