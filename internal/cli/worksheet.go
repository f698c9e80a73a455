package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"structlab/internal/choice"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/tables"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/viterbi"
	"structlab/internal/teach/worksheet"
)

// addSheetOptions takes every run option, so that a refusal can say why, but its help lists only those of use on a sheet.
func addSheetOptions(cmd *cobra.Command, unlisted ...string) given {
	g := addOptions(cmd, []option{{"steps", kindInteger, "Number of steps; 3 if left out."}}, runOptions)
	byHand := slices.DeleteFunc(slices.Clone(rules.WithBaseline()), func(rule *rules.Rule) bool { return homework.CheckByHand(rule.ID) != nil })
	help := map[string]string{
		"task": "A built-in task whose tokens are words, such as tiny, pos or names, in place of FILE.",
		"rule": "Learning rule: " + strings.Join(homework.Each(byHand, func(rule *rules.Rule) string { return rule.ID }), ", ") + ".",
		"seed": "Another seed gives other exercises.",
	}
	for _, o := range ruleParameters(byHand) {
		help[o.id] = o.help
	}
	for _, o := range ruleOptions {
		cmd.Flag(choice.Flag(o.id)).Hidden = help[o.id] == ""
	}
	for _, id := range append(unlisted, "preset", "points", "test", "epochs", "average", "warmStart", "warmRule") {
		cmd.Flag(choice.Flag(id)).Hidden = true
	}
	for id, text := range help {
		cmd.Flag(choice.Flag(id)).Usage = text
	}
	return g
}

func (a *app) worksheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "worksheet [FILE]", Short: "Print an exercise to work by hand, or its answer key, as HTML", Args: files(0, 1),
		Long: "Print an exercise as HTML. Each --seed gives another sheet, and the same options with --key give its answers.\n" +
			"Left out, the task is tiny, the rule the perceptron, and the parameters easy numbers.\n" +
			"On a tables file or a preset of tables, the exercise is Viterbi's table for one sentence.",
		Example: "  structlab worksheet --rule svm --steps 3 --seed 7 > sheet-7.html\n" +
			"  structlab worksheet --rule svm --steps 3 --seed 7 --key > key-7.html\n" +
			"  structlab worksheet --task ice-cream --sentence \"3 1 3\" > viterbi.html",
	}
	key := cmd.Flags().Bool("key", false, "Print the worked answers.")
	sentence := cmd.Flags().String("sentence", "", "With tables, the tokens to decode; their own sentence if left out.")
	g := addSheetOptions(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, steps, err := a.readSheetPlan(g, args)
		if err != nil {
			return err
		}
		switch run, err := lab.OpenTables(p.options, p.files); {
		case err != nil:
			return inFile(p.dataPath, err)
		case run != nil:
			return a.printViterbi(run.Tables, *sentence, *key)
		case *sentence != "":
			return usagef("--sentence goes with tables: a worksheet on labelled data draws its own examples")
		}
		data, kind, err := a.loadSheetData(&p)
		if err != nil {
			return err
		}
		sheet, err := worksheet.New(p.options, kind, data, steps, nil)
		if err != nil {
			return p.blame(err, g.file("template"))
		}
		_, err = a.stdout.Write(sheet.HTML(*key))
		return err
	}
	return cmd
}

// readSheetPlan is readPlan with a worksheet's defaults.
func (a *app) readSheetPlan(g given, args []string) (p plan, steps int, err error) {
	steps, ok := g.takeSteps()
	if !ok {
		steps = 3
	}
	if len(args) == 0 && g["task"] == nil {
		g["task"] = "tiny"
	}
	p, err = a.readPlan(g, args)
	return p, steps, err
}

func (a *app) loadSheetData(p *plan) (lab.Data, *structure.Kind, error) {
	data, err := lab.LoadData(&p.options, p.files)
	if err != nil {
		return data, nil, p.blame(err, p.dataPath)
	}
	a.warn(data.Source.Warnings)
	kind, err := p.options.Kind()
	return data, kind, err
}

func (a *app) printViterbi(t *tables.Tables, sentence string, key bool) error {
	exercise, err := viterbi.New(t, viterbi.Question{Sentence: sentence})
	if errors.Is(err, viterbi.ErrNoSentence) {
		return usagef("%v: give it with --sentence", err)
	}
	if err != nil {
		return err
	}
	a.warn(slices.Concat(t.Warnings, t.WarnOf(exercise.Tokens)))
	_, err = a.stdout.Write(worksheet.Viterbi(&exercise, key))
	return err
}
