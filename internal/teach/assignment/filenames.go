package assignment

// This file names each student's files, in a way that is safe on every system.

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
)

// longestName leaves room for a suffix within the 255 bytes that file systems allow.
const longestName = 120

// device matches the names that Windows keeps for itself, whatever their extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// fileNames returns each id itself where it can. An id that is unsafe, or that
// differs from an earlier one only in case, is made plain and given a suffix.
func fileNames(ids []string) (names []string) {
	taken, fold := map[string]bool{}, cases.Fold()
	for _, id := range ids {
		name := plainName(strings.ToValidUTF8(id[:min(len(id), longestName)], ""))
		for usable := name == id && !taken[fold.String(name)]; !usable; usable = !taken[fold.String(name)] {
			name += fmt.Sprintf("~%.3x", sha256.Sum256([]byte(id)))
		}
		names, taken[fold.String(name)] = append(names, name), true
	}
	return names
}

// plainName leaves no path, no hidden file and nothing that Windows refuses.
func plainName(text string) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || unicode.In(r, unicode.Cc, unicode.Cf) {
			return '_'
		}
		return r
	}, text)
	if strings.HasPrefix(name, ".") || device.MatchString(name) {
		return "_" + name
	}
	return name
}
