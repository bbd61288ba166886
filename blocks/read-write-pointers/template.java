class ReadWritePointers {
    static int keepIf(int[] items, IntPredicate wanted) {
        int write = 0;
        for (int read = 0; read < items.length; read++) {
            // write never passes read, so nothing unread is lost.
            if (wanted.test(items[read])) items[write++] = items[read];
        }
        return write;
    }
}
