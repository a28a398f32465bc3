// Package words prepares numbers and text for people to read.
//
// A failure message uses [Count] and [Number]. Text from a learner goes through [Plain].
package words
