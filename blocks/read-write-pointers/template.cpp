int keepIf(vector<int>& items, const function<bool(int)>& wanted) {
    int write = 0;
    for (int read = 0; read < ssize(items); read++) {
        // write never passes read, so nothing unread is lost.
        if (wanted(items[read])) items[write++] = items[read];
    }
    return write;
}
