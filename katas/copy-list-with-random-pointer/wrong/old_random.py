def copyRandomList(head):
    return head and Node(head.val, copyRandomList(head.next), head.random)
