// The stack and its faults, on Linux and macOS.
#ifndef _WIN32

#include <dlfcn.h>
#include <execinfo.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "channel.hpp"
#include "crash.hpp"

namespace kata_runtime {
namespace {

constexpr std::uintptr_t deep_stack_bytes = 256 << 20, guard_bytes = 1 << 20;

std::uintptr_t loaded_at, stack_top, stack_bytes;
void (*deep_work)();

const char* meaning(int signal, std::uintptr_t address) {
    if (signal == SIGFPE) return "SIGFPE: division by zero, or of the lowest integer by -1";
    if (signal == SIGABRT) return "SIGABRT: a failed assert, or a damaged heap; --sanitize finds where it was damaged";
    if (signal == SIGILL || signal == SIGTRAP) return trap_words;
    if (address < page_bytes) return "SIGSEGV: a null pointer was followed";
    if (is_among_arrays(address)) return array_words;
    if (stack_top - address < stack_bytes + guard_bytes) return overflow_words;
    return "SIGSEGV: a bad pointer or index; --sanitize says more";
}

void on_signal(int signal, siginfo_t* info, void*) {
    Stack stack;
    stack.count = backtrace(stack.frames, most_frames);
    // The first two frames are this function and the kernel's way back from it.
    report_crash("error", meaning(signal, reinterpret_cast<std::uintptr_t>(info->si_addr)), stack, 2);
}

// Notes where this thread's stack is, and gives the thread another for when that is full.
void watch_stack(std::uintptr_t bytes) {
    stack_bytes = bytes;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    static char spare_stack[1 << 18];
    stack_t spare{};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
}

void* work_on_thread(void*) {
    watch_stack(deep_stack_bytes);
    deep_work();
    return nullptr;
}

}  // namespace

void catch_faults() {
    Dl_info info;
    if (dladdr(&loaded_at, &info)) loaded_at = reinterpret_cast<std::uintptr_t>(info.dli_fbase);
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    watch_stack(limit.rlim_cur);
    // The first backtrace loads a library, which a signal handler must not do.
    current_stack();
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(signal, &action, nullptr);
}

Stack current_stack() {
    Stack stack;
    stack.count = backtrace(stack.frames, most_frames);
    return stack;
}

std::uintptr_t program_base() { return loaded_at; }

std::size_t system_page_bytes() { return sysconf(_SC_PAGESIZE); }

char* reserve_pages(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return start == MAP_FAILED ? nullptr : static_cast<char*>(start);
}

bool open_pages(char* start, std::size_t bytes) { return mprotect(start, bytes, PROT_READ | PROT_WRITE) == 0; }

// A second thread slows malloc, so it is only for where the stack limit could not be raised.
void run_deep(void (*work)()) {
    if (stack_bytes < deep_stack_bytes) {
        deep_work = work;
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, deep_stack_bytes);
        pthread_attr_setguardsize(&attributes, guard_bytes / 2);
        pthread_t thread;
        if (pthread_create(&thread, &attributes, work_on_thread, nullptr) == 0) pthread_join(thread, nullptr);
    }
    work();
}

}  // namespace kata_runtime

#endif
