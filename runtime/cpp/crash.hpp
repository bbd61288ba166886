// What each system's way of catching a crash shares with the report of it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kata_runtime {

inline constexpr int most_frames = 48;
inline constexpr std::uintptr_t page_bytes = 4096;
inline constexpr char overflow_words[] = "stack overflow: the recursion never ends, or a local array is far too large";
inline constexpr char trap_words[] = "the program hit a trap, or code that cannot be reached";
inline constexpr char array_words[] = "an index is outside an array that was made with new";

struct Stack {
    void* frames[most_frames];
    int count;
};

// Every frame but a faulting one holds the address after its call.
[[noreturn]] void report_crash(const char* kind, const char* words, const Stack& stack, int faulting_frame = -1);

void guard_next_arrays();
bool is_among_arrays(std::uintptr_t address);

// Each system has its own of these.
void catch_faults();
Stack current_stack();
std::uintptr_t program_base();
std::size_t system_page_bytes();
char* reserve_pages(std::size_t bytes);
bool open_pages(char* start, std::size_t bytes);

}  // namespace kata_runtime
