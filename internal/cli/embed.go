package cli

// This file has the command that writes a figure for a web page.

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"structlab/internal/choice"
	"structlab/internal/datasets/assets"
	"structlab/internal/lab"
	"structlab/internal/recording"
	"structlab/internal/rpc"
)

// Readers wait for data in the page before they see anything, so more than heavyData bytes gets a warning.
const heavyData = 200_000

// fallback shows until the page's script has defined the element, and for ever if it does not.
const fallback = "This figure appears once the page has loaded structlab.js. If it does not, check that script's address, " +
	"that its host allows this site (Access-Control-Allow-Origin), and that JavaScript is on."

var figureOptions = []option{
	{"step", kindInteger, "The step to show; an early mistake if left out."},
	{"beat", kindInteger, "The beat to show, from 1 to 4."},
	{"views", kindList, "all, or some of " + strings.Join(recording.Views, ",") + "."},
	{"tab", kindChoice, "The tab to open on."},
	{"mode", kindChoice, "The mode of that tab, such as paths."},
	{"sentence", kindText, "The sentence in Decode or Try it."},
	{"averaged", kindBoolean, "Show the averaged weights."},
	{"controls", kindList, "all, none, or controls such as next,back,step,play."},
	{"theme", kindChoice, "auto, light or dark."},
}

type attribute struct{ name, value string }

func (a *app) embedCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "embed [FILE]", Short: "Print a <struct-lab> figure that appears before its engine has loaded", Args: files(0, 1),
		Example: "  structlab embed --task pos --rule crf --step 12 --views trellis,weights > figure.html",
	}
	look, g := addOptions(cmd, figureOptions), addOptions(cmd, runOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opening, err := readOpening(look)
		if err != nil {
			return err
		}
		p, err := a.readPlan(g, args)
		if err != nil {
			return err
		}
		// This run words a mistake as the other commands do, and knows the defaults.
		run, err := lab.OpenTables(p.options, p.files)
		if err != nil {
			return inFile(p.dataPath, err)
		}
		if run != nil {
			var own lab.Options
			own.Encoding = p.options.Encoding
			p.options = own // the other options are of training
			a.warn(run.Info().Warnings)
		} else if run, err = a.create(cmd.Context(), p); err != nil {
			return err
		}
		// The element has defaults of its own for these two.
		p.options.Task, p.options.Rule = run.Info().Options.Task, run.Info().Options.Rule
		if opening.Options, err = json.Marshal(p.options); err != nil {
			return err
		}
		attributes, err := optionAttributes(opening.Options)
		if err != nil {
			return err
		}
		for _, o := range figureOptions {
			if value, has := look[o.id]; has {
				attributes = append(attributes, attribute{o.id, fmt.Sprint(value)})
			}
		}
		inline, contents := a.fileAttributes(p.files)
		encoded, err := recording.Make(rpc.NewRecordingEngine(assets.Read, a.progress.job(cmd.Context())), opening, contents)
		if err != nil {
			return err
		}
		a.printf("%s\n%s\n<p>%s</p>\n</struct-lab>\n", startTag(append(attributes, inline...)), recording.Markup(encoded), fallback)
		return nil
	}
	return cmd
}

func readOpening(look given) (o recording.Opening, err error) {
	text := func(id string) string { value, _ := look[id].(string); return value }
	o = recording.Opening{Tab: text("tab"), Mode: text("mode"), Sentence: text("sentence"), Averaged: look["averaged"] == true}
	if step, has := look["step"].(int64); has {
		o.Step = new(int(step))
	}
	o.Views = strings.FieldsFunc(text("views"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for _, view := range o.Views {
		err = cmp.Or(err, checkChoice("views", view, slices.Concat(recording.Views, []string{"all", "none"})))
	}
	for id, choices := range map[string][]string{"tab": recording.Tabs, "beat": {"1", "2", "3", "4"}, "theme": {"auto", "light", "dark"}} {
		if value, has := look[id]; has {
			err = cmp.Or(err, checkChoice(id, fmt.Sprint(value), choices))
		}
	}
	if err == nil && o.Tab != "" && !o.Shows(o.Tab) {
		err = usagef("--tab %s is not among --views: add it there", o.Tab)
	}
	return o, err
}

func checkChoice(flag, value string, choices []string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return usagef("--%s has no %q: it takes %s", flag, value, strings.Join(choices, ", "))
}

// optionAttributes writes text as it is, and any other value as JSON.
func optionAttributes(options []byte) (attributes []attribute, err error) {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(options, &values); err != nil {
		return nil, err
	}
	place := func(id string) int { return slices.IndexFunc(runOptions, func(o option) bool { return o.id == id }) }
	for _, id := range slices.SortedFunc(maps.Keys(values), func(a, b string) int { return place(a) - place(b) }) {
		var text string
		if json.Unmarshal(values[id], &text) != nil {
			text = string(values[id])
		}
		attributes = append(attributes, attribute{choice.Flag(id), text})
	}
	return attributes, nil
}

// fileAttributes puts the files into attributes. It also returns the bytes that the element will read from those.
func (a *app) fileAttributes(f lab.Files) (attributes []attribute, contents map[string][]byte) {
	contents = map[string][]byte{}
	for i, content := range [][]byte{f.Data, f.Test, f.Template} {
		name := []string{"data", "test", "template"}[i]
		if content == nil {
			continue
		}
		if len(content) > heavyData {
			a.notef(`warning: the %s file adds %d kB to the page: you can serve it, and write %[1]s="ITS-ADDRESS" instead`, name, len(content)/1000)
		}
		value := "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(content)
		if isPlainText(content) {
			if !bytes.Contains(content, []byte("\n")) {
				content = slices.Concat(content, []byte("\n")) // one line would be taken for an address
			}
			value = string(content)
		}
		attributes, contents[name] = append(attributes, attribute{name, value}), content
	}
	return attributes, contents
}

// isPlainText says whether an attribute can hold these bytes exactly.
func isPlainText(content []byte) bool {
	return utf8.Valid(content) && !bytes.ContainsFunc(content, func(r rune) bool {
		return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r)
	})
}

// startTag is one line of ASCII, so it passes through Markdown, template languages and any page's encoding.
func startTag(attributes []attribute) string {
	var tag strings.Builder
	tag.WriteString("<struct-lab")
	for _, at := range attributes {
		tag.WriteString(" " + at.name + `="`)
		previous := ' '
		for _, r := range at.value {
			if r < ' ' || r > '~' || strings.ContainsRune(`&<>"`, r) || previous == '{' && strings.ContainsRune("{%#", r) {
				fmt.Fprintf(&tag, "&#%d;", r)
			} else {
				tag.WriteRune(r)
			}
			previous = r
		}
		tag.WriteString(`"`)
	}
	return tag.String() + ">"
}
