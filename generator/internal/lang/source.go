// Package lang holds the source of the packages below it, from which a build
// compiles the browser's program. Beyond one another, they may import only the standard
// library, base/input, base/lists, base/problem and computations/interval.
package lang

import "embed"

// Source is this folder.
//
//go:embed */*
var Source embed.FS
