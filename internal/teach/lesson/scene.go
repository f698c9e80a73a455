package lesson

// This file works out what the page shows at a stop, before and after the answer
// is revealed.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"structlab/internal/lab"
	"structlab/internal/panels/decode"
	"structlab/internal/panels/em"
	"structlab/internal/rules"
	"structlab/internal/teach/homework"
	"structlab/internal/userjson"
)

// Screen is what a stop shows of its run.
type Screen struct {
	Run  string `json:"run"`
	Step int    `json:"step"`
	Tab  string `json:"tab"`
	Mode string `json:"mode,omitempty"`
	Beat int    `json:"beat"`
	// Parts are the only panels on the screen. Without any, the page keeps its usual ones.
	Parts []string `json:"parts,omitempty"`
	// Point is the part of the page to look at, and Hide lists those that are covered.
	Point string   `json:"point"`
	Hide  []string `json:"hide"`
	// Losses are the only ones that the landscape's line draws. Without any, it draws them all.
	Losses []rules.LossName `json:"losses,omitempty"`
	// Averaged shows the averaged weights.
	Averaged bool `json:"averaged"`
	// Sentence, Pass, Token (from 1) and Label say where the Decode tab stands. Try it takes Sentence too.
	Sentence string      `json:"sentence,omitempty"`
	Pass     decode.Pass `json:"pass,omitempty"`
	Token    int         `json:"token,omitempty"`
	Label    string      `json:"label,omitempty"`
}

// Scene is a screen, with all that the page needs to make its run.
type Scene struct {
	Screen
	RunData
	Marks Marks `json:"marks"`
	// Even starts EM from tables in which all labels are alike.
	Even bool `json:"even,omitempty"`
}

var (
	// coverable lists the parts that "hide" can cover, besides the paths.
	coverable = []string{"figure", "formula", "weights", "changes", "curves"}
	parts     = append([]string{"sentence", "answers", "moves", "samples"}, coverable...)
	alone     = []string{"figure", "curves"}
	// tabs lists each tab's modes, and the parts that it has room for.
	tabs = map[string]struct{ modes, parts []string }{
		"trellis":   {parts: parts},
		"try":       {parts: coverable},
		"decode":    {[]string{"viterbi", "forward-backward", "paths", "decoders", "explain", "constraints", "gradient"}, []string{"figure", "weights", "changes", "curves"}},
		"compare":   {[]string{"answers", "update", "race", "sweep"}, alone},
		"landscape": {[]string{"line", "plane"}, alone},
		"em":        {[]string{"marginals", "counts", "tables", "likelihood"}, alone},
		"tables":    {parts: alone[:1]},
		"data":      {parts: alone},
		"scores":    {parts: alone},
		"practice":  {parts: alone},
	}
)

// scenes returns the scene of the question and those of the reveal. Each is the one before it, with some changes.
func (s *scope) scenes() (asking Scene, revealed []Scene, err error) {
	screen := Screen{Tab: "trellis", Beat: 3, Point: "figure"}
	if asking, err = s.scene(&screen, s.stop.Show); err != nil {
		return asking, nil, fmt.Errorf(`in "show", %w`, err)
	}
	// The curves run ahead of the step, so they would give most answers away.
	if asking.Point != "curves" && !slices.Contains(asking.Parts, "curves") {
		asking.Hide = append(asking.Hide, "curves")
	}
	var list []json.RawMessage
	if json.Unmarshal(s.stop.Then, &list) != nil || len(list) == 0 {
		list = []json.RawMessage{s.stop.Then}
	}
	if len(list) > mostScreens {
		return asking, nil, fmt.Errorf(`"then" has at most %d screens, but this has %d`, mostScreens, len(list))
	}
	for i, changes := range list {
		scene, err := s.scene(&screen, changes)
		if err != nil && len(list) > 1 {
			return asking, nil, fmt.Errorf(`in screen %d of "then", %w`, i+1, err)
		} else if err != nil {
			return asking, nil, fmt.Errorf(`in "then", %w`, err)
		}
		revealed = append(revealed, scene)
	}
	return asking, revealed, nil
}

