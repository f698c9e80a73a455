// Package rpc is the engine's side of the bridge: named methods from JSON to
// JSON over the lab. Each call is a coroutine that the caller advances in
// slices, so any call can be long, report progress and be cancelled.
//
// A file of methods registers them with [handle] or [handleRun] in its init.
package rpc

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"structlab/core/learn"
	"structlab/internal/lab"
)

var errCancelled = errors.New("the call was cancelled")

// started is the zero of the calls' deadlines. A [time.Time] in a call would make
// the linker keep all the code that formats dates.
var started = time.Now()

// Server holds the open runs and the calls under way. Calls on one run must not
// overlap; others may interleave.
type Server struct {
	runs   map[int]*lab.Run
	calls  map[int]*call
	assets map[string][]byte
	lastID int
	// readAsset finds a built-in task's data, by default among the assets that the client has sent.
	readAsset func(name string) ([]byte, error)
}

// NewServer returns a server with no runs.
func NewServer() *Server {
	s := &Server{runs: map[int]*lab.Run{}, calls: map[int]*call{}, assets: map[string][]byte{}}
	s.readAsset = s.sentAsset
	return s
}

// call is one invocation of a method.
type call struct {
	server *Server
	params []byte
	files  map[string][]byte
	// job reports progress, and is where the call pauses or is cancelled.
	job lab.Job
	// run and runID are set for a method of a run.
	run   *lab.Run
	runID int
	// file is bytes for the method to send beside its result.
	file []byte

	resume    func() (lab.Progress, bool)
	deadline  time.Duration // since started
	cancelled bool
	reply     []byte
}

type reply struct {
	Progress *lab.Progress `json:"progress,omitempty"`
	Result   any           `json:"result,omitempty"`
	Error    *failure      `json:"error,omitempty"`
	Recipe   *lab.Recipe   `json:"recipe,omitempty"`
}

type failure struct {
	Message string `json:"message"`
	Code    string `json:"code"`
	Asset   string `json:"asset,omitempty"`
	Bytes   int    `json:"bytes,omitempty"`
}

// Begin sets up a call and returns its number. No work is done until Advance.
func (s *Server) Begin(method string, params []byte, files map[string][]byte) int {
	c := &call{server: s, params: params, files: files}
	c.resume, _ = iter.Pull(func(pause func(lab.Progress) bool) {
		c.job = func(p lab.Progress) error {
			if !c.cancelled && time.Since(started) >= c.deadline {
				pause(p)
			}
			if c.cancelled {
				return errCancelled
			}
			return nil
		}
		c.reply = c.invoke(method)
	})
	s.lastID++
	s.calls[s.lastID] = c
	return s.lastID
}

// Advance works on a call for about the budget. The reply has progress if the
// call needs advancing again, and otherwise its result or its error.
func (s *Server) Advance(id int, budget time.Duration) (encoded, file []byte) {
	c := s.calls[id]
	if c == nil {
		return encodeReply(reply{Error: &failure{Code: "internal", Message: "the call has already ended"}}), nil
	}
	c.deadline = time.Since(started) + budget
	if progress, paused := c.resume(); paused {
		return encodeReply(reply{Progress: &progress}), nil
	}
	delete(s.calls, id)
	return c.reply, c.file
}

// Cancel makes a call stop at its next report of progress.
func (s *Server) Cancel(id int) {
	if c := s.calls[id]; c != nil {
		c.cancelled = true
	}
}

func (c *call) invoke(method string) (encoded []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			message := fmt.Sprintf("StructLab hit a fault of its own in %s, which is worth reporting: %v", method, cause)
			encoded, c.file = encodeReply(reply{Error: &failure{Code: "internal", Message: message}}), nil
		}
	}()
	var r reply
	var err error
	if r.Result, err = c.serve(method); err != nil {
		r.Result, r.Error, c.file = nil, describe(err), nil
	}
	if c.run != nil {
		r.Recipe = new(c.run.Recipe())
	}
	return encodeReply(r)
}

func (c *call) serve(method string) (any, error) {
	if serve := methods[method]; serve != nil {
		return serve(c)
	}
	return nil, fmt.Errorf("the engine has no method %q", method)
}

func describe(err error) *failure {
	f := &failure{Message: err.Error(), Code: "input"}
	var missing missingAsset
	var large tooLarge
	switch {
	case errors.Is(err, errCancelled):
		f.Code = "cancelled"
	case errors.Is(err, learn.ErrDiverged):
		f.Code = "diverged"
	case errors.As(err, &large):
		f.Code, f.Bytes = "too-large", int(large)
	case errors.As(err, &missing):
		f.Code, f.Asset = "needs-asset", string(missing)
	}
	return f
}

func encodeReply(r reply) []byte {
	if ready, ok := r.Result.(json.RawMessage); ok {
		// Marshal would scan and copy it again, which takes seconds for millions of weights.
		recipe, _ := json.Marshal(r.Recipe) // its numbers were checked to be finite
		return slices.Concat([]byte(`{"recipe":`), recipe, []byte(`,"result":`), ready, []byte("}"))
	}
	encoded, err := json.Marshal(r)
	if err == nil {
		return encoded
	}
	// Only a number that is not finite fails to encode.
	return encodeReply(reply{Recipe: r.Recipe, Error: &failure{
		Code: "diverged", Message: "a score is too large to be finite: scale down the weights or the attribute values",
	}})
}
