//go:build !linux

package build

// limitTool can do nothing here, so only the clock stops a tool.
func limitTool(int) {}
