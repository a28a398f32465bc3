package lms

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

var enrolled = []string{"007", "4821", "Mina", "mina2"}

func TestDecisionsHoweverTheyAreSaved(t *testing.T) {
	const sample = DecisionsHeader + "\n4821,47.5,,Très bien\n007,,0,\n"
	want := map[string]Decision{"4821": {Score: new(47.5), Comment: "Très bien"}, "007": {DaysLate: new(0)}}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(sample, ",", "\t"))
	require.NoError(t, err)
	for name, text := range map[string]string{
		"plain": sample, "UTF-16 with tabs": utf16,
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"Windows-1252":      strings.ReplaceAll(sample, "è", "\xe8"),
		"semicolons":        strings.NewReplacer(",", ";", ".", ",").Replace(sample),
		"ids as numbers":    strings.NewReplacer("007", "7", "4821", "4821.00").Replace(sample),
		"empty rows":        sample + ",,,\n\nMina,,,\n",
		"a row for each":    strings.Replace(sample, ",,Très", ",,\n4821,,,Très", 1),
		"columns of theirs": "Name,Comment,Student,Days Late,Score\nA,Très bien,4821,,47.5\nB,,007,0,\n",
	} {
		got, err := ReadDecisions([]byte(text), enrolled, 50)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestFaultyDecisionsAreRefusedByRow(t *testing.T) {
	for line, want := range map[string]string{
		"4822,1,,":           `no student has the id "4822"`,
		",1,,":               `no student has the id ""`,
		"4821,50.01,,":       "from 0 to 50",
		"4821,-1,,":          "from 0 to 50",
		"4821,NaN,,":         "from 0 to 50",
		"4821,90%,,":         "from 0 to 50",
		"4821,,1.5,":         "a whole number of days",
		"4821,,,Good, but":   "is in a column with no header",
		"4821,1,,\n4821,2,,": "an earlier row gives this student 1",
	} {
		_, err := ReadDecisions([]byte(DecisionsHeader+"\n"+line), enrolled, 50)
		require.ErrorContains(t, err, want, line)
		assert.Regexp(t, `line [23]`, err.Error())
	}
	_, err := ReadDecisions([]byte("student,scor,days_late,comment\n4821,1,,"), enrolled, 50)
	assert.ErrorContains(t, err, "the header is not clear")
}

func TestACommentIsNeverErased(t *testing.T) {
	first := addComment("<p>Mine</p>", "Score: 4")
	second := addComment(first+"<p>More</p>", "Score: 5 < 6")
	assert.Regexp(t, `^<p>Mine</p><p>More</p>.*Score: 5 &lt; 6`, second)
	assert.NotContains(t, second, "Score: 4")
	assert.Equal(t, second, addComment(strings.ReplaceAll(second, "<pre>", `<pre dir="ltr">`), "Score: 5 < 6"), "an editor's markup is no edit")
	assert.Contains(t, addComment(strings.Replace(first, "4", "4, see me", 1), "Score: 5"), "4, see me")
}

func TestAReplyIsOfTheTypeThatItsNameSays(t *testing.T) {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, name := range []string{"a.go", "a.txt", "a.zip"} {
		require.NoError(t, WriteReply(z, name, "Seán\n*/ 4"))
	}
	require.NoError(t, z.Close())
	read := func(data []byte, name string) []byte {
		r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		require.NoError(t, err)
		data, err = fs.ReadFile(r, name)
		require.NoError(t, err)
		return data
	}
	assert.Equal(t, "\ufeff// Seán\n// */ 4\n", string(read(b.Bytes(), "a.go")))
	assert.Equal(t, "\ufeffSeán\n*/ 4", string(read(b.Bytes(), "a.txt")))
	assert.Equal(t, read(b.Bytes(), "a.txt"), read(read(b.Bytes(), "a.zip"), replyName))
}
