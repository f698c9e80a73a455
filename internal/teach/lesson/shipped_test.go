package lesson

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"structlab/internal/teach/homework"
)

const shelf = "../../../static/lessons"

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func readFile(t *testing.T, path string) *Lesson {
	t.Helper()
	return must(Read(must(os.ReadFile(path))(t), nil, nil))(t)
}

func forEachShipped(t *testing.T, test func(*testing.T, *Lesson)) {
	t.Helper()
	var index struct{ Lessons []string }
	if err := json.Unmarshal(must(os.ReadFile(shelf+"/index.json"))(t), &index); err != nil {
		t.Fatal(err)
	}
	if files := must(filepath.Glob(shelf + "/*.json"))(t); len(files) != len(index.Lessons)+1 {
		t.Fatalf("the index lists %d lessons, but the folder holds %v", len(index.Lessons), files)
	}
	for _, id := range index.Lessons {
		t.Run(id, func(t *testing.T) { test(t, readFile(t, shelf+"/"+id+".json")) })
	}
}

// wrongPredictions returns predictions near the answer that must be refused.
func wrongPredictions(q Question, answer string) []string {
	switch q.Kind {
	case "choice":
		return slices.DeleteFunc(slices.Clone(q.Choices), func(text string) bool { return text == answer })
	case "path":
		labels := strings.Fields(answer)
		labels[0] = q.Labels[(slices.Index(q.Labels, labels[0])+1)%len(q.Labels)]
		return []string{strings.Join(labels, " ")}
	}
	number, _ := homework.ReadTyped(answer)
	return []string{formatNumber(number.Value+1, decimals), formatNumber(number.Value-1, decimals)}
}

// Playing a stop works out every number in its text, and fails on a false claim.
func TestEveryLessonPlaysToItsEnd(t *testing.T) {
	forEachShipped(t, func(t *testing.T, l *Lesson) {
		outline := must(l.Outline())(t)
		if len(outline.Papers) == 0 || l.file.Summary == "" {
			t.Error("a lesson needs a paper and a summary")
		}
		for i, q := range outline.Questions {
			shown := must(l.Check(i+1, ""))(t)
			if shown.Right || !must(l.Check(i+1, shown.Answer))(t).Right {
				t.Errorf("stop %d: only the answer %q should be right", i+1, shown.Answer)
			}
			for _, wrong := range wrongPredictions(q, shown.Answer) {
				if must(l.Check(i+1, wrong))(t).Right {
					t.Errorf("stop %d accepts %q for %q", i+1, wrong, shown.Answer)
				}
			}
			if len(l.stops[i].Claims) == 0 {
				t.Errorf("stop %d claims nothing", i+1)
			}
		}
	})
}

// A formula holds the step's own numbers, and the sentence of a later beat tells the update.
func TestAQuestionListsItsPartsAndKeepsTheUpdateBack(t *testing.T) {
	forEachShipped(t, func(t *testing.T, l *Lesson) {
		for i, q := range must(l.Outline())(t).Questions {
			shows := func(part string) bool { return slices.Contains(q.Scene.Parts, part) }
			if len(q.Scene.Parts) == 0 || shows("formula") || shows("sentence") && q.Scene.Beat > 2 {
				t.Errorf("stop %d asks at beat %d with the parts %v", i+1, q.Scene.Beat, q.Scene.Parts)
			}
		}
	})
}

func TestNoFigureIsTypedIntoTheText(t *testing.T) {
	placeholder, number := regexp.MustCompile(`\{.*?\}`), regexp.MustCompile(`\d+(\.\d+)?`)
	forEachShipped(t, func(t *testing.T, l *Lesson) {
		for i, s := range l.stops {
			text := s.Say + " " + s.Ask + " " + s.Reveal
			for _, c := range s.Choices {
				text += " " + c.Text
			}
			for _, typed := range number.FindAllString(placeholder.ReplaceAllString(text, ""), -1) {
				// The rules themselves are stated with these two.
				if typed != "0" && typed != "1" {
					t.Errorf("stop %d has %s outside a placeholder", i+1, typed)
				}
			}
		}
	})
}

func TestRunsLeaveNothingToDefaults(t *testing.T) {
	asMap := func(t *testing.T, options any) (fields map[string]any) {
		if err := json.Unmarshal(must(json.Marshal(options))(t), &fields); err != nil {
			t.Fatal(err)
		}
		return fields
	}
	forEachShipped(t, func(t *testing.T, l *Lesson) {
		for name := range l.file.Runs {
			made := must(l.setup(name))(t)
			given := asMap(t, made.Options)
			for option, value := range asMap(t, made.run.Info().Options) {
				ofTask := made.Task != "" && (option == "labels" || option == "features")
				if !ofTask && !reflect.DeepEqual(given[option], value) {
					t.Errorf("the run %s gets %s = %v by default", name, option, value)
				}
			}
		}
	})
}

func TestTheManualListsEveryMeasureAndItsExamplePlays(t *testing.T) {
	manual := string(must(os.ReadFile("../../../docs/lessons.md"))(t))
	for name, f := range functions {
		if form := "`" + name + "(" + f.takes + ")`"; !strings.Contains(manual, form) {
			t.Errorf("the manual lacks %s", form)
		}
	}
	_, example, _ := strings.Cut(manual, "```json\n")
	example, _, _ = strings.Cut(example, "```")
	must(must(Read([]byte(example), nil, nil))(t).Outline())(t)
}
