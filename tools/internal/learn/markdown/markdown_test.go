package markdown_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"eightqueens/tools/internal/learn/markdown"
)

func plain(src string, width int) string { return ansi.Strip(markdown.Render(src, width)) }

func TestProseIsWrapped(t *testing.T) {
	src := "# Title\n\nOne *two\nthree* **four** five-six `go test ./x` seven.\n\n- An item that goes\n  on for a while.\n- Next.\n\n1. A step that is too long.\n"
	assert.Equal(t, `# Title

One two three four
five-six
`+"`go test ./x`"+` seven.

• An item that goes
  on for a while.
• Next.

1. A step that is
   too long.
`, plain(src, 20))
}

func TestCodeIsKeptWhole(t *testing.T) {
	wide := "├─ " + strings.Repeat("x ", 38) + "y"
	src := "Before.\n\n```\n" + wide + "\n\n  *a* <b> # c\n```\n\n```go\nif a {\n\tb()\n}\n```\nAfter.\n"
	assert.Equal(t, "Before.\n\n"+wide+"\n\n  *a* <b> # c\n\n    if a {\n        b()\n    }\n\nAfter.\n", plain(src, 80))
}

func TestTablesKeepTheirRows(t *testing.T) {
	text := plain("| n | boards |\n|---|---|\n| 4 | 2 |\n| 8 | 92 |\n", 80)
	assert.Regexp(t, `(?m)^ *n +│ boards\n.*┼.*\n *4 +│ 2\n *8 +│ 92$`, text)
}

func TestNoTextIsLost(t *testing.T) {
	src := "> A <b> &amp; \\* [c](d.md)\n\n3. one\n   - two\n4. `a &lt; \\*`\n\n| x |\n|---|\n| `a \\| b` |\n"
	assert.Equal(t, "| A <b> & * c d.md\n\n3. one\n   • two\n4. `a &lt; \\*`\n\n x\n─────────\n `a | b`\n", plain(src, 80))
}

func TestAnswersAreFolded(t *testing.T) {
	src := "Ask.\n\n<details><summary>Answer</summary>\n\nOne.\n\n```\ndrawn\n```\n\n</details>\n\nAgain.\n\n<details>\n<summary>Why</summary>\nTwo.\n</details>\n"
	assert.Equal(t, "Ask.\n\nHidden.\n\nAgain.\n\nHidden.\n", plain(markdown.Fold(src, "Hidden."), 80))
	assert.Equal(t, "Ask.\n\nAnswer\n\nOne.\n\n    drawn\n\nAgain.\n\nWhy\n\nTwo.\n", plain(markdown.Unfold(src), 80))
}

func TestAPageCannotSteerTheTerminal(t *testing.T) {
	assert.NotContains(t, markdown.Render("a &#27;[2J \x1b[2J\n```\n\x1b[2J\n```\n", 80), "\x1b[2J")
}
