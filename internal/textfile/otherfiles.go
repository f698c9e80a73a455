package textfile

// This file names the files that people open by mistake, which are not text.

import (
	"bytes"
	"fmt"
)

const (
	workbookAdvice = "copy the cells and paste them, or save the sheet as CSV"
	archiveAdvice  = "unpack it and open the data file inside (only gzip is read directly)"
	documentAdvice = "copy the text and paste it, or save it as plain text"
)

// otherFiles are told by their first bytes, and by a name inside them.
var otherFiles = []struct{ magic, holds, kind, advice string }{
	{"PK\x03\x04", "xl/workbook", "an Excel workbook", workbookAdvice},
	{"PK\x03\x04", "opendocument.spreadsheet", "a spreadsheet workbook", workbookAdvice},
	{"PK\x03\x04", "word/document", "a Word document", documentAdvice},
	{"PK\x03\x04", "", "a zip archive or a workbook", "unpack an archive; for a workbook, " + workbookAdvice},
	{"\xd0\xcf\x11\xe0", "", "an Excel workbook or another Office file", workbookAdvice},
	{"%PDF-", "", "a PDF document", documentAdvice},
	{"{\\rtf", "", "a rich text (RTF) document", documentAdvice},
	{"BZh", "1AY&SY", "a bzip2 archive", archiveAdvice},
	{"\xfd7zXZ", "", "an xz archive", archiveAdvice},
	{"7z\xbc\xaf", "", "a 7-Zip archive", archiveAdvice},
	{"Rar!\x1a", "", "a RAR archive", archiveAdvice},
	{"\x28\xb5\x2f\xfd", "", "a Zstandard archive", archiveAdvice},
	{"PAR1\x15", "", "a Parquet file", "export it as JSON Lines or CSV"},
	{"\x89PNG", "", "a picture", "open the data as text"},
	{"\xff\xd8\xff", "", "a picture", "open the data as text"},
	{"<!DOCTYPE ", "", "a web page", "download the raw file instead"},
	{"<!doctype ", "", "a web page", "download the raw file instead"},
	{"<?xml ", "", "XML", "convert it to columns, CSV or JSON Lines"},
	{"version https://git-lfs", "", "a Git LFS pointer", "fetch the real file with git lfs pull"},
}

func refuseOtherFiles(data []byte) error {
	start := bytes.TrimLeft(data, "\r\n")
	for _, f := range otherFiles {
		if bytes.HasPrefix(start, []byte(f.magic)) && bytes.Contains(data, []byte(f.holds)) {
			return fmt.Errorf("this is %s, which cannot be read; %s", f.kind, f.advice)
		}
	}
	if len(data) > 263 && string(data[256:262]) == "\x00ustar" {
		return fmt.Errorf("this is a tar archive, which cannot be read; %s", archiveAdvice)
	}
	return nil
}
