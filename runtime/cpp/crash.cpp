// Crashes in words, with the addresses that kata traces to the solution's own lines.
//
// A crashed heap cannot be trusted. So the report is written without it, and is the program's last.

#include "crash.hpp"

#include <cxxabi.h>
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <typeinfo>

#include "channel.hpp"

namespace kata_runtime {

void report_crash(const char* kind, const char* words, const Stack& stack, int faulting_frame) {
    constexpr int most_words = 2000;
    static char record[16 << 10];
    int length = std::snprintf(record, sizeof record, "last %s [", kind);
    const auto append = [&](const char* format, auto... values) {
        length += std::snprintf(record + length, sizeof record - length, format, values...);
    };
    for (int index = 0; index < stack.count; ++index) {
        const auto address = reinterpret_cast<std::uintptr_t>(stack.frames[index]) - (index != faulting_frame);
        append("%s%ju", index ? "," : "", std::uintmax_t{address - program_base()});
    }
    append("%s", "] \"");
    for (const unsigned char c : std::string_view(words).substr(0, most_words)) {
        append(c == '"' || c == '\\' || c < ' ' ? "\\u%04x" : "%c", c);
    }
    append("%s", "\"\n");
    flush_printed();
    send(record);
    _exit(0);
}

namespace {

[[noreturn]] void fail(const char* kind, const char* words) { report_crash(kind, words, current_stack()); }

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
    if (!open_channels()) _exit(1);
    catch_faults();
    std::set_terminate(on_terminate);
    send("started\n");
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

#ifdef _LIBCPP_VERSION
namespace kata_runtime {
// The prelude sends libc++'s checks here. A message is "FILE:LINE: assertion CONDITION failed: RULE\n".
[[noreturn]] void broke_library_rule(const char* message) noexcept {
    std::string_view rule = message;
    if (const auto at = rule.find("failed: "); at != rule.npos) rule = rule.substr(at + 8);
    rule = rule.substr(0, rule.find('\n'));
    const auto has = [&](const char* part) { return rule.find(part) != rule.npos; };
    const std::string words = has("empty")    ? "the container is empty"
                              : has("bounds") ? "index out of range"
                                              : "the standard library says: " + std::string(rule);
    fail("error", words.c_str());
}
}  // namespace kata_runtime
#endif

// Nodes leak by design. A frame's offset in the program leads to its column, which g++'s reports lack.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:print_legend=0:color=never:stack_trace_format='    #%n %o %F %L'";
}
extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1:stack_trace_format='    #%n %o %F %L'"; }
