// Answering each input.

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "channel.hpp"
#include "runtime.hpp"

namespace kata_runtime {
namespace {

constexpr int results_fd = 3, inputs_fd = 4;

using Clock = std::chrono::steady_clock;
Clock::time_point started, stopped;
char chunk[input_chunk_bytes];
std::string_view pending;
bool has_loaded = false;

bool read_line(std::string& line) {
    line.clear();
    std::size_t end;
    while ((end = pending.find('\n')) == pending.npos) {
        line += pending;
        const ssize_t count = ::read(inputs_fd, chunk, sizeof chunk);
        if (count <= 0) return false;
        pending = {chunk, static_cast<std::size_t>(count)};
    }
    line += pending.substr(0, end);
    pending.remove_prefix(end + 1);
    return true;
}

void serve() {
    // So that little is lost when the solution is killed.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    has_loaded = true;
    flush_printed();
    if (const char* left = std::getenv(unread_variable)) {
        pending = left;
    } else {
        send("ready\n");
    }
    for (std::string line, out; read_line(line); out.clear()) {
        // The solution's exceptions are not caught, which leaves their stack for the crash report.
        try {
            call(items(line), out);
            flush_printed();
            send("ok " + std::to_string(std::chrono::nanoseconds(stopped - started).count()) + " " + out + "\n");
        } catch (const BadAnswer& bad) {
            flush_printed();
            send_fault("bad", bad.why);
        }
    }
}

}  // namespace

void start_clock() { started = Clock::now(); }
void stop_clock() { stopped = Clock::now(); }
std::string_view unread() { return pending; }
bool is_ready() { return has_loaded; }

void flush_printed() {
    if (has_loaded) std::cout.flush();
    std::fflush(stdout);
}

void send(std::string_view record) {
    for (std::string_view rest = record; !rest.empty();) {
        const ssize_t count = ::write(results_fd, rest.data(), rest.size());
        if (count < 0) _exit(1);
        rest.remove_prefix(count);
    }
}

void send_fault(std::string_view head, std::string_view words) {
    std::string record = std::string(head) + " ";
    write_text(record, words);
    send(record + "\n");
}

}  // namespace kata_runtime

int main() {
    kata_runtime::serve();
    _exit(0);
}
