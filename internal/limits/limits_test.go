package limits_test

import (
	"math"
	"strings"
	"testing"

	"structlab/internal/limits"
)

func TestPromisedSizesAreAdmitted(t *testing.T) {
	for name, err := range map[string]error{
		"ten times CoNLL-2000's bytes":      limits.FileSize(10 * 2_842_164),
		"ten times its tokens":              limits.Tokens(10 * 211_727),
		"ten times its features":            limits.Occurrences(10*211_727, 19),
		"ten times its attributes":          limits.Weights(10*340_000, 22),
		"its attributes with 256 labels":    limits.Weights(340_000, 256),
		"a long sequence":                   limits.SequenceLength(10_000),
		"many samples of a tiny example":    limits.Samples(400_000, 200),
		"a few samples of a large sentence": limits.Samples(30, 10_000*19*22),
	} {
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRefusalsStateTheLimit(t *testing.T) {
	for want, err := range map[string]error{
		"100 MB":                  limits.FileSize(limits.MaxFileBytes + 1),
		"512 different labels":    limits.Weights(1, 513),
		"6,250,000 attributes":    limits.Weights(6_250_001, 9),
		"100,000,000 weights":     limits.Weights(math.MaxInt, 8),
		"for this data is 50,000": limits.Samples(400_000, 10_000),
		"is 1,000,000":            limits.Samples(math.MaxInt, 0),
		"5,000,000 different":     limits.Attributes(limits.MaxAttributes+1, 0),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
