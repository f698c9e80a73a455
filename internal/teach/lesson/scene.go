package lesson

// This file works out what the page shows at a stop, before and after the answer
// is revealed.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/panels/decode"
	"structlab/internal/panels/em"
	"structlab/internal/userjson"
)

// Screen is what a stop shows of its run.
type Screen struct {
	Run  string `json:"run"`
	Step int    `json:"step"`
	Tab  string `json:"tab"`
	Mode string `json:"mode,omitempty"`
	// Point is the part of the page to look at, and Hide lists those that are covered.
	Point string   `json:"point"`
	Hide  []string `json:"hide"`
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
	// Even starts EM from tables in which all labels are alike.
	Even bool `json:"even,omitempty"`
}

var (
	parts = []string{"figure", "formula", "weights", "changes", "curves"}
	// tabs lists each tab's modes, and the parts that it leaves no room for.
	tabs = map[string]struct{ modes, lacks []string }{
		"trellis":   {},
		"try":       {},
		"decode":    {[]string{"viterbi", "forward-backward", "paths", "decoders", "explain", "constraints", "gradient"}, parts[1:2]},
		"compare":   {[]string{"answers", "update", "race", "sweep"}, parts[1:4]},
		"landscape": {[]string{"line", "plane"}, parts[1:4]},
		"em":        {[]string{"marginals", "counts", "tables", "likelihood"}, parts[1:4]},
		"tables":    {lacks: parts[1:]},
		"data":      {lacks: parts[1:4]},
		"scores":    {lacks: parts[1:4]},
		"practice":  {lacks: parts[1:4]},
	}
)

// scenes returns the scene of the question and that of the reveal.
func (s *scope) scenes() (asking, revealed Scene, err error) {
	screen := Screen{Tab: "trellis", Point: "figure"}
	if asking, err = s.scene(screen, s.stop.Show); err != nil {
		return asking, revealed, fmt.Errorf(`in "show", %w`, err)
	}
	screen = asking.Screen
	screen.Hide = nil
	if revealed, err = s.scene(screen, s.stop.Then); err != nil {
		return asking, revealed, fmt.Errorf(`in "then", %w`, err)
	}
	// The curves run ahead of the step, so they would give most answers away.
	if asking.Point != "curves" {
		asking.Hide = append(asking.Hide, "curves")
	}
	return asking, revealed, nil
}

func (s *scope) scene(screen Screen, changes []byte) (Scene, error) {
	if changes != nil {
		if err := userjson.Decode(changes, &screen); err != nil {
			return Scene{}, err
		}
	}
	made, err := s.setup(screen.Run)
	if err != nil {
		return Scene{}, err
	}
	if err := cmp.Or(screen.checkTab(), screen.checkParts(), screen.checkPlace(made.run)); err != nil {
		return Scene{}, err
	}
	screen.Hide = append([]string{}, screen.Hide...)
	scene := Scene{Screen: screen, RunData: made.runData(), Even: made.Even}
	if screen.Tab == "em" {
		_, err = made.course.After(made.run, em.Request{Iteration: screen.Step, Even: made.Even}, s.job)
		return scene, err
	}
	return scene, made.run.Seek(screen.Step, s.job)
}

func (s Screen) checkTab() error {
	tab, ok := tabs[s.Tab]
	switch {
	case !ok:
		return fmt.Errorf("tab cannot be %q: choose from %s", s.Tab, listKeys(tabs))
	case slices.Contains(tab.lacks, s.Point):
		return fmt.Errorf("the tab %s leaves no room for the %s: point at the figure", s.Tab, s.Point)
	case s.Mode != "" && tab.modes != nil:
		return oneOf("mode", s.Mode, tab.modes)
	}
	return nil
}

func (s Screen) checkParts() error {
	if slices.Contains(s.Hide, s.Point) {
		return fmt.Errorf("the %s cannot be both pointed at and hidden", s.Point)
	}
	err := oneOf("point", s.Point, parts)
	for _, part := range s.Hide {
		err = cmp.Or(err, oneOf("hide", part, append([]string{"paths"}, parts...)))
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
	case s.Pass != "" && !slices.Contains(decode.Passes, s.Pass):
		return fmt.Errorf("pass cannot be %q: choose from forward, close, trace, backward, marginal", s.Pass)
	case s.Token < 0:
		return errors.New("token counts from 1")
	case s.Label != "":
		return oneOf("label", s.Label, run.Labels)
	}
	return nil
}
