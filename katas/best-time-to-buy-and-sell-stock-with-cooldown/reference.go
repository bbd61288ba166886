func maxProfit(prices []int) int {
	holding, sold, free := -prices[0], 0, 0
	for _, price := range prices {
		soldToday := holding + price
		// Buy only from free, which a sale reaches a day late.
		holding = max(holding, free-price)
		free = max(free, sold)
		sold = soldToday
	}
	return max(sold, free)
}
