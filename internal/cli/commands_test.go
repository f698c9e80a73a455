package cli_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"structlab/internal/lab"
	"structlab/internal/rules"
)

func TestTrainEvalAndScoreAgree(t *testing.T) {
	inFolder(t)
	for _, rule := range rules.All {
		trained := decode[lab.Training](t, output(t, "train --task names --epochs 2 --model m --json --rule "+rule.ID))
		equal(t, len(trained.Epochs), 2)
		for _, scores := range []string{output(t, "eval --model m --json"), pipe(t, output(t, "predict --model m"), "score - --json")} {
			if got := decode[lab.Scores](t, scores); got.F1 == nil || !reflect.DeepEqual(got, *trained.Test) {
				t.Errorf("%s: got %+v, want %+v", rule.ID, got, *trained.Test)
			}
		}
	}
	contains(t, output(t, "eval --model m --confusion"), "accuracy", "\nPER ", `gold \ predicted`)
	contains(t, output(t, "eval --model m --confusion --json"), `"confusion":{"labels":`)
}

func TestPredictKeepsItsInput(t *testing.T) {
	inFolder(t)
	contains(t, run(t, "train data.tsv --model m", "").stderr, "contains your data", "epoch 10 of 10")
	labelled := output(t, "predict data.tsv --model m")
	contains(t, labelled, "barks\tVERB\tVERB\n\nNew York\tNOUN\tNOUN\n")
	equal(t, decode[lab.Scores](t, pipe(t, labelled, "score - --json")).Tokens, 7)
	for _, input := range []string{"the dog barks\n", "the\ndog\nbarks\n"} {
		equal(t, pipe(t, input, "predict - --model m"), "the\tDET\ndog\tNOUN\nbarks\tVERB\n")
	}
	table := output(t, "predict data.tsv --model m --csv")
	contains(t, table, "sentence,token,gold,predicted\n", "3,'=1+1,NOUN,NOUN\n")
	equal(t, decode[lab.Scores](t, pipe(t, table, "score - --json")).Accuracy, 1)
	listed := decode[[]map[string][]string](t, output(t, "predict data.tsv --model m --json"))
	equal(t, listed[2]["tokens"][0]+listed[2]["predicted"][0], "=1+1NOUN")
}

func TestScoreTakesBareLabelsAndCosts(t *testing.T) {
	inFolder(t)
	write(t, "costs.json", `{"A": {"B": 5}}`)
	scores := decode[lab.Scores](t, pipe(t, "A A\nA B\n\nB B\nB A\n", "score - --json --costs costs.json"))
	equal(t, scores.Accuracy, 0.5)
	equal(t, scores.TaskLoss, 3)
	contains(t, run(t, "score data.tsv", "").stderr, "is the gold column missing?")
}

func TestWeightsOnlyPredictsWithoutTheData(t *testing.T) {
	inFolder(t)
	output(t, "train data.tsv --model whole")
	output(t, "train data.tsv --model small --weights-only")
	equal(t, output(t, "predict data.tsv --model small"), output(t, "predict data.tsv --model whole"))
	contains(t, run(t, "train --resume small", "").stderr, "weights only")
	contains(t, output(t, "weights --model small --csv"), "kind,feature,label,weight\n", "emission,w==1+1,NOUN,")
}

func TestInitTakesAnyEncodingAndASavedRun(t *testing.T) {
	inFolder(t)
	output(t, "train data.tsv --model m")
	weights := output(t, "weights --model m")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(weights)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, content := range []string{"\ufeff" + weights, string(wide), read(t, "m")} {
		write(t, "init", content)
		output(t, "train data.tsv --init init --epochs 0 --model copy")
		equal(t, output(t, "weights --model copy"), weights)
	}
}

func TestTraceFollowsItsFlags(t *testing.T) {
	inFolder(t)
	flags := " --rule perceptron --features word --transitions none --shuffle=false --labels VERB,NOUN,DET"
	lines := strings.Split(strings.TrimSpace(output(t, "trace data.tsv --steps 2"+flags)), "\n")
	equal(t, len(lines), 2)
	contains(t, lines[0], `"predicted":["VERB","VERB","VERB"]`, `"w=the":{"VERB":-1,"DET":1}`)
	equal(t, strings.Count(output(t, "trace data.tsv --epochs 2"+flags), "\n"), 6)
	contains(t, run(t, "trace data.tsv --rule ramp --steps 1 --warm-start 2 --warm-rule pa", "").stderr, "warm start: 2 epochs of pa")
}

func TestCurvesConvertAndTasks(t *testing.T) {
	inFolder(t)
	output(t, "train data.tsv --epochs 2 --curves c.json")
	points := decode[lab.Curves](t, read(t, "c.json")).Points
	equal(t, points[len(points)-1].Step, 6)
	output(t, "train data.tsv --epochs 2 --curves c.csv")
	equal(t, strings.Count(read(t, "c.csv"), "\n"), 1+len(points))
	equal(t, pipe(t, "a/X <b>/Y\n", "convert -"), `{"tokens":["a","<b>"],"labels":["X","Y"]}`+"\n")
	equal(t, decode[[]map[string]string](t, output(t, "tasks --json"))[0]["id"], "tiny")
}

func TestEveryRunOptionHasAFlag(t *testing.T) {
	help := output(t, "train --help")
	for _, field := range reflect.VisibleFields(reflect.TypeFor[lab.Options]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if i := strings.IndexFunc(name, unicode.IsUpper); i >= 0 {
			name = name[:i] + "-" + strings.ToLower(name[i:])
		}
		if name != "" {
			contains(t, help, " --"+name+" ")
		}
	}
}
