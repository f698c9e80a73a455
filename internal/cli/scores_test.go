package cli_test

import "testing"

func TestScoreTakesTheLastColumnAsPredictedUnderAnyHeader(t *testing.T) {
	for _, header := range []string{"word,tag,output", "word,label,system", "word,gold,predicted"} {
		contains(t, pipe(t, header+"\na,O,B-X\nb,B-X,B-X\n", "score - --json"), `"accuracy":0.5,"precision":0.5,"recall":1,`)
	}
}

func TestScoreChecksCostsButNeedsNotAllTheirLabels(t *testing.T) {
	inFolder(t)
	const compared = "a N V\nb V V\n"
	write(t, "costs", `{"N": {"V": 5, "ADJ": 2}, "DET": {"N": 3}}`)
	contains(t, pipe(t, compared, "score - --costs costs --json"), `"taskLoss":5,`)
	write(t, "costs", `{"N": {"V": -3}}`)
	contains(t, run(t, "score - --costs costs", compared).stderr, "0 or more, not -3")
}

func TestSpanLossIsZeroWithoutAnySpan(t *testing.T) {
	contains(t, pipe(t, "a O O\nb O O\n", "score - --loss span-f1 --json"), `"taskLoss":0,`)
}
