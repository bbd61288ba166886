// An array from `new` ends just before a page that cannot be touched, so an index past it faults.
//
// That takes a system call and two pages. So it is done for the first few arrays of each input, until
// the arena is used up, and costs a large input nothing that shows.

#include <cstdlib>
#include <cstring>
#include <new>

#include "crash.hpp"

namespace kata_runtime {
namespace {

constexpr std::size_t arena_bytes = 96 << 20, largest_guarded = 1 << 17;
constexpr int guarded_in_a_call = 16;
char* arena;
int guards_left = guarded_in_a_call;

[[maybe_unused]] void* guarded(std::size_t bytes) {
    static const std::size_t page = system_page_bytes();
    static std::size_t used = page;
    const std::size_t room = (bytes + page - 1) / page * page;
    if (guards_left == 0 || bytes > largest_guarded || used + room + page > arena_bytes) return nullptr;
    if (!arena && !(arena = reserve_pages(arena_bytes))) return nullptr;
    char* start = arena + used;
    if (room > 0 && !open_pages(start, room)) return nullptr;
    --guards_left;
    used += room + page;
    // As under LeetCode's sanitizer, what was never set is not zero.
    std::memset(start, 0xbe, room);
    return start + room - bytes;
}

}  // namespace

void guard_next_arrays() { guards_left = guarded_in_a_call; }

bool is_among_arrays(std::uintptr_t address) {
    return arena && address - reinterpret_cast<std::uintptr_t>(arena) < arena_bytes;
}

}  // namespace kata_runtime

#ifndef KATA_SANITIZED
void* operator new[](std::size_t bytes) {
    void* array = kata_runtime::guarded(bytes);
    return array ? array : ::operator new(bytes);
}

void operator delete[](void* array) noexcept {
    if (!kata_runtime::is_among_arrays(reinterpret_cast<std::uintptr_t>(array))) ::operator delete(array);
}

void operator delete[](void* array, std::size_t) noexcept { ::operator delete[](array); }
#endif
