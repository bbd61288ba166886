// The channels to kata, as serving and crash reports share them. None of this uses the heap.
#pragma once

#include <string_view>

namespace kata_runtime {

// Whether kata started this program.
bool open_channels();
void flush_printed();
void send(std::string_view record);

// Runs `work`, which ends the program, on a deep stack. Each system has its own.
void run_deep(void (*work)());

}  // namespace kata_runtime
