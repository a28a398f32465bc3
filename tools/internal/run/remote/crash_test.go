package remote

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACrashIsNamedByWhatTheRuntimeSays(t *testing.T) {
	assert.Equal(t, "deadlock", crash("fatal error: all goroutines are asleep - deadlock!", "").Mistake)
	assert.Equal(t, "panic", crash("panic: no deadlock here", "").Mistake)
}
