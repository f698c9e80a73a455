package cli

// This file has the command train, which starts or resumes a run and saves it.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"structlab/internal/choice"
	"structlab/internal/export"
	"structlab/internal/lab"
	"structlab/internal/structure"
)

// training is the train command.
type training struct {
	*app
	given                        given
	model, resume, curves        string
	weightsOnly, json, confusion bool
}

func (a *app) trainCommand() *cobra.Command {
	t := &training{app: a}
	cmd := &cobra.Command{
		Use:   "train [FILE]",
		Short: "Train on a file or a built-in task, and score the held-out data",
		Long:  "Train on a file or a built-in task. Options that are left out take defaults that suit the data and the rule.",
		Example: "  structlab train train.conll --test test.conll --rule crf --model tagger.structlab\n" +
			"  structlab train --resume tagger.structlab --epochs 5 --model tagger.structlab",
		Args: files(0, 1), RunE: t.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&t.model, "model", "", "Save the run to this `file`. It contains the data.")
	flags.BoolVar(&t.weightsOnly, "weights-only", false, "Save only what predicts: a small file without the data.")
	flags.StringVar(&t.resume, "resume", "", "Go on from this saved `file`, to its planned end or for --epochs more.")
	flags.StringVar(&t.curves, "curves", "", "Write the learning curves to this `file`: JSON if it ends in .json, or else CSV.")
	flags.BoolVar(&t.json, "json", false, "Print the epochs' times and the scores as JSON.")
	flags.BoolVar(&t.confusion, "confusion", false, "Also print the confusion matrix.")
	t.given = addOptions(cmd, []option{{"steps", kindInteger, "Take this many steps, in place of --epochs."}}, runOptions)
	return cmd
}

func (t *training) run(cmd *cobra.Command, args []string) error {
	for _, name := range []string{"model", "resume", "curves"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return usagef("--%s needs the name of a file", name)
		}
	}
	steps, bySteps := t.given.takeSteps()
	if bySteps && t.given["epochs"] != nil {
		return usagef("choose either --steps or --epochs")
	}
	begin := t.begin
	if t.resume != "" {
		begin = t.reopen
	}
	run, target, err := begin(cmd.Context(), args)
	if err != nil {
		return err
	}
	if bySteps {
		target = run.Steps() + min(steps, math.MaxInt-run.Steps())
	} else if t.resume != "" && t.given["epochs"] == nil && target <= run.Steps() {
		t.warn([]string{"the run has finished its planned epochs: add --epochs N for more"})
	}
	// From here there is work to keep, so Ctrl-C no longer ends the process at once.
	ctx, release := t.interruptible(cmd.Context())
	defer release()
	epochs, err := t.train(run, target, t.progress.job(ctx))
	if err != nil {
		return t.rescue(run, target, err)
	}
	if err := t.save(run); err != nil {
		return err
	}
	release()
	return t.report(run, epochs, t.progress.job(cmd.Context()))
}

// begin returns a new run, and the step at which it ends.
func (t *training) begin(ctx context.Context, args []string) (*lab.Run, int, error) {
	p, err := t.readPlan(t.given, args)
	if err == nil {
		err = t.checkOutputs()
	}
	if err != nil {
		return nil, 0, err
	}
	run, err := t.create(ctx, p)
	if err != nil {
		return nil, 0, err
	}
	return run, *run.Options().Epochs * run.Train.Len(), nil
}

// reopen is begin for a saved run. As in the API, --epochs counts from where the run is.
func (t *training) reopen(ctx context.Context, args []string) (*lab.Run, int, error) {
	o, err := t.resumeOptions(args)
	if err != nil {
		return nil, 0, err
	}
	run, err := t.openModel(ctx, t.resume)
	if err != nil {
		return nil, 0, err
	}
	if !run.Trainable() {
		return nil, 0, inFile(t.resume, errors.New("this file holds weights only, so it cannot resume: give it to --init, with the data"))
	}
	if samePath(t.model, t.resume) && !t.weightsOnly {
		t.inputs = nil // a run may replace its own earlier state
	}
	if err = t.checkOutputs(); err == nil && o.RuleOptions != (lab.RuleOptions{}) {
		err = run.Configure(o.RuleOptions)
	}
	if o.Epochs != nil {
		return run, run.Steps() + *o.Epochs*run.Train.Len(), err
	}
	return run, *run.Options().Epochs * run.Train.Len(), err
}

func (t *training) resumeOptions(args []string) (lab.Options, error) {
	if len(args) > 0 {
		return lab.Options{}, usagef("a saved run has its own data: leave out %s, or start a new run with --init %s", args[0], t.resume)
	}
	for _, id := range slices.Sorted(maps.Keys(t.given)) {
		if id != "epochs" && id != "rule" && len(rulesWith(id)) == 0 {
			return lab.Options{}, usagef("--%s cannot change in a saved run: --resume takes only --epochs, --steps and the rule's parameters", choice.Flag(id))
		}
	}
	o, err := t.options(t.given)
	if err == nil && o.Epochs != nil {
		err = lab.CheckEpochs(*o.Epochs)
	}
	return o, err
}

