package textfile_test

import (
	"strings"
	"testing"

	"structlab/internal/textfile"
)

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ name, data, option, text, warning string }{
		{"Polish", "\xaf\xf3\xb3w", "windows-1250", "Żółw", ""},
		{"Turkish", "da\xf0 \xfd\xfe\xfdk", "Latin5", "dağ ışık", ""},
		{"Chinese", "\xd0\xa1\xb4\xb0", "gbk", "小窗", ""},
		{"Japanese", "\x8c\xa2", " Shift_JIS ", "犬", ""},
		{"a mark beats the option", "\ufeffŻółw", "gbk", "Żółw", ""},
		{"UTF-32", "\x00\x00\xfe\xff\x00\x01\xf4\x1f", "", "🐟", ""},
		{"a replacement character of its own", "\xff\xfe\xfd\xff", "", "\ufffd", ""},
		{"Estonian", "ja j\xe4\xe4\xe4\xe4r", "", "ja jäääär", `Windows-1252, which gives "jäääär"; if that is wrong, set the option encoding`},
		{"letters that agree, then ones that do not", "kt\xf3ry g\xf3ra ma\xb3y", "", "który góra ma³y", `"który", "ma³y"`},
		{"unmarked UTF-16", "h\x00i\x00", "", "hi", `UTF-16, which gives "hi"`},
		{"named UTF-16", "h\x00i\x00", "utf-16le", "hi", ""},
		{"named Windows-1252", "Zo\xeb", "latin1", "Zoë", ""},
		{"UTF-8 under another name", "Zoë", "windows-1252", "ZoÃ«", "clear the option encoding"},
	} {
		text, warning, err := textfile.Read([]byte(c.data), c.option)
		if err != nil || text != c.text || !strings.Contains(warning, c.warning) || (warning == "") != (c.warning == "") {
			t.Errorf("%s: got %q, %q, %v", c.name, text, warning, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ data, option, want string }{
		{"a", "polish", `there is no encoding "polish"`},
		{"a\nZo\xeb", "utf8", "line 2: this line is not UTF-8"},
		{"好\r\n\xed\xa0\xbd", "", "line 2: this line is not UTF-8"},
		{"a\n\x8d\x81", "", "line 2: the text is neither UTF-8 nor Windows-1252; set the option encoding"},
		{"a\n\x81 ", "gbk", "line 2: this line is not gbk"},
		{"\xff\xfe\x3d\xd8", "", "line 1: the UTF-16 text is damaged"},
	} {
		if _, _, err := textfile.Read([]byte(c.data), c.option); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.data, err, c.want)
		}
	}
}

func TestAFileBesideTheDataKeepsItsOwnEncoding(t *testing.T) {
	for data, want := range map[string]string{"Żółw": "", "\xff\xfea\x00": "", "\xaf\xf3\xb3w": "windows-1250"} {
		if got := textfile.Beside([]byte(data), "windows-1250"); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}
