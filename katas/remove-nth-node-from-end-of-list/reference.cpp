class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head);
        ListNode *leader = &dummy, *follower = &dummy;
        for (int i = 0; i < n; i++) leader = leader->next;
        // n nodes behind the last one is just before the one to remove.
        while (leader->next) {
            leader = leader->next;
            follower = follower->next;
        }
        ListNode* removed = follower->next;
        follower->next = removed->next;
        delete removed;
        return dummy.next;
    }
};
