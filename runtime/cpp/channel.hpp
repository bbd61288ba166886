// The two descriptors to kata, as serving and crash reports share them.
#pragma once

#include <string_view>

namespace kata_runtime {

// After a crash, the program starts afresh with this variable holding `unread()`.
inline constexpr char unread_variable[] = "KATA_UNREAD";
inline constexpr int input_chunk_bytes = 1 << 16;

// Input that has been read from the descriptor but not yet answered. It is not on the heap.
std::string_view unread();
bool is_ready();
void flush_printed();
void send(std::string_view record);
// `head` is all of the record but its words.
void send_fault(std::string_view head, std::string_view words);

}  // namespace kata_runtime
