func maxProfit(prices []int) int {
	cheapest, best := prices[0], 0
	for _, price := range prices {
		cheapest = min(cheapest, price)
		// To sell today, the day to have bought is the cheapest yet.
		best = max(best, price-cheapest)
	}
	return best
}
