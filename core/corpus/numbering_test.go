package corpus_test

import (
	"strconv"
	"strings"
	"testing"

	"structlab/core/corpus"
)

func TestLearnStopsAtTheLimitOnWeights(t *testing.T) {
	seqs := make([]corpus.Sequence, 5000)
	for i := range 50 * len(seqs) {
		s := &seqs[i/50]
		s.Tokens, s.Labels = append(s.Tokens, strconv.Itoa(i)), append(s.Labels, strconv.Itoa(i%509))
	}
	encoder, err := corpus.NewEncoder("word", "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := encoder.Learn(seqs); err == nil || !strings.HasPrefix(err.Error(), "at least 195,584 attributes") || encoder.Len() != 0 {
		t.Errorf("Learn kept %d attributes, with the error %v", encoder.Len(), err)
	}
}