func (t *training) checkOutputs() error {
	switch {
	case t.weightsOnly && t.model == "":
		return usagef("--weights-only needs --model FILE")
	case t.model != "" && t.curves != "" && samePath(t.model, t.curves):
		return usagef("--model and --curves name the same file: choose two names")
	}
	for _, output := range [][2]string{{"model", t.model}, {"curves", t.curves}} {
		if output[1] == "" {
			continue
		}
		if err := t.checkOutput(output[0], output[1]); err != nil {
			return err
		}
	}
	return checkReplaceable(t.model)
}

func (t *training) train(run *lab.Run, target int, job lab.Job) ([]lab.EpochTime, error) {
	source := "data"
	if run.Task != nil {
		source = "task " + run.Task.ID
	}
	size := count(run.Attributes(), "attribute")
	if run.Counts {
		size = count(run.Attributes()-1, "word") + " and no other features" // the other attribute is for unseen words
	}
	if run.Kind.Labelled {
		size = count(len(run.Labels), "label") + ", " + size
	}
	example := run.Kind.Nouns.Example
	if run.Kind.Shows(structure.SentencesView) {
		example = "sequence" // a file may hold any kind
	}
	t.notef("%s: %s, %s; rule %s", source, count(run.Train.Len(), example), size, describeRule(run.Rule()))
	if run.Data.Source.First.Tokens != nil {
		t.notef("%s", describeReading(run.Data.Source))
	}
	run.Watch(t.curves != "")
	epochs := []lab.EpochTime{}
	err := run.TrainTo(target, job, func(e lab.EpochTime) {
		epochs = append(epochs, e)
		t.notef("epoch %d of %d: %.3f s", run.Epoch(), (target-1)/run.Train.Len()+1, e.Seconds)
	})
	return epochs, err
}

// rescue saves the last good state of a run that stopped early, beside the model and never over it.
func (t *training) rescue(run *lab.Run, target int, cause error) error {
	code, retry := exitFailure, " and the changed parameter"
	if errors.Is(cause, errInterrupted) {
		code, retry = exitInterrupted, ""
	}
	message := fmt.Sprintf("training stopped after step %d: %v", run.Steps(), cause)
	if t.model == "" {
		return exitError{errors.New(message + ". Nothing was saved, since there is no --model"), code}
	}
	path := freeName(t.model + ".partial")
	content, err := run.Save()
	if err == nil {
		err = writeAtomically(path, content)
	}
	if err != nil {
		return exitError{fmt.Errorf("%s. Saving its state failed: %w", message, err), code}
	}
	return exitError{fmt.Errorf("%s. %s was not written, and the run so far, with its data, is in %s: go on with --resume %[3]s --steps %d%s",
		message, t.model, path, target-run.Steps(), retry), code}
}

func (t *training) save(run *lab.Run) error {
	if t.model == "" {
		return nil
	}
	encode, notice := run.Save, "it contains your data; --weights-only saves a small file without it"
	switch {
	case t.weightsOnly:
		encode, notice = run.SaveWeights, "weights only; their attributes' names include words of the data"
	case run.Task != nil && t.given["test"] == nil:
		notice = "it contains the run's data and weights"
	}
	content, err := encode()
	if err == nil {
		err = writeAtomically(t.model, content)
	}
	if err == nil {
		t.notef("saved %s: %s", t.model, notice)
	}
	return err
}

func (t *training) writeCurves(run *lab.Run, job lab.Job) error {
	if t.curves == "" {
		return nil
	}
	curves, err := run.Curves(job)
	if err != nil {
		return err
	}
	if curves.Sampled {
		t.notef("the curves measure a sample: %d training and %d held-out sequences", curves.TrainExamples, curves.TestExamples)
	}
	write := export.CurvesCSV
	if strings.EqualFold(filepath.Ext(t.curves), ".json") {
		write = export.CurvesJSON
	}
	var content bytes.Buffer
	if err := write(&content, curves); err != nil {
		return err
	}
	return writeAtomically(t.curves, content.Bytes())
}

func (t *training) report(run *lab.Run, epochs []lab.EpochTime, job lab.Job) error {
	if err := t.writeCurves(run, job); err != nil {
		return err
	}
	result := struct {
		Epochs []lab.EpochTime `json:"epochs"`
		Test   *scoresJSON     `json:"test,omitempty"`
	}{Epochs: epochs}
	split, heading := run.Test, "Held-out data"
	if split.Len() == 0 {
		if t.json {
			return t.printJSON(result)
		}
		split, heading = run.Train, "Training data (for an honest score, add --test FILE or --holdout 0.2)"
	}
	scores, err := run.Evaluate(split, job)
	if err != nil {
		return err
	}
	if t.json {
		result.Test = new(withConfusion(scores, t.confusion))
		return t.printJSON(result)
	}
	t.printf("%s\n", heading)
	t.printScores(scores, t.confusion)
	return nil
}
