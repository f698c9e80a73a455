// Package accuracy holds tests alone. They check that the lab's default
// settings learn, and that the claims of the built-in tasks are true.
package accuracy
