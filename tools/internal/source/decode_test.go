package source_test

import (
	"testing"

	"eightqueens/tools/internal/source"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, text, from string }{
		{"", "", ""},
		{"皇后", "皇后", ""},
		{"\ufeff\ufeffab", "ab", "UTF-8 with a byte order mark"},
		{"\xff\xfea\x00b\x00", "ab", "UTF-16"},
		{"\xfe\xff\x00a\x00b", "ab", "UTF-16"},
		{"a\x00b\x00", "ab", "UTF-16"},
		{"\x00a\x00b", "ab", "UTF-16"},
		{"// \xbb\xca\xba\xf3", "// 皇后", "GBK"},
		{"M\xfcller", "Müller", "Windows 1252"},
		{"solu\xe7\xe3o", "solução", "Windows 1252"},
		{"caf\xe9", "café", "Windows 1252"},
	} {
		text, from := source.Decode([]byte(c.data), charmap.Windows1252)
		assert.Equal(t, c.text, string(text), "%q", c.data)
		assert.Equal(t, c.from, from, "%q", c.data)
	}
}
