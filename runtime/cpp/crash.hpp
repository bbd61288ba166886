// What each system's way of catching a crash shares with the report of it.
#pragma once

#include <cstdint>

namespace kata_runtime {

inline constexpr int most_frames = 48;
inline constexpr std::uintptr_t page_bytes = 4096;
inline constexpr char overflow_words[] = "stack overflow: the recursion never ends, or a local array is far too large";
inline constexpr char trap_words[] = "a function ended without returning a value, or hit a trap";

struct Stack {
    void* frames[most_frames];
    int count;
};

// Every frame but a faulting one holds the address after its call.
[[noreturn]] void report_crash(const char* kind, const char* words, const Stack& stack, int faulting_frame = -1);

// Each system has its own of these.
void catch_faults();
Stack current_stack();
std::uintptr_t program_base();

}  // namespace kata_runtime
