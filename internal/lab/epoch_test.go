package lab

import (
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkEpoch trains on CoNLL-2000 as ./build.sh bench does, for a profiler to look at.
func BenchmarkEpoch(b *testing.B) {
	shared := os.Getenv("STRUCTLAB_SHARED")
	if shared == "" {
		b.Skip("STRUCTLAB_SHARED does not name the folder with the public data")
	}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(shared, "data", name)))(b) }
	files := Files{Data: read("conll2000/train.txt"), Template: read("chunking.template")}
	for _, rule := range []string{"perceptron", "crf", "hmm"} {
		b.Run(rule, func(b *testing.B) {
			run := must(Create(Options{RuleOptions: RuleOptions{Rule: rule}, Average: new(rule != "crf")}, files, nil))(b)
			for b.Loop() {
				must(run.TrainEpochs(1, nil))(b)
			}
		})
	}
}
