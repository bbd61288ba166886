// Reading and writing values. Inputs come from kata, so they are well formed.

#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "runtime.hpp"

namespace kata_runtime {

Values items(Value list) {
    Values found;
    std::size_t start = 1;
    int depth = 0;
    for (std::size_t at = 1; at < list.size(); ++at) {
        const char c = list[at];
        if (c == '"') {
            for (++at; list[at] != '"'; ++at) at += list[at] == '\\';
        } else if (depth == 0 && (c == ',' || c == ']')) {
            if (at > start) found.push_back(list.substr(start, at - start));
            start = at + 1;
        } else {
            depth += (c == '[') - (c == ']');
        }
    }
    return found;
}

long long integer(Value value) {
    long long number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return number;
}

double real(Value value) { return std::strtod(std::string(value).c_str(), nullptr); }

std::string text(Value value) {
    constexpr std::string_view letters = "bfnrt", controls = "\b\f\n\r\t";
    std::string plain;
    for (std::size_t at = 1; at + 1 < value.size(); ++at) {
        if (value[at] != '\\') {
            plain += value[at];
        } else if (value[++at] == 'u') {
            // Only control characters are written this way, and those past ASCII take two bytes.
            const int code = std::stoi(std::string(value.substr(at + 1, 4)), nullptr, 16);
            if (code >= 0x80) plain += '\xC2';
            plain += static_cast<char>(code);
            at += 4;
        } else {
            const std::size_t letter = letters.find(value[at]);
            plain += letter == letters.npos ? value[at] : controls[letter];
        }
    }
    return plain;
}

void write_integer(std::string& out, long long number) {
    char digits[24];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

void write_real(std::string& out, double number) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    out += digits;
}

void write_text(std::string& out, std::string_view text) {
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ') {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(c));
            out += escape;
        } else {
            out += c;
        }
    }
    out += '"';
}

void close_list(std::string& out) {
    if (out.back() == ',') out.pop_back();
    out += ']';
}

}  // namespace kata_runtime