// scene makes some changes to a screen. What is covered or marked does not pass from one screen to the next.
func (s *scope) scene(screen *Screen, changes []byte) (scene Scene, err error) {
	screen.Hide, screen.Parts, screen.Losses = nil, slices.Clone(screen.Parts), slices.Clone(screen.Losses)
	written := struct {
		*Screen
		Mark mark
	}{Screen: screen}
	if changes != nil {
		if err := userjson.Decode(changes, &written); err != nil {
			return scene, err
		}
	}
	made, err := s.setup(screen.Run)
	if err != nil {
		return scene, err
	}
	scene = Scene{Screen: *screen, RunData: made.runData(), Even: made.Even}
	scene.Hide = append([]string{}, screen.Hide...)
	if scene.Parts != nil && !slices.Contains(scene.Parts, scene.Point) {
		scene.Parts = append(slices.Clone(scene.Parts), scene.Point)
	}
	if err := cmp.Or(scene.checkParts(), scene.checkTab(), scene.checkPlace(made.run)); err != nil {
		return scene, err
	}
	if scene.Tab == "em" {
		_, err = made.course.After(made.run, em.Request{Iteration: scene.Step, Even: made.Even}, s.job)
	} else {
		err = made.run.Seek(scene.Step, s.job)
	}
	if err != nil {
		return scene, err
	}
	if scene.Marks, err = s.marks(written.Mark, scene.Screen, made); err != nil {
		return scene, fmt.Errorf(`in "mark", %w`, err)
	}
	return scene, nil
}

// tokens are those of the example on the screen.
func (s Screen) tokens(run *lab.Run) []string {
	if run.Tables != nil {
		return run.Tables.Tokens(s.Sentence)
	}
	if strings.TrimSpace(s.Sentence) != "" {
		return strings.Fields(s.Sentence)
	}
	return run.Train.Tokens(run.ExampleAt(max(1, s.Step)))
}

func (s Screen) checkTab() error {
	tab, ok := tabs[s.Tab]
	if !ok {
		return fmt.Errorf("tab cannot be %q: choose from %s", s.Tab, listKeys(tabs))
	}
	for _, part := range append([]string{s.Point}, s.Parts...) {
		if !slices.Contains(tab.parts, part) {
			return fmt.Errorf("the tab %s leaves no room for the %s: it has only %s", s.Tab, part, strings.Join(tab.parts, ", "))
		}
	}
	if s.Mode != "" && tab.modes != nil {
		return oneOf("mode", s.Mode, tab.modes)
	}
	return nil
}

func (s Screen) checkParts() error {
	covers := slices.ContainsFunc(s.Hide, func(part string) bool { return part != "curves" })
	switch {
	case slices.Contains(s.Hide, s.Point):
		return fmt.Errorf("the %s cannot be both pointed at and hidden", s.Point)
	case covers && (s.Point == "answers" || slices.Contains(s.Parts, "answers")):
		return errors.New(`"hide" also covers the plot of answers: leave out one of them`)
	case s.Beat < 1 || s.Beat > 4:
		return fmt.Errorf("beat must be from 1 to 4, not %d", s.Beat)
	}
	err := oneOf("point", s.Point, parts[1:])
	for _, part := range s.Parts {
		err = cmp.Or(err, oneOf("a part", part, parts))
	}
	losses := homework.Each(rules.Losses(), func(loss rules.LossName) string { return string(loss) })
	for _, loss := range s.Losses {
		err = cmp.Or(err, oneOf("a loss", string(loss), losses))
	}
	for _, part := range s.Hide {
		err = cmp.Or(err, oneOf("hide", part, append([]string{"paths"}, coverable...)))
	}
	return err
}

func (s Screen) checkPlace(run *lab.Run) error {
	switch {
	case !isStep(float64(s.Step)):
		return fmt.Errorf("step must be from 0 to %d, not %d", lastStep, s.Step)
	case run.Tables != nil && !slices.Contains([]string{"decode", "em", "tables", "practice"}, s.Tab):
		return fmt.Errorf("tables have no tab %s: choose decode, em, tables or practice", s.Tab)
	case run.Tables != nil && s.Tab != "em" && s.Step > 0:
		return errors.New("tables take no steps: leave step out, or show an iteration in the tab em")
	case run.Tables != nil && (slices.Contains(s.Parts, "changes") || slices.Contains(s.Parts, "curves")):
		return errors.New("tables take no steps, so their only parts are figure and weights")
	case s.Pass != "" && !slices.Contains(decode.Passes, s.Pass):
		return fmt.Errorf("pass cannot be %q: choose from forward, close, trace, backward, marginal", s.Pass)
	case s.Token < 0:
		return errors.New("token counts from 1")
	case s.Label != "":
		return oneOf("label", s.Label, run.Labels)
	}
	return nil
}
