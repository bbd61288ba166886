type Codec struct{}

func (c *Codec) Encode(strs []string) string {
	var data strings.Builder
	for _, text := range strs {
		fmt.Fprintf(&data, "%d:%s", len(text), text)
	}
	return data.String()
}

func (c *Codec) Decode(data string) []string {
	var strs []string
	for at := 0; at < len(data); {
		colon := at + strings.IndexByte(data[at:], ':')
		length, _ := strconv.Atoi(data[at:colon])
		// The text is jumped over, so it may hold colons and digits.
		end := colon + 1 + length
		strs = append(strs, data[colon+1:end])
		at = end
	}
	return strs
}
