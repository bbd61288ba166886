// Answering each input.

#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "channel.hpp"
#include "crash.hpp"
#include "runtime.hpp"

namespace kata_runtime {
namespace {

int results_fd, inputs_fd;

using Clock = std::chrono::steady_clock;
Clock::time_point started, stopped;
char chunk[1 << 16];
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

void set_buffering() {
    if (const char* unbuffered = std::getenv("KATA_UNBUFFERED"); unbuffered && *unbuffered) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        // This outlasts sync_with_stdio(false), which gives each stream a buffer of its own.
        std::cout << std::unitbuf;
        std::clog << std::unitbuf;
        return;
    }
#ifndef _WIN32
    // So that little is lost when the solution is killed. Windows cannot buffer by lines.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
#endif
}

void serve() {
    set_buffering();
    has_loaded = true;
    flush_printed();
    send("ready\n");
    for (std::string line, out; read_line(line); out.clear()) {
        // The solution's exceptions are not caught, which leaves their stack for the crash report.
        try {
            guard_next_arrays();
            call(items(line), out);
            flush_printed();
            send("ok " + std::to_string(std::chrono::nanoseconds(stopped - started).count()) + " " + out + "\n");
        } catch (const BadAnswer& bad) {
            flush_printed();
            std::string record = "bad ";
            write_text(record, bad.why);
            send(record + "\n");
        }
    }
    _exit(0);
}

int open_channel(const char* variable, int flags) {
#ifdef _WIN32
    flags |= O_BINARY;
#endif
    const char* path = std::getenv(variable);
    return path ? ::open(path, flags) : -1;
}

}  // namespace

void start_clock() { started = Clock::now(); }
void stop_clock() { stopped = Clock::now(); }

bool open_channels() {
    results_fd = open_channel("KATA_RESULTS", O_WRONLY);
    inputs_fd = open_channel("KATA_INPUTS", O_RDONLY);
    return results_fd >= 0 && inputs_fd >= 0;
}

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

}  // namespace kata_runtime

int main() { kata_runtime::run_deep(kata_runtime::serve); }
