def reverse(rest):
    done = None
    while rest:
        following = rest.next
        rest.next = done
        done, rest = rest, following
    return done
