package generate

import "iter"

// beside yields the cells that share an edge with a cell.
func (o *order) beside(c int) iter.Seq[int] {
	return func(yield func(int) bool) {
		_ = (c < o.cols || yield(c-o.cols)) && (c%o.cols == 0 || yield(c-1)) &&
			(c%o.cols == o.cols-1 || yield(c+1)) && (c >= (o.rows-1)*o.cols || yield(c+o.cols))
	}
}

// reach counts the cells that are joined to one by cells of the same part.
func reach[T comparable](o *order, parts []T, from int) int {
	seen, found := make([]bool, len(parts)), append(make([]int, 0, 16), from)
	seen[from] = true
	for i := 0; i < len(found); i++ {
		for d := range o.beside(found[i]) {
			if !seen[d] && parts[d] == parts[from] {
				seen[d], found = true, append(found, d)
			}
		}
	}
	return len(found)
}
