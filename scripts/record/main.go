// Command record writes the recordings that come with the page into a folder:
// first-screen.txt, and ID.DIGEST.txt for each lesson. Run it from the project's root.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"structlab/internal/datasets/assets"
	"structlab/internal/recording"
	"structlab/internal/rpc"
)

// firstScreen is the run of openFirstScreen, in web/session/wanted.ts.
var firstScreen = recording.Opening{Options: []byte(`{"task":"pos","rule":"perceptron"}`)}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("Usage: record FOLDER")
	}
	if err := recordAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func recordAll(folder string) error {
	engine := rpc.NewRecordingEngine(assets.Read, nil)
	write := func(name, encoded string) error {
		return os.WriteFile(filepath.Join(folder, name), []byte(encoded), 0o644)
	}
	encoded, err := recording.Make(engine, firstScreen, nil)
	if err == nil {
		err = write("first-screen.txt", encoded)
	}
	if err != nil {
		return fmt.Errorf("the first screen: %w", err)
	}
	paths, _ := filepath.Glob("static/lessons/*.json") // the pattern is well formed
	for _, path := range paths {
		id := strings.TrimSuffix(filepath.Base(path), ".json")
		if id == "index" {
			continue
		}
		file, err := os.ReadFile(path)
		if err == nil {
			encoded, err = recording.MakeLesson(engine, file)
		}
		if err == nil {
			err = write(id+"."+recording.Digest(file)+".txt", encoded)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
