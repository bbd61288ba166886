ListNode* keepOnly(ListNode* node, function<bool(ListNode*)> isWanted) {
    // The dummy lets the first node be appended like any other.
    ListNode dummy;
    ListNode* tail = &dummy;
    while (node) {
        ListNode* following = node->next;
        if (isWanted(node)) {
            tail->next = node;
            tail = node;
        } else {
            delete node;
        }
        node = following;
    }
    tail->next = nullptr;
    return dummy.next;
}
