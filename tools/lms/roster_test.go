package lms

import (
	"encoding/csv"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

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
		"exponent":        strings.ReplaceAll(text, "12.50", "1.250E+01"),
		"repeated row":    text + `"Madeup, Max",4824` + "\n",
	} {
		assert.Equal(t, want, roster(t, saved, "7731"), name)
	}
}

func TestARowOfTotalsIsSkipped(t *testing.T) {
	const german = "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Mina Example,,,\"1,0000E+02\"\n"
	for _, c := range []struct{ text, column, footer string }{
		{fixture(t, "canvas.csv"), "7731", "Total,,,,,49.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Average,4822.5,,,,16.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Total,19290,74,,,49.50,3.00"},
		{fixture(t, "canvas.csv"), "7731", "Summe,,,,,49.50,3.00"},
		{fixture(t, "moodle.csv"), "", "Total,,,3.00,37.50"},
		{fixture(t, "moodle.csv"), "", ",Average:,,3.00,12.50"},
		{german, "Bewertung", "Summe,,,0,100"},
	} {
		want, got := roster(t, c.text, c.column), roster(t, c.text+c.footer, c.column)
		assert.Equal(t, want.Students, got.Students, c.footer)
		assert.InDelta(t, want.Max, got.Max, 0, c.footer)
		assert.Regexp(t, `Skipped line \d of the roster \("[TAS]`, strings.Join(got.notices, "\n"), c.footer)
	}
	assert.Contains(t, upload(t, roster(t, german, "Bewertung"), map[string]Grade{"1": {1, 8}}), `"12,5"`)
}

func TestLocksAndLateness(t *testing.T) {
	english := roster(t, `Identifier,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)
Participant 1,Submitted for grading - 1 day late,,10,Yes,-
Participant 2,Submitted for grading,,10,No,-
`, "")
	assert.Equal(t, []Student{
		{ID: "1", Late: true, LateBy: 24 * time.Hour, ReplyTo: "Participant_1_assignsubmission_file_/feedback.txt"},
		{ID: "2", Locked: true, ReplyTo: "Participant_2_assignsubmission_file_/feedback.txt"},
	}, english.Students)
	assert.Empty(t, english.notices)

	german := roster(t, `ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden
Teilnehmer/in1,Mina Example,Abgegeben - 2 Tage 3 Stunden zu spät,,10,Ja
Teilnehmer/in2,Max Madeup,Abgegeben - Bewertet,,10,Nein
`, "Bewertung")
	assert.Equal(t, []Student{
		{ID: "1", Name: "Mina Example", Timing: "Abgegeben - 2 Tage 3 Stunden zu spät"}, {ID: "2", Name: "Max Madeup", Locked: true},
	}, german.Students)
	assert.Equal(t, []string{translatedNotice}, german.notices)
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
		{strings.Replace(moodle, "Participant 3108", "", 1), "", `line 3: the identifier ""`},
		{strings.Replace(canvas, "4822", "", 1), "7731", `line 5: the ID of "Sample, Seán" is ""`},
		{strings.Replace(canvas, "Section", "Class", 1), "7731", `it lacks the column "Section"`},
		{"Identifier,Grade,Last modified (grade)\n", "", "lists no students"},
		{"PK\x03\x04", "", "save it as CSV"},
		{"id,name\n4821,Mina Example\n", "", `a plain sheet that begins "id", "name", with neither`},
		{"Spring term\nid;name\n4821;Example, Mina\n", "", `a plain sheet that begins "id", "name", with neither`},
		{"id,name\n", "", "or leave out --roster"},
		{"", "", "it holds no table"},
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

// FuzzCSV checks that a cell comes back whole, and that no separator bares a formula.
func FuzzCSV(f *testing.F) {
	for _, seed := range []string{"a;=1+1;b", "a\t@b", `a;"=1"`, "a; +1;;-b", "a\n=b", "=a;=b", " a", `"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var out strings.Builder
		require.NoError(t, WriteCSV(&out, [][]string{{"1", Text(name)}}))
		assert.NotRegexp(t, `[;\t\n][ "]*[=+\-@]`, out.String())
		assert.NotRegexp(t, `^1,[^"]*[;\t]`, out.String())
		cells, err := csv.NewReader(strings.NewReader(out.String())).Read()
		require.NoError(t, err)
		assert.Equal(t, []string{"1", strings.ReplaceAll(Text(name), "\r\n", "\n")}, cells)
	})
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
