// A list or a tree as LeetCode writes it. A node that comes again is not followed.

#include "printing.hpp"

#include <algorithm>
#include <iostream>

namespace kata_runtime {

std::ostream& print_nodes(std::ostream& stream, const Nodes& nodes, const void* start) {
    // A print in a loop over a long list must not take quadratic time.
    constexpr std::size_t most_printed = 30;
    if (&stream != &std::cout && &stream != &std::cerr && &stream != &std::clog) return stream << start;
    std::vector<const void*> order{start}, seen;
    std::string out = "[";
    std::size_t length = 1;
    for (std::size_t at = 0; at < order.size(); ++at) {
        const void* node = order[at];
        if (at > 0) out += ',';
        if (!node) {
            out += "null";
            continue;
        }
        const bool is_again = std::find(seen.begin(), seen.end(), node) != seen.end();
        if (!is_again && seen.size() == most_printed) return stream << out + "...]";
        out += (is_again ? "cycle to " : "") + std::to_string(nodes.val(node));
        length = out.size();
        if (is_again) continue;
        seen.push_back(node);
        order.push_back(nodes.link(node, 0));
        if (nodes.kind == Kind::tree) order.push_back(nodes.link(node, 1));
    }
    return stream << out.substr(0, length) + "]";
}

}  // namespace kata_runtime
