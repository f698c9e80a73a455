package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"structlab/internal/lab"
)

var errInterrupted = errors.New("interrupted")

// progress keeps one line of a terminal up to date, and writes nothing elsewhere.
type progress struct {
	terminal io.Writer
	shown    time.Time
	width    int
}

func newProgress(stderr io.Writer) progress {
	if !isTerminal(stderr) {
		return progress{}
	}
	return progress{terminal: stderr, shown: time.Now()}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// job shows an operation's progress, and stops it when ctx is done.
func (p *progress) job(ctx context.Context) lab.Job {
	return func(at lab.Progress) error {
		if ctx.Err() != nil {
			return errInterrupted
		}
		if p.terminal != nil && at.Total > 0 && time.Since(p.shown) > 200*time.Millisecond {
			line := fmt.Sprintf("%s %d%%", strings.ReplaceAll(at.Phase, "-", " "), 100*at.Done/at.Total)
			p.shown, p.width = time.Now(), max(p.width, len(line))
			_, _ = fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
		}
		return nil
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
