package main

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// callSite matches a method's name where the page passes it to the engine's client.
var callSite = regexp.MustCompile(`(?:\b(?:call|callForFile|alter|openRun|encodeRequest|Feed)\(\s*(?:this,\s*)?|\bmethod(?::| =) )"(\w+)"`)

// uncalled returns the names of the methods that no TypeScript file calls.
func uncalled(methods []method, web fs.FS) (names []string, err error) {
	for _, m := range methods {
		names = append(names, m.name)
	}
	err = fs.WalkDir(web, ".", func(path string, _ fs.DirEntry, err error) error {
		if path == "test" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".ts") {
			return err
		}
		source, err := fs.ReadFile(web, path)
		for _, site := range callSite.FindAllSubmatch(source, -1) {
			names = slices.DeleteFunc(names, func(name string) bool { return name == string(site[1]) })
		}
		return err
	})
	return names, err
}
