// Package conversation tests the whole bot through the console, from the
// transcripts in testdata.
//
// In a transcript, a line that starts with "> " is typed, one that starts with
// "# " is a comment, and the rest is what the console must print. Besides the
// console's own commands, "wait DURATION" moves the clock and "restart" reopens
// the database. A typed line may name the live dailies as $from, $to, $par (the
// par ladder after its first word), $step (the first word of that), $board,
// $longest, $some (half of the hunt's words) and $words.
//
// Each conversation is then played again through the Discord and Slack adapters,
// over their sockets and over HTTP, with the replies that the console got. Under
// -short only two are.
//
// To record the output of new or changed lines, run the tests with -update and
// read the difference.
package conversation
