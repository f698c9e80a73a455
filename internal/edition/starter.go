//go:build starter

package edition

// Starter is true in the smaller build.
const Starter = true
