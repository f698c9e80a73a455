package recording

import (
	"cmp"
	"encoding/json"
	"slices"

	"structlab/internal/teach/lesson"
)

// MakeLesson records a lesson's questions, and the scene of its first stop.
func MakeLesson(engine Engine, file []byte) (string, error) {
	r := &recorder{engine: engine, alone: true}
	var outline lesson.Outline
	answer, err := r.recordCall("lessonOutline", map[string][]byte{"lesson": file})
	if err == nil {
		err = json.Unmarshal(answer, &outline)
	}
	if err != nil {
		return "", err
	}
	scene := outline.Questions[0].Scene // a lesson without a stop is refused
	r.place = scene.Screen
	r.Opening = Opening{Step: &scene.Step, Tab: scene.Tab, Mode: scene.Mode, Sentence: scene.Sentence, Averaged: scene.Averaged}
	if scene.Tab == "em" { // where the step is the iteration
		r.Step, r.Choices = new(0), map[string]map[string]any{"em": {"iteration": float64(max(1, scene.Step)), "even": scene.Even}}
	}
	if r.Options, err = json.Marshal(scene.Options); err != nil {
		return "", err
	}
	files := map[string][]byte{}
	for name, text := range map[string]string{"data": scene.Data, "test": scene.Test} {
		if text != "" {
			files[name] = []byte(text)
		}
	}
	return r.record(files)
}

// decodePlace returns the cell that Decode opens on, and the one that a lesson asks about, if it does.
func (r *recorder) decodePlace() (cursor params, why any) {
	pass := cmp.Or(r.place.Pass, "forward")
	if r.place.Token == 0 {
		return params{"pass": pass, "token": 1, "label": 0}, nil
	}
	token, label := r.place.Token-1, slices.Index(r.info.Labels, r.place.Label)
	return params{"pass": pass, "token": token, "label": max(0, label)}, params{"token": token, "label": label}
}
