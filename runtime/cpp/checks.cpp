// What the compiler calls when one of its checks for undefined behaviour fails.
#ifndef KATA_SANITIZED

#include <cstdint>
#include <string>

#include "crash.hpp"

namespace kata_runtime {
namespace {

// As g++ and clang lay these out.
struct CheckedType {
    std::uint16_t kind, info;
    char name[1];
};

struct FailedCheck {
    const char* file;
    std::uint32_t line, column;
    const CheckedType *first, *second;
};

std::string operand(const CheckedType& type, std::uintptr_t handle) {
    const int spare_bits = 64 - (1 << (type.info >> 1));
    if (spare_bits < 0) return "a 128-bit number";
    const std::uint64_t bits = std::uint64_t{handle} << spare_bits;
    return type.info & 1 ? std::to_string(static_cast<std::int64_t>(bits) >> spare_bits) : std::to_string(handle);
}

[[noreturn]] void fail_check(const std::string& words) { report_crash("error", words.c_str(), current_stack()); }

[[noreturn]] void overflowed(const FailedCheck& check, const std::string& sum) {
    fail_check("signed integer overflow: " + sum + " does not fit in " + static_cast<const char*>(check.first->name));
}

[[noreturn]] void overflowed(const FailedCheck& check, std::uintptr_t left, const char* sign, std::uintptr_t right) {
    overflowed(check, operand(*check.first, left) + sign + operand(*check.first, right));
}

}  // namespace

extern "C" {

void __ubsan_handle_add_overflow_abort(FailedCheck* check, std::uintptr_t left, std::uintptr_t right) {
    overflowed(*check, left, " + ", right);
}

void __ubsan_handle_sub_overflow_abort(FailedCheck* check, std::uintptr_t left, std::uintptr_t right) {
    overflowed(*check, left, " - ", right);
}

void __ubsan_handle_mul_overflow_abort(FailedCheck* check, std::uintptr_t left, std::uintptr_t right) {
    overflowed(*check, left, " * ", right);
}

void __ubsan_handle_divrem_overflow_abort(FailedCheck* check, std::uintptr_t left, std::uintptr_t right) {
    overflowed(*check, left, " / ", right);
}

void __ubsan_handle_negate_overflow_abort(FailedCheck* check, std::uintptr_t value) {
    overflowed(*check, "-(" + operand(*check->first, value) + ")");
}

void __ubsan_handle_shift_out_of_bounds_abort(FailedCheck* check, std::uintptr_t, std::uintptr_t by) {
    const char* type = check->first->name;
    fail_check("a shift by " + operand(*check->second, by) + " is outside the bits of " + type);
}

void __ubsan_handle_out_of_bounds_abort(FailedCheck* check, std::uintptr_t index) {
    const char* type = check->first->name;
    fail_check("index " + operand(*check->second, index) + " is outside the array " + type);
}

void __ubsan_handle_missing_return(FailedCheck*) { fail_check("a function ended without returning a value"); }

}  // extern "C"
}  // namespace kata_runtime

#endif
