// Package base holds the source of those packages below it that the browser's program needs.
package base

import "embed"

// Source is part of this folder.
//
//go:embed input lists parallel problem
var Source embed.FS
