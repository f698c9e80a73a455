package cli

// This file has the commands that set and check programming homework.

import (
	"github.com/spf13/cobra"

	"structlab/internal/teach/examples"
	"structlab/internal/teach/homework"
	"structlab/internal/teach/tracecheck"
)

// refuseRandom refuses a rule that no homework can be set on, before any slow work is done.
func (g given) refuseRandom() error {
	rule, _ := g["rule"].(string)
	return homework.CheckRule(rule)
}

func (a *app) examplesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "examples [FILE]", Short: "Export a run's examples in training order, for a student's own program", Args: files(0, 1),
		Example: "  structlab examples --task pos --rule svm --steps 50 > examples.json",
	}
	g := addOptions(cmd, stepsOption, runOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := g.refuseRandom(); err != nil {
			return err
		}
		run, steps, err := a.runForSteps(cmd, g, args)
		if err != nil {
			return err
		}
		return examples.Write(a.stdout, run, steps, nil)
	}
	return cmd
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check TRACE [FILE]", Short: "Find the first step at which a student's trace goes wrong, and why", Args: files(1, 2),
		Long: "Compare a trace with the run that the options describe. The exit code is 0 if every step agrees,\n" +
			"1 at a difference, and 2 if the trace or the options cannot be used.",
		Example: "  structlab check trace.jsonl --task pos --rule svm",
	}
	asJSON := cmd.Flags().Bool("json", false, "Print the result as JSON.")
	g := addOptions(cmd, []option{{"steps", kindInteger, "Least number of steps that the trace must have."}}, runOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		verdict, err := a.check(cmd, g, args)
		if err != nil {
			return exitError{err, exitUsage}
		}
		if *asJSON {
			err = a.printJSON(verdict)
		} else {
			a.printVerdict(verdict)
		}
		if err == nil && verdict.FirstDifference != nil {
			return exitError{code: exitFailure}
		}
		return err
	}
	return cmd
}

func (a *app) check(cmd *cobra.Command, g given, args []string) (v tracecheck.Verdict, err error) {
	if err := g.refuseRandom(); err != nil {
		return v, err
	}
	content, err := a.read(args[0])
	if err != nil {
		return v, err
	}
	encoding, _ := g["encoding"].(string)
	trace, err := tracecheck.Read(content, encoding)
	if err != nil {
		return v, inFile(args[0], err)
	}
	steps, _ := g.takeSteps()
	run, err := a.newRun(cmd.Context(), g, args[1:])
	if err != nil {
		return v, err
	}
	v, err = tracecheck.Check(run, trace, a.progress.job(cmd.Context()))
	if err == nil && v.FirstDifference == nil && v.Steps < steps {
		v.FirstDifference = new(v.Steps + 1)
		v.Note = "The trace stops after " + count(v.Steps, "step") + ", and --steps asks for more."
		v.Reason = v.Note + " " + v.ComparedWith
	}
	return v, err
}

func (a *app) printVerdict(v tracecheck.Verdict) {
	if v.Differences == nil {
		a.printf("%s\n", v.Reason)
		return
	}
	a.printf("Step %d is the first that differs.\n%s\n\n", *v.FirstDifference, v.ComparedWith)
	rows := [][]string{{"", "expected", "found"}}
	for _, d := range v.Differences {
		rows = append(rows, []string{d.Field + " " + d.Weight, d.Expected, d.Found})
	}
	a.printTable(rows)
	if v.More > 0 {
		a.printf("and %d more\n", v.More)
	}
	lead := "Likely cause"
	for _, cause := range v.Causes {
		a.printf("\n%s: %s\n", lead, cause.Text)
		lead = "Or"
	}
	if v.Note != "" {
		a.printf("\n%s\n", v.Note)
	}
}
