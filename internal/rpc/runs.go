package rpc

import (
	"encoding/json"
	"fmt"
	"runtime"

	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/rules"
	"structlab/internal/structure/chain"
	"structlab/internal/tables"
	"structlab/internal/userjson"
)

// The methods that make, describe and free runs.
func init() {
	handle("catalogue", listChoices)
	handle("asset", func(c *call, p struct{ Name string }) (none, error) {
		c.server.assets[p.Name] = c.files["content"]
		return none{}, nil
	})
	handle("create", func(c *call, p opening) (runInfo, error) {
		options, err := decodeOptions(p.Options)
		if err != nil {
			return runInfo{}, err
		}
		return c.adopt(lab.Create(options, c.labFiles(), c.within(p.MostBytes)))
	})
	handleRun("info", func(c *call, _ none) (runInfo, error) { return c.info(), nil })
	handleRun("close", closeRun)
}

func decodeOptions(encoded json.RawMessage) (options lab.Options, err error) {
	if encoded == nil {
		return options, nil
	}
	if err := userjson.Decode(encoded, &options); err != nil {
		return options, err
	}
	if null := userjson.FindNull(encoded, 2); null != nil {
		return options, fmt.Errorf("costs or init: %w", null)
	}
	return options, nil
}

// catalogue is everything that the page offers a choice of.
type catalogue struct {
	Rules []rules.Rule    `json:"rules"`
	Tasks []datasets.Task `json:"tasks"`
	// Presets are typed tables, which the option task can name too.
	Presets []tables.Preset `json:"presets"`
	// DefaultRule and DefaultTask are the ids that a run takes if it is given none.
	DefaultRule string   `json:"defaultRule"`
	DefaultTask string   `json:"defaultTask"`
	Losses      []string `json:"losses"`
	Schedules   []string `json:"schedules"`
	Transitions []string `json:"transitions"`
	Formats     []string `json:"formats"`
	Features    []string `json:"features"`
}

func listChoices(*call, none) (catalogue, error) {
	var described []rules.Rule
	for _, rule := range rules.WithBaseline() {
		described = append(described, *rule)
	}
	return catalogue{
		Rules: described, Tasks: datasets.All(), Presets: tables.Presets, DefaultRule: rules.Default(), DefaultTask: lab.DefaultTask,
		Losses: chain.Losses, Schedules: rules.Schedules,
		Transitions: chain.Transitions, Formats: lab.Formats, Features: lab.Features,
	}, nil
}

// largeRun is the number of weights from which a closed run is collected at once.
const largeRun = 1 << 18

func closeRun(c *call, _ none) (none, error) {
	large := c.run.Rows*len(c.run.Labels) >= largeRun
	delete(c.server.runs, c.runID)
	c.run = nil
	if large {
		// WebAssembly memory never shrinks, so the next run must find this one's free.
		runtime.GC()
	}
	return none{}, nil
}
