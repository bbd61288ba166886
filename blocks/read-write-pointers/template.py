def keep_if(items, wanted):
    write = 0
    for read in range(len(items)):
        if wanted(items[read]):
            items[write] = items[read]
            write += 1
    return write
