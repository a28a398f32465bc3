package remote

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnEchoDropsOnlyTheReportOfACrash(t *testing.T) {
	for crashed, want := range map[bool]string{true: "é\n\uFFFDone\n", false: "é\n\uFFFDonepanic: no\nmore\n"} {
		var got strings.Builder
		e := echo{to: &got}
		for _, chunk := range []string{"\xc3", "\xa9\n\x1bone", "panic: no\n", "more"} {
			e.write([]byte(chunk))
		}
		assert.Equal(t, "é\n", got.String())
		e.flush(crashed)
		assert.Equal(t, want, got.String())
	}
}
