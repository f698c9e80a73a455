//go:build !purego

package kernel

import "testing"

func TestAnOlderProcessorGetsThePortableKernels(t *testing.T) {
	defer func(was bool) { useAVX = was }(useAVX)
	useAVX = false
	TestShippedKernelsMatchPortable(t)
	TestGroupsAreTakenAsEachWouldBeAlone(t)
}
