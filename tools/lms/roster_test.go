package lms

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func roster(t *testing.T, text, column string) *Roster {
	t.Helper()
	r, err := parseRoster([]byte(text), column)
	require.NoError(t, err)
	return r
}

func upload(t *testing.T, r *Roster, grades map[string]Grade) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, r.WriteUpload(&out, grades))
	return out.String()
}

func TestCanvasUpload(t *testing.T) {
	r, err := ReadRoster("testdata/canvas.csv", "queens")
	require.NoError(t, err)
	// 4823 is excused, 4824 has no grade, and 9999 is not on the roster.
	got := upload(t, r, map[string]Grade{"4821": {40, 60}, "4822": {0, 60}, "4823": {60, 60}, "9999": {60, 60}})
	assert.Equal(t, `Student,ID,SIS User ID,SIS Login ID,Section,Queens (7731)
"    Points Possible",,,,,12.5
"Example, Mina",4821,00017,mexample,Group A,8.33
"Sample, Seán",4822,00018,ssample,Group A,0
`, got)
}

func TestMoodleUpload(t *testing.T) {
	text := fixture(t, "moodle.csv")
	header, _, _ := strings.Cut(text, "\n")
	assert.Equal(t, header+`
Participant 3107,Mina Example,Submitted for grading,12.5,12.50,"Monday, 3 March 2031, 9:15 AM",'=1+1,-,- well done
`, upload(t, roster(t, text, ""), map[string]Grade{"3107": {60, 60}}))
}

func TestTranslatedWorksheet(t *testing.T) {
	const text = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n" +
		"Teilnehmer/in3107;Mina Example;Abgegeben;;10,00;-\n"
	_, err := parseRoster([]byte(text), "")
	choice := new(ColumnError)
	require.ErrorAs(t, err, &choice)
	assert.Contains(t, choice.Candidates, "Bewertung")

	r := roster(t, text, "Bewertung")
	assert.Equal(t, []Student{{ID: "3107", Name: "Mina Example"}}, r.Students)
	assert.Contains(t, upload(t, r, map[string]Grade{"3107": {1, 4}}), `Teilnehmer/in3107,Mina Example,Abgegeben,"2,5","10,00",-`)
}

func TestRosterAsSpreadsheetsSaveIt(t *testing.T) {
	text := fixture(t, "canvas.csv")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	western, err := charmap.Windows1252.NewEncoder().String(text)
	require.NoError(t, err)
	want := roster(t, text, "7731")
	for name, saved := range map[string]string{
		"byte order mark": "\ufeff" + text,
		"UTF-16":          utf16,
		"Windows 1252":    western,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"semicolons":      "sep=;\n" + strings.NewReplacer(", ", ", ", ",", ";", ".", ",").Replace(text),
		"tabs":            strings.NewReplacer(", ", ", ", ",", "\t").Replace(text),
		"title and gaps":  "Spring term\n\n" + strings.ReplaceAll(text, "\n", "\n,,,\n"),
		"decimal ids":     strings.ReplaceAll(text, "4821", "4821.0"),
		"repeated row":    text + `"Madeup, Max",4824` + "\n",
	} {
		assert.Equal(t, want, roster(t, saved, "7731"), name)
	}
}

func TestSplitNames(t *testing.T) {
	r := roster(t, "LastName,FirstName,ID,Section,Notes,Queens (1)\nPoints Possible,,,,,\"1,000.00\"\n=Example,Mina,7,A,x,\n", "")
	assert.Equal(t, "=Example, Mina", r.Students[0].Name)
	assert.Contains(t, upload(t, r, map[string]Grade{"7": {1, 2}}), "\n'=Example,Mina,7,A,500\n")
}

func TestRosterErrors(t *testing.T) {
	canvas, moodle := fixture(t, "canvas.csv"), fixture(t, "moodle.csv")
	for _, c := range []struct{ text, column, want string }{
		{canvas, "", `several columns could be the assignment; name one with --column: "Essay (7730)", "Queens (7731)"`},
		{canvas, "Kings", `"Kings" does not single out`},
		{strings.Replace(canvas, "Essay", "Queens", 1), "Queens", `"Queens (7730)", "Queens (7731)"`},
		{strings.ReplaceAll(canvas, " (773", " (x"), "", "no column is headed like"},
		{strings.Replace(canvas, "Points Possible", "", 1), "7731", `no "Points Possible" row`},
		{strings.Replace(canvas, "12.50", "1.250", 1), "7731", `line 3: the maximum "1.250" may have thousands or decimals`},
		{strings.Replace(canvas, "12.50", "0", 1), "7731", "line 3: the maximum is 0"},
		{strings.Replace(canvas, "4822", "4.8E+03", 1), "7731", `line 5: the ID of "Sample, Seán" is "4.8E+03"`},
		{strings.Replace(canvas, "4822", "4821", 1), "7731", "line 5: the id 4821 is given to both"},
		{strings.Replace(canvas, `"Madeup, Max"`, "Madeup, Max", 1), "7731", "line 7: it has more cells"},
		{strings.Replace(canvas, `Max"`, "Max", 1), "7731", "line 7"},
		{strings.ReplaceAll(moodle, "12.50", "Pass"), "", `line 2: the maximum "Pass" is not a number`},
		{strings.Replace(moodle, "12.50", "10", 1), "", "line 3: the maximum is 12.5, but 10 above"},
		{strings.Replace(moodle, "(grade)", "", 1), "", `lacks the column "Last modified (grade)"`},
		{moodle + "Total\n", "", `line 5: the identifier "Total"`},
		{"Identifier,Grade,Last modified (grade)\n", "", "lists no students"},
		{"PK\x03\x04", "", "save the roster as CSV"},
		{"name,mail\n", "", "found neither"},
		{"", "", "found neither"},
	} {
		_, err := parseRoster([]byte(c.text), c.column)
		require.ErrorContains(t, err, c.want)
	}
	_, err := ReadRoster("testdata/absent.csv", "")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestImpossibleGradeWritesNothing(t *testing.T) {
	r := roster(t, fixture(t, "moodle.csv"), "")
	for _, g := range []Grade{{0, 0}, {1, 0}, {-1, 10}, {11, 10}} {
		var out strings.Builder
		require.ErrorContains(t, r.WriteUpload(&out, map[string]Grade{"3107": g}), "impossible grade")
		assert.Empty(t, out.String())
	}
}

func TestText(t *testing.T) {
	for _, s := range []string{"=1+1", "+SUM(A1)", "-2+3", "@name", " =1", "\tx", "\rx", "＝1"} {
		assert.Equal(t, "'"+s, Text(s))
	}
	for _, s := range []string{"", "-", "-1.5", "4821", "Participant 3107", "O'Example", "a=b", "'=1"} {
		assert.Equal(t, s, Text(s))
	}
}

func FuzzRoster(f *testing.F) {
	f.Add(fixture(f, "canvas.csv"), "Queens")
	f.Add(fixture(f, "moodle.csv"), "")
	f.Fuzz(func(t *testing.T, text, column string) {
		r, err := parseRoster([]byte(text), column)
		if err != nil {
			assert.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		assert.Positive(t, r.Max)
		assert.Contains(t, upload(t, r, map[string]Grade{r.Students[0].ID: {1, 2}}), "\n")
	})
}
