package rpc

import (
	"encoding/json"
	"reflect"

	"structlab/internal/lab"
	"structlab/internal/recording"
)

// The method behind the recording in Share's snippet. It answers with the markup.
func init() {
	handle("record", func(c *call, opening recording.Opening) (string, error) {
		encoded, err := recording.Make(NewRecordingEngine(c.server.readAsset, c.job), opening, c.files)
		return recording.Markup(encoded), err
	})
}

// NewRecordingEngine returns a server of its own, whose calls run to their end under one job.
func NewRecordingEngine(readAsset func(name string) ([]byte, error), job lab.Job) recording.Engine {
	server := NewServer()
	server.readAsset = readAsset
	return recordingEngine{server, job.Report}
}

type recordingEngine struct {
	server *Server
	job    lab.Job
}

func (e recordingEngine) Call(method string, params any, files map[string][]byte) (json.RawMessage, error) {
	encoded, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	result, err := (&call{server: e.server, params: encoded, files: files, job: e.job}).serve(method)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

func (recordingEngine) AnswerType(method string) reflect.Type { return answerTypes[method] }
