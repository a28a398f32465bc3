package tutor

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDoubleQuotesAreUsedWhereTheyAreSafe(t *testing.T) {
	for path, want := range map[string]string{
		`queens`:          `queens`,
		`C:\my queens`:    `"C:\my queens"`,
		`Zoë's (2)`:       `"Zoë's (2)"`,
		`my $HOME`:        `'my $HOME'`,
		`Zoë's "queens"`:  `'Zoë'\''s "queens"'`,
		`my queens\`:      `'my queens\'`,
		`\\lab\my queens`: `'\\lab\my queens'`,
	} {
		assert.Equal(t, want, Quote(path))
	}
}
