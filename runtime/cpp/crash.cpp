// Crashes in words, with the solution's own lines.
//
// A crashed heap cannot be trusted. So a crash only notes what happened and starts the program
// afresh, and the new program reports it and goes on serving.

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <new>
#include <sstream>
#include <string>
#include <typeinfo>
#include <vector>

#include "channel.hpp"

namespace kata_runtime {
namespace {

constexpr char solution_file[] = "kata_solution.cpp";
constexpr int most_frames = 48;
constexpr std::size_t most_places = 8;

char* program;
const char* addr2line;
std::uintptr_t program_base, stack_top, stack_bytes;

struct Stack {
    void* frames[most_frames];
    int count;
};

// Every frame but a faulting one holds the address after its call.
[[noreturn]] void restart(const char* kind, const char* words, const Stack& stack, int faulting_frame = -1) {
    static char crash[4096], resume[input_chunk_bytes + 64], self[4096], tool[4096];
    int length = std::snprintf(crash, sizeof crash, "KATA_CRASH=%s", kind);
    for (int index = 0; index < stack.count; ++index) {
        const auto address = reinterpret_cast<std::uintptr_t>(stack.frames[index]) - (index != faulting_frame);
        length += std::snprintf(crash + length, sizeof crash - length, " %jx", std::uintmax_t{address - program_base});
    }
    std::snprintf(crash + length, sizeof crash - length, "\n%.2000s", words);
    const std::string_view left = unread();
    std::snprintf(resume, sizeof resume, "%s=%.*s", unread_variable, static_cast<int>(left.size()), left.data());
    std::snprintf(self, sizeof self, "KATA_PROGRAM=%s", program);
    std::snprintf(tool, sizeof tool, "KATA_ADDR2LINE=%s", addr2line);
    flush_printed();
    char* const arguments[] = {program, nullptr};
    char* const environment[] = {crash, self, tool, is_ready() ? resume : nullptr, nullptr};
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

// The solution's line numbers for these addresses, innermost first. None without addr2line.
std::vector<std::size_t> line_numbers(std::istream& addresses) {
    constexpr char listing[] = "kata_frames.txt";
    std::vector<std::string> words{addr2line, "-i", "-s", "-e", program};
    for (std::string address; addresses >> address;) words.push_back(address);
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    std::FILE* output = std::fopen(listing, "w");
    if (!output) return {};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int fd : {STDOUT_FILENO, STDERR_FILENO}) posix_spawn_file_actions_adddup2(&actions, fileno(output), fd);
    pid_t child;
    if (posix_spawn(&child, addr2line, &actions, nullptr, arguments.data(), &arguments.back()) == 0) {
        waitpid(child, nullptr, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    std::fclose(output);
    std::vector<std::size_t> numbers;
    std::ifstream lines(listing);
    for (std::string line; std::getline(lines, line) && numbers.size() < most_places;) {
        if (!line.starts_with(solution_file)) continue;
        const std::size_t number = std::strtoul(line.c_str() + std::strlen(solution_file) + 1, nullptr, 10);
        if (number > 0 && std::count(numbers.begin(), numbers.end(), number) == 0) numbers.push_back(number);
    }
    return numbers;
}

void report(const std::string& crash) {
    const std::size_t end = crash.find('\n');
    std::istringstream head(crash.substr(0, end));
    std::string kind, words = crash.substr(end + 1);
    head >> kind;
    std::vector<std::string> lines;
    std::ifstream source(solution_file);
    for (std::string line; std::getline(source, line);) {
        lines.push_back(line.erase(0, line.find_first_not_of(" \t")));
    }
    for (const std::size_t number : line_numbers(head)) {
        const std::string quoted = number <= lines.size() ? "    " + lines[number - 1] + "\n" : "";
        words.insert(0, std::string(solution_file) + ":" + std::to_string(number) + "\n" + quoted);
    }
    send_fault(kind, words);
}

// It runs before the solution's own initializers, which may crash too.
[[gnu::constructor(101)]] void watch_for_crashes() {
    program = std::getenv("KATA_PROGRAM");
    addr2line = std::getenv("KATA_ADDR2LINE");
    if (!program || !addr2line) return;
    if (const char* crash = std::getenv("KATA_CRASH")) {
        report(crash);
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

// Nodes leak by design.
extern "C" const char* __asan_default_options() { return "detect_leaks=0:print_legend=0:color=never"; }
extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1"; }
