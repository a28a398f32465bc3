package source

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAPositionInAKnownFileIsLocated(t *testing.T) {
	text := "a.go:1 and (a.go:22), but not a.go, data.go:3 or x/a.go:4"
	want := "d/a.go:1 and (d/a.go:22), but not a.go, data.go:3 or x/a.go:4"
	assert.Equal(t, want, filepath.ToSlash(Locate(text, "d", []string{"a.go"})))
	assert.Equal(t, text, Locate(text, ".", []string{"a.go"}))
}
