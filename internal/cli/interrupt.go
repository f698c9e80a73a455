package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
)

// interruptible returns a context that Ctrl-C cancels, so that the work so far can be kept.
// That waits for the step under way, which may be long, so a second Ctrl-C quits at once.
func (a *app) interruptible(parent context.Context) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancel(parent)
	presses := make(chan os.Signal, 2)
	signal.Notify(presses, os.Interrupt, syscall.SIGTERM)
	go func() {
		if _, pressed := <-presses; pressed {
			_, _ = fmt.Fprintln(a.stderr, "\nstopping after this step: press Ctrl-C again to quit without saving")
			cancel()
		}
		if _, pressed := <-presses; pressed {
			os.Exit(exitInterrupted)
		}
	}()
	return ctx, sync.OnceFunc(func() {
		signal.Stop(presses)
		close(presses)
		cancel()
	})
}
