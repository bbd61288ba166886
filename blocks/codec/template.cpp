string encode(const vector<string>& texts) {
    string data;
    for (const string& text : texts) {
        data += to_string(text.size()) + ':' + text;
    }
    return data;
}

vector<string> decode(const string& data) {
    vector<string> texts;
    size_t at = 0;
    while (at < data.size()) {
        size_t colon = data.find(':', at);
        size_t length = stoi(data.substr(at, colon - at));
        texts.push_back(data.substr(colon + 1, length));
        // The text is jumped over, so it may hold colons and digits.
        at = colon + 1 + length;
    }
    return texts;
}
