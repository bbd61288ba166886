func maxAreaOfIsland(grid [][]int) int {
	largest := 0
	for r := range grid {
		for c := range grid[r] {
			largest = max(largest, sink(grid, r, c))
		}
	}
	return largest
}

func sink(grid [][]int, r, c int) int {
	inside := 0 <= r && r < len(grid) && 0 <= c && c < len(grid[0])
	if !inside || grid[r][c] == 0 {
		return 0
	}
	// Sunk first, so that no neighbour counts this cell again.
	grid[r][c] = 0
	area := 1
	area += sink(grid, r+1, c) + sink(grid, r-1, c)
	area += sink(grid, r, c+1) + sink(grid, r, c-1)
	return area
}
