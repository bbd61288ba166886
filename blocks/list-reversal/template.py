def reverse(rest: ListNode | None) -> ListNode | None:
    done = None
    while rest:
        # Turning the link round would lose the rest, so save it first.
        following = rest.next
        rest.next = done
        done, rest = rest, following
    return done
