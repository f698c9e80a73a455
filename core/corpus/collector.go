package corpus

import (
	"runtime"
	"runtime/debug"
)

// pauseCollector holds off garbage collection in wasm, for work of middling
// size, until resume is called. There the collector shares the only thread, and
// would scan the growing corpus several times to free almost nothing. Small work
// would not notice, and large work needs its memory back.
func pauseCollector(tokens int) (resume func()) {
	if runtime.GOOS != "js" || tokens < 20_000 || tokens > 500_000 {
		return func() {}
	}
	percent := debug.SetGCPercent(-1)
	return func() { debug.SetGCPercent(percent) }
}
