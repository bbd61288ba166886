def addTwoNumbers(l1, l2):
    def number(node):
        return node.val + 10 * number(node.next) if node else 0

    def digits(total):
        return ListNode(total % 10, digits(int(total / 10)) if total > 9 else None)

    return digits(number(l1) + number(l2))
