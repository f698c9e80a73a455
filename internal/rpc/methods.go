package rpc

// This file has the functions that register a method. scripts/protocol reads their
// calls to generate the page's types.

import (
	"encoding/json"
	"errors"
	"reflect"

	"structlab/internal/lab"
	"structlab/internal/userjson"
)

var (
	methods     = map[string]func(*call) (any, error){}
	answerTypes = map[string]reflect.Type{}
)

// none is the parameters or the result of a method that has none.
type none struct{}

// handle registers a method whose parameters are the JSON form of P.
func handle[P, R any](name string, serve func(c *call, params P) (R, error)) {
	if methods[name] != nil {
		panic("rpc: two methods are named " + name)
	}
	answerTypes[name] = reflect.TypeFor[R]()
	methods[name] = func(c *call) (any, error) {
		var params P
		if err := json.Unmarshal(c.params, &params); err != nil {
			return nil, userjson.Explain(err)
		}
		result, err := serve(c, params)
		fillEmpty(reflect.ValueOf(&result).Elem())
		return result, err
	}
}

// handleRun registers a method whose parameters also have `run`, which it finds in c.run.
func handleRun[P, R any](name string, serve func(c *call, params P) (R, error)) {
	handle(name, func(c *call, params P) (result R, err error) {
		var target struct {
			Run int `json:"run"`
		}
		if err := json.Unmarshal(c.params, &target); err != nil {
			return result, userjson.Explain(err)
		}
		if c.run, c.runID = c.server.runs[target.Run], target.Run; c.run == nil {
			return result, errors.New("this run is closed: create or open another")
		}
		return serve(c, params)
	})
}

// runInfo is a run's summary and the number that calls name it by.
type runInfo struct {
	Run int `json:"run"`
	lab.Info
}

func (c *call) info() runInfo { return runInfo{Run: c.runID, Info: c.run.Info()} }

// adopt keeps a new run open, and returns what a method that makes one answers.
func (c *call) adopt(run *lab.Run, err error) (runInfo, error) {
	if err != nil {
		return runInfo{}, err
	}
	c.server.lastID++
	c.run, c.runID = run, c.server.lastID
	c.server.runs[c.runID] = run
	return c.info(), nil
}

// missingAsset asks the client to send a file with the method asset, and call again.
type missingAsset string

func (m missingAsset) Error() string { return "the engine needs the file " + string(m) }

// labFiles returns the call's data, test and template files, and the server's assets.
func (c *call) labFiles() lab.Files {
	return lab.Files{Data: c.files["data"], Test: c.files["test"], Template: c.files["template"], Asset: c.server.readAsset}
}

func (s *Server) sentAsset(name string) ([]byte, error) {
	if content, ok := s.assets[name]; ok {
		return content, nil
	}
	return nil, missingAsset(name)
}
