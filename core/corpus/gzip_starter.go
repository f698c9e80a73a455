//go:build starter

package corpus

// The build tag starter makes the small engine of the page's first screen. That
// engine is given no files, so it does without the gzip package.

func unzip([]byte) ([]byte, error) { return nil, errorAt(0, "this build cannot unzip a file") }
