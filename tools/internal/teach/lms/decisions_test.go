package lms

import (
	"archive/zip"
	"bytes"
	"html"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"eightqueens/tools/internal/submission/archive"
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
		"4822,1,,":              `no student has the id "4822"`,
		",1,,":                  `no student has the id ""`,
		"4821,50.01,,":          "from 0 to 50",
		"4821,-1,,":             "a column headed adjust",
		"4821,+5,,":             "a column headed adjust",
		"4821,'+ 5,,":           "a column headed adjust",
		"4821,−5,,":             "a column headed adjust",
		"4821,5,,,1":            "both a score",
		"4821,EX,,\n4821,5,,":   "one row excuses",
		"4821,,,,51":            "from -50 to 50",
		"4821,,,,--1":           "from -50 to 50",
		"4821,,,,1\n4821,,,,2":  "put their sum in one row",
		"4821,,,See lines 3, 5": "may be the end of the comment",
		"4821,NaN,,":            "from 0 to 50",
		"4821,90%,,":            "from 0 to 50",
		"4821,,1.5,":            "a whole number of days",
		"4821,,,Good,,but":      "is in a column with no header",
		"4821,1,,\n4821,2,,":    "an earlier row gives this student 1",
	} {
		_, err := ReadDecisions([]byte(DecisionsHeader+"\n"+line), enrolled, 50)
		require.ErrorContains(t, err, want, line)
		assert.Regexp(t, `line [23]`, err.Error())
	}
	for _, header := range []string{"student,scor,days_late,comment", "student,score,score", "student,score,days_late,comment,Adjustment"} {
		_, err := ReadDecisions([]byte(header+"\n4821,1,"), enrolled, 50)
		assert.ErrorContains(t, err, "the header is not clear", header)
	}
}

func TestAdjustAndExcuse(t *testing.T) {
	for line, want := range map[string]Decision{
		"4821,,,,5": {Adjust: 5}, "4821,,,,+5": {Adjust: 5}, `4821,,,,"-2,5"`: {Adjust: -2.5}, "4821,,,,– 2": {Adjust: -2},
		"4821,,,Neat, +1": {Adjust: 1, Comment: "Neat"}, "4821,EX,,": {Excused: true}, "4821, ex ,,": {Excused: true},
	} {
		got, err := ReadDecisions([]byte(DecisionsHeader+"\n"+line), enrolled, 50)
		require.NoError(t, err, line)
		assert.Equal(t, want, got["4821"], line)
	}
}

// downloaded returns a comment as Moodle's worksheet has it.
func downloaded(comment string) string {
	return html.UnescapeString(tag().ReplaceAllString(strings.ReplaceAll(comment, "</p>", "   "), ""))
}

func TestTheKitKnowsItsOwnComments(t *testing.T) {
	for _, text := range []string{"Score: 4", "if a < b && c > d {\n\tx = &n; 'é'", "printed [/kata 0000] and [kata]", "&lt;b&gt; <b>", "a;=1"} {
		comment := commentHTML(text)
		for _, cell := range []string{comment, downloaded(comment), tag().ReplaceAllString(comment, ""), downloaded(comment + comment)} {
			assert.True(t, isOwnComment(cell), cell)
			assert.False(t, isOwnComment(cell+" See me"), cell)
			assert.False(t, isOwnComment("See me "+cell), cell)
			assert.False(t, isOwnComment(strings.Replace(cell, "[kata]", "[kata] See me", 1)), cell)
		}
	}
	assert.True(t, isOwnComment(" "))
	assert.False(t, isOwnComment("<see me>"))
}

func TestACopyOfATarballIsAnswered(t *testing.T) {
	for _, file := range []string{"work.tar.gz", "work.tar-1.gz", "Work.TAR (2).GZ", "work.tar-0b1c2d3e-0000-4000-8000-0123456789ab.gz"} {
		l := label{id: "7", attachment: "99", file: file}
		assert.Equal(t, "feedback_7_99_feedback.tar.gz", l.replyTo(Canvas, archive.Entry{}), file)
	}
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
