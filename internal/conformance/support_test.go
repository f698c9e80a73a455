package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"testing"
	"time"

	"structlab/internal/datasets"
	"structlab/internal/lab"
	"structlab/internal/rpc"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// forEachStructure gives each structure the options of its first task, with little data.
func forEachStructure(t *testing.T, test func(t *testing.T, kind *structure.Kind, o lab.Options)) {
	for _, kind := range lab.Structures {
		t.Run(kind.ID, func(t *testing.T) {
			for _, task := range datasets.Table {
				if task.Structure != kind.ID {
					continue
				}
				o := lab.Options{Task: task.ID, Epochs: new(2)}
				if task.Generated {
					o.Size = new(4)
				}
				test(t, kind, o)
				return
			}
			t.Error("no task has this structure")
		})
	}
}

func forEachPair(t *testing.T, test func(t *testing.T, rule *rules.Rule, o lab.Options)) {
	forEachStructure(t, func(t *testing.T, _ *structure.Kind, o lab.Options) {
		for _, rule := range rules.All {
			o.Rule = rule.ID
			t.Run(rule.ID, func(t *testing.T) { test(t, rule, o) })
		}
	})
}

type params = map[string]any

// page calls the engine as the page does, about one run.
type page struct {
	*testing.T
	server *rpc.Server
	run    int
	// send is the files that go with each call, and received is the one that came with the last answer.
	send     map[string][]byte
	received []byte
}

func create(t *testing.T, o lab.Options) *page { return begin(t, "create", params{"options": o}, nil) }

func begin(t *testing.T, method string, p params, files map[string][]byte) *page {
	t.Helper()
	c := &page{T: t, server: rpc.NewServer(), send: files}
	c.run = call[struct{ Run int }](c, method, p).Run
	return c
}

// try returns a refusal as an error. A fault in the engine ends the test.
func (c *page) try(method string, p params) (json.RawMessage, error) {
	c.Helper()
	all := params{"run": c.run}
	maps.Copy(all, p)
	encoded, err := json.Marshal(all)
	check(c.T, err)
	encoded, c.received = c.server.Advance(c.server.Begin(method, encoded, c.send), time.Hour)
	var reply struct {
		Result json.RawMessage
		Error  *struct{ Message, Code string }
	}
	check(c.T, json.Unmarshal(encoded, &reply))
	if reply.Error == nil {
		return reply.Result, nil
	}
	if reply.Error.Code != "input" {
		c.Fatalf("%s: %s", method, reply.Error.Message)
	}
	return nil, errors.New(reply.Error.Message)
}

func call[T any](c *page, method string, p params) (answer T) {
	c.Helper()
	encoded, err := c.try(method, p)
	if err != nil {
		c.Fatalf("%s: %v", method, err)
	}
	check(c.T, json.Unmarshal(encoded, &answer))
	return answer
}

// state is the step and every bit of the weights, current and averaged.
func (c *page) state() string {
	return fmt.Sprintf("%s %s", call[json.RawMessage](c, "link", nil), call[json.RawMessage](c, "weights", nil))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-8*max(1, math.Abs(a)) }
