// Package lists holds what package slices lacks.
package lists

import "slices"

// Map lists what a function makes of each item. The result is nil if there are none.
func Map[T, U any](items []T, convert func(T) U) []U {
	if len(items) == 0 {
		return nil
	}
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Find returns the first item that is wanted, or else the zero value.
func Find[T any](items []T, isWanted func(T) bool) (found T) {
	if at := slices.IndexFunc(items, isWanted); at >= 0 {
		found = items[at]
	}
	return found
}

// CountTrue counts the conditions that hold.
func CountTrue(conditions ...bool) (count int) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}

// AppendNew appends an item unless it is already the last.
func AppendNew[T comparable](list []T, item T) []T {
	if len(list) > 0 && list[len(list)-1] == item {
		return list
	}
	return append(list, item)
}
