// Crashes in words, with the addresses that kata traces to the solution's own lines.
//
// A crashed heap cannot be trusted. So a crash only notes what happened and starts the program
// afresh, and the new program reports it and goes on serving.

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <typeinfo>

#include "channel.hpp"

namespace kata_runtime {
namespace {

constexpr int most_frames = 48;

char* program;
std::uintptr_t program_base, stack_top, stack_bytes;

struct Stack {
    void* frames[most_frames];
    int count;
};

// Every frame but a faulting one holds the address after its call.
[[noreturn]] void restart(const char* kind, const char* words, const Stack& stack, int faulting_frame = -1) {
    static char crash[4096], resume[input_chunk_bytes + 64], self[4096];
    int length = std::snprintf(crash, sizeof crash, "KATA_CRASH=%s [", kind);
    for (int index = 0; index < stack.count; ++index) {
        const auto address = reinterpret_cast<std::uintptr_t>(stack.frames[index]) - (index != faulting_frame);
        length += std::snprintf(crash + length, sizeof crash - length, "%s%ju", index ? "," : "",
                                std::uintmax_t{address - program_base});
    }
    std::snprintf(crash + length, sizeof crash - length, "]\n%.2000s", words);
    const std::string_view left = unread();
    std::snprintf(resume, sizeof resume, "%s=%.*s", unread_variable, static_cast<int>(left.size()), left.data());
    std::snprintf(self, sizeof self, "KATA_PROGRAM=%s", program);
    flush_printed();
    char* const arguments[] = {program, nullptr};
    char* const environment[] = {crash, self, is_ready() ? resume : nullptr, nullptr};
    execve(program, arguments, environment);
    _exit(1);
}

[[noreturn]] void fail(const char* kind, const char* words) {
    Stack stack;
    stack.count = backtrace(stack.frames, most_frames);
    restart(kind, words, stack);
}

const char* meaning(int signal, std::uintptr_t address) {
    constexpr std::uintptr_t page = 4096, guard = 1 << 20;
    if (signal == SIGFPE) return "SIGFPE: division by zero, or of the lowest integer by -1";
    if (signal == SIGABRT) return "SIGABRT: a failed assert, or a damaged heap; --sanitize finds where it was damaged";
    if (signal == SIGILL || signal == SIGTRAP) return "a function ended without returning a value, or hit a trap";
    if (address < page) return "SIGSEGV: a null pointer was followed";
    if (stack_top - address < stack_bytes + guard) {
        return "stack overflow: the recursion never ends, or a local array is far too large";
    }
    return "SIGSEGV: a bad pointer or index; --sanitize says more";
}

void on_signal(int signal, siginfo_t* info, void*) {
    Stack stack;
    stack.count = backtrace(stack.frames, most_frames);
    // The first two frames are this function and the kernel's way back from it.
    restart("error", meaning(signal, reinterpret_cast<std::uintptr_t>(info->si_addr)), stack, 2);
}

[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) fail("error", "std::terminate was called");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    std::string words = std::string("uncaught ") + (name ? name : type->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        fail("memory", words.c_str());
    } catch (const std::exception& error) {
        fail("error", (words + ": " + error.what()).c_str());
    } catch (...) {
        fail("error", words.c_str());
    }
}

// It runs before the solution's own initializers, which may crash too.
[[gnu::constructor(101)]] void watch_for_crashes() {
    program = std::getenv("KATA_PROGRAM");
    if (!program) return;
    const char* last_crash = std::getenv("KATA_CRASH");
    if (last_crash) {
        const std::string_view crash = last_crash;
        const std::size_t end = crash.find('\n');
        send_fault(crash.substr(0, end), crash.substr(end + 1));
        if (!std::getenv(unread_variable)) _exit(0);
    }
    Dl_info info;
    if (dladdr(&program, &info)) program_base = reinterpret_cast<std::uintptr_t>(info.dli_fbase);
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stack_bytes = limit.rlim_cur;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    // The first backtrace loads a library, which a signal handler must not do.
    void* frame;
    backtrace(&frame, 1);

    static char spare_stack[1 << 18];
    stack_t spare{};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    // A blocked signal would stay blocked in the new program.
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESETHAND;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(signal, &action, nullptr);
    std::set_terminate(on_terminate);
    if (!last_crash) send("started\n");
}

}  // namespace
}  // namespace kata_runtime

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
// Replaces the library's own, which speaks of its internals.
void std::__glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    const std::string_view rule = condition ? condition : "";
    const auto has = [&](const char* part) { return rule.find(part) != rule.npos; };
    const std::string words = has("empty()")  ? "the container is empty"
                              : has("size()") ? "index out of range"
                                              : "the standard library needs " + std::string(rule);
    kata_runtime::fail("error", words.c_str());
}
#endif

// Nodes leak by design. A frame's offset in the program leads to its column, which g++'s reports lack.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:print_legend=0:color=never:stack_trace_format='    #%n %o %F %L'";
}
extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1:stack_trace_format='    #%n %o %F %L'"; }
