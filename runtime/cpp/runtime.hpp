// What generated code may call. It is built once, so as little as possible is a template.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kata_runtime {

// A value as it is written. It is parsed only when its type is known.
using Value = std::string_view;
using Values = std::vector<Value>;

Values items(Value list);
long long integer(Value value);
double real(Value value);
std::string text(Value value);

void write_integer(std::string& out, long long number);
void write_real(std::string& out, double number);
void write_text(std::string& out, std::string_view text);
// Ends a list whose items were each followed by a comma.
void close_list(std::string& out);

// A result that cannot be written down, or that breaks a rule of its type.
struct BadAnswer {
    const char* why;
};

enum class Kind { list, tree, graph, random };

// How to handle one type of node, be it ours or the solution's own.
// The links are next; left and right; the neighbors; or next and random.
struct Nodes {
    Kind kind;
    void* (*make)(int val);
    int (*val)(const void* node);
    std::size_t (*degree)(const void* node);
    void* (*link)(const void* node, std::size_t index);
    void (*set_link)(void* node, std::size_t index, void* target);
};

void* build(const Nodes& nodes, Value value);
void* find_node(const Nodes& nodes, void* root, Value val);
void close_cycle(const Nodes& nodes, void* head, Value position);
void write_nodes(std::string& out, const Nodes& nodes, void* start);

// A structure as it was before the solution got it to copy.
class Original {
public:
    Original(const Nodes& nodes, void* start);
    void write_copy(std::string& out, void* copy) const;

private:
    const Nodes& nodes_;
    void* start_;
    std::vector<void*> members_;
    std::string written_;
};

void start_clock();
void stop_clock();

// The generated code: answers one input.
void call(const Values& args, std::string& out);

}  // namespace kata_runtime
