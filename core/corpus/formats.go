package corpus

// This file lists the formats, and picks one for a file.

// The names of the formats.
const (
	formatColumns  = "columns"
	formatCoNLLU   = "conllu"
	formatSlash    = "slash"
	formatCSV      = "csv"
	formatJSON     = "jsonl"
	formatCRFsuite = "crfsuite"
	formatSVMlight = "svmlight"
	formatText     = "text"
)

// A format is one way of writing sequences down.
type format struct {
	name string
	// signature tells the format from those after it in the list, by the start of a file.
	signature func(*sample) bool
	read      func(*reader) error
}

// formats has the most distinctive first. Some share a name, and then the last
// is the usual one.
var formats = []format{
	{formatJSON, looksLikeJSON, (*reader).readJSON},
	{formatCoNLLU, looksLikeCoNLLU, (*reader).readCoNLLU},
	{formatSVMlight, looksLikeCommaPairs, (*reader).readCommaPairs},
	{formatSVMlight, looksLikeSVMlight, (*reader).readSVMlight},
	{formatCRFsuite, looksLikeLetters, (*reader).readLetters},
	{formatColumns, looksLikeSharedTask, (*reader).readSharedTask},
	{formatColumns, looksLikeHeadedColumns, (*reader).readTable},
	{formatCSV, looksLikeCSV, (*reader).readTable},
	{formatCRFsuite, looksLikeCRFsuite, (*reader).readCRFsuite},
	{formatSlash, looksLikePenn, (*reader).readPenn},
	{formatSlash, looksLikePairs, (*reader).readPairs},
	{formatText, looksLikeSentences, (*reader).readSentences},
	{formatColumns, func(*sample) bool { return true }, (*reader).readTable},
}

// detect returns the first format that the options allow and whose signature
// the file has, or else the last that they allow.
func detect(s *sample) (found format, err error) {
	for _, f := range formats {
		if s.allows(f.name) {
			if found = f; f.signature(s) {
				break
			}
		}
	}
	if found.name == "" {
		return found, errorAt(0, "there is no format %s for labelled data; use auto, columns, conllu, slash, csv, jsonl, crfsuite or svmlight",
			quote(s.opt.Format))
	}
	return found, nil
}

func (h *hints) allows(name string) bool {
	switch {
	case name == formatText && !h.opt.Unlabelled:
		return false
	case h.opt.Format != "":
		return name == h.opt.Format
	}
	// Columns of labels can look like attributes, or like word/TAG.
	return !h.opt.Compared || name == formatColumns || name == formatCSV || name == formatJSON
}
