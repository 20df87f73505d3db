// Package operator tests what an operator does, with the real program: `wordbot setup`, and the recipe for Caddy.
package operator
