// The stack and its faults, on Windows.
#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <csignal>

#include "channel.hpp"
#include "crash.hpp"

namespace kata_runtime {
namespace {

const char* meaning(const EXCEPTION_RECORD& exception) {
    switch (exception.ExceptionCode) {
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
        case EXCEPTION_INT_OVERFLOW:
            return "division by zero, or of the lowest integer by -1";
        case EXCEPTION_ILLEGAL_INSTRUCTION:
        case EXCEPTION_BREAKPOINT:
            return trap_words;
        case EXCEPTION_STACK_OVERFLOW:
            return overflow_words;
        case EXCEPTION_ACCESS_VIOLATION:
            if (is_among_arrays(exception.ExceptionInformation[1])) return array_words;
            return exception.ExceptionInformation[1] < page_bytes ? "access violation: a null pointer was followed"
                                                                  : "access violation: a bad pointer or index";
        default:
            return nullptr;
    }
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* caught) {
    const char* words = meaning(*caught->ExceptionRecord);
    if (!words) return EXCEPTION_CONTINUE_SEARCH;
    Stack stack = current_stack();
    // The first frames are this function's and the system's, so the faulting one takes the place of one.
    stack.frames[0] = caught->ExceptionRecord->ExceptionAddress;
    report_crash("error", words, stack, 0);
}

void on_abort(int) { report_crash("error", "abort: a failed assert, or a damaged heap", current_stack()); }

}  // namespace

void catch_faults() {
    ULONG room_for_the_report = 1 << 18;
    SetThreadStackGuarantee(&room_for_the_report);
    AddVectoredExceptionHandler(1, on_exception);
    std::signal(SIGABRT, on_abort);
}

Stack current_stack() {
    Stack stack;
    stack.count = RtlCaptureStackBackTrace(0, most_frames, stack.frames, nullptr);
    return stack;
}

std::uintptr_t program_base() { return reinterpret_cast<std::uintptr_t>(GetModuleHandleW(nullptr)); }

std::size_t system_page_bytes() { return page_bytes; }

char* reserve_pages(std::size_t bytes) {
    return static_cast<char*>(VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS));
}

bool open_pages(char* start, std::size_t bytes) { return VirtualAlloc(start, bytes, MEM_COMMIT, PAGE_READWRITE); }

// The linker has made the main thread's stack deep.
void run_deep(void (*work)()) { work(); }

}  // namespace kata_runtime

#endif
