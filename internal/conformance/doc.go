// Package conformance has one test, which takes every rule on every structure
// through the methods that the page calls. A new rule or structure is covered as
// soon as it is in its table.
//
// The test also adds a small rule and a small structure of its own. They show
// that nothing but the tables has to know of one, and they are the shortest
// examples of how to write one.
package conformance
