package cli

// This file turns flags and files into a new run.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/choice"
	"structlab/internal/datasets/assets"
	"structlab/internal/lab"
	"structlab/internal/userjson"
)

// options turns the flags that were given into run options, reading init and costs.
func (a *app) options(g given) (o lab.Options, err error) {
	plain := maps.Clone(g)
	for _, option := range runOptions {
		if option.kind == kindFile {
			delete(plain, option.id)
		}
	}
	encoded, err := json.Marshal(plain)
	if err == nil {
		err = userjson.Decode(encoded, &o)
	}
	if path := g.file("costs"); err == nil && path != "" {
		o.Costs, err = a.readCosts(path, o.Encoding)
	}
	if path := g.file("init"); err == nil && path != "" {
		o.Init, err = a.readInit(path, o.Encoding)
	}
	return o, err
}

// A plan is what a new run is made from, with every file read.
type plan struct {
	options  lab.Options
	files    lab.Files
	given    given
	dataPath string
}

// readPlan reads the options' files, and the data file if args names one.
func (a *app) readPlan(g given, args []string) (p plan, err error) {
	p = plan{given: g, files: lab.Files{Asset: assets.Read}}
	if p.options, err = a.options(g); err == nil && len(args) > 0 {
		p.dataPath = args[0]
		p.files.Data, err = a.readData(p.dataPath)
	}
	if path := g.file("test"); err == nil && path != "" {
		p.files.Test, err = a.readData(path)
	}
	if path := g.file("template"); err == nil && path != "" {
		p.files.Template, err = a.read(path)
	}
	return p, err
}

// create starts a run, and shows its warnings and its warm start.
func (a *app) create(ctx context.Context, p plan) (*lab.Run, error) {
	job := a.progress.job(ctx)
	data, err := lab.LoadData(&p.options, p.files)
	if err != nil {
		return nil, p.blame(err, p.dataPath)
	}
	problem, err := lab.NewProblem(&p.options, data, job)
	if err != nil {
		return nil, p.blame(err, p.given.file("template"))
	}
	run, err := lab.NewRun(problem, p.options, job)
	if err != nil {
		return nil, p.blame(err, "")
	}
	a.warn(run.Info().Warnings)
	if o := run.Options(); o.WarmRule != nil {
		a.notef("warm start: %s of %s; --warm-start 0 turns it off", count(*o.WarmStart, "epoch"), describeRule(*o.WarmRule))
	}
	return run, nil
}

// newRun is readPlan and then create.
func (a *app) newRun(ctx context.Context, g given, args []string) (*lab.Run, error) {
	p, err := a.readPlan(g, args)
	if err != nil {
		return nil, err
	}
	return a.create(ctx, p)
}

// blame makes an error name the file at fault. The engine says which in words,
// except for the file that it was reading.
func (p plan) blame(err error, reading string) error {
	for words, id := range map[string]string{
		"the test data": "test", "the template": "template", "the initial weights": "init", "the costs": "costs",
	} {
		if path := p.given.file(id); path != "" && strings.HasPrefix(err.Error(), words) {
			return inFile(path, err)
		}
	}
	if _, ok := errors.AsType[*corpus.Error](err); ok && reading != "" {
		return inFile(reading, err)
	}
	return err
}

// describeRule spells a resolved rule as the flags that would give it.
func describeRule(o lab.RuleOptions) string {
	var values map[string]any
	encoded, _ := json.Marshal(o) // resolved parameters are finite
	_ = json.Unmarshal(encoded, &values)
	var flags []string
	for _, p := range ruleOptions {
		if value, has := values[p.id]; has {
			flags = append(flags, fmt.Sprintf("%s=%v", choice.Flag(p.id), value))
		}
	}
	if flags == nil {
		return o.Rule
	}
	return o.Rule + " (" + strings.Join(flags, ", ") + ")"
}
