package lms

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const teams = `Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)
Participant 1,Mina Example,,Team_Red,,10,-
Participant 2,Seán Sample,,Team_Red,,10,-
Participant 3,Zoë Placeholder,,Q&A: Blue,,10,-
Participant 4,Max Madeup,,Team Idle,,10,-
Participant 5,Fay Fiction,,Default group,,10,-
`

// teamWork has one lesson from Red and two from Blue, whose ids are those of strangers.
var teamWork = files{
	"Team Red_3_assignsubmission_file/safety.go":       safety,
	"Qamp;A Blue_1_assignsubmission_file/safety.go":    safety,
	"Qamp;A Blue_1_assignsubmission_file/recursive.go": "package recursive\n",
	"Default group_assignsubmission_file/safety.go":    safety,
	"Team Gone_4_assignsubmission_file/safety.go":      safety,
}

func TestEachMemberGetsTheirGroupsWork(t *testing.T) {
	_, rows, _ := strings.Cut(teams, "\n")
	german := "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Geändert\n" + strings.ReplaceAll(rows, "Participant ", "Teilnehmer/in")
	for column, text := range map[string]string{"Grade": teams, "Bewertung": german} {
		for _, path := range forms(t, teamWork) {
			c := open(t, path, roster(t, text, column))
			assert.Equal(t, []string{
				"1|Mina Example|1", "2|Seán Sample|1", "3|Zoë Placeholder|2", "4|Max Madeup|0 missing", "5|Fay Fiction|1",
				"Team Gone_4|Team Gone|1 unknown",
			}, describe(t, c))
			assert.Equal(t, "Q&A: Blue", c.Students[2].Group)
			assert.Contains(t, c.Groups, "work from 3 groups")
		}
	}
}

func TestNoOneGetsAGroupThatIsInDoubt(t *testing.T) {
	red := files{"Team Red_3_assignsubmission_file/safety.go": safety}
	for want, c := range map[string]struct {
		sent  files
		sheet string
	}{
		"keep its Group column":      {teamWork, strings.Replace(teams, "Group", "Notes", 1)},
		`could be "Team Red"; enter`: {red, strings.Replace(teams, "Team Idle", "Team: Red", 1)},
		"more than one group":        {files{"Team Red_3_assignsubmission_file/a.go": safety, "Team Red_4_assignsubmission_file/a.go": safety}, teams},
	} {
		var doubts []string
		for _, s := range open(t, c.sent.Dir(t), roster(t, c.sheet, "")).Students {
			assert.Equal(t, isNumber(s.ID), s.Missing(), "%s: %s", want, s.ID)
			doubts = append(doubts, s.Unknown)
		}
		assert.Contains(t, strings.Join(doubts, "\n"), want)
	}
}

func TestFoldersOfParticipantsStayTheirs(t *testing.T) {
	alone := strings.Replace(teams, "Group", "Notes", 1)
	for folder, sheet := range map[string]string{"Team Red-Seán Sample": teams, "Seán Sample": teams, "Participant": alone, "SAMPLE Sean": alone} {
		c := open(t, files{folder + "_2_assignsubmission_file/safety.go": safety}.Dir(t), roster(t, sheet, ""))
		assert.Equal(t, []string{"1|Mina Example|0 missing", "2|Seán Sample|1"}, describe(t, c)[:2], folder)
	}
}

func TestCanvasTeamMatesAreNotInTheDownload(t *testing.T) {
	gradebook := roster(t, fixture(t, "canvas.csv"), "Queens")
	for name, isTeam := range map[string]bool{"thebacktrackers": true, "teamsample": true, "sampleseán": false, "samplesen": false, "": false} {
		c := open(t, files{name + "_4822_990017_safety.go": safety}.Dir(t), gradebook)
		assert.Equal(t, isTeam, c.Teams, name)
		assert.Equal(t, isTeam, strings.Contains(c.Groups, "team-mates are not in the download"), name)
	}
	assert.True(t, open(t, files{"projectgroup7_4822_990017_safety.go": safety}.Dir(t), nil).Teams)
}

func TestThoseWhoOweNoWorkAreNotMissing(t *testing.T) {
	r := roster(t, `Student,ID,Section,Queens (1)
Points Possible,,,10
"Example, Mina",1,A,N/A
"Sample, Seán",2,A,N/A
"Student, Test",3,A,
`, "")
	c := open(t, files{"examplemina_1_990017_safety.go": safety}.Dir(t), r)
	assert.Equal(t, []string{"1|Example, Mina|1 unknown"}, describe(t, c))
	assert.Equal(t, []string{"2", "3"}, c.LeftOut)
	assert.Equal(t, []string{
		"Left out 1 row of the roster: Canvas's own test student.", "Left out 1 row of the roster: not given this assignment (N/A).",
	}, c.Notices)
}
