package choice

import "unicode"

// Flag spells an option's name as the command line does: noiseStd is noise-std.
func Flag(option string) string {
	var name []rune
	for _, r := range option {
		if unicode.IsUpper(r) {
			name = append(name, '-')
		}
		name = append(name, unicode.ToLower(r))
	}
	return string(name)
}
