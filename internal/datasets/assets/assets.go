// Package assets embeds the task data that the build generates. It serves the
// command line and tests. The wasm must not import it: a page fetches these
// files when a task needs them.
package assets

import (
	"embed"
	"fmt"
)

// The folder's .gitignore is embedded too, so that the package compiles before
// anything has been generated.
//
//go:embed all:files
var files embed.FS

// Read returns the file that a task's Asset names.
func Read(name string) ([]byte, error) {
	content, err := files.ReadFile("files/" + name)
	if err != nil {
		return nil, fmt.Errorf("this program was built without %s: run ./build.sh, which generates it, and use bin/structlab", name)
	}
	return content, nil
}
